"""Whether two sets of rules differ, judged deal by deal: the exact sign test.

For wins and losses it is also known as McNemar's exact test.
"""

from collections.abc import Iterable
from math import exp, lgamma, log
from typing import NamedTuple

# Five tosses of a coin all fall the same way 1 time in 16, so no split of so few is rare.
_FEWEST_TELLING = 6
_RARITIES = (1000, 100, 20)


class Split(NamedTuple):
    """Of the deals played under both, those on which each set of rules gave the greater figure."""

    deals: int
    first: int
    second: int

    @property
    def too_few(self) -> bool:
        return self.first + self.second < _FEWEST_TELLING

    @property
    def by_chance(self) -> float:
        """How often tosses of a fair coin would split at least this unevenly, either way.

        >>> round(Split(50, 1, 9).by_chance, 4), Split(50, 0, 0).by_chance
        (0.0215, 1.0)
        """
        tosses, fewer = self.first + self.second, min(self.first, self.second)
        ways = lgamma(tosses + 1) - lgamma(fewer + 1) - lgamma(tosses - fewer + 1)
        term, tail = exp(ways - tosses * log(2)), 0.0
        for heads in range(fewer, -1, -1):
            tail += term
            term *= heads / (tosses - heads + 1)
        return min(1.0, 2 * tail)

    @property
    def rarity(self) -> int | None:
        """Chance does this less than 1 time in so many. None if it is not even 1 in 20."""
        by_chance = self.by_chance
        return next((times for times in _RARITIES if by_chance < 1 / times), None)


def split(first: Iterable[float], second: Iterable[float]) -> Split:
    """Each has a figure for each deal, from the same first deal on. The shorter sets the end."""
    deals = greater = less = 0
    for one, other in zip(first, second, strict=False):
        deals += 1
        greater += one > other
        less += one < other
    return Split(deals, greater, less)
