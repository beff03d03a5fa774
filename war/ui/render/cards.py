"""Recipes for cards and stacks. Sizes are in pixels."""

import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

import pygame
from pygame import Surface

from war.core.cards import Card
from war.ui.motion.layout import ASPECT
from war.ui.render import shapes, svg
from war.ui.render.cache import Recipe, pictures
from war.ui.render.theme import CREAM, Look

CORNER = 16 / 250
"""A card's corner radius, in card widths."""

_EDGE_LINE = (158, 148, 124)
_KEPT_READY = 10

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


def prepare(recipe: Recipe) -> None:
    """Have a card rasterised on another thread, so that its first showing does not stutter."""
    if recipe not in pictures and recipe not in _ready:
        if _worker.ident is None:
            _worker.start()
        _wanted.put(recipe)


def forget() -> None:
    """Drop the cards that were made ahead, whose size is of no use at a new scale."""
    with suppress(Empty):
        while True:
            _wanted.get_nowait()
    _ready.clear()


def _work() -> None:
    while True:
        recipe = _wanted.get()
        # In fast play the queue outruns the work, and then only its newest cards matter.
        if _wanted.qsize() < _KEPT_READY and recipe not in _ready:
            try:
                _maker, *arguments = recipe
                _ready[recipe] = svg.asset(*arguments)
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
