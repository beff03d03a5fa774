import pytest
from hypothesis import given, settings

from tests.strategies import setups
from war import InputError, Rules, Seat, parse_hands
from war.core.history import History, Round
from war.core.setup import Setup

ONE_WAR = Setup(Rules(), hands=parse_hands("9C 2C 3C 4C KC\n9D 5C 6C 7C JC"))


@settings(max_examples=30)
@given(setups)
def test_every_played_state_can_be_found_again(setup):
    history = History(setup)
    states = [history.state]
    while history.state.outcome is None and history.steps < 100:
        states.append(history.advance().after)
    assert [history.state_at(steps) for steps in range(len(states))] == states
    assert History(setup, history.steps).state == history.state


def test_the_future_cannot_be_seen():
    with pytest.raises(IndexError):
        History(ONE_WAR, 2).state_at(3)


def test_a_round_is_recorded_when_it_is_complete():
    history = History(ONE_WAR, 5)
    assert history.rounds == [Round(1, 5, Seat.PLAYER, (13, 11), 1, 10, (10, 0))]
    assert (history.rounds_done(4), history.rounds_done(5)) == (0, 1)


def test_face_down_cards_are_seen_only_once_shown():
    history = History(ONE_WAR, 5)
    assert {str(card) for card in history.seen(4, spoils_shown=True)} == {"9C", "9D"}
    assert len(history.seen(5, spoils_shown=False)) == 4
    assert len(history.seen(5, spoils_shown=True)) == 10


def test_steps_past_the_end_are_refused():
    with pytest.raises(InputError, match="ends after 5 steps"):
        History(ONE_WAR, 6)
