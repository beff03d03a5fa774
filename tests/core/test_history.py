import gc
import sys

import pytest
from hypothesis import given, settings

from tests.strategies import setups
from war import Collected, InputError, Phase, Played, Rules, Seat, parse_hands
from war.core.history import History, Round, round_of
from war.core.setup import Setup

ONE_WAR = Setup(Rules(), hands=parse_hands("9C 2C 3C 4C KC\n9D 5C 6C 7C JC"))


@pytest.mark.slow
@settings(max_examples=30)
@given(setups)
def test_every_played_state_can_be_found_again(setup):
    history = History(setup)
    states = [history.state]
    while history.state.outcome is None and history.steps < 100:
        states.append(history.advance().after)
    assert [history.state_at(steps) for steps in range(len(states))] == states
    assert History(setup, history.steps, history.choices).state == history.state


def test_the_future_cannot_be_seen():
    with pytest.raises(IndexError):
        History(ONE_WAR, 2).state_at(3)


def test_a_round_is_recorded_when_it_is_complete():
    history = History(ONE_WAR, 5)
    assert list(history.rounds) == [Round(1, 5, Seat.PLAYER, (13, 11), 1, 10, (10, 0))]
    assert (history.rounds_done(4), history.rounds_done(5)) == (0, 1)


def test_face_down_cards_are_seen_only_once_shown():
    history = History(ONE_WAR, 5)
    assert {str(card) for card in history.seen(4, spoils_shown=True)} == {"9C", "9D"}
    assert len(history.seen(5, spoils_shown=False)) == 4
    assert len(history.seen(5, spoils_shown=True)) == 10


def test_steps_past_the_end_are_refused():
    with pytest.raises(InputError, match="ends after 5 steps"):
        History(ONE_WAR, 6)


@pytest.mark.parametrize("spoils_shown", [False, True])
def test_what_had_been_seen_by_a_step_does_not_depend_on_what_came_later(spoils_shown):
    # A small deck, so that every card is played, face up and face down, many times.
    setup = Setup(Rules(ranks=(9, 14)), 13)
    whole, so_far, shown = History(setup, 80), History(setup), set()
    for steps in range(1, 81):
        for event in so_far.advance().events:
            if isinstance(event, Played) and event.face_up:
                shown.add(event.card)
            elif isinstance(event, Collected) and spoils_shown:
                shown.update(event.cards)
        assert whole.seen(steps, spoils_shown) == shown


def test_a_war_that_goes_to_the_middle_has_no_winner_and_shows_no_card():
    rules = Rules(seats=4, face_down=1, short="lose")
    history = History(Setup(rules, hands=parse_hands("9C KC / 9D KD / 4C 6C / 2C 3C", rules)), 4)
    assert list(history.rounds) == [
        Round(1, 3, None, None, 1, 6, (0, 0, 1, 1)),
        Round(2, 4, 2, (6, 3), 0, 8, (0, 0, 8, 0)),
    ]
    assert {card.rank for card in history.seen(4, spoils_shown=True)} == {9, 4, 2, 6, 3}


def test_step_0_is_the_dealt_position():
    setup = Setup(Rules(), 1)
    history = History(setup)
    assert (history.setup, history.state.counts, history.state.deck) == (setup, (26, 26), ())


def test_a_drawn_war_records_its_last_tie_and_the_cards_of_every_seat():
    history = History(Setup(Rules(), hands=parse_hands("9C 2C\n9D 2D")), 2)
    assert list(history.rounds) == [Round(1, 2, None, None, 2, 4, (2, 2))]


LONG = Setup(Rules(pickup="player-first", limit=1_000_000), 3)


@pytest.mark.slow
def test_a_long_game_keeps_no_object_alive_for_each_round():
    """Python gives memory back only in large pieces, and one survivor among them holds a piece."""
    history = History(LONG, 10_000)
    gc.collect()
    before, rounds = sys.getallocatedblocks(), len(history.rounds)
    for _ in range(10_000):
        history.advance()
    gc.collect()
    assert sys.getallocatedblocks() - before < (len(history.rounds) - rounds) / 10


@pytest.mark.slow
def test_a_long_game_can_still_be_looked_back_on():
    history = History(LONG)
    states, rounds = [history.state], []
    for steps in range(1, 10_000):
        taken = history.advance()
        states.append(taken.after)
        if taken.after.phase is not Phase.WAR:
            rounds.append(round_of(taken, steps))
    assert [history.state_at(steps) for steps in range(0, 10_000, 251)] == states[::251]
    assert list(history.rounds) == rounds
    assert list(reversed(history.rounds[5:900][::7])) == rounds[5:900][::7][::-1]
    assert history.rounds[-1] == rounds[-1]
