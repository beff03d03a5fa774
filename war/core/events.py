"""What happened in a step, in order. Events hold no pixels and no durations."""

from dataclasses import dataclass

from war.core.cards import Card, Pile
from war.core.state import Outcome


@dataclass(frozen=True)
class Dealt:
    """`card` was dealt to `seat`."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Played:
    """`seat` laid `card` on the table."""

    seat: int
    card: Card
    face_up: bool


@dataclass(frozen=True)
class Tied:
    """The best cards tie. `depth` is 1 for a war, 2 for a double war, and so on.

    Where pairs tie, `rank` is that of the higher card of the first.
    """

    rank: int
    depth: int


@dataclass(frozen=True)
class Won:
    """`seat`'s showing `card` is best, and `beaten` is the highest of the others.

    Where pairs are compared, `card` is the higher of the winning pair.
    """

    seat: int
    card: Card
    beaten: Card


@dataclass(frozen=True)
class Collected:
    """`cards` went under `seat`'s pile, or to its side or score pile, in this order."""

    seat: int
    cards: Pile


@dataclass(frozen=True)
class SetAside:
    """`cards` went face down to the middle, from the deal or a war that nobody won."""

    cards: Pile


@dataclass(frozen=True)
class Reshuffled:
    """`seat`'s side pile became its hand, `cards`."""

    seat: int
    cards: Pile


@dataclass(frozen=True)
class DroppedOut:
    """`seat` had no card to lay, and two or more others go on with the war."""

    seat: int


@dataclass(frozen=True)
class Ended:
    """The game is over."""

    outcome: Outcome


Event = Dealt | Played | Tied | Won | Collected | SetAside | Reshuffled | DroppedOut | Ended
