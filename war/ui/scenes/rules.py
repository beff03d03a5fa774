"""The rules in force, with pictures."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from war.core import words
from war.core.cards import Card, ordered_deck
from war.core.rules import Rules
from war.ui import rule_words
from war.ui.art.text import BOLD
from war.ui.art.theme import GOLD
from war.ui.geometry import Box
from war.ui.layout import ASPECT, Pose
from war.ui.scenes.scene import Scene
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_card, draw_row, draw_stack
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.page import page, panel

if TYPE_CHECKING:
    from war.ui.app import App


class RulesPage(Scene):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules

    def key(self, key: str) -> bool:
        return super().key("escape" if key == "r" else key)

    def draw(self, canvas: Canvas) -> None:
        rules = self._rules
        title = f"How to play: {words.rules_name(rules)}"
        tall = canvas.bounds.h > 860
        body, _ = page(canvas, title, self.app.back, 760 if tall else 540, footer=False)
        topics = {
            "The higher card wins": (
                self._draw_round,
                f"Each turns up a card, and the higher takes both. "
                f"{rule_words.deck_sentence(rules)} Suits do not matter.",
            ),
            "A tie is a war": (
                self._draw_war,
                f"{rule_words.war_sentence(rules)} The higher new card takes the whole table. "
                "Another tie is another war.",
            ),
            "Keep what you win": (
                self._draw_pickup,
                f"{rule_words.PICKUP_SENTENCES[rules.pickup]} "
                f"{rule_words.SHORT_SENTENCES[rules.short]}",
            ),
            "Take them all": (
                self._draw_end,
                f"Whoever takes every card wins the game. {rule_words.limit_sentence(rules)}",
            ),
        }
        cells, roomy = body.grid(2, 2, 12), body.h > 460
        for (heading, (illustrate, text)), cell in zip(topics.items(), cells, strict=True):
            name, inside = panel(canvas, cell, 12).cut_top(20, 10 + 4 * roomy)
            words_box, picture = inside.cut_bottom(54 + 8 * roomy + 40 * tall, 10)
            canvas.text(heading, name, 17, GOLD, BOLD, "centre")
            illustrate(canvas, picture.centred(picture.w - 20, 170))
            canvas.paragraph(text, words_box, 14 + 1.5 * roomy, align="centre")

    def _draw_round(self, canvas: Canvas, box: Box) -> None:
        low, high = self._rules.ranks
        _crowned(canvas, box, (Card(max(low, high - 5), "C"), Card(max(low + 1, high - 1), "H")))

    def _draw_war(self, canvas: Canvas, box: Box) -> None:
        low, high = self._rules.ranks
        tie = max(low, high - 5)
        down = (None,) * self._rules.face_down
        _crowned(canvas, box, (Card(tie, "S"), Card(tie, "D"), *down, Card(high, "S")))

    def _draw_pickup(self, canvas: Canvas, box: Box) -> None:
        width = min(box.h / (ASPECT + 0.1), box.w / 3.4)
        low, high = self._rules.ranks
        for index, card in enumerate((Card(low, "D"), Card(high, "C"))):
            pose = Pose(box.cx - width * (1.25 - 0.3 * index), box.cy + width * 0.05, width, turn=1)
            draw_card(canvas, card, pose)
        canvas.icon("right", box.cx, box.cy, width * 0.45, GOLD)
        draw_stack(canvas, Pose(box.cx + width * 0.95, box.cy + width * 0.05, width), 20)

    def _draw_end(self, canvas: Canvas, box: Box) -> None:
        width = min(box.h / (ASPECT + 0.2), box.w / 3.4)
        pile = Pose(box.cx - width * 0.65, box.cy + width * 0.1, width)
        draw_stack(canvas, pile, len(ordered_deck(self._rules.ranks)))
        canvas.icon("trophy", box.cx + width * 0.75, box.cy, width, GOLD)


def _crowned(canvas: Canvas, box: Box, cards: Sequence[Card | None]) -> None:
    """A row of cards whose last is the winner."""
    last = draw_row(canvas, box, cards).box
    draw_badge(canvas, "crown", last.right - 2, last.y + 6, max(20, last.w * 0.34), GOLD)
