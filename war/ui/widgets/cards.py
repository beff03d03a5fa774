"""Cards and stacks on a canvas, with their shadows."""

import math
from collections.abc import Sequence
from itertools import pairwise

from war.core.cards import Card
from war.ui.art import cards, shapes
from war.ui.art.cache import Recipe
from war.ui.art.renderer import Sprite
from war.ui.art.theme import Colour
from war.ui.geometry import Box
from war.ui.layout import ASPECT, THICKNESS, Pose
from war.ui.widgets.canvas import Canvas

_SHADOW = (0, 0, 0, 110)
_LIFT_GROWTH = 0.09


def draw_card(
    canvas: Canvas,
    card: Card | None,
    pose: Pose,
    source_width: float | None = None,
    moving: bool = False,
) -> None:
    """The art is rasterised at `source_width`, and scaled from there to any smaller pose."""
    # The picture narrows to its edge, and the face takes over from the back at that instant.
    narrowing = abs(math.cos(math.pi * pose.turn))
    full = pose.width * (1 + _LIFT_GROWTH * pose.lift)
    width, height = max(1, canvas.px(full * narrowing)), canvas.px(full * ASPECT)
    source = canvas.px(source_width or pose.width)
    recipe = cards.picture_of(card if pose.turn > 0.5 else None, canvas.look, source)
    if recipe[2:4] != (width, height):
        recipe = (shapes.resized, recipe, width, height)
    drop = pose.width * (0.022 + 0.09 * pose.lift)
    shadow: Recipe = (shapes.halo, width, height, _SHADOW)
    angle = round(pose.angle * 2) / 2 if narrowing == 1 else 0
    if angle:
        recipe, shadow = (shapes.turned, recipe, angle), (shapes.turned, shadow, angle)
    canvas.put(shadow, pose.x + drop * 0.35, pose.y + drop, moving)
    canvas.put(recipe, pose.x, pose.y, moving)


def draw_stack(canvas: Canvas, base: Pose, count: int) -> None:
    """Face-down cards, as thick as they are."""
    if base.angle:
        for height in (*range(0, count - 1, 5), count - 1):
            draw_card(canvas, None, base.raised(height))
        return
    width, height = canvas.px(base.width), canvas.px(base.width * ASPECT)
    thickness = canvas.px(base.width * THICKNESS * (count - 1))
    drop = base.width * 0.03
    canvas.put((shapes.halo, width, height, _SHADOW), base.x + drop * 0.35, base.y + drop)
    x, y = canvas.px(base.x), canvas.px(base.y)
    if thickness:
        foot = y - height // 2 + height
        top = foot - thickness - cards.lip_height(width)
        canvas.sprites.append(Sprite((cards.edges, width, thickness), x - width // 2, top))
    back = (shapes.resized, cards.picture_of(None, canvas.look, width), width, height)
    canvas.sprites.append(Sprite(back, x, y - thickness, centred=True))


def draw_glow(canvas: Canvas, pose: Pose, colour: Colour) -> None:
    """A ring and a soft light, to go under a card or a stack."""
    ring = pose.box.inset(-4.5)
    canvas.put((shapes.halo, canvas.px(ring.w), canvas.px(ring.h), (*colour, 190)), pose.x, pose.y)
    canvas.plate(ring, colour, pose.width * cards.CORNER + 4.5)


def draw_place(canvas: Canvas, pose: Pose, edge: Colour) -> None:
    """The mark on the felt where a card belongs."""
    canvas.plate(pose.box.inset(2), (0, 0, 0, 34), pose.width * cards.CORNER, edge)


def draw_tint(canvas: Canvas, pose: Pose, colour: Colour) -> None:
    canvas.plate(pose.box, colour, pose.width * cards.CORNER)


def draw_row(canvas: Canvas, box: Box, cards: Sequence[Card | None]) -> Pose:
    """Cards side by side in a box, with backs (None) overlapping. Returns the last one's pose."""
    gaps = [0.25 if pair == (None, None) else 1.1 for pair in pairwise(cards)]
    width = min(box.h / ASPECT, box.w / (sum(gaps) + 1))
    pose = Pose(box.cx - sum(gaps) * width / 2, box.cy, width)
    for card, gap in zip(cards, (0, *gaps), strict=True):
        pose = pose._replace(x=pose.x + gap * width, turn=card is not None)
        draw_card(canvas, card, pose)
    return pose
