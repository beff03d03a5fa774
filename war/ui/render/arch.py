"""The recipe for a door's arch. Sizes are in pixels."""

import math

from pygame import BLEND_RGBA_MAX, Surface, transform

from war.ui.render import shapes, svg
from war.ui.render.theme import CREAM, INK, Colour, as_hex, blend

_FOOT = 12
"""The radius of the bottom corners, in layout units."""


def arch(width: int, height: int, scale: float, ground: Colour, frame: Colour) -> Surface:
    """Only the curves of its left half are rasterised. The rest is stretched and mirrored."""
    radius = min(width / 2, height * 0.45)
    top = math.ceil(radius)
    short = min(height, top + 1 + math.ceil((_FOOT + 1) * scale))

    def outline(inset: float, ink: Colour, thickness: float, fill: str = "none") -> str:
        edge = inset * scale
        curve, foot, bottom = radius - edge, max(2, _FOOT - inset) * scale, short - edge
        path = (
            f"M{width} {bottom}H{edge + foot}a{foot} {foot} 0 0 1 {-foot} {-foot}"
            f"V{radius}a{curve} {curve} 0 0 1 {curve} {-curve}H{width}"
        )
        pen = f'stroke="{as_hex(ink)}" stroke-width="{thickness * scale}"'
        return f'<path d="{path}" fill="{fill}" {pen}/>'

    body = outline(1.5, INK, 3, as_hex(ground)) + outline(3, frame, 3)
    half = math.ceil(width / 2)
    curves = svg.drawing(half, short, body + outline(9.5, blend(ground, CREAM, 0.16), 1))
    surface, straight = shapes.blank(width, height), height - short
    for piece, y in (
        (curves.subsurface(0, 0, half, top), 0),
        (transform.scale(curves.subsurface(0, top, half, 1), (half, straight)), top),
        (curves.subsurface(0, top, half, short - top), top + straight),
    ):
        surface.blit(piece, (0, y), special_flags=BLEND_RGBA_MAX)
    surface.blit(transform.flip(surface, True, False), (0, 0), special_flags=BLEND_RGBA_MAX)
    return surface
