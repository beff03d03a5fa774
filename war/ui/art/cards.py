"""Recipes for cards and stacks. Sizes are in pixels."""

import threading
from functools import lru_cache
from queue import SimpleQueue

import pygame
from pygame import Surface

from war.core.cards import Card
from war.ui.art import shapes, svg
from war.ui.art.cache import Recipe, pictures
from war.ui.art.theme import CREAM, Look
from war.ui.layout import ASPECT

CORNER = 16 / 250
"""A card's corner radius, in card widths."""

_EDGE_LINE = (158, 148, 124)
_KEPT_READY = 10
_SKETCH = 100

_ready: dict[Recipe, Surface] = {}
_wanted: SimpleQueue[Recipe] = SimpleQueue()


def picture_of(card: Card | None, look: Look, width: int) -> Recipe:
    """The recipe for a card's face, or with None for the back."""
    height = round(width * ASPECT)
    if card is None:
        return (_drawn, f"backs/{look.back}", width, height, "")
    return (_drawn, f"cards/{card}", width, height, look.ink(card.suit))


def _drawn(name: str, width: int, height: int, ink: str) -> Surface:
    ready = _ready.pop((_drawn, name, width, height, ink), None)
    return (ready or svg.asset(name, width, height, ink)).convert_alpha()


@lru_cache(maxsize=52)
def sketch(card: Card, ink: str) -> Surface:
    """A face at a size small enough that the whole deck can be kept."""
    return svg.asset(f"cards/{card}", _SKETCH, round(_SKETCH * ASPECT), ink).convert_alpha()


def enlarged_sketch(card: Card, ink: str, width: int, height: int) -> Surface:
    return pygame.transform.smoothscale(sketch(card, ink), (width, height))


def prepare(recipe: Recipe) -> None:
    """Have a card rasterised on another thread, so that its first showing does not stutter."""
    if recipe not in pictures and recipe not in _ready:
        if _worker.ident is None:
            _worker.start()
        _wanted.put(recipe)


def _work() -> None:
    while True:
        recipe = _wanted.get()
        # In fast play the queue outruns the work, and then only its newest cards matter.
        if _wanted.qsize() < _KEPT_READY and recipe not in _ready:
            try:
                _ready[recipe] = svg.asset(*recipe[1:])
            except (OSError, pygame.error):
                continue  # Drawing the card will meet the same error, and report it.
            for stale in list(_ready)[:-_KEPT_READY]:
                _ready.pop(stale, None)


_worker = threading.Thread(target=_work, name="card art", daemon=True)


def _edge_gap(width: int) -> int:
    return max(2, round(width / 60))


def lip_height(width: int) -> int:
    """How far `edges` reaches up under the top card, to fill in behind its rounded corners."""
    return 2 * round(width * CORNER) + _edge_gap(width)


def edges(width: int, thickness: int) -> Surface:
    """The side of a stack, to go under the foot of its top card."""
    height, radius = lip_height(width), round(width * CORNER)
    lip = pictures.get((shapes.plate, width, height, radius, CREAM, _EDGE_LINE, 1))
    surface = shapes.blank(width, thickness + height)
    for y in (*range(thickness, 0, -_edge_gap(width)), 0):
        surface.blit(lip, (0, y))
    return surface
