"""Where each seat turns two cards: the sign between them, and what they come to."""

from war.core.rules import Value
from war.core.showings import Showing
from war.ui.geometry import clamp
from war.ui.motion.easing import overshoot
from war.ui.motion.seat_areas import SeatArea
from war.ui.render.text import BLACK
from war.ui.render.theme import CREAM, INK, SEAT_COLOURS
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import POP
from war.words import values as words


def draw_pair(
    canvas: Canvas, place: SeatArea, kind: Value, showing: Showing, age: float | None
) -> None:
    """Draw a pair's sign and its result. `age` is None until that has been worked out."""
    box, width = place.showing, place.front.width
    if sign := words.sign(kind):
        y, size = box.y + box.h * 0.52, max(18, width * 0.3)
        canvas.disc(box.cx, y, size, INK, CREAM)
        canvas.lettering(sign, box.cx, y - size * 0.02, size * 0.85, CREAM)
    if age is not None:
        grown = 0.5 + round(overshoot(age / POP) * 4) / 8
        height = clamp(width * 0.4, 22, 58) * grown
        # Over the cards' heads, where it hides none of their things.
        y = box.y + height * 0.2
        draw_result(canvas, words.result(kind, showing.ranks), showing.seat, box.cx, y, height)


def draw_result(canvas: Canvas, text: str, seat: int, x: float, y: float, height: float) -> None:
    wide = max(height * 1.5, canvas.measure(text, height * 0.8, BLACK) + height * 0.7)
    canvas.pill(x, y, wide, height, SEAT_COLOURS[seat], CREAM)
    canvas.lettering(text, x, y, height * 0.8, INK)
