"""The start of the finale: whatever lies on the table goes home, to one pile for each seat."""

from war.core.cards import Card
from war.ui.finale.facts import FinaleFacts
from war.ui.motion.easing import ease_in_out, hump
from war.ui.motion.flights import between
from war.ui.motion.layout import Layout
from war.ui.motion.pose import Pose
from war.ui.motion.timeline import Arrangement
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card, draw_stack

_WAITS, _TRAVELS = 0.2, 0.55
"""Shares of the time: before the first card moves, and for each card's way."""


def draw_collecting(
    canvas: Canvas, layout: Layout, lying: Arrangement, facts: FinaleFacts, share: float
) -> None:
    owners = {card: seat for seat, cards in enumerate(facts.cards) for card in cards}

    def home(card: Card, pose: Pose) -> Pose:
        """Where a card is collected to: its owner's pile, or off the table if it has none."""
        if card not in owners:
            return pose._replace(y=-pose.width, turn=0)
        return layout.areas[owners[card]].station.pile

    together = ease_in_out((share - _WAITS) / (1 - _WAITS))
    piles = [0] * len(facts.cards)
    flying = []
    for index, (card, pose) in enumerate(reversed(lying.table.items())):
        way = (share - _WAITS - (1 - _WAITS - _TRAVELS) * index / len(lying.table)) / _TRAVELS
        if way < 1:
            now = between(pose, home(card, pose), ease_in_out(way))
            flying.append((card, now._replace(lift=hump(way)), pose.width if way > 0 else None))
        elif card in owners:
            piles[owners[card]] += 1
    for base, cards in lying.stacks.values():
        goal = home(cards[0], base)
        if cards[0] in owners and (base[:2] == goal[:2] or together == 1):
            piles[owners[cards[0]]] += sum(card in owners for card in cards)
        else:
            now = between(base, goal, together).raised(len(cards))
            flying.append((cards[0], now, base.width))
    for place, count in zip(layout.areas, piles, strict=True):
        if count:
            draw_stack(canvas, place.station.pile, count)
    for card, pose, largest in reversed(flying):
        draw_card(canvas, card, pose, largest, shade=0 if largest else 0.5)
