"""What happened in a step, in order. Events hold no pixels and no durations."""

from dataclasses import dataclass

from war.core.cards import Card, Pile
from war.core.state import Outcome, Seat


@dataclass(frozen=True)
class Dealt:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class Played:
    seat: Seat
    card: Card
    face_up: bool


@dataclass(frozen=True)
class Tied:
    """The showing cards tie. `depth` is 1 for a war, 2 for a double war, and so on."""

    rank: int
    depth: int


@dataclass(frozen=True)
class Won:
    """`seat`'s showing `card` is higher than `beaten`."""

    seat: Seat
    card: Card
    beaten: Card


@dataclass(frozen=True)
class Collected:
    """`cards` went under `seat`'s pile, in this order."""

    seat: Seat
    cards: Pile


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


Event = Dealt | Played | Tied | Won | Collected | Ended
