import pytest

from war import Rules, parse_hands
from war.core.history import History
from war.core.setup import Setup
from war.odds.turning import turning_point


def finished(setup):
    history = History(setup)
    while history.state.outcome is None:
        history.advance()
    return history


@pytest.mark.parametrize(
    ("hands", "limit", "number"),
    [
        ("A K\n2 3", None, 1),
        ("2 A K Q\n3 4 5 6", 4, 3),
        ("A 2 K Q\n3 4 5 6", 4, 3),
        ("3 4 5 6\nA 2 K Q", 3, 3),
        ("A K Q\n2 3", None, None),
        ("A 2\n3 4", 2, None),
    ],
    ids=["level", "behind", "caught up", "in the last round", "always ahead", "draw"],
)
def test_turning_point(hands, limit, number):
    turn = turning_point(finished(Setup(Rules(limit=limit), hands=parse_hands(hands))))
    assert (turn and turn.number) == number


def test_a_game_in_play_has_none():
    assert turning_point(History(Setup(Rules(), 1), 5)) is None


@pytest.mark.parametrize("deal", range(1, 6))
def test_the_winner_leads_from_there_on_and_not_just_before(deal):
    history = finished(Setup(Rules(), deal))
    winner, turn = history.state.outcome.winner, turning_point(history)
    cards = [26] + [done.counts[winner] for done in history.rounds]
    assert cards[turn.number - 1] <= 26 < min(cards[turn.number :])
