"""Who sits where. A seat is only a place, and the machine knows nothing of this."""

from typing import NamedTuple

from war.core.state import Seat


class Player(NamedTuple):
    person: bool
    """False for a computer."""
    name: str = ""


class Seating(NamedTuple):
    players: tuple[Player, ...]
    """By seat."""
    you: Seat | None
    """The seat that the game speaks to as "you"."""


def against_computer(name: str = "") -> Seating:
    return Seating((Player(person=True, name=name.strip()), Player(person=False)), Seat.PLAYER)
