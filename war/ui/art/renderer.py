"""Puts a list of sprites on the screen, repainting only where it differs from the last list."""

from typing import NamedTuple

from pygame import Rect, Surface

from war.ui.art import text
from war.ui.art.cache import Recipe, make, pictures

# Pictures not on screen may take this many times the screen's own memory.
_CACHE_SCREENS = 1.5
_SMALLEST_CACHE = 4_000_000


class Sprite(NamedTuple):
    recipe: Recipe
    x: int
    y: int
    centred: bool = False
    """Whether `x` and `y` are its centre rather than its top left."""
    fleeting: bool = False
    """Unlikely to be wanted again, so not worth a place in the cache."""
    rough: Recipe | None = None
    """A quick stand-in, if the picture is slow to make and may be a few frames late."""


class Renderer:
    def __init__(self) -> None:
        self.unfinished = False
        """Whether stand-ins are on screen, which painting again will replace."""
        self._size = (0, 0)
        self.sprites: list[Sprite] = []
        self._shown: dict[Sprite, tuple[Surface, Rect]] = {}
        self._placed: list[tuple[Surface, Rect]] = []

    def invalidate(self) -> None:
        """The screen no longer holds the last frame."""
        self.sprites = []

    def paint(self, screen: Surface, sprites: list[Sprite]) -> list[Rect]:
        """Returns the areas that changed. The first sprite must cover the screen."""
        if screen.get_size() != self._size:
            self._resize(screen.get_size())
        sprites = self._affordable(sprites)
        if sprites == self.sprites:
            return []
        old, shown = self._shown, {}
        placed, dirty, stayed = [], [], []
        for sprite in sprites:
            entry = old.get(sprite)
            if entry is None:
                entry = _place(sprite)
                dirty.append(entry[1])
            else:
                stayed.append(sprite)
            shown[sprite] = entry
            placed.append(entry)
        if stayed == [sprite for sprite in self.sprites if sprite in shown]:
            dirty += [rect for sprite, (_, rect) in old.items() if sprite not in shown]
        else:
            dirty = [screen.get_rect()]
        self.sprites, self._shown, self._placed = sprites, shown, placed

        areas = _merged(dirty, screen.get_rect())
        rects = [rect for _, rect in placed]
        for area in areas:
            screen.set_clip(area)
            screen.blits([placed[index] for index in area.collidelistall(rects)], False)
        screen.set_clip(None)
        return areas

    def _affordable(self, sprites: list[Sprite]) -> list[Sprite]:
        """A slow picture first shows as its stand-in. Then one a frame is made, from the top."""
        stand_ins = {
            index: Sprite(sprite.rough, sprite.x, sprite.y, sprite.centred, fleeting=True)
            for index, sprite in enumerate(sprites)
            if sprite.rough and sprite not in self._shown and sprite.recipe not in pictures
        }
        if stand_ins and stand_ins[max(stand_ins)] in self._shown:
            del stand_ins[max(stand_ins)]
        self.unfinished = bool(stand_ins)
        return [stand_ins.get(index, sprite) for index, sprite in enumerate(sprites)]

    def paint_again(self, surface: Surface) -> None:
        """Paint the last frame on another surface of its size."""
        surface.blits(self._placed, False)

    def _resize(self, size: tuple[int, int]) -> None:
        self._size, self.sprites, self._shown = size, [], {}
        self._placed = []
        pictures.reset(max(_SMALLEST_CACHE, round(_CACHE_SCREENS * size[0] * size[1] * 4)))
        text.forget()


def _place(sprite: Sprite) -> tuple[Surface, Rect]:
    surface = make(sprite.recipe) if sprite.fleeting else pictures.get(sprite.recipe)
    width, height = surface.get_size()
    if sprite.centred:
        return surface, Rect(sprite.x - width // 2, sprite.y - height // 2, width, height)
    return surface, Rect(sprite.x, sprite.y, width, height)


def _merged(rects: list[Rect], screen: Rect) -> list[Rect]:
    """Areas that cover `rects` and do not overlap, so that no pixel is painted twice."""
    areas: list[Rect] = []
    for rect in rects:
        area = rect.clip(screen)
        if area:
            while (index := area.collidelist(areas)) >= 0:
                area.union_ip(areas.pop(index))
            areas.append(area)
    return areas
