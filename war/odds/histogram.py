"""Game lengths grouped into bins that are easy to read."""

from collections.abc import Mapping
from typing import NamedTuple


class Bin(NamedTuple):
    """The games that took from `low` to `high` rounds, both included."""

    low: int
    high: int | None
    """None for a last bin that gathers a long tail."""
    games: int


def binned(lengths: Mapping[int, int], bins: int, bulk: int) -> list[Bin]:
    """Group games by length into at most `bins` bins of one round-number width, from round 1.

    The width suits the games of up to `bulk` rounds, so that a few very long ones cannot squeeze
    the rest into the first bin.

    >>> [tuple(each) for each in binned({3: 5, 12: 4, 900: 1}, bins=3, bulk=12)]
    [(1, 10, 5), (11, 20, 4), (21, None, 1)]
    """
    if not lengths or bins < 1:
        return []
    longest = max(lengths)
    width = min(_width(longest, bins), _width(bulk, max(bins - 1, 1)))
    games = [0] * min(bins, (longest - 1) // width + 1)
    for rounds, number in lengths.items():
        games[min((rounds - 1) // width, bins - 1)] += number
    result = [Bin(index * width + 1, (index + 1) * width, n) for index, n in enumerate(games)]
    if longest > bins * width:
        result[-1] = result[-1]._replace(high=None)
    return result


def _width(rounds: int, bins: int) -> int:
    """The least of 1, 2, 5, 10, 20, 25, 50, 100... with which `bins` bins reach `rounds`."""
    scale = 1
    while True:
        for width in (scale, 2 * scale, 5 * scale // 2, 5 * scale):
            if width * bins >= rounds:
                return width
        scale *= 10
