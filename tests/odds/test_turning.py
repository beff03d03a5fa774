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
    history = finished(Setup(Rules(limit=limit), hands=parse_hands(hands)))
    turn = turning_point(history, history.state.outcome.winner)
    assert (turn and turn.number) == number


def test_a_game_that_is_stopped_early_has_one_for_its_leader_alone():
    setup = Setup(Rules(), hands=parse_hands("2 A K Q 7\n3 4 5 6 8"))
    assert turning_point(History(setup, 4), 0).number == 3
    assert turning_point(History(setup, 4), 1) is None
    assert turning_point(History(setup), 0) is None


def test_a_winner_by_wars_who_is_behind_on_cards_has_none():
    hands = parse_hands("9 K\n9 3 4 5 6 7 8")
    history = finished(Setup(Rules(face_down=0, wars_to_win=1), hands=hands))
    assert (history.state.outcome.winner, history.state.counts) == (0, (4, 5))
    assert turning_point(history, 0) is None


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("deal", range(1, 4))
def test_the_winner_leads_from_there_on_and_not_just_before(deal, seats):
    history = finished(Setup(Rules(seats=seats), deal))
    winner = history.state.outcome.winner
    counts = [history.dealt.counts] + [done.scores for done in history.rounds]
    ahead = [sum(cards >= each[winner] for cards in each) == 1 for each in counts]
    turn = turning_point(history, winner)
    assert all(ahead[turn.number :])
    assert not ahead[turn.number - 1]
