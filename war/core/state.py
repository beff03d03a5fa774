"""Everything that is true of a game between two steps."""

from dataclasses import dataclass
from enum import IntEnum

from war.core.cards import Card, Hands, Pile
from war.core.options import Keyword
from war.core.rules import Rules


class Seat(IntEnum):
    """A seat, and its index into whatever is held by seat."""

    PLAYER = 0
    COMPUTER = 1


SEATS = tuple(Seat)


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


@dataclass(frozen=True)
class Outcome:
    """Why the game ended, and who won it: None for a draw."""

    reason: Reason
    winner: Seat | None


@dataclass(frozen=True)
class Laid:
    """A card on the table."""

    card: Card
    face_up: bool


Table = tuple[tuple[Laid, ...], ...]
"""Each seat's cards in the order played."""

EMPTY_TABLE: Table = ((),) * len(SEATS)


@dataclass(frozen=True, kw_only=True)
class State:
    """An immutable position. Make one with `new_game`, and the next with `step`."""

    rules: Rules
    phase: Phase
    deck: Pile = ()
    piles: Hands = ((),) * len(SEATS)
    table: Table = EMPTY_TABLE
    rounds: int = 0
    """Rounds begun."""
    wars: int = 0
    outcome: Outcome | None = None

    # The rest is internal.
    seed: int = 0
    """With the round number, the whole state of the generator for shuffled pickups."""
    depth: int = 0
    """Ties so far in this round."""
    down: int = 0
    """Face-down steps taken since the last tie."""
    landmark: tuple[tuple[int, ...], ...] = ()
    """The ranks in the piles at an earlier round, to recognise a game that repeats."""

    @property
    def counts(self) -> tuple[int, ...]:
        """Each seat's cards, those on the table included."""
        return tuple(len(self.piles[seat]) + len(self.table[seat]) for seat in SEATS)
