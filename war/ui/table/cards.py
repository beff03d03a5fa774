"""The cards on the felt, and the marks that say who won and where to click."""

from war.core.readout import Moment, Readout
from war.core.state import SEATS, Seat
from war.ui.motion.layout import Layout
from war.ui.motion.spots import Spot, Zone
from war.ui.motion.timeline import Arrangement
from war.ui.render.cards import CORNER
from war.ui.render.theme import AMBER, GOLD, SEAT_COLOURS, SEAT_ICONS, blend, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_card, draw_glow, draw_place, draw_stack
from war.ui.widgets.emblems import draw_badge, draw_hand


def draw_places(canvas: Canvas, layout: Layout, readout: Readout, per_war: int) -> None:
    """The marks on the felt: each seat's pile, and where its next deciding card will lie."""
    for seat in SEATS:
        edge = faded(SEAT_COLOURS[seat], 90)
        draw_place(canvas, layout.pose(Spot(Zone.PILE, seat)), edge)
        if readout.depth:
            spot = Spot(Zone.ROW, seat, readout.depth * per_war, True, readout.depth, per_war)
        elif readout.moment is not Moment.DEALING:
            spot = Spot(Zone.DUEL, seat)
        else:
            continue  # The deck is being dealt from there.
        place, emblem = layout.pose(spot), blend(SEAT_COLOURS[seat], canvas.look.panel, 0.3)
        draw_place(canvas, place, edge)
        canvas.icon(SEAT_ICONS[seat], place.x, place.y, place.width * 0.3, emblem)


def draw_cards(canvas: Canvas, arrangement: Arrangement, readout: Readout, age: float) -> None:
    """`age` is that of the readout. The beaten card is not dimmed: at speed that would flash."""
    light = AMBER if readout.winner is None else SEAT_COLOURS[readout.winner]
    # Shadows add up where cards overlap, so those of a long fan are fainter.
    shade = 0.4 if readout.depth > 1 else 1
    # Of the cards in one pose, only the uppermost can be seen.
    for pose, card in {pose: card for card, pose in arrangement.table.items()}.items():
        marked = card in readout.marked
        if marked:
            draw_glow(canvas, pose, light)
        draw_card(canvas, card, pose, arrangement.moving.get(card), 0 if marked else shade)
    for pose, cards in arrangement.stacks.values():
        draw_stack(canvas, pose, len(cards))
    for card, pose in arrangement.thrown.items():
        draw_card(canvas, card, pose, arrangement.moving[card])

    for card in readout.marked:
        box = arrangement.table[card].box
        size = min(46, max(28, box.w * 0.24))
        icon = "equal" if readout.winner is None else "crown"
        draw_badge(canvas, icon, box.right - size * 0.3, box.y + size * 0.3, size, light, age)


def draw_invitation(
    canvas: Canvas, layout: Layout, arrangement: Arrangement, waited: float
) -> None:
    """Ring the player's pile and point at it."""
    pile = Spot(Zone.PILE, Seat.PLAYER)
    cards = len(arrangement.stacks[pile].cards) if pile in arrangement.stacks else 1
    top = layout.pose(pile).raised(cards - 1)
    canvas.plate(top.box, radius=top.width * CORNER, edge=GOLD, edge_width=3.5)
    draw_hand(canvas, top.x, top.y + top.width * 0.02, top.width * 0.6, waited)
