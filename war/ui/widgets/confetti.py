"""The celebration: confetti thrown up from both sides, as a function of time alone."""

import math

from war.ui.render import shapes
from war.ui.render.theme import BLUE, CLEAR, CREAM, GOLD
from war.ui.widgets.canvas import Canvas

SECONDS = 4.2
_PIECES = 56
_COLOURS = (GOLD, CREAM, (226, 74, 84), GOLD, BLUE)


def _scatter(index: int, salt: float) -> float:
    """Evenly spread from 0 to 1, with no visible pattern."""
    return (index + 1) * salt % 1


def draw_confetti(canvas: Canvas, time: float) -> None:
    bounds = canvas.bounds
    for index in range(_PIECES):
        age = time - 0.7 * _scatter(index, 0.7549)
        if not 0 < age < SECONDS - 0.7:
            continue
        # A burst that the air soon slows, and then a steady fall.
        burst = 1 - math.exp(-3.5 * age)
        across = (0.04 + 0.5 * _scatter(index, 0.618)) * burst + 0.012 * math.sin(4 * age + index)
        down = 0.75 - (0.55 + 0.45 * _scatter(index, 0.5698)) * burst + 0.39 * age
        x, y = bounds.w * (across if index % 2 else 1 - across), bounds.h * down
        colour = _COLOURS[index % len(_COLOURS)]
        if index % 4 == 0:
            canvas.icon("star", x, y, 18, colour)
        else:
            strip = (shapes.plate, canvas.px(13), canvas.px(6), canvas.px(2), colour, CLEAR, 0)
            canvas.put((shapes.turned, strip, 15 * ((index + int(age * 16)) % 12)), x, y)
