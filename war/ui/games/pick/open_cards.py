"""The open cards of a person whose turn it is: their keys, their marks, and the hand over them."""

from dataclasses import dataclass

from war.core.readout import Readout
from war.ui.actions import Decision
from war.ui.geometry import Box, clamp
from war.ui.motion.easing import ease_in_out, mix
from war.ui.motion.layout import Layout
from war.ui.motion.spots import open_spot
from war.ui.render.card_pictures import CORNER
from war.ui.render.text import BLACK
from war.ui.render.theme import AMBER, CREAM, INK
from war.ui.widgets.buttons import faceless
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import BECKONING, draw_badge, draw_hand
from war.words import picking as words
from war.words.speech import sentences

NUDGE = 1.4
"""Seconds in which a hand passes over the cards, after a click that chose none."""


@dataclass(frozen=True)
class PickCard(Decision):
    place: int
    """Among the open cards of whoever's turn it is."""


def showing(layout: Layout, readout: Readout, seat: int) -> list[Box]:
    """The part of each of a seat's open cards that the next one leaves in view."""
    places = range(len(readout.open_cards[seat]))
    boxes = [layout.pose(open_spot(seat, place)).box for place in places]
    return [
        whole.leftmost(min([whole.w, *(box.x - whole.x for box in boxes[place + 1 :])]))
        for place, whole in enumerate(boxes)
    ]


def mark_size(layout: Layout) -> float:
    """Of a key or a badge on an open card."""
    return clamp(layout.pose(open_spot(0, 0)).width * 0.26, 17, 30)


def draw_war_mark(canvas: Canvas, card: Box, size: float) -> None:
    """On a card that would start a war."""
    y = card.bottom - size * 1.65
    draw_badge(canvas, "swords", card.cx, y, size * 1.3, AMBER)


def draw_new_cards(canvas: Canvas, layout: Layout, readout: Readout) -> None:
    """A plus on each card that a war has brought up."""
    size = mark_size(layout)
    for seat, cards in enumerate(readout.open_cards):
        if cards and cards[-1] in readout.new_cards:
            box = showing(layout, readout, seat)[-1]
            draw_badge(canvas, "plus", box.right - size * 0.4, box.y + size * 0.4, size, AMBER)


def draw_choices(
    canvas: Canvas, layout: Layout, readout: Readout, good: int | None, lit: int | None
) -> None:
    """`good` is the place of the card that is advised, and `lit` of the one that Enter plays."""
    seat = readout.chooser
    assert seat is not None
    side, best = mark_size(layout), max((each.value for each in readout.compared), default=0)
    for place, box in enumerate(showing(layout, readout, seat)):
        card, key = readout.open_cards[seat][place], str(place + 1)
        state = words.good_card() if place == good else ""
        about = sentences(words.starts_a_war()) if card.rank == best else ""
        control = Control(f"open:{place}", words.card(card), PickCard(place), key, state, about)
        if place == lit:
            radius = layout.pose(open_spot(seat, place)).width * CORNER
            canvas.plate(box.inset(-5), radius=radius + 5, edge=CREAM, edge_width=4)
            canvas.plate(box.inset(-2), radius=radius + 2, edge=INK, edge_width=4)
        faceless(canvas, control, box)
        if card.rank == best:
            draw_war_mark(canvas, box, side)
        cap = Box.around(box.cx, box.bottom - side * 0.42, side, side)
        canvas.plate(cap, INK, side * 0.25, CREAM, 1)
        canvas.text(key, cap, side * 0.75, CREAM, BLACK, "centre")


def draw_pointing(
    canvas: Canvas, boxes: list[Box], good: int | None, waited: float, nudged: float
) -> None:
    """The hand, on the card that is advised or else passing over them all."""
    size, y = max(boxes[0].h * 0.4, 30), boxes[0].y + boxes[0].h * 0.36
    if good is not None:
        draw_hand(canvas, boxes[good].cx, y, size, min(waited, nudged))
    elif nudged < NUDGE:
        x = mix(boxes[0].cx, boxes[-1].cx, ease_in_out(nudged / NUDGE))
        draw_hand(canvas, x, y, size, BECKONING)
