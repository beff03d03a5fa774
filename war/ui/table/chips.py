"""The numbers that move: the chips that change a count, and the stake of a war."""

from war.ui.geometry import clamp
from war.ui.motion.easing import ease_in_out, ease_out, hump, mix, overshoot
from war.ui.motion.flourishes import Chip
from war.ui.motion.layout import Layout
from war.ui.render.text import BLACK
from war.ui.render.theme import AMBER, CREAM, GOLD, INK, SEAT_COLOURS, Colour
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import POP
from war.words import table as words

_POP, _FADE = 0.1, 0.1
_FULL_STAKE = 26
"""The cards at which it stops growing."""


def draw_chip(canvas: Canvas, layout: Layout, chip: Chip, age: float, calm: bool) -> None:
    """Draw a change in a score, which flies from the cards to the seat's number."""
    place = layout.areas[chip.seat]
    plate, front = place.station.plate, place.front
    docked = clamp(plate.h * 0.5, 22, 38)
    left = 1 if calm else clamp((chip.seconds - age) / _FADE)
    if chip.cards < 0:
        x = plate.cx - place.station.side * plate.w * 0.42
        y = plate.y - (0 if calm else docked * 0.4 * ease_out(age / chip.seconds))
        _draw_pill(canvas, words.loss(-chip.cards), x, y, docked * 0.66, left, INK, CREAM)
        return
    start = layout.stake if chip.roll and len(layout.areas) == 2 else front[:2]
    large = clamp(front.width * (0.4 if chip.cards > 4 else 0.28), 30, 76)
    travel = ease_in_out((age - chip.wait) / chip.flight) if chip.flight else age >= chip.wait
    x = mix(start[0], plate.cx + place.station.side * plate.w * 0.12, travel)
    y = mix(start[1], plate.y - docked * 0.34, travel) - front.width * 0.2 * hump(travel)
    height = mix(large, docked, round(travel * 3) / 3)
    grown = 1 if calm else overshoot(age / _POP) * left
    _draw_pill(canvas, words.gain(chip.cards), x, y, height, grown, SEAT_COLOURS[chip.seat], INK)


def _draw_pill(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    height: float,
    grown: float,
    fill: Colour,
    ink: Colour,
) -> None:
    # A few sizes only, so that each is drawn once and then kept.
    height *= round(grown * 4) / 4
    if height >= 10:
        width = max(height, canvas.measure(text, height * 0.7, BLACK) + height * 0.45)
        canvas.pill(x, y, width, height, fill, CREAM)
        canvas.lettering(text, x, y, height * 0.7, ink)


def stake_size(layout: Layout, cards: int) -> float:
    least = layout.areas[0].front.width * 0.42 if len(layout.areas) == 2 else layout.band.h * 1.15
    return max(least, 40) * (1 + 0.45 * round(clamp(cards / _FULL_STAKE) * 4) / 4)


def draw_stake(canvas: Canvas, layout: Layout, cards: int, age: float) -> None:
    """Draw a shield with the number of cards at stake, which swells as each lands."""
    x, y = layout.stake
    size = stake_size(layout, cards)
    canvas.disc(x, y, size, canvas.look.red, GOLD)
    canvas.icon("swords", x, y - size * 0.28, size * 0.2, AMBER)
    swollen = 0.58 + 0.06 * round(hump(age / POP) * 3)
    canvas.lettering(str(cards), x, y + size * 0.08, size * swollen, CREAM)
