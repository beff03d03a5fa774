"""The top bar: the round, and who leads."""

from collections.abc import Sequence

from war.ui.geometry import Box
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM, INK, SEAT_COLOURS, SOFT, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_seat
from war.ui.widgets.shares import share_bar

HEADING = (180, 220)
"""The least and the most room that it takes at the left."""
SHORTEST_LEAD = 90


def draw_heading(canvas: Canvas, room: Box, heading: str, detail: str) -> None:
    first, second = room.inset(2, 5).indented(12).cut_top(22)
    canvas.text(heading, first, 19, CREAM, BOLD)
    canvas.text(detail, second, 12, SOFT)


def draw_lead(canvas: Canvas, room: Box, shares: Sequence[float]) -> None:
    """Draw a bar with each seat's share of the cards."""
    rope = room.inset(10, 0).centred(400, 10)
    if len(shares) == 2:
        canvas.wash(Box.around(rope.cx, rope.cy, 1.5, 26), faded(CREAM, 130))
    share_bar(canvas, rope, list(zip(shares, SEAT_COLOURS, strict=False)))
    x = rope.x
    for seat, share in enumerate(shares):
        width = rope.w * share
        if width > 22:
            canvas.disc(x + width / 2, rope.cy, 23, INK)
            draw_seat(canvas, seat, x + width / 2, rope.cy, 20)
        x += width
