"""Where each card belongs in a state, named without any measurement.

Timelines move cards between spots, so a resize in mid-flight only changes where the spots are.
"""

from enum import Enum, auto
from typing import NamedTuple

from war.core.cards import Card
from war.core.state import SEATS, State


class Zone(Enum):
    DECK = auto()
    PILE = auto()
    DUEL = auto()
    """The two large cards of an ordinary round."""
    ROW = auto()
    """A seat's fan in a war."""


class Spot(NamedTuple):
    zone: Zone
    seat: int = 0
    slot: int = 0
    """In a row, the place from the left. In a stack, the height: 0 for a card lying within it."""
    face_up: bool = False
    depth: int = 0
    """The wars that a row has room for."""
    per_war: int = 0
    """The slots that each of them takes."""

    @property
    def stacked(self) -> bool:
        return self.zone is Zone.DECK or self.zone is Zone.PILE

    def turned(self, face_up: bool) -> "Spot":
        return self._replace(face_up=face_up)


def next_slot(slot: int, face_up: bool, per_war: int) -> int:
    """Face-up cards have fixed slots, so they line up even when a seat is short of cards."""
    return (slot // per_war + 1) * per_war if face_up else slot + 1


def spots(state: State) -> dict[Card, Spot]:
    """Every card's spot. Cards on the table come in the order in which they overlap."""
    found = dict.fromkeys(state.deck, Spot(Zone.DECK))
    per_war = state.rules.face_down + 1
    for seat in SEATS:
        found.update(dict.fromkeys(state.piles[seat], Spot(Zone.PILE, seat)))
        slot = -1
        for laid in state.table[seat]:
            slot = next_slot(slot, laid.face_up, per_war)
            found[laid.card] = Spot(Zone.ROW, seat, slot, laid.face_up, state.depth, per_war)
    return found
