"""Everything that is true of a game between two steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import compress

from war.core.cards import Card, Hands, Pile
from war.core.options import Keyword
from war.core.rules import Rules


class Seat(IntEnum):
    """The first two seats. A seat is its index into whatever is held by seat.

    Programs iterate over this to visit a two-seat game, so further seats are plain numbers.
    """

    PLAYER = 0
    COMPUTER = 1


SEATS: tuple[int, ...] = (*Seat, 2, 3)
SEAT_WORDS = ("player", "computer", "third", "fourth")
"""As JSON and CSV name them."""


def leader(by_seat: Sequence[int]) -> int | None:
    """The seat that has the most; None if that is shared."""
    most = max(by_seat)
    return SEATS[by_seat.index(most)] if by_seat.count(most) == 1 else None


class Phase(Keyword):
    DEALING = "dealing"
    ROUND = "round"
    WAR = "war"
    GAME_OVER = "game-over"


class Reason(Keyword):
    ALL_CARDS = "all-cards"
    ROUND_LIMIT = "round-limit"
    OUT_IN_WAR = "out-in-war"
    ENDLESS = "endless"
    WARS_WON = "wars-won"


@dataclass(frozen=True)
class Outcome:
    """Why the game ended, and who won it: None for a draw."""

    reason: Reason
    winner: int | None


@dataclass(frozen=True)
class Laid:
    """A card on the table."""

    card: Card
    face_up: bool


Table = tuple[tuple[Laid, ...], ...]
"""Each seat's cards in the order played."""

Landmark = tuple[tuple[int, ...], ...]
"""The position at an earlier round, to recognise a game that repeats."""


@dataclass(frozen=True, kw_only=True)
class State:
    """An immutable position. Make one with `new_game`, and the next with `step`."""

    rules: Rules
    phase: Phase
    deck: Pile = ()
    piles: Hands = ((), ())
    """Each seat's cards off the table: its hand, and under that its side pile."""
    table: Table = ((), ())
    middle: Pile = ()
    """Cards that are nobody's. Whoever next takes the table takes them too."""
    rounds: int = 0
    """Rounds begun."""
    wars: int = 0
    wars_won: tuple[int, ...] = (0, 0)
    """By seat, the rounds taken that had a tie in them."""
    outcome: Outcome | None = None

    # The rest is internal.
    seed: int = 0
    """With the round number, the whole state of the generator for shuffles in play."""
    side_piles: tuple[int, ...] = (0, 0)
    """By seat, how many of the last cards in `piles` lie in a side pile."""
    fighters: tuple[int, ...] = ()
    """The seats that are still in the war."""
    depth: int = 0
    """Ties so far in this round."""
    down: int = 0
    """Face-down steps taken since the last tie."""
    landmark: Landmark = ()

    @property
    def seats(self) -> tuple[int, ...]:
        return SEATS[: self.rules.seats]

    @property
    def holding(self) -> tuple[int, ...]:
        """The seats that have cards off the table."""
        return tuple(compress(SEATS, self.piles))

    @property
    def counts(self) -> tuple[int, ...]:
        """Each seat's cards, those on the table included."""
        return tuple(len(self.piles[seat]) + len(self.table[seat]) for seat in self.seats)
