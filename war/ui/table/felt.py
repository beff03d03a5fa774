"""The cards on the felt, and the marks that say who won and where to click."""

from war.core.cards import Card
from war.core.state import SEATS, Seat
from war.ui.art.theme import CREAM, GOLD, SEAT_COLOURS, SEAT_ICONS, faded
from war.ui.layout import Layout, Pose
from war.ui.readout import Readout
from war.ui.spots import Spot, Zone
from war.ui.timeline import Picture
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_card, draw_glow, draw_place, draw_stack, draw_tint
from war.ui.widgets.emblems import draw_badge, draw_hand

_BEATEN = (10, 20, 24, 62)


def draw_felt(
    canvas: Canvas,
    layout: Layout,
    picture: Picture,
    readout: Readout,
    age: float,
    waited: float | None,
) -> None:
    """`age` is that of the readout; `waited` is how long the table has wanted a click."""
    dealing = Spot(Zone.DECK) in picture.stacks
    for seat in SEATS:
        edge = faded(SEAT_COLOURS[seat], 90)
        draw_place(canvas, layout.pose(Spot(Zone.PILE, seat)), edge)
        if not readout.depth and not dealing and readout.round + len(readout.headline):
            place = layout.pose(Spot(Zone.DUEL, seat))
            draw_place(canvas, place, edge)
            canvas.icon(SEAT_ICONS[seat], place.x, place.y, place.width * 0.3, edge)

    light = CREAM if readout.winner is None else SEAT_COLOURS[readout.winner]
    for card, pose in picture.table.items():
        if card in readout.marked:
            draw_glow(canvas, pose, light)
        _draw_loose(canvas, layout, picture, card, pose)
        if card == readout.beaten:
            draw_tint(canvas, pose, _BEATEN)

    for base, (pose, cards) in picture.stacks.items():
        draw_stack(canvas, pose, len(cards))
        if waited is not None and base == Spot(Zone.PILE, Seat.PLAYER):
            _invite(canvas, pose.raised(len(cards) - 1), waited)
    if waited is not None and Spot(Zone.PILE, Seat.PLAYER) not in picture.stacks:
        _invite(canvas, layout.pose(Spot(Zone.PILE, Seat.PLAYER)), waited)

    for card, pose in picture.thrown.items():
        _draw_loose(canvas, layout, picture, card, pose)
    for card in readout.marked:
        box = picture.table[card].box
        size = min(46, max(30, box.w * 0.24))
        icon = "equal" if readout.winner is None else "crown"
        draw_badge(canvas, icon, box.right - size * 0.3, box.y + size * 0.3, size, light, age)


def _draw_loose(canvas: Canvas, layout: Layout, picture: Picture, card: Card, pose: Pose) -> None:
    # Every face is rasterised once, at its largest; a back may come from its pile's picture.
    small = pose.turn == 0 and pose.width <= layout.pile_width
    source = layout.pile_width if small else layout.duel_width
    draw_card(canvas, card, pose, source, card in picture.moving)


def _invite(canvas: Canvas, top: Pose, waited: float) -> None:
    canvas.plate(top.box, radius=top.width * 0.064, edge=GOLD, edge_width=3.5)
    draw_hand(canvas, top.x, top.y + top.width * 0.02, top.width * 0.6, waited)
