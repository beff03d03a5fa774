"""Every way to win a game whose cards are all open, against a computer whose picks are known."""

from collections.abc import Iterator
from typing import NamedTuple

from war.core.cards import Card
from war.core.machine import step
from war.core.skills import Skill, choice_of
from war.core.state import Seat, State


class Solution(NamedTuple):
    """One way in which the first seat wins."""

    picks: tuple[tuple[State, int], ...]
    """Each position in which it picks, with the place of its card."""
    end: State


def winning_routes(state: State, opponent: Skill) -> Iterator[Solution]:
    """For two seats. The opponent is `first` or `thrifty`, which count no cards."""
    while state.outcome is None and state.chooser != Seat.PLAYER:
        state, _events = step(state, choice_of(opponent, state, frozenset()))
    if state.outcome is not None:
        if state.outcome.winner == Seat.PLAYER:
            yield Solution((), state)
    elif 2 * state.side_piles[Seat.COMPUTER] <= sum(state.counts):
        for place in range(len(state.open_cards(Seat.PLAYER))):
            for route in winning_routes(step(state, place)[0], opponent):
                yield Solution(((state, place), *route.picks), route.end)


def meets(state: State, place: int, opponent: Skill) -> Card:
    """The opponent's card that the first seat's pick will meet: the one played, or its answer."""
    if state.has_played(Seat.COMPUTER):
        return state.table[Seat.COMPUTER][-1].card
    state, _events = step(state, place)
    return state.open_cards(Seat.COMPUTER)[choice_of(opponent, state, frozenset())]


def can_win(state: State, opponent: Skill) -> bool:
    return next(winning_routes(state, opponent), None) is not None
