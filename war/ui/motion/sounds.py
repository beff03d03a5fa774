"""A sound, and where it comes from."""

from collections.abc import Iterable
from typing import NamedTuple

# By the number of seats, as they lie. None is wholly on one side, for a listener with one good ear.
_SIDES = {2: (-0.7, 0.7), 3: (-0.7, 0.7, 0), 4: (-0.8, 0.8, 0.35, -0.35)}


class Sound(NamedTuple):
    name: str
    side: float = 0
    """From -1, the left, to 1."""


def side_of(seats: Iterable[int], at_table: int) -> float:
    sides = [_SIDES[at_table][seat] for seat in seats]
    return sum(sides) / len(sides) if sides else 0


def together(sounds: Iterable[Sound]) -> list[Sound]:
    """One sound that several seats make at once is heard once, from between them."""
    sides: dict[str, list[float]] = {}
    for sound in sounds:
        sides.setdefault(sound.name, []).append(sound.side)
    return [Sound(name, sum(each) / len(each)) for name, each in sides.items()]
