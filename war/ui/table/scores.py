"""The round, the counts, and the tug-of-war bar."""

from war.core.seating import Seating
from war.core.setup import Setup
from war.core.state import SEATS
from war.ui.motion.geometry import Box
from war.ui.motion.layout import PANEL_NEEDS, Layout
from war.ui.render.text import BLACK, BOLD, SEMIBOLD
from war.ui.render.theme import AMBER, BLUE, CREAM, GOLD, INK, SEAT_COLOURS, SOFT, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.charts import share_bar
from war.ui.widgets.emblems import draw_seat
from war.words.game import player_name, setup_name
from war.words.table import not_saving

SIDE = 186
"""The room at each end of the top bar."""
_WIDE_CORNER = 342


def draw_heading(canvas: Canvas, top: Box, heading: str, setup: Setup) -> None:
    first, second = Box(14, top.y + 5, SIDE - 18, top.h - 10).cut_top(22)
    canvas.text(heading, first, 19, CREAM, BOLD)
    canvas.text(setup_name(setup), second, 12.5, SOFT)


def draw_tug(canvas: Canvas, layout: Layout, counts: tuple[int, ...], share: float) -> None:
    """`share` is the player's part of the rope, which trails the counts as it slides."""
    top, middle = layout.top, layout.field.cx
    buttons = _WIDE_CORNER if top.w >= PANEL_NEEDS else SIDE + 6
    reach = min(230, middle - SIDE, top.w - buttons - middle)
    box = Box.around(middle, top.cy, 2 * reach, top.h)
    mine, rest = box.cut_left(28, 7)
    theirs, rope = rest.cut_right(28, 7)
    canvas.text(str(counts[0]), mine, 18, GOLD, BOLD, "right")
    canvas.text(str(counts[1]), theirs, 18, BLUE, BOLD)
    rope = rope.centred(rope.w, 11)
    canvas.wash(Box.around(rope.cx, rope.cy, 1.5, 28), faded(CREAM, 130))
    share_bar(canvas, rope, ((share, GOLD), (1 - share, BLUE)))
    canvas.disc(rope.x + 6 + (rope.w - 12) * share, rope.cy, 18, CREAM, INK)


def draw_seats(canvas: Canvas, layout: Layout, counts: tuple[int, ...], seating: Seating) -> None:
    for seat in SEATS:
        box, colour = layout.plate(seat), SEAT_COLOURS[seat]
        canvas.plate(box, canvas.look.panel, 14, faded(colour, 150))
        box = box.inset(5, 4)
        lines = _name_lines(canvas, player_name(seating, seat), box.w)
        score, label = box.cut_top(31 if len(lines) == 1 else 23)
        size = score.h * 0.85
        emblem, count = score.centred(size * 2.5, score.h).cut_left(size, 4)
        draw_seat(canvas, seat, emblem.cx, emblem.cy, size)
        canvas.text(str(counts[seat]), count, size, CREAM, BLACK, "centre")
        for line, row in zip(lines, label.rows(len(lines)), strict=True):
            canvas.text(line, row, min(14, row.h * 0.92), colour, SEMIBOLD, "centre")


def _name_lines(canvas: Canvas, name: str, width: float) -> tuple[str, ...]:
    """A name too long for one line is broken in two, at a space near its middle if it has one."""
    if canvas.measure(name, 12, SEMIBOLD) <= width:
        return (name,)
    middle = len(name) // 2
    space = name.rfind(" ", middle - 3, middle + 4)
    cut = middle if space < 0 else space
    return name[:cut], name[cut:].strip()


def draw_unsaved(canvas: Canvas, layout: Layout) -> None:
    box = Box(10, layout.felt.y + 8, 100, 24)
    canvas.plate(box, canvas.look.panel, 12, AMBER, 1)
    canvas.icon("warning", box.x + 16, box.cy, 14, AMBER)
    canvas.text(not_saving(), box.inset(4, 0).indented(24), 13, AMBER, SEMIBOLD)
