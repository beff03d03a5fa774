import itertools
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests import strategies
from war import Pickup, Reason, Rules, Short, new_game, parse_hands, play
from war.core.history import History
from war.core.setup import Setup
from war.odds.playout import Playout


def by_step(setup):
    end = play(setup.start())
    return end.outcome.winner, end.outcome.reason, end.rounds, end.wars


def items(setup):
    dealt = History(setup).dealt
    player, computer = ([card.rank for card in pile] for pile in dealt.piles)
    return list(Playout(setup.rules).play(player, computer, dealt.seed))


def by_playout(setup):
    *pauses, result = items(setup)
    assert not any(pauses)
    return result


@settings(max_examples=300)
@given(strategies.setups)
def test_a_playout_ends_as_step_does(setup):
    assert by_playout(setup) == by_step(setup)


@pytest.mark.parametrize("short", Short)
@pytest.mark.parametrize("pickup", Pickup)
def test_every_combination_agrees_on_small_decks_where_seats_often_run_short(pickup, short):
    reasons = set()
    options = itertools.product(range(5), (None, 1, 7), (3, 4, 6), (1, 2, 3))
    for number, (face_down, limit, high, _) in enumerate(options, 1):
        rules = Rules(face_down=face_down, pickup=pickup, short=short, limit=limit, ranks=(2, high))
        result = by_playout(Setup(rules, number))
        assert result == by_step(Setup(rules, number)), (rules, number)
        reasons.add(result[1])
    assert reasons >= {Reason.ALL_CARDS, Reason.ROUND_LIMIT}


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
        player, computer = rounds[-1].counts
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
