"""Everything that is true of a game between two steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import compress

from war.core.cards import Card, Hands, Pile
from war.core.options import Keyword
from war.core.rules import Rules, WarCard, once_through


class Seat(IntEnum):
    """The first two seats. A seat is its index into whatever is held by seat.

    Programs iterate over this to visit a two-seat game, so further seats are plain numbers.
    """

    PLAYER = 0
    COMPUTER = 1


SEATS: tuple[int, ...] = (*Seat, 2, 3)
SEAT_WORDS = ("player", "computer", "third", "fourth")
"""As JSON and CSV name them."""


def leader(by_seat: Sequence[int] | Sequence[tuple[int, int]]) -> int | None:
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
    PLAYED_THROUGH = "played-through"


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
    """Each seat's cards off the table: its hand, and under that its side or score pile."""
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
    """By seat, how many of the last cards in `piles` lie in a side or score pile."""
    fighters: tuple[int, ...] = ()
    """The seats that are still in the war."""
    depth: int = 0
    """Ties so far in this round."""
    down: int = 0
    """Face-down steps taken since the last tie."""
    landmark: Landmark = ()
    last_taken: tuple[int, ...] = (0, 0)
    """By seat, the last round that it took, or 0. It is kept only for score piles."""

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

    @property
    def scores(self) -> tuple[int, ...]:
        """The one number that is shown and said for each seat.

        It is the seat's cards that are not at stake. With score piles it is the cards won, and at
        the end also those by which a hand outlasts the shortest, since the rules count them.
        """
        if not once_through(self.rules):
            return tuple(map(len, self.piles))
        if self.outcome is None:
            return self.side_piles
        shortest = min(len(self.hand(seat)) for seat in self.seats)
        return tuple(count - shortest for count in self.counts)

    @property
    def in_round(self) -> bool:
        """Whether a round has begun and is not over."""
        return any(self.table)

    @property
    def chooser(self) -> int | None:
        """The seat whose card the next step lays, if it picks one."""
        if self.rules.choose == 1:
            return None
        if self.phase is Phase.ROUND:
            played = sum(map(bool, self.table))
            # The seed is the deal number, and 0 for typed hands.
            lead = self.seed + self.rounds - bool(played)
            return SEATS[(lead + played) % self.rules.seats]
        if not self._picking_for_a_war:
            return None
        return next((seat for seat in self.pickers if not self.has_played(seat)), None)

    @property
    def pickers(self) -> tuple[int, ...]:
        """The seats that play to this round or war, in the order in which they would pick."""
        lead = (self.seed + self.rounds - self.in_round) % self.rules.seats
        order = self.seats[lead:] + self.seats[:lead]
        return tuple(seat for seat in order if seat in self.fighters) if self.depth else order

    def has_played(self, seat: int) -> bool:
        """Whether a seat has turned up its card for this round or, after a tie, for this war."""
        return sum(laid.face_up for laid in self.table[seat]) > self.depth * self.rules.value.cards

    @property
    def shortest_hand(self) -> int:
        """Of the fighters' hands."""
        return min(len(self.hand(seat)) for seat in self.fighters)

    @property
    def _picking_for_a_war(self) -> bool:
        """Whether a picked war has all the face-down cards that it will get."""
        if self.rules.war_card is WarCard.BLIND or self.phase is not Phase.WAR:
            return False
        return self.down >= self.rules.face_down or self.shortest_hand <= 1

    def hand(self, seat: int) -> Pile:
        """A seat's cards, without its side or score pile."""
        pile = self.piles[seat]
        return pile[: len(pile) - self.side_piles[seat]]

    def open_cards(self, seat: int) -> Pile:
        """Those that everyone can see. They are made up for each pick, and not before."""
        if self.rules.choose == 1 or self.phase is Phase.GAME_OVER:
            return ()
        played = bool(self.table[seat])
        if self.depth and self._picking_for_a_war and seat in self.fighters:
            played = self.has_played(seat)
        return self.hand(seat)[: self.rules.choose - played]
