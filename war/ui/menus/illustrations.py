"""A picture of each part of the rules in force."""

from collections.abc import Callable, Sequence
from functools import partial

from war.core.cards import JOKERS, SUITS, Card
from war.core.rules import Pickup, Rules, Short, Value, WarCard, deck_of, once_through
from war.core.showings import worth
from war.ui.geometry import Box
from war.ui.motion.pose import ASPECT, Pose
from war.ui.motion.spots import front_slots
from war.ui.render.text import BLACK
from war.ui.render.theme import CREAM, GOLD, faded
from war.ui.table.pairs import draw_result
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card, draw_place, draw_row, draw_stack
from war.ui.widgets.emblems import BECKONING, draw_badge, draw_hand
from war.words import values


def _crown(canvas: Canvas, card: Pose) -> None:
    box = card.box
    draw_badge(canvas, "crown", box.right - 2, box.y + 6, max(20, box.w * 0.34), GOLD)


def _crowned(canvas: Canvas, box: Box, cards: Sequence[Card | None]) -> None:
    """A row of cards whose last is the winner."""
    _crown(canvas, draw_row(canvas, box, cards))


def _ranks(canvas: Canvas, box: Box, rules: Rules) -> None:
    low, high = rules.ranks
    if rules.underdog:
        upset, box = box.cut_right(min(box.w * 0.24, box.h * 1.6), 24)
        _crowned(canvas, upset, (Card(high, "S"), Card(low, "H")))
    ladder = [Card(rank, SUITS[rank % len(SUITS)]) for rank in range(low, high + 1)]
    ladder += JOKERS[:1] if rules.jokers else ()
    rise = box.h * 0.14
    width = min((box.h - rise) / ASPECT, box.w / (1 + 0.4 * (len(ladder) - 1)))
    step = min(width * 1.08, (box.w - width) / (len(ladder) - 1))
    for index, card in enumerate(ladder):
        along = index / (len(ladder) - 1) - 0.5
        pose = Pose(box.cx + along * step * (len(ladder) - 1), box.cy - along * rise, width, turn=1)
        draw_card(canvas, card, pose, shade=0.6)
    _crown(canvas, pose)


def _pairs(canvas: Canvas, box: Box, kind: Value, *pairs: tuple[int, int]) -> None:
    """A pair for each of two seats, with what it comes to. The greater is crowned."""
    best = max(pairs, key=partial(worth, kind))
    for seat, (pair, room) in enumerate(zip(pairs, box.columns(2, 10), strict=True)):
        cards = front_slots(kind, map(Card, pair, SUITS[2 * seat :]))
        last = draw_row(canvas, room, list(cards))
        height = max(18, last.width * 0.42)
        y = last.box.bottom - height * 0.3
        draw_result(canvas, values.result(kind, pair), seat, room.cx, y, height)
        if pair == best and len({worth(kind, each) for each in pairs}) > 1:
            _crown(canvas, last)


def _round(canvas: Canvas, box: Box, rules: Rules) -> None:
    low, high = rules.ranks
    if rules.value is not Value.RANK:
        _pairs(canvas, box, rules.value, (low, high), (high - 1, high))
        return
    if rules.choose > 1:
        ranks = (low + (3 * place + 2) % (high - low + 1) for place in range(rules.choose))
        last = draw_row(canvas, box, [Card(rank, SUITS[rank % len(SUITS)]) for rank in ranks])
        draw_hand(canvas, last.x, last.y, last.width * 0.6, BECKONING)
        return
    # The top rank wins only where it has to, as the lowest may beat it.
    best = high - 1 if high - 1 > low else high
    losers = [Card(max(low, best - 4 + seat), SUITS[seat]) for seat in range(rules.seats - 1)]
    cards = [*losers, Card(best, "S")]
    _crowned(
        canvas, box, cards[::-1] if rules.underdog and best == high and rules.seats == 2 else cards
    )


def _war(canvas: Canvas, box: Box, rules: Rules) -> None:
    low, high = rules.ranks
    if rules.value is not Value.RANK:
        _pairs(canvas, box, rules.value, (low, high), (high, low))
        return
    tie, down = max(low, high - 5), (None,) * rules.face_down
    if rules.war_card is WarCard.PICKED:
        choice = (Card(low, "H"), Card(high, "S"))
        last = draw_row(canvas, box, (Card(tie, "C"), Card(tie, "D"), *down, *choice))
        draw_hand(canvas, last.x, last.y, last.width * 0.6, BECKONING)
        return
    _crowned(canvas, box, (Card(tie, "S"), Card(tie, "D"), *down, Card(high, "S")))


def _leads_to(canvas: Canvas, box: Box) -> tuple[Pose, Pose]:
    """Draw an arrow, and return the places before and after it."""
    width = min(box.h / (ASPECT + 0.12), box.w / 4.6)
    canvas.icon("right", box.cx, box.cy, width * 0.5, GOLD)
    y = box.cy + width * 0.06
    return Pose(box.cx - width * 0.9, y, width), Pose(box.cx + width * 0.9, y, width)


def _pickup(canvas: Canvas, box: Box, rules: Rules) -> None:
    won, pile = _leads_to(canvas, box)
    low, high = rules.ranks
    draw_card(canvas, Card(low, "D"), won._replace(x=won.x - won.width * 0.3, turn=1))
    draw_card(canvas, Card(high, "C"), won._replace(turn=1))
    draw_stack(canvas, pile, 6 if rules.pickup.beside else 20)
    if once_through(rules):
        draw_badge(canvas, "trophy", pile.x, pile.y, pile.width * 0.6, GOLD)
    if rules.pickup is Pickup.SIDE_PILE:
        draw_stack(canvas, pile._replace(x=pile.x + pile.width * 1.1), 20)
    if rules.pickup in (Pickup.SHUFFLED, Pickup.SIDE_PILE):
        draw_badge(canvas, "shuffle", pile.x, pile.y, pile.width * 0.6, GOLD)


def _short(canvas: Canvas, box: Box, rules: Rules) -> None:
    pile, result = _leads_to(canvas, box)
    if rules.short is Short.LAST_CARD or once_through(rules):
        draw_stack(canvas, pile, 1)
        draw_card(canvas, Card(rules.ranks[1], "H"), result._replace(turn=1))
        draw_badge(canvas, "swords", result.box.right - 2, result.box.y + 6, 24, GOLD)
    else:
        draw_place(canvas, pile, faded(CREAM, 120))
        icon = "flag" if rules.short is Short.LOSE else "equal"
        canvas.icon(icon, result.x, result.y, result.width * 0.8, GOLD)


def _end(canvas: Canvas, box: Box, rules: Rules) -> None:
    goal, prize = _leads_to(canvas, box)
    if rules.wars_to_win is None:
        draw_stack(canvas, goal, min(len(deck_of(rules)), 30))
    else:
        canvas.icon("swords", goal.x, goal.y, goal.width * 0.8, CREAM)
        number = Box(goal.box.x - goal.width * 1.1, box.y, goal.width * 1.1, box.h)
        canvas.text(str(rules.wars_to_win), number, goal.width * 0.8, CREAM, BLACK, "right")
    canvas.icon("trophy", prize.x, box.cy, prize.width, GOLD)


ILLUSTRATIONS: dict[str, Callable[[Canvas, Box, Rules], None]] = {
    "ranks": _ranks,
    "round": _round,
    "war": _war,
    "pickup": _pickup,
    "short": _short,
    "end": _end,
}
