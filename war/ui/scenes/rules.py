"""The rules in force, with pictures."""

from collections.abc import Sequence

from war.core.cards import Card, ordered_deck
from war.core.rules import Rules
from war.ui.motion.geometry import Box
from war.ui.motion.layout import ASPECT, Pose
from war.ui.render.text import BOLD
from war.ui.render.theme import GOLD
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_card, draw_row, draw_stack
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.page import page, panel
from war.words import rules as words


class RulesScene(Scene):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules

    def key(self, key: str) -> bool:
        return super().key("escape" if key == "r" else key)

    def draw(self, canvas: Canvas) -> None:
        rules = self._rules
        tall = canvas.bounds.h > 860
        title, back = words.how_to_play(rules), self.navigator.back
        body, _ = page(canvas, title, back, 760 if tall else 540, footer=False)
        gap, text_size, text_height = (14, 15.5, 62) if body.h > 460 else (10, 14, 54)
        if tall:
            text_height += 40
        illustrators = {
            "round": self._draw_round,
            "war": self._draw_war,
            "pickup": self._draw_pickup,
            "end": self._draw_end,
        }
        for (name, topic), cell in zip(
            words.topics(rules).items(), body.grid(2, 2, 12), strict=True
        ):
            heading, inside = panel(canvas, cell, 12).cut_top(20, gap)
            text, picture = inside.cut_bottom(text_height, 10)
            canvas.text(topic.heading, heading, 17, GOLD, BOLD, "centre")
            illustrators[name](canvas, picture.centred(picture.w - 20, 170))
            canvas.paragraph(topic.text, text, text_size, align="centre")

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
