"""A puzzle's star, and the picture of each level's idea."""

from war.core.cards import Card
from war.core.seating import COMPUTERS
from war.storage.puzzles import Star
from war.ui.geometry import Box
from war.ui.motion.pose import ASPECT, Pose
from war.ui.render.theme import AMBER, GOLD, INK, SEAT_COLOURS
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.portraits import draw_portrait

IDEA_ASPECT = 2.0
"""Width to height."""
_GOLD, _SILVER = (255, 200, 48), (196, 206, 220)
# Your card, the sign between, and theirs.
_IDEAS = (
    (Card(2, "H"), "down", Card(10, "S")),
    (Card(6, "H"), "crown", Card(5, "S")),
    (Card(7, "H"), "swords", Card(7, "S")),
    (Card(9, "H"), "pause", Card(6, "S")),
    (Card(5, "H"), "robot", Card(10, "S")),
    (Card(3, "H"), "puzzle", Card(3, "S")),
)


def draw_star(canvas: Canvas, star: Star, x: float, y: float, size: float) -> None:
    """Gold also has a ring of its own, so that the two are not told apart by colour alone."""
    if star is Star.GOLD:
        canvas.disc(x, y, size, INK, GOLD)
        canvas.icon("star", x, y, size * 0.74, _GOLD)
    else:
        canvas.icon("star", x, y, size * 0.8, _SILVER if star else canvas.look.panel)


def draw_idea(canvas: Canvas, box: Box, level: int) -> None:
    mine, sign, theirs = _IDEAS[level - 1]
    with canvas.unmirrored(box) as box:
        height = min(box.h, box.w / IDEA_ASPECT)
        width = height * 0.92 / ASPECT
        for seat, card in enumerate((mine, theirs)):
            pose = Pose(box.cx + (2 * seat - 1) * height * 0.6, box.cy, width, turn=1)
            canvas.plate(pose.box.inset(-2), SEAT_COLOURS[seat], width * 0.1)
            draw_card(canvas, card, pose, shade=0)
        if sign == "robot":
            draw_portrait(canvas, COMPUTERS[1], box.cx, box.cy, height * 0.66)
        else:
            draw_badge(canvas, sign, box.cx, box.cy, height * 0.56, AMBER)
