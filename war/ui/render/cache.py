"""Pictures by recipe, with the least recently used dropped to stay within a budget.

A recipe is a function that makes a surface, followed by its arguments. Being a plain tuple, it
both names a picture and says how to make it.
"""

from collections import OrderedDict
from typing import Any

from pygame import Surface

Recipe = tuple[Any, ...]


def make(recipe: Recipe) -> Surface:
    maker, *arguments = recipe
    surface: Surface = maker(*arguments)
    return surface


def _bytes(surface: Surface) -> int:
    # Small surfaces cost more than their pixels.
    return surface.get_pitch() * surface.get_height() + 1024


class Cache:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[Recipe, Surface] = OrderedDict()
        self._budget = self._used = 0

    def __contains__(self, recipe: Recipe) -> bool:
        return recipe in self._surfaces

    def reset(self, budget: int) -> None:
        self._surfaces.clear()
        self._budget, self._used = budget, 0

    def clear(self) -> None:
        self.reset(self._budget)

    def get(self, recipe: Recipe) -> Surface:
        surface = self._surfaces.get(recipe)
        if surface is not None:
            self._surfaces.move_to_end(recipe)
            return surface
        surface = self._surfaces[recipe] = make(recipe)
        self._used += _bytes(surface)
        while self._used > self._budget:
            _recipe, oldest = self._surfaces.popitem(last=False)
            self._used -= _bytes(oldest)
        return surface


pictures = Cache()
