"""Recipes for the felt, plates, icons and glows. Sizes are in pixels."""

import math
from functools import cache

import pygame
from pygame import Surface

from war.ui.render import svg
from war.ui.render.cache import Recipe, pictures
from war.ui.render.theme import Colour, alpha_of, as_hex, faded

_HALO = 0.16
"""How far a halo's picture reaches beyond its card, in card widths."""
_LARGE = 40_000
_DIM = (205, 203, 203)


def blank(width: int, height: int) -> Surface:
    return Surface((max(width, 1), max(height, 1)), pygame.SRCALPHA)


def even(width: float) -> int:
    """Rounded to an even width, at which pygame blends two pixels at a time and not one."""
    return 2 * math.ceil(round(width) / 2)


def ground(width: int, height: int) -> Surface:
    """Black, and with no alpha channel.

    A bare `Surface(size)` or `convert()` takes the window's format, which on a Mac has one.
    A blit then leaves alpha 0 in it, and what is drawn there later is copied and not blended.
    """
    return Surface((max(width, 1), max(height, 1)), 0, 32)


def felt(name: str, width: int, height: int) -> Surface:
    light = svg.asset(f"felts/{name}", 160, 100).convert(ground(1, 1))
    cloth = pygame.transform.smoothscale(light, (width, height))
    weave = svg.asset("felts/weave", 96, 96).convert_alpha()
    for y in range(0, height, 96):
        for x in range(0, width, 96):
            cloth.blit(weave, (x, y))
    return cloth


def solid(width: int, height: int, colour: Colour) -> Surface:
    surface = blank(width, height)
    surface.fill(colour)
    return surface


def _paint(kind: str, colour: Colour) -> str:
    opacity = alpha_of(colour) / 255
    return f'{kind}="{as_hex(colour)}" {kind}-opacity="{opacity:.3f}"'


def _corners(radius: int, fill: Colour, edge: Colour, edge_width: int) -> Surface:
    size, inset = 2 * radius + 1, edge_width / 2
    stroke = f'{_paint("stroke", edge)} stroke-width="{edge_width}"' if edge_width else ""
    return svg.drawing(
        size,
        size,
        f'<rect x="{inset}" y="{inset}" width="{size - edge_width}" height="{size - edge_width}" '
        f'rx="{radius - inset}" {_paint("fill", fill)} {stroke}/>',
    )


def plate(
    width: int, height: int, radius: int, fill: Colour, edge: Colour, edge_width: int
) -> Surface:
    """A rounded rectangle. Only its corners are rasterised, so a large one is cheap."""
    radius = max(0, min(radius, width // 2, height // 2))
    corners = pictures.get((_corners, radius, fill, edge, min(edge_width, radius)))
    surface = blank(width, height)

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        middle = (radius, 1, radius, length - 2 * radius)
        return [(0, radius, 0, radius), middle, (radius + 1, radius, length - radius, radius)]

    for from_x, from_w, x, w in spans(width):
        for from_y, from_h, y, h in spans(height):
            if w > 0 and h > 0:
                piece = pygame.transform.scale(
                    corners.subsurface(from_x, from_y, from_w, from_h), (w, h)
                )
                surface.blit(piece, (x, y), special_flags=pygame.BLEND_RGBA_MAX)
    if alpha_of(fill) in (0, 255) and width * height > _LARGE:
        # Run-length encoded, a clear middle is skipped and a solid one copied, without blending.
        surface.set_alpha(255, pygame.RLEACCEL)
    return surface


def icon(name: str, size: int, colour: Colour) -> Surface:
    return svg.asset(f"icons/{name}", size, size, as_hex(colour)).convert_alpha()


def flipped(recipe: Recipe) -> Surface:
    return pygame.transform.flip(pictures.get(recipe), True, False)


@cache
def _small_halo(colour: Colour) -> Surface:
    """A blurred card shape, 50 pixels wide within its margin. Blur survives any enlarging."""
    margin, layers = round(50 * _HALO), 12
    paint = _paint("fill", faded(colour, alpha_of(colour) // 7))
    body = "".join(
        f'<rect x="{margin - out}" y="{margin - out}" width="{50 + 2 * out}" '
        f'height="{70 + 2 * out}" rx="{max(4 + out, 2)}" {paint}/>'
        for out in (7 * (layer / layers) ** 1.7 - 1.5 for layer in range(layers))
    )
    shape = svg.drawing(50 + 2 * margin, 70 + 2 * margin, body)
    # Give the clear pixels the same colour, or enlarging would fringe the halo with black.
    shape.fill(faded(colour, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return shape


def halo(width: int, height: int, colour: Colour, angle: float = 0) -> Surface:
    """A soft shadow or glow for a card of this size."""
    if angle:
        return zoomed((turned, (_small_halo, colour), angle), width / 50)
    across, down = width * (1 + 2 * _HALO), height * (1 + 2 * _HALO / 1.4)
    return resized((_small_halo, colour), even(across), round(down))


def stretched(recipe: Recipe, width: int, height: int) -> Surface:
    """As `resized`, but unsmoothed and several times quicker."""
    return pygame.transform.scale(pictures.get(recipe), (max(width, 1), max(height, 1)))


def resized(recipe: Recipe, width: int, height: int) -> Surface:
    return pygame.transform.smoothscale(pictures.get(recipe), (max(width, 1), max(height, 1)))


def zoomed(recipe: Recipe, factor: float) -> Surface:
    width, height = pictures.get(recipe).get_size()
    return resized(recipe, round(width * factor), round(height * factor))


def turned(recipe: Recipe, angle: float) -> Surface:
    source = pictures.get(recipe)
    # A clear border lets the edges be smoothed as well as the inside.
    padded = blank(source.get_width() + 4, source.get_height() + 4)
    padded.blit(source, (2, 2), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.rotozoom(padded, angle, 1)


def dimmed(recipe: Recipe) -> Surface:
    surface = pictures.get(recipe).copy()
    # A blit multiplies several times as fast as a fill.
    surface.blit(solid(*surface.get_size(), _DIM), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return surface
