"""The round, the counts, and the tug-of-war bar."""

from war.core import words
from war.core.setup import Setup
from war.core.state import SEATS
from war.ui.art.text import BLACK, BOLD, SEMIBOLD
from war.ui.art.theme import BLUE, CREAM, GOLD, INK, SEAT_COLOURS, SOFT, faded
from war.ui.geometry import Box
from war.ui.layout import Layout
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.charts import share_bar
from war.ui.widgets.emblems import draw_seat

SIDE = 186
"""The room at each end of the top bar."""


def game_name(setup: Setup) -> str:
    source = "Hand file" if setup.deal is None else f"Deal {setup.deal}"
    return f"{words.rules_name(setup.rules)} · {source}"


def draw_heading(canvas: Canvas, top: Box, heading: str, setup: Setup) -> None:
    first, second = Box(14, top.y + 4, SIDE - 18, top.h - 8).cut_top(23)
    canvas.text(heading, first, 19, CREAM, BOLD)
    canvas.text(game_name(setup), second, 12.5, SOFT)


def draw_tug(canvas: Canvas, top: Box, counts: tuple[int, ...], share: float) -> None:
    """`share` is the player's part of the rope, which trails the counts as it slides."""
    box = top.inset(SIDE + (66 if top.w >= 860 else 4), 0).centred(460, top.h)
    mine, rest = box.cut_left(28, 7)
    theirs, rope = rest.cut_right(28, 7)
    canvas.text(str(counts[0]), mine, 18, GOLD, BOLD, "right")
    canvas.text(str(counts[1]), theirs, 18, BLUE, BOLD)
    rope = rope.centred(rope.w, 11)
    canvas.wash(Box.around(rope.cx, rope.cy, 1.5, 28), faded(CREAM, 130))
    share_bar(canvas, rope, ((share, GOLD), (1 - share, BLUE)))
    canvas.disc(rope.x + 6 + (rope.w - 12) * share, rope.cy, 18, CREAM, INK)


def draw_seats(canvas: Canvas, layout: Layout, counts: tuple[int, ...], name: str) -> None:
    for seat in SEATS:
        box, colour = layout.plate(seat), SEAT_COLOURS[seat]
        canvas.plate(box, canvas.look.panel, 14, faded(colour, 150))
        score, label = box.inset(5, 4).cut_top(31)
        emblem, count = score.centred(66, score.h).cut_left(26, 4)
        draw_seat(canvas, seat, emblem.cx, emblem.cy, 26)
        canvas.text(str(counts[seat]), count, 27, CREAM, BLACK, "centre")
        canvas.text(seat_name(seat, name), label, 14, colour, SEMIBOLD, "centre")


def seat_name(seat: int, name: str) -> str:
    return (name.strip() if seat == 0 else "") or words.SEAT_NAMES[seat]
