"""Records and standings, as they are added up from the results."""

from dataclasses import replace
from itertools import groupby, permutations

import pytest

from tests.storage.helpers import (
    FIRST,
    QUICK,
    ROBOT,
    ROBOT_2,
    advanced,
    classic,
    counted,
    find,
    play,
    sql,
    wins_among,
)
from war import PRESETS, Collected, Reason, Rules, Seat, parse_hands, step
from war.core.seating import Player
from war.core.setup import Setup
from war.storage import Records

THREE = replace(QUICK, seats=3)
GUEST = Player("wizard")


@pytest.fixture
def jo(store):
    return store.add_player("bard")


def watch(setup):
    """A game's winner, rounds, biggest war and the player's low point, without `History`."""
    state, war, low = setup.start(), 0, 52
    while state.outcome is None:
        state, events = step(state)
        stake = sum(len(event.cards) for event in events if isinstance(event, Collected))
        war, low = max(war, stake if stake > 2 else 0), min(low, state.counts[0])
    return state.outcome.winner, state.rounds, war, low


def won_by(seat, rules=QUICK):
    return find(rules, lambda game: game.state.outcome.winner == seat)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["short", "three-rounds"])
def test_records_agree_with_watching_the_games(store, launch, preset):
    setups = [Setup(PRESETS[preset], deal) for deal in range(1, 41)]
    for setup in setups:
        play(store, setup)
    winners, rounds, wars, lows = zip(*map(watch, setups), strict=True)
    runs = [len(list(run)) for winner, run in groupby(winners) if winner is Seat.PLAYER]
    low = min(low for winner, low in zip(winners, lows, strict=True) if winner is Seat.PLAYER)
    tally = map(winners.count, (Seat.PLAYER, Seat.COMPUTER, None))
    assert launch().records(1) == Records(*tally, max(runs), max(rounds), max(wars), low, True)


def test_presets_add_up_but_each_has_its_own_run_of_wins(store):
    for rules in (QUICK, PRESETS["short"], Rules(limit=5), Rules(limit=9)):
        play(store, won_by(0, rules))
    play(store, won_by(1))
    records = store.records(1)
    assert (counted(store), records.best_streak) == ((4, 1, 0), 2)


def test_a_deal_counts_once_even_after_its_game_is_deleted(store):
    game = play(store, classic(1))
    records = store.records(1)
    store.save(game, advanced(game.setup))
    store.delete(game.id)
    play(store, classic(1))
    play(store, classic(1), steps=2, gave_up=True)
    assert (store.records(1), sum(counted(store))) == (records, 1)


def test_games_from_hand_files_never_count(store, jo):
    setup = Setup(PRESETS["classic"], hands=parse_hands("9 2 3 4 K\n9 5 6 7 J"))
    assert play(store, setup, players=(FIRST, jo)).winner is Seat.PLAYER
    play(store, setup, steps=1, gave_up=True)
    assert (store.records(1), wins_among(store, FIRST, jo)) == (Records(), (0, 0))


def test_giving_up_is_a_loss_with_no_length_and_winning_the_deal_later_is_nothing(store):
    play(store, won_by(0), steps=0, gave_up=True)
    play(store, won_by(0))
    assert store.records(1) == Records(losses=1)


def test_an_endless_game_is_a_draw_with_no_length(store):
    rules = Rules(pickup="player-first", limit=None, ranks=(9, 14))
    play(store, find(rules, lambda game: game.state.outcome.reason is Reason.ENDLESS))
    assert (store.records(1).draws, store.records(1).longest) == (1, 0)


def test_a_win_from_in_front_with_no_war_is_no_comeback_and_no_war(store):
    play(store, find(QUICK, lambda game: [done.scores[0] for done in game.rounds] == [27, 26, 27]))
    assert store.records(1) == Records(1, 0, 0, 1, longest=3, beat_tock=True)


def test_a_comeback_is_the_winners_own(store, jo):
    setup = find(QUICK, lambda game: [done.scores[1] for done in game.rounds] == [25, 26, 27])
    play(store, setup, players=(FIRST, jo))
    assert (store.records(jo.id).comeback, store.records(1).comeback) == (25, 0)


def test_a_damaged_result_costs_only_what_cannot_be_read_of_it(store, data_dir):
    for deal in range(1, 6):
        play(store, Setup(QUICK, deal))
    sql(data_dir, "UPDATE results SET rounds = 'x' WHERE deal = 1")
    sql(data_dir, "UPDATE results SET comeback = -1 WHERE deal = 2")
    sql(data_dir, "UPDATE results SET status = NULL, rules = NULL WHERE deal = 3")
    records = store.records(1)
    assert (sum(counted(store)), records.longest) == (4, 3) and records.comeback >= 0
    assert sql(data_dir, "SELECT count(*) FROM results") == [(5,)]


def test_standings_and_records_agree_with_the_winners_from_every_seat(store, jo):
    table, winners = (FIRST, jo, ROBOT_2), []
    for deal, players in enumerate([*permutations(table)] * 4, 1):
        seat = play(store, Setup(THREE, deal), players=players).winner
        winners.append(None if seat is None else players[seat])
    assert set(winners) >= set(table)
    for players in permutations(table):
        assert wins_among(store, *players) == tuple(map(winners.count, players))
    wins, draws = winners.count(jo), winners.count(None)
    assert counted(store, jo) == (wins, 24 - wins - draws, draws)
    assert wins_among(store, FIRST, jo) == wins_among(store, FIRST, ROBOT_2) == (0, 0)
    assert store.records(None) == Records()


def test_a_game_with_a_guest_is_in_the_records_and_in_no_standings(store, jo):
    play(store, won_by(0, THREE), players=(FIRST, jo, GUEST))
    assert (counted(store), counted(store, jo)) == ((1, 0, 0), (0, 1, 0))
    assert (wins_among(store, FIRST, jo), wins_among(store, FIRST, jo, GUEST)) == ((0, 0), ())


def test_a_deal_that_one_player_knows_is_in_no_standings(store, jo):
    setup = won_by(0, THREE)
    play(store, setup, players=(ROBOT, jo, ROBOT_2))
    play(store, setup, players=(FIRST, jo, ROBOT))
    assert (counted(store), counted(store, jo)) == ((1, 0, 0), (0, 1, 0))
    assert wins_among(store, FIRST, ROBOT) == (0, 0)
    assert wins_among(store, FIRST, jo, ROBOT) == wins_among(store, jo, FIRST, ROBOT) == (0, 0, 0)


def test_standings_follow_a_player_through_a_new_name_and_portrait(store, jo):
    play(store, won_by(1), players=(FIRST, jo))
    store.save_player(changed := Player("king", jo.id, "Jo"))
    assert store.wins_among((FIRST, changed)) == {FIRST: 0, changed: 1}
    assert store.records(1).together and store.records(jo.id).together
