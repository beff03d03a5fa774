"""The flourishes: a war's gloom and banner, and sparks and callouts."""

import math
from collections.abc import Sequence

from war.core.callouts import Callout, Feat
from war.ui.geometry import Box, clamp
from war.ui.motion.easing import ease_out, mix, overshoot
from war.ui.motion.flourishes import Banner
from war.ui.motion.layout import Layout
from war.ui.motion.pose import Pose
from war.ui.motion.timeline import LONG_AGO
from war.ui.render.text import BLACK
from war.ui.render.theme import AMBER, CREAM, GOLD, INK, SEAT_COLOURS, Colour, blend
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_display_text, size_to_fill
from war.words import table as words
from war.words.game import war_cry

_BIGGEST = 3
_GLOOMS = ((0, 0, 0, 0), (4, 0, 12, 105), (44, 0, 46, 180), (66, 0, 8, 205))
"""Over the felt, by the depth of the war."""
_DUSK, _UNROLL, _ROLL_UP, _SPARKS, _CLASH = 0.24, 0.22, 0.12, 0.8, 0.45
_GOLDEN_ANGLE = 2.39996
_FEAT_ICONS = {
    Feat.LAST_ROUND: "flag",
    Feat.LAST_CARD: "warning",
    Feat.UNDERDOG: "star",
    Feat.ACE_CAPTURED: "swords",
    Feat.NEW_LEADER: "flag",
}


def draw_gloom(canvas: Canvas, depth: int, age: float) -> None:
    """Darken the table for a war, in only two steps, as each repaints the whole window."""
    size = min(depth, _BIGGEST)
    if size:
        share = 0.5 if age < _DUSK / 2 else 1
        shades = zip(_GLOOMS[size - 1], _GLOOMS[size], strict=True)
        canvas.wash(canvas.bounds, tuple(round(mix(a, b, share)) for a, b in shades))


def draw_banner(canvas: Canvas, layout: Layout, banner: Banner, age: float | None) -> None:
    """A ribbon unrolls over the caption, clear of the cards, and its word lands on it.

    Each further war has a larger one, and more sparks. With no `age` it keeps still.
    """
    depth, size = banner.depth, min(banner.depth, _BIGGEST)
    left, age = (LONG_AGO, LONG_AGO) if age is None else (banner.seconds - age, age)
    field, band = layout.field, layout.band
    height = min(max(band.h, 42) * (1.2 + 0.17 * size), field.w * 0.17)
    x, y = band.cx, max(band.cy, layout.felt.y + height / 2 - 6)
    full = field.w * (0.55 + 0.15 * size)
    _draw_sparks(canvas, Box.around(x, y, full * 1.2, height * 4), 8 * size, age / _SPARKS, GOLD)
    width = height + (full - height) * ease_out(age / _UNROLL)
    width = mix(layout.caption.w, width, ease_out(left / _ROLL_UP))
    fill = blend(
        canvas.look.red, (214, 40, 30), 0 if canvas.look.high_contrast else 0.3 * (size - 1)
    )
    canvas.plate(Box.around(x, y, width, height), fill, height / 2, GOLD, 2 + size, fleeting=True)
    name = war_cry(depth)
    swords = height * 0.46
    room = full - height * 0.6 - 2 * swords - 24
    letters = min(height * 0.74, size_to_fill(canvas, name, room))
    grown = 0.3 + 0.7 * overshoot(age / _UNROLL)
    draw_display_text(canvas, name, x, y, letters, AMBER, round(grown, 3))
    reach = (canvas.measure(name, letters, BLACK) + swords) / 2 + 12
    if width / 2 > reach + swords / 2:
        for side in (-1, 1):
            canvas.icon("swords", x + side * reach, y, swords, CREAM)


def draw_clash(canvas: Canvas, tied: Sequence[Pose], age: float) -> None:
    """Draw sparks from where the tied cards meet."""
    x, y = sum(card.x for card in tied) / len(tied), sum(card.y for card in tied) / len(tied)
    reach = tied[0].width * 1.7
    _draw_sparks(canvas, Box.around(x, y, reach, reach * 0.75), 14, age / _CLASH, GOLD)


def draw_triumph(canvas: Canvas, card: Pose, winner: int, depth: int, age: float) -> None:
    """Draw sparks from under the card that has won a war."""
    size = min(depth, _BIGGEST)
    reach = card.width * (1.9 + 0.6 * size)
    area = Box.around(card.x, card.y, reach, reach * 1.15)
    _draw_sparks(canvas, area, 6 + 10 * size, age / _SPARKS, SEAT_COLOURS[winner])


def _draw_sparks(canvas: Canvas, area: Box, count: int, progress: float, colour: Colour) -> None:
    if progress >= 1:
        return
    for index in range(count):
        angle = index * _GOLDEN_ANGLE
        reach = ease_out(progress) * (0.6 + 0.4 * (index * 0.37 % 1)) / 2
        x, y = (
            area.cx + math.cos(angle) * reach * area.w,
            area.cy + math.sin(angle) * reach * area.h,
        )
        size = 4 * round((5 + index % 3 * 2) * (1 - progress**2))
        if size:
            canvas.icon("star", x, y, size, colour if index % 3 else AMBER)


def draw_callout(canvas: Canvas, layout: Layout, callout: Callout, age: float) -> None:
    """A tag across the foot of the seat's front card, or for a last card over that card."""
    place = layout.areas[callout.seat]
    front, pile = place.front, place.station.pile
    text = words.callout(callout.feat)
    grown = round(overshoot(age / _UNROLL) * 8) / 8
    last_round = callout.feat is Feat.LAST_ROUND
    height = (layout.band.h if last_round else clamp(front.width * 0.19, 24, 38)) * grown
    if height < 14:
        return
    size = height * 0.56
    width = canvas.measure(text, size, BLACK) + height * 1.5
    x, y = front.x, front.box.bottom - front.width * 0.2
    if callout.feat is Feat.LAST_CARD:
        x, y = pile.x, pile.box.y
    elif last_round:
        x, y = layout.centre[0], layout.areas[0].front.box.bottom
    canvas.pill(x, y, width, height, INK, GOLD if last_round else SEAT_COLOURS[callout.seat])
    canvas.icon(_FEAT_ICONS[callout.feat], x - width / 2 + height * 0.58, y, size * 1.1, AMBER)
    canvas.lettering(text, x + height * 0.35, y, size, CREAM)
