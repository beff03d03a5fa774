"""The lengths of some games."""

from collections import Counter

from war.odds.histogram import Bin, binned


class Spread:
    """Every figure is None if there are no games."""

    def __init__(self, lengths: Counter[int]) -> None:
        """`lengths` has the games that took each number of rounds."""
        self._lengths = lengths
        self.games = lengths.total()
        self.least = min(lengths, default=None)
        self.most = max(lengths, default=None)

    def __add__(self, other: "Spread") -> "Spread":
        return Spread(self._lengths + other._lengths)

    @property
    def mean(self) -> float | None:
        total = sum(rounds * games for rounds, games in self._lengths.items())
        return total / self.games if self.games else None

    @property
    def median(self) -> float | None:
        """An `int`, unless it falls halfway between two."""
        if not self.games:
            return None
        both = self._nth((self.games + 1) // 2) + self._nth(self.games // 2 + 1)
        return both / 2 if both % 2 else both // 2

    def percentile(self, percent: int) -> int | None:
        """The fewest rounds within which at least that share of the games were over."""
        return self._nth((self.games * percent + 99) // 100) if self.games else None

    def histogram(self, bins: int) -> list[Bin]:
        """At most that many bins."""
        return binned(self._lengths, bins, bulk=self.percentile(98) or 0)

    def counted_in(self, bins: list[Bin]) -> list[Bin]:
        """These games in the bins of another histogram, so that the two can be compared."""
        counts = [0] * len(bins)
        for rounds, games in self._lengths.items():
            counts[min((rounds - 1) // (bins[0].high or rounds), len(bins) - 1)] += games
        return [each._replace(games=games) for each, games in zip(bins, counts, strict=True)]

    def _nth(self, place: int) -> int:
        """The rounds of the game at `place`, from 1, in order of length."""
        for rounds in sorted(self._lengths):
            place -= self._lengths[rounds]
            if place <= 0:
                break
        return rounds
