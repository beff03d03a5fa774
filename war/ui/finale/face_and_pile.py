"""Where a player and their cards stand in the finale, and the way from one stand to the next."""

from typing import NamedTuple

from war.core.seating import Seating
from war.ui.geometry import Box
from war.ui.motion.easing import mix
from war.ui.motion.flights import between
from war.ui.motion.pose import Pose
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.growing import grown
from war.ui.widgets.portraits import Mood, draw_portrait


class FaceAndPile(NamedTuple):
    face: Box
    pile: Pose


def on_the_way(origin: FaceAndPile, goal: FaceAndPile, share: float) -> FaceAndPile:
    if share == 1:
        return goal
    face = Box(*(mix(*pair, share) for pair in zip(origin.face, goal.face, strict=True)))
    return FaceAndPile(face, between(origin.pile, goal.pile, share))


def draw_face(
    canvas: Canvas, seating: Seating, seat: int, face: Box, size: float, mood: Mood
) -> None:
    """Draw a portrait that is growing or shrinking towards `size`."""
    with grown(canvas, face.w / size, face.cx, face.cy):
        draw_portrait(canvas, seating.players[seat], face.cx, face.cy, size, seat, mood)
