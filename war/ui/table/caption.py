"""The words between the cards: who beat whom, and the banner of a war."""

import math

from war.core.readout import Readout
from war.core.state import Seat
from war.ui.motion.easing import ease_out, overshoot
from war.ui.motion.geometry import Box
from war.ui.motion.layout import Layout
from war.ui.render.text import BLACK, BOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, RED, SEAT_COLOURS, SOFT, Colour, blend, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_display_text, draw_seat
from war.words.game import war_cry
from war.words.table import Caption

_UNROLL, _SPARKS = 0.3, 0.85
_GOLDEN_ANGLE = 2.39996


def draw_caption(
    canvas: Canvas, layout: Layout, readout: Readout, caption: Caption, age: float
) -> None:
    box = layout.caption(readout.depth > 0)
    if readout.banner:
        _draw_banner(canvas, box, readout.depth, age)
    elif readout.depth:
        canvas.plate(box, RED, box.h / 2, GOLD, 2)
        left, words = box.inset(20, 0).cut_left(box.w * 0.36, 8)
        canvas.text(war_cry(readout.depth), left, box.h * 0.5, AMBER, BLACK, "centre")
        _draw_words(canvas, words, caption, readout.winner, CREAM)
    else:
        edge = faded(CREAM, 40) if readout.winner is None else SEAT_COLOURS[readout.winner]
        canvas.plate(box, canvas.look.panel, box.h / 2, edge)
        _draw_words(canvas, box.inset(20, 0), caption, readout.winner, SOFT)


def _draw_words(
    canvas: Canvas, box: Box, caption: Caption, winner: Seat | None, second: Colour
) -> None:
    large, small = box.h * 0.36, box.h * 0.25
    if winner is not None:
        size = box.h * 0.62
        wide = max(
            canvas.measure(caption.headline, large, BOLD), canvas.measure(caption.detail, small)
        )
        emblem, box = box.centred(wide + size + 12, box.h).cut_left(size, 10)
        draw_seat(canvas, winner, emblem.cx, emblem.cy, size)
    headline, detail = box.inset(0, box.h * 0.1).cut_top(box.h * 0.46)
    canvas.text(caption.headline, headline, large, CREAM, BOLD, "centre")
    canvas.text(caption.detail, detail, small, second, align="centre")


def _draw_banner(canvas: Canvas, band: Box, depth: int, age: float) -> None:
    """A ribbon unrolls, the word lands on it, and sparks fly: more of each for each further war."""
    drama = min(depth, 3)
    _draw_sparks(canvas, band, drama, age / _SPARKS)
    height = band.h * (1.15 + 0.12 * drama)
    width = height + (band.w - height) * ease_out(age / _UNROLL)
    ribbon = Box.around(band.cx, band.cy, width, height)
    fill = blend(RED, (70, 0, 30), 0.2 * (drama - 1))
    canvas.plate(ribbon, fill, height / 2, GOLD, 2 + drama, fleeting=True)
    name = war_cry(depth)
    swords = band.h * 0.62
    room = band.w - height * 0.7 - 2 * swords - 24
    size = min(height * 0.78, 40 * room / canvas.measure(name, 40, BLACK))
    grown = 0.3 + 0.7 * overshoot(age / _UNROLL)
    draw_display_text(canvas, name, band.cx, band.cy, size, AMBER, round(grown, 3))
    reach = (canvas.measure(name, size, BLACK) + swords) / 2 + 12
    if width / 2 > reach + swords / 2:
        for side in (-1, 1):
            canvas.icon("swords", band.cx + side * reach, band.cy, swords, CREAM)


def _draw_sparks(canvas: Canvas, band: Box, drama: int, progress: float) -> None:
    if progress >= 1:
        return
    for index in range(10 * drama):
        angle = index * _GOLDEN_ANGLE
        reach = ease_out(progress) * (0.55 + 0.45 * (index * 0.37 % 1))
        x = band.cx + math.cos(angle) * reach * band.w * 0.56
        y = band.cy + math.sin(angle) * reach * band.h * (1.6 + 0.6 * drama)
        size = 2 * round((9 + index % 3 * 3) * (1 - progress**2))
        if size:
            canvas.icon("star", x, y, size, GOLD if index % 3 else AMBER)
