"""The open cards of a person whose turn it is: their keys, the helping hand, and the nudge."""

from dataclasses import dataclass

from war.core.readout import Readout
from war.ui.actions import Decision
from war.ui.geometry import Box, clamp
from war.ui.motion.easing import ease_in_out, mix
from war.ui.motion.layout import Layout
from war.ui.motion.spots import open_spot
from war.ui.render.card_pictures import CORNER
from war.ui.render.text import BLACK
from war.ui.render.theme import CREAM, INK
from war.ui.widgets.buttons import faceless
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import BECKONING, draw_hand
from war.words import picking as words

NUDGE = 1.4
"""Seconds in which a hand passes over the cards, after a click that chose none."""


@dataclass(frozen=True)
class PickCard(Decision):
    place: int
    """Among the open cards of whoever's turn it is."""


def draw_choices(
    canvas: Canvas, layout: Layout, readout: Readout, good: int | None, waited: float, nudged: float
) -> None:
    """`good` is the place of the card that the helping hand points at, if it does."""
    seat = readout.chooser
    assert seat is not None
    cards = readout.open_cards[seat]
    boxes = [layout.pose(open_spot(seat, place)).box for place in range(len(cards))]
    for place, (card, whole) in enumerate(zip(cards, boxes, strict=True)):
        # Where they overlap, a card has only the part that shows.
        shown = whole.leftmost(min([whole.w, *(box.x - whole.x for box in boxes[place + 1 :])]))
        key, state = str(place + 1), words.good_card() if place == good else ""
        control = Control(f"open:{place}", words.card(card), PickCard(place), key, state)
        faceless(canvas, control, shown)
        if canvas.under_pointer(shown) or place == good:
            canvas.plate(shown.inset(-2), radius=whole.w * CORNER + 2, edge=INK, edge_width=4)
        side = clamp(whole.w * 0.24, 17, 26)
        cap = Box.around(shown.cx, shown.bottom - side * 0.42, side, side)
        canvas.plate(cap, INK, side * 0.25, CREAM, 1)
        canvas.text(key, cap, side * 0.75, CREAM, BLACK, "centre")
    size = max(boxes[0].w * 0.56, 30)
    if good is not None:
        draw_hand(canvas, boxes[good].cx, boxes[good].cy, size, min(waited, nudged))
    elif nudged < NUDGE:
        x = mix(boxes[0].cx, boxes[-1].cx, ease_in_out(nudged / NUDGE))
        draw_hand(canvas, x, boxes[0].cy, size, BECKONING)
