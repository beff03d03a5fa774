"""The picture in the chart of cards over time. Sizes are in pixels."""

import pygame
from pygame import Rect, Surface

from war.ui.render.theme import BLUE, CREAM, GOLD, Colour, blend

Points = tuple[tuple[int, int], ...]

# pygame smooths only hairlines, so the plot is drawn larger and then reduced.
_OVERSAMPLE = 2


def cards_over_time(
    width: int,
    height: int,
    pad: int,
    ground: Colour,
    points: Points,
    wars: Points,
    rounds: int,
    middle: float,
    reach: float,
) -> Surface:
    """Gold where the player holds more than half of the deck, blue where fewer; a dot a war."""
    large = Surface((max(width, 1) * _OVERSAMPLE, max(height, 1) * _OVERSAMPLE))
    large.fill(ground)
    unit = max(pad, 1) * _OVERSAMPLE / 5
    area = large.get_rect().inflate(-2 * pad * _OVERSAMPLE, -2 * pad * _OVERSAMPLE)

    def placed(pairs: Points) -> list[tuple[float, float]]:
        across, up = area.w / rounds, area.h / 2 / reach
        return [(area.x + x * across, area.centery - (y - middle) * up) for x, y in pairs]

    line = placed(points)
    dense = len(line) > area.w / (3 * unit)
    halves = (
        (GOLD, Rect(0, 0, large.get_width(), area.centery)),
        (BLUE, Rect(0, area.centery, large.get_width(), large.get_height())),
    )
    for colour, half in halves if len(line) > 1 else ():
        large.set_clip(half)
        closed = [(line[0][0], area.centery), *line, (line[-1][0], area.centery)]
        pygame.draw.polygon(large, blend(ground, colour, 0.25), closed)
        pygame.draw.lines(large, colour, False, line, max(1, round(unit * (1.3 if dense else 2))))
    large.set_clip(None)
    for y, strength in ((area.top, 0.16), (area.centery, 0.4), (area.bottom, 0.16)):
        large.fill(blend(ground, CREAM, strength), (area.x, y, area.w, max(1, round(unit * 0.7))))
    dot = unit * (1.5 if len(wars) > area.w / (8 * unit) else 2.8)
    for centre in placed(wars):
        pygame.draw.circle(large, CREAM, centre, dot)
    return pygame.transform.smoothscale(large, (max(width, 1), max(height, 1)))
