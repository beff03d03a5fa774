"""What many games add up to, in memory that does not grow with their number."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from war.core.cards import SUITS
from war.core.state import Reason, Seat
from war.odds.games import PlayedDeal
from war.odds.histogram import Bin, binned
from war.odds.interval import wilson

_ACE_COUNTS = range(len(SUITS) + 1)


class Extreme(NamedTuple):
    """The shortest or the longest game: of several that tie, the one with the lowest deal."""

    deal: int
    rounds: int


class Share(NamedTuple):
    """A win rate from 0 to 1, with its 95% interval."""

    wins: int
    games: int
    rate: float
    low: float
    high: float


def share(wins: int, games: int) -> Share:
    return Share(wins, games, wins / games if games else 0.0, *wilson(wins, games))


class Tally:
    """Endless games count as draws, and are left out of every figure about rounds and wars."""

    def __init__(self, seats: int) -> None:
        self._seats = range(seats)
        self.endless = 0
        self._wars = 0
        self._results: Counter[tuple[int, int | None]] = Counter()
        """Games by aces dealt and winner."""
        self._lengths: Counter[int] = Counter()
        self._first_deals: dict[int, int] = {}
        """The lowest deal of each length."""

    def add(self, games: Iterable[PlayedDeal]) -> None:
        """Count `games`, which come in order of their deals and after those already counted."""
        results, lengths, first_deals = self._results, self._lengths, self._first_deals
        endless = Reason.ENDLESS
        for deal, aces, (winner, reason, rounds, wars) in games:
            results[aces, winner] += 1
            if reason is endless:
                self.endless += 1
            else:
                self._wars += wars
                lengths[rounds] += 1
                first_deals.setdefault(rounds, deal)

    def merge(self, later: "Tally") -> None:
        """Count the games of another tally, whose deals come after those already counted."""
        self.endless += later.endless
        self._wars += later._wars
        self._results.update(later._results)
        self._lengths.update(later._lengths)
        for rounds, deal in later._first_deals.items():
            self._first_deals.setdefault(rounds, deal)

    @property
    def games(self) -> int:
        return self._results.total()

    @property
    def wins(self) -> tuple[int, ...]:
        """By seat."""
        results = self._results
        return tuple(sum(results[aces, seat] for aces in _ACE_COUNTS) for seat in self._seats)

    @property
    def draws(self) -> int:
        return self.games - sum(self.wins)

    @property
    def ended(self) -> int:
        return self.games - self.endless

    @property
    def mean_rounds(self) -> float | None:
        total = sum(rounds * games for rounds, games in self._lengths.items())
        return total / self.ended if self.ended else None

    @property
    def median_rounds(self) -> float | None:
        """An `int`, unless it falls halfway between two."""
        if not self.ended:
            return None
        both = self._nth_length((self.ended + 1) // 2) + self._nth_length(self.ended // 2 + 1)
        return both / 2 if both % 2 else both // 2

    @property
    def p95_rounds(self) -> int | None:
        return self._percentile(95) if self.ended else None

    @property
    def max_rounds(self) -> int | None:
        return max(self._lengths, default=None)

    @property
    def mean_wars(self) -> float | None:
        return self._wars / self.ended if self.ended else None

    @property
    def shortest(self) -> Extreme | None:
        return self._extreme(min(self._lengths, default=None))

    @property
    def longest(self) -> Extreme | None:
        return self._extreme(self.max_rounds)

    def histogram(self, bins: int) -> list[Bin]:
        """The lengths of the games that ended, in at most `bins` bins."""
        return binned(self._lengths, bins, bulk=self._percentile(98)) if self.ended else []

    def by_aces(self) -> list[Share]:
        """The first seat's win rate when dealt 0, 1, 2, 3 and 4 aces."""
        results, winners = self._results, (*self._seats, None)
        return [
            share(results[aces, Seat.PLAYER], sum(results[aces, each] for each in winners))
            for aces in _ACE_COUNTS
        ]

    def _extreme(self, rounds: int | None) -> Extreme | None:
        return None if rounds is None else Extreme(self._first_deals[rounds], rounds)

    def _percentile(self, percent: int) -> int:
        """The fewest rounds within which that share of the games had ended."""
        return self._nth_length((self.ended * percent + 99) // 100)

    def _nth_length(self, place: int) -> int:
        """The rounds of the game at `place`, from 1, in order of length."""
        for rounds in sorted(self._lengths):
            place -= self._lengths[rounds]
            if place <= 0:
                break
        return rounds
