"""A frame as a PNG file."""

import io

import pygame
from pygame import Surface

from war.ui.render.cache import make
from war.ui.render.painter import Sprite


def as_png(size: tuple[int, int], sprites: list[Sprite]) -> bytes:
    # Not by a `Painter`: one that meets a new size empties the caches, which the window shares.
    surface = Surface(size, 0, 24)
    for sprite in sprites:
        picture = make(sprite.recipe)
        width, height = picture.get_size() if sprite.centred else (0, 0)
        surface.blit(picture, (sprite.x - width // 2, sprite.y - height // 2))
    file = io.BytesIO()
    pygame.image.save(surface, file, "picture.png")
    return file.getvalue()
