import itertools
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests import strategies
from war import Pickup, Reason, Rules, new_game, parse_hands, play
from war.core.history import History
from war.core.setup import Setup
from war.odds import any_seats, two_seats
from war.odds.any_seats import AnySeatGame
from war.odds.fast_loop import AS_STEP_DOES, RankPiles
from war.odds.playout import fast_playout


def by_step(setup):
    end = play(setup.start())
    return end.outcome.winner, end.outcome.reason, end.rounds, end.wars


def rank_piles(setup):
    dealt = History(setup).dealt
    hands = [[card.rank for card in pile] for pile in dealt.piles]
    return RankPiles(hands, [card.rank for card in dealt.middle], dealt.seed)


def items(setup):
    return list(fast_playout(setup.rules)(rank_piles(setup)))


def check_any_seat_loop(setup):
    """It gives the ending and the steps of the real game. Returns the reason."""
    history = History(setup)
    while history.state.outcome is None:
        history.advance()
    end, game = history.state, AnySeatGame(setup.rules, rank_piles(setup))
    *_, ending = game.play()
    assert ending == (end.outcome.winner, end.outcome.reason, end.rounds, end.wars), setup
    assert game.steps == history.steps, setup
    return end.outcome.reason


def by_playout(setup):
    *pauses, result = items(setup)
    assert not any(pauses)
    return result


@pytest.mark.slow
@settings(max_examples=300)
@given(strategies.setups_in(two_seats.PLAYS))
def test_the_two_seat_loop_ends_as_step_does(setup):
    *_, ending = two_seats.TwoSeatLoop(setup.rules, AS_STEP_DOES).play(rank_piles(setup))
    assert ending == by_step(setup)


@pytest.mark.slow
@settings(max_examples=300)
@given(strategies.setups_in(any_seats.PLAYS))
def test_the_any_seat_loop_ends_as_step_does_and_counts_its_steps(setup):
    check_any_seat_loop(setup)


@pytest.mark.slow
@pytest.mark.parametrize("short", any_seats.PLAYS["short"])
@pytest.mark.parametrize("pickup", any_seats.PLAYS["pickup"])
def test_the_any_seat_loop_agrees_on_small_decks_where_wars_are_not_fought_out(pickup, short):
    names = ("seats", "fight", "face_down", "ranks", "underdog", "wars_to_win")
    options = itertools.product(
        (2, 3, 4), any_seats.PLAYS["fight"], (0, 1, 3), ((2, 3), (1, 4)), (False, True), (None, 2)
    )
    reasons = set()
    for deal, values in enumerate(options, 1):
        rules = Rules(pickup=pickup, short=short, limit=20, **dict(zip(names, values, strict=True)))
        reasons.add(check_any_seat_loop(Setup(rules, deal)))
    assert reasons == {"all-cards", "round-limit", "out-in-war", "wars-won"}


@pytest.mark.slow
@pytest.mark.parametrize("wars_to_win", [None, 99])
@pytest.mark.parametrize("seats", [3, 4])
def test_games_of_more_seats_that_repeat_agree_with_no_limit_and_laps_skipped(seats, wars_to_win):
    rules = Rules(
        seats=seats,
        pickup=Pickup.PLAYER_FIRST,
        face_down=0,
        limit=None,
        ranks=(2, 5),
        wars_to_win=wars_to_win,
    )

    def limited(deal, limit):
        return Setup(replace(rules, limit=limit), deal)

    # Wars in every lap are counted with the laps, or else bring the game to its end.
    with_wars = (deal for deal in range(1, 5000) if by_playout(limited(deal, 600))[3] > 60)
    endless = (d for d in range(1, 5000) if by_playout(limited(d, None))[1] is Reason.ENDLESS)
    for deal in (next(with_wars), next(endless)):
        for limit in (None, 1024, 1301):
            check_any_seat_loop(limited(deal, limit))
        assert len(items(limited(deal, 1_000_000))) < 100


@pytest.mark.parametrize("pickup", any_seats.PLAYS["pickup"])
def test_the_any_seat_loop_pauses_every_few_rounds(pickup):
    rules = Rules(seats=4, pickup=pickup, face_down=0)
    game = AnySeatGame(rules, rank_piles(Setup(rules, 1)))
    reached = [game.rounds for _ in game.play()]
    assert len(reached) > 2
    assert max(after - before for before, after in itertools.pairwise([0, *reached])) <= 32


@pytest.mark.slow
@pytest.mark.parametrize("short", any_seats.PLAYS["short"])
@pytest.mark.parametrize("pickup", any_seats.PLAYS["pickup"])
def test_every_combination_agrees_on_small_decks_where_seats_often_run_short(pickup, short):
    reasons = set()
    options = itertools.product(range(5), (None, 1, 7), (3, 4, 6), (1, 2, 3))
    for number, (face_down, limit, high, _) in enumerate(options, 1):
        rules = Rules(face_down=face_down, pickup=pickup, short=short, limit=limit, ranks=(2, high))
        result = by_playout(Setup(rules, number))
        assert result == by_step(Setup(rules, number)), (rules, number)
        reasons.add(result[1])
    assert reasons >= {Reason.ALL_CARDS, Reason.ROUND_LIMIT}


@pytest.mark.slow
@pytest.mark.parametrize("pickup", [Pickup.WINNER_FIRST, Pickup.PLAYER_FIRST, Pickup.HIGH_FIRST])
def test_games_that_repeat_agree_with_no_limit_and_with_laps_skipped(pickup):
    # Whole decks hardly ever repeat unless the player's cards go first, but a few cards often do.
    rules = Rules(pickup=pickup, face_down=1, limit=None)
    decks = (new_game(deal=deal).deck for deal in range(1, 1000))
    setups = (Setup(rules, hands=(deck[:3], deck[3:7])) for deck in decks)
    repeating = (setup for setup in setups if by_playout(setup)[1] is Reason.ENDLESS)
    for setup in (next(repeating), next(repeating)):
        assert by_playout(setup) == by_step(setup)
        for limit in (1024, 1025, 2600):
            limited = setup._replace(rules=replace(rules, limit=limit))
            assert by_playout(limited) == by_step(limited)


def test_every_limit_around_the_end_of_a_lap_counts_the_wars_of_skipped_laps():
    rules = Rules(pickup=Pickup.PLAYER_FIRST, face_down=0, limit=None, ranks=(2, 4))
    with_wars = (
        deal
        for deal in range(1, 5000)
        if by_playout(Setup(replace(rules, limit=1000), deal))[3] > 100
    )
    deal = next(with_wars)
    history = History(Setup(replace(rules, limit=1200), deal))
    while history.state.outcome is None:
        history.advance()
    for limit in range(1020, 1200):
        rounds = history.rounds[:limit]
        winner, *rest = by_playout(Setup(replace(rules, limit=limit), deal))
        assert rest == [Reason.ROUND_LIMIT, limit, sum(done.wars for done in rounds)]
        player, computer = rounds[-1].scores
        assert winner == (None if player == computer else int(computer > player))


def test_a_million_rounds_of_a_cycle_take_a_few_stretches():
    rules = Rules(pickup=Pickup.PLAYER_FIRST, limit=1_000_000)
    *pauses, result = items(Setup(rules, hands=parse_hands("AC 2C\n3C KC")))
    assert result[1:] == (Reason.ROUND_LIMIT, 1_000_000, 0)
    assert 1 <= len(pauses) <= 3


def test_a_long_shuffled_game_pauses_and_keeps_its_round_numbers():
    setup = Setup(Rules(pickup=Pickup.SHUFFLED, face_down=0, limit=None), 3)
    *pauses, result = items(setup)
    assert pauses
    assert result == by_step(setup)


def test_whole_decks_that_repeat_are_found_in_the_same_round():
    rules = Rules(pickup=Pickup.PLAYER_FIRST, limit=None)
    results = [by_playout(Setup(rules, deal)) for deal in range(1, 7)]
    assert results == [by_step(Setup(rules, deal)) for deal in range(1, 7)]
    assert any(reason is Reason.ENDLESS for _, reason, _, _ in results)
