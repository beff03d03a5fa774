"""Cards and portraits, which are slow to rasterise. A second thread makes what it can ahead."""

import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

import pygame
from pygame import Surface

from war.ui.render import svg
from war.ui.render.cache import Recipe, pictures

_KEPT_READY = 20

_ready: dict[Recipe, Surface] = {}
_wanted: SimpleQueue[Recipe] = SimpleQueue()


def drawn(name: str, width: int, height: int, ink: str) -> Surface:
    recipe = (drawn, name, width, height, ink)
    surface = (_ready.get(recipe) or svg.asset(name, width, height, ink)).convert_alpha()
    _ready.pop(recipe, None)  # The other thread may have made it meanwhile.
    return surface


def prepare(recipe: Recipe) -> None:
    """Have the drawing that a picture is made from, if any, rasterised on the other thread."""
    match recipe:
        case (maker, *_) if maker is drawn and _missing(recipe):
            if _worker.ident is None:
                _worker.start()
            _wanted.put(recipe)
        case (_, (maker, *_) as source, *_) if callable(maker) and _missing(recipe):
            prepare(source)  # It is another picture, turned, resized or dimmed.


def forget() -> None:
    """Drop those that were made ahead, whose size is of no use at a new scale."""
    global _ready
    with suppress(Empty):
        while True:
            _wanted.get_nowait()
    # A new one, so that a picture still being made lands in the old and goes with it.
    _ready = {}


def _missing(recipe: Recipe) -> bool:
    return recipe not in pictures and recipe not in _ready


def _work() -> None:
    while True:
        recipe = _wanted.get()
        ready = _ready
        # In fast play the queue outruns the work, and then only its newest cards matter.
        if _wanted.qsize() < _KEPT_READY and _missing(recipe):
            _maker, *arguments = recipe
            try:
                surface = svg.asset(*arguments)
            except (OSError, pygame.error):
                continue  # Drawing it will meet the same error, and report it.
            if _missing(recipe):  # The painter may have got there first.
                ready[recipe] = surface
            for stale in list(ready)[:-_KEPT_READY]:
                ready.pop(stale, None)


_worker = threading.Thread(target=_work, name="drawings", daemon=True)
