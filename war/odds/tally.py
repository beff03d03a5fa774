"""What many games add up to, in memory that does not grow with their number."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from war.core.cards import SUITS
from war.core.state import Reason, Seat
from war.odds.confidence import wilson
from war.odds.games import PlayedDeal
from war.odds.spread import Spread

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
    """A game is played out, cut off at the round limit, or endless.

    Endless games count as draws, and are left out of every figure about rounds and wars.
    """

    def __init__(self, seats: int) -> None:
        self._seats = range(seats)
        self.reasons: Counter[Reason] = Counter()
        self._wars = 0
        self._results: Counter[tuple[int, int | None]] = Counter()
        """Games by aces dealt and winner."""
        self._lengths: Counter[int] = Counter()
        self._cut_off_lengths: Counter[int] = Counter()
        self._first_deals: dict[int, int] = {}
        """The lowest deal of each length."""

    def add(self, games: Iterable[PlayedDeal]) -> None:
        """Count `games`, which come in order of their deals and after those already counted."""
        results, lengths, first_deals = self._results, self._lengths, self._first_deals
        reasons, endless, cut_off = self.reasons, Reason.ENDLESS, Reason.ROUND_LIMIT
        for deal, aces, (winner, reason, rounds, wars) in games:
            results[aces, winner] += 1
            reasons[reason] += 1
            if reason is not endless:
                self._wars += wars
                lengths[rounds] += 1
                first_deals.setdefault(rounds, deal)
                if reason is cut_off:
                    self._cut_off_lengths[rounds] += 1

    def merge(self, later: "Tally") -> None:
        """Count the games of another tally, whose deals come after those already counted."""
        self.reasons.update(later.reasons)
        self._cut_off_lengths.update(later._cut_off_lengths)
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
    def endless(self) -> int:
        return self.reasons[Reason.ENDLESS]

    @property
    def cut_off(self) -> int:
        return self.reasons[Reason.ROUND_LIMIT]

    @property
    def ended(self) -> Spread:
        """The games that were played out, and those that were cut off."""
        return Spread(self._lengths.copy())

    @property
    def played_out(self) -> Spread:
        return Spread(self._lengths - self._cut_off_lengths)

    @property
    def mean_wars(self) -> float | None:
        """Of the games that ended."""
        return self._wars / self._lengths.total() if self._lengths else None

    @property
    def shortest(self) -> Extreme | None:
        return self._extreme(self.ended.least)

    @property
    def longest(self) -> Extreme | None:
        return self._extreme(self.ended.most)

    def by_aces(self) -> list[Share]:
        """The first seat's win rate when dealt 0, 1, 2, 3 and 4 aces."""
        results, winners = self._results, (*self._seats, None)
        return [
            share(results[aces, Seat.PLAYER], sum(results[aces, each] for each in winners))
            for aces in _ACE_COUNTS
        ]

    def _extreme(self, rounds: int | None) -> Extreme | None:
        return None if rounds is None else Extreme(self._first_deals[rounds], rounds)
