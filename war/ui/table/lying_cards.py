"""The cards on the felt, and the marks that say who won and where to click."""

from war.core.cards import Card
from war.core.readout import Moment, Readout
from war.core.rules import Rules, once_through
from war.core.seating import Seating
from war.ui.geometry import Box, clamp
from war.ui.motion.layout import TRAY, Layout
from war.ui.motion.pose import Pose
from war.ui.motion.spots import Spot, Zone, open_spot
from war.ui.motion.timeline import Arrangement
from war.ui.render.card_pictures import CORNER
from war.ui.render.text import BLACK
from war.ui.render.theme import AMBER, CREAM, INK, SEAT_COLOURS, SEAT_ICONS, blend, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card, draw_glow, draw_place, draw_stack
from war.ui.widgets.emblems import draw_badge, draw_hand
from war.ui.widgets.portraits import draw_portrait

_KINDLING = 0.04
"""Seconds from a blow to its glow."""
_UNTIDY = (-4, 12, -14, 6)
_COUNT = 22
"""The width of the disc that a count is written on."""


def draw_places(
    canvas: Canvas, layout: Layout, readout: Readout, rules: Rules, seating: Seating
) -> None:
    """Draw the marks on the felt: each seat's piles, and where its front card will lie."""
    for seat, place in enumerate(layout.areas):
        colour, front = SEAT_COLOURS[seat], place.front
        draw_place(canvas, place.station.pile, faded(colour, 90))
        if rules.pickup.beside:
            aside = place.station.side_pile
            lying = Box.around(aside.x, aside.y, aside.box.h, aside.box.w)
            canvas.plate(lying.inset(2), radius=aside.width * CORNER, edge=faded(colour, 50))
            icon = "trophy" if once_through(rules) else "shuffle"
            canvas.icon(icon, aside.x, aside.y, aside.width * 0.6, _etched(canvas, seat))
        turn = seat == readout.chooser
        if place.open_row is not None:
            canvas.plate(place.open_row.inset(-TRAY), faded(canvas.look.panel, 130), 12)
        if place.open_row is not None and turn:
            last = layout.pose(open_spot(seat, len(readout.open_cards[seat]) - 1)).box
            lit = place.open_row.leftmost(last.right - place.open_row.x)
            canvas.plate(lit.inset(-TRAY - 2), colour, 12, CREAM)
        if readout.moment is Moment.DEALT:
            # Before the first card, the players face each other.
            canvas.plate(
                front.box, blend(canvas.look.panel, colour, 0.22), front.width * CORNER, colour, 2.5
            )
            y = front.y - front.width * 0.14
            draw_portrait(canvas, seating.players[seat], front.x, y, front.width * 0.8)
            y = front.box.bottom - front.width * 0.22
            canvas.icon(SEAT_ICONS[seat], front.x, y, front.width * 0.22, colour)
        elif turn:
            canvas.plate(
                place.showing.inset(2), radius=front.width * CORNER, edge=faded(colour, 110)
            )
            canvas.icon(
                SEAT_ICONS[seat], front.x, front.y, front.width * 0.3, _etched(canvas, seat)
            )


def _etched(canvas: Canvas, seat: int) -> tuple[int, ...]:
    return blend(SEAT_COLOURS[seat], canvas.look.panel, 0.3)


def draw_cards(
    canvas: Canvas, layout: Layout, arrangement: Arrangement, readout: Readout, age: float
) -> None:
    """Draw every card. `age` is the seconds for which the best have been marked."""
    light = AMBER if readout.winner is None else SEAT_COLOURS[readout.winner]
    # Shadows add up where cards overlap, so a crowd casts none.
    shade = len(arrangement.table) <= 12
    # A deal and a war leave many cards lying under those that move.
    piled = bool(readout.depth) or readout.moment is Moment.DEALING
    for pose, card in _uppermost(arrangement.table):
        if piled and card in arrangement.lively:
            piled = False
            canvas.settle()
        marked = card in readout.marked
        if marked and age >= _KINDLING:
            draw_glow(canvas, pose, light)
        largest = arrangement.moving.get(card)
        # One that is being swept away, or into a fan, is low and gone in a moment.
        shrinking = largest is not None and pose.width < largest
        draw_card(canvas, card, pose, largest, 0 if marked or shrinking else shade)
    if piled:
        canvas.settle()
    for spot, stack in arrangement.stacks.items():
        if spot.zone is Zone.SIDE_PILE:
            _draw_side_pile(canvas, stack.base, len(stack.cards))
        else:
            draw_stack(canvas, stack.base, len(stack.cards))
        if spot.zone is Zone.MIDDLE:
            _draw_count(canvas, stack.base.box.x, stack.base.y, len(stack.cards))
        elif readout.won and spot.zone is Zone.PILE:
            top = stack.base.raised(len(stack.cards) - 1)
            disc = _count_on(top, layout.areas[spot.seat].station.side)
            _draw_count(canvas, disc.cx, disc.cy, len(stack.cards))
        elif readout.won and spot.zone is Zone.SIDE_PILE:
            top = stack.base.raised(len(stack.cards) - 1)
            draw_badge(canvas, "trophy", top.x, top.y, top.width * 0.8, SEAT_COLOURS[spot.seat])
    for pose, card in _uppermost(arrangement.thrown):
        draw_card(canvas, card, pose, arrangement.moving.get(card), len(arrangement.thrown) <= 4)

    shown = (each.cards for each in readout.compared if each.cards[0] in readout.marked)
    for cards in shown:
        box = max(arrangement.table[card].box for card in cards)
        size = clamp(box.w * 0.26, 28, 52)
        # Tied cards lean together, so a badge that overhung one would cover the other's rank.
        icon, inset = ("equal", 0.7) if readout.winner is None else ("crown", 0.35)
        draw_badge(canvas, icon, box.right - size * inset, box.y + size * 0.3, size, light, age)


def _uppermost(cards: dict[Card, Pose]) -> list[tuple[Pose, Card]]:
    """The cards that can be seen: of several in one pose, only the last."""
    seen: dict[Pose, Card] = {}
    for card, pose in reversed(cards.items()):
        seen.setdefault(pose, card)
    return list(reversed(seen.items()))


def _draw_side_pile(canvas: Canvas, base: Pose, count: int) -> None:
    """Draw a pile of won cards, untidily, so that it looks unlike a hand."""
    layers = min(count, 2 + count // 8)
    for layer in range(layers):
        pose = base.raised((count - 1) * (layer + 1) // layers)
        angle = base.angle + _UNTIDY[(layers - 1 - layer) % len(_UNTIDY)]
        draw_card(canvas, None, pose._replace(angle=angle), shade=0 if layer else 1)


def _count_on(top: Pose, side: int) -> Box:
    """Where a hand's count goes: on its upper corner, towards the seat's `side` of the table."""
    x, y = top.x + side * (top.width / 2 - 4), min(top.box.y + 3, top.y - _COUNT * 0.55)
    return Box.around(x, y, _COUNT, _COUNT)


def _draw_count(canvas: Canvas, x: float, y: float, count: int) -> None:
    canvas.disc(x, y, _COUNT, CREAM, INK)
    canvas.lettering(str(count), x, y, 14, INK)


def top_of_pile(layout: Layout, arrangement: Arrangement, seat: int) -> Pose:
    pile = Spot(Zone.PILE, seat)
    stack = arrangement.stacks.get(pile)
    return layout.pose(pile).raised(len(stack.cards) - 1 if stack else 0)


def place_for_key(top: Pose, side: int, counted: bool) -> Box:
    """Where a person's key goes on their pile, clear of its count if it is `counted`."""
    size = clamp(top.width * 0.5, 22, 40)
    key, count = Box.around(top.x, top.y - size * 0.55, size, size), _count_on(top, side)
    if counted and key.y < count.bottom:
        lacking = (size + _COUNT) / 2 + 1 - abs(key.cx - count.cx)
        return key._replace(x=key.x - side * max(lacking, 0))
    return key


def draw_key(canvas: Canvas, box: Box, seat: int, cap: str | None, awaited: bool) -> None:
    """Draw a person's own key, or with None their game controller."""
    side = box.w
    canvas.plate(box, SEAT_COLOURS[seat] if awaited else INK, side * 0.22, CREAM, 1.5)
    ink = INK if awaited else CREAM
    if cap is None:
        canvas.icon("pad", box.cx, box.cy, side * 0.78, ink)
    else:
        canvas.text(cap, box, side * 0.66, ink, BLACK, "centre")


def draw_invitation(canvas: Canvas, top: Pose, seat: int | None, waited: float) -> None:
    """Point at a person's pile, and with `seat` ring it. A ring would cross the count on a hand."""
    if seat is not None:
        canvas.plate(top.box, radius=top.width * CORNER, edge=SEAT_COLOURS[seat], edge_width=3.5)
    draw_hand(canvas, top.x, top.y + top.width * 0.06, max(top.width * 0.62, 26), waited)
