"""Cards and stacks on a canvas, with their shadows."""

import math
from collections.abc import Sequence
from itertools import pairwise

from war.core.cards import Card
from war.ui.geometry import Box
from war.ui.motion.pose import ASPECT, THICKNESS, Pose
from war.ui.render import card_pictures, shapes
from war.ui.render.cache import Recipe
from war.ui.render.painter import Sprite
from war.ui.render.theme import Colour, faded
from war.ui.widgets.canvas import Canvas

_DARKNESS = 110
_SHADOW = (0, 0, 0, _DARKNESS)
_LIFT_GROWTH = 0.09
# Wider than this many pixels, a moving card needs no smoothing: its pixels are too small to see.
_FINE = 300
# The pixels across that are worth turning, of a spinning card.
_SPINNING = 420
_SHADOW_STEPS = 40


def draw_card(
    canvas: Canvas,
    card: Card | None,
    pose: Pose,
    largest: float | None = None,
    shade: float = 1,
) -> None:
    """A card at rest is rasterised at its size, turned smoothly and kept.

    One whose size or angle is changing is made afresh, and roughly, from its `largest` width.
    """
    # The picture narrows to its edge, and the face takes over from the back at that instant.
    narrowing = abs(math.cos(math.pi * pose.turn))
    full = canvas.px(pose.width * (1 + _LIFT_GROWTH * pose.lift))
    width, height = max(1, round(full * narrowing)), round(full * ASPECT)
    source, angle = canvas.px(largest or pose.width), round(pose.angle * 2) / 2 % 360
    recipe = card_pictures.picture_of(card if pose.turn > 0.5 else None, canvas.look, source)
    if pose.dim >= 0.5 and pose.turn > 0.5 and not canvas.look.high_contrast:
        recipe = (shapes.dimmed, recipe)
    fleeting = (width, full) != (source, source) or bool(largest and angle)
    if fleeting and angle:
        recipe = (card_pictures.spun, recipe, width, height, angle, math.ceil(full / _SPINNING))
    elif fleeting:
        recipe = (shapes.stretched if source > _FINE else shapes.resized, recipe, width, height)
    elif angle:
        recipe = (shapes.turned, recipe, angle)
    if shade:
        drop, darkness = pose.width * (0.022 + 0.09 * pose.lift), round(_DARKNESS * shade)
        shadow: Recipe = (shapes.halo, width, height, faded(_SHADOW, darkness))
        if fleeting or angle:
            # In coarse steps, so that one frame's shadow often serves for the next.
            step = 1 + source // _SHADOW_STEPS
            size = (max(1, side - side % step) for side in (width, height))
            shadow = (card_pictures.shadow, *size, round(angle / 2) * 2, darkness)
        canvas.put(shadow, pose.x + drop * 0.35, pose.y + drop, fleeting or bool(angle))
    canvas.put(recipe, pose.x, pose.y, fleeting or bool(angle and pose.dim))


def draw_stack(canvas: Canvas, base: Pose, count: int) -> None:
    """Face-down cards, as thick as they are."""
    if base.angle:
        for height in (*range(0, count - 1, 5), count - 1):
            draw_card(canvas, None, base.raised(height), shade=0 if height else 1)
        return
    width = canvas.px(base.width)
    height = round(width * ASPECT)
    thickness = canvas.px(base.width * THICKNESS * (count - 1))
    drop = base.width * 0.03
    canvas.put((shapes.halo, width, height, _SHADOW), base.x + drop * 0.35, base.y + drop)
    x, y = canvas.px(canvas.across(base.x)), canvas.px(base.y)
    if thickness:
        foot = y - height // 2 + height
        top = foot - thickness - card_pictures.lip_height(width)
        canvas.sprites.append(Sprite((card_pictures.edges, width, thickness), x - width // 2, top))
    back = card_pictures.picture_of(None, canvas.look, width)
    canvas.sprites.append(Sprite(back, x, y - thickness, centred=True))


def draw_glow(canvas: Canvas, pose: Pose, colour: Colour) -> None:
    """A ring and a soft light, to go under a card or a stack."""
    glow = (
        card_pictures.glow,
        canvas.px(pose.width),
        canvas.px(4),
        round(pose.angle * 2) / 2,
        colour,
    )
    canvas.put(glow, pose.x, pose.y, fleeting=True)


def draw_place(canvas: Canvas, pose: Pose, edge: Colour) -> None:
    """The mark on the felt where a card belongs."""
    canvas.plate(pose.box.inset(2), radius=pose.width * card_pictures.CORNER, edge=edge)


def draw_row(canvas: Canvas, box: Box, cards: Sequence[Card | None]) -> Pose:
    """Cards side by side in a box, with backs (None) overlapping. Returns the last one's pose."""
    gaps = [0.25 if pair == (None, None) else 1.1 for pair in pairwise(cards)]
    width = min(box.h / ASPECT, box.w / (sum(gaps) + 1))
    pose = Pose(box.cx - sum(gaps) * width / 2, box.cy, width)
    for card, gap in zip(cards, (0, *gaps), strict=True):
        pose = pose._replace(x=pose.x + gap * width, turn=0 if card is None else 1)
        draw_card(canvas, card, pose)
    return pose


def draw_fan(canvas: Canvas, box: Box, cards: Sequence[Card | None], spread: float = 0.3) -> None:
    """Draw cards as held in a hand, with `spread` card widths between them."""
    with canvas.unmirrored(box) as box:
        width = min(box.h / ASPECT, box.w / max(2.25, 1.2 + spread * (len(cards) - 1)))
        for index, card in enumerate(cards):
            place = index - (len(cards) - 1) / 2
            x, y = box.cx + place * width * spread, box.cy + abs(place) * 2
            draw_card(canvas, card, Pose(x, y, width, -7 * place, 0 if card is None else 1))
