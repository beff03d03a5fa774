"""A seat's wins in a match: a row of pips, one for each win that is needed."""

from war.ui.geometry import Box
from war.ui.render.theme import CREAM, INK, SEAT_COLOURS, blend
from war.ui.widgets.canvas import Canvas


def draw_pips(
    canvas: Canvas, room: Box, seat: int, wins: int, goal: int, newest: float = 1
) -> None:
    """Draw them as large as fits `room`. `newest` scales the last one won, as it pops in."""
    pitch = min(room.h * 0.8, room.w / (goal + 0.4))
    row = room.centred(pitch * goal, pitch)
    canvas.pill(row.cx, row.cy, row.w + pitch * 0.4, pitch * 1.25, INK, SEAT_COLOURS[seat])
    for number, cell in enumerate(row.columns(goal), 1):
        canvas.disc(cell.cx, cell.cy, pitch * 0.4, blend(INK, CREAM, 0.35))
        if number <= wins and (size := pitch * 0.8 * (newest if number == wins else 1)) > 1:
            canvas.disc(cell.cx, cell.cy, size, SEAT_COLOURS[seat], CREAM)
