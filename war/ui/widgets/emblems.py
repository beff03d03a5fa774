"""Small pictures that speak to a player who cannot read: the seats, the crown and the hand."""

import math

from war.ui.motion.easing import overshoot
from war.ui.render import shapes, text
from war.ui.render.theme import CREAM, INK, SEAT_COLOURS, SEAT_ICONS, Colour
from war.ui.widgets.canvas import Canvas

BECKONING = 2.4
"""Seconds for which the hand taps, before it rests so that the window can too."""
POP = 0.25


def draw_seat(canvas: Canvas, seat: int, x: float, y: float, size: float) -> None:
    canvas.disc(x, y, size, SEAT_COLOURS[seat])
    canvas.icon(SEAT_ICONS[seat], x, y, size * 0.66, INK)


def draw_badge(
    canvas: Canvas, icon: str, x: float, y: float, size: float, colour: Colour, age: float = POP
) -> None:
    """An icon on a disc, which pops up while it is new."""
    size *= 0.4 + 0.6 * overshoot(round(age / POP * 8) / 8)
    canvas.disc(x, y, size, colour, CREAM)
    canvas.icon(icon, x, y, size * 0.62, INK)


def draw_hand(canvas: Canvas, x: float, y: float, size: float, age: float) -> None:
    """A hand whose finger points at (x, y)."""
    tap = abs(math.sin(math.pi * 3 * age / BECKONING)) if age < BECKONING else 0
    canvas.icon("hand", x + size * 0.125, y + size * (0.46 + 0.16 * tap), size)


def size_to_fill(canvas: Canvas, words: str, width: float) -> float:
    """The size at which large lettering is that wide."""
    return 40 * width / canvas.measure(words, 40, text.BLACK)


def draw_display_text(
    canvas: Canvas, words: str, x: float, y: float, size: float, colour: Colour, grown: float = 1
) -> None:
    """Large lettering with a shadow, centred on a point; `grown` scales it as it pops up."""
    px = canvas.px(size)
    for ink, drop in ((INK, size * 0.05), (colour, 0)):
        recipe = (text.render, words, text.BLACK, px, ink)
        if grown == 1:
            canvas.put(recipe, x, y + drop)
        else:
            canvas.put((shapes.zoomed, recipe, grown), x, y + drop, fleeting=True)
