"""Choosing the rules and the deal."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from war.core import words
from war.core.cards import Card
from war.core.errors import InputError, printable
from war.core.rules import PRESETS, Pickup, Rules, preset_of
from war.core.setup import Setup
from war.core.shuffle import parse_deal
from war.inputs import random_deal
from war.ui import rule_words
from war.ui.art.text import BOLD, SEMIBOLD
from war.ui.art.theme import AMBER, CREAM, GOLD, SOFT, faded
from war.ui.geometry import Box
from war.ui.layout import ASPECT, Pose
from war.ui.scenes.house_rules import HouseRules
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import button, face, field
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_card
from war.ui.widgets.controls import Control, Field
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.page import page, panel

if TYPE_CHECKING:
    from war.ui.app import App

_FANS = {
    "classic": (None, None, None, Card(13, "H")),
    "three-rounds": (Card(3, "C"), Card(3, "D"), Card(3, "S")),
    "traditional": (None, Card(12, "S")),
    "short": (Card(9, "D"), Card(11, "C"), Card(14, "S")),
}
_LONGEST_DEAL = 24


class NewGame(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rules = app.settings.rules
        self.problem = ""
        self.number = Field("", lambda text: printable(text)[:_LONGEST_DEAL], self._edited)

    @property
    def rules(self) -> Rules:
        return self._rules

    def _choose(self, rules: Rules) -> None:
        self._rules = rules
        self.app.change(rules=rules)

    def _edited(self, text: str) -> None:
        self.problem = ""

    def typed(self, text: str) -> None:
        # A digit can only be meant for the deal number, wherever the focus is.
        if text.isdigit():
            self.controls.focused = "Deal number"
        super().typed(text)

    def pasted(self, text: str) -> None:
        self.controls.focused = "Deal number"
        self.number.set(text.strip())

    def _deal(self) -> None:
        text = self.number.text.strip().lower().removeprefix("deal").lstrip(" #:")
        try:
            deal = parse_deal(text) if self.number.text.strip() else random_deal()
        except InputError as error:
            self.problem = f"{str(error)[0].upper()}{str(error)[1:]}."
            self.controls.focused = "Deal number"
        else:
            self.app.start_game(Setup(self._rules, deal))

    def draw(self, canvas: Canvas) -> None:
        tall = canvas.bounds.h > 860
        body, footer = page(canvas, "New game", self.app.back, 800 if tall else 460)
        options, presets = body.cut_bottom(124, 12)
        cells = presets.grid(2, 2, 10) if tall else presets.columns(len(PRESETS), 10)
        for name, cell in zip(PRESETS, cells, strict=True):
            self._draw_preset(canvas, cell, name)
        self._draw_options(canvas, panel(canvas, options, 12))
        deal, hint = footer.cut_right(170, 12)
        game = self.app.game
        kept = "Your unfinished game is kept in History. " * (game is not None and not game.over)
        canvas.text(f"{kept}Drop a hand file here to play it.", hint, 14, SOFT)
        button(canvas, deal, "Deal", self._deal, "enter", "cards", primary=True, size=17)

    def _draw_preset(self, canvas: Canvas, box: Box, name: str) -> None:
        chosen = preset_of(self._rules) == name
        title = words.preset_title(name)
        control = Control(title, box, partial(self._choose, PRESETS[name]))
        box = face(canvas, control, canvas.look.panel, GOLD if chosen else faded(CREAM, 30))
        length, inside = box.inset(10, 12).cut_bottom(18, 2)
        sentence, inside = inside.cut_bottom(58 if box.w < 180 else 46, 2)
        heading, picture = inside.cut_bottom(26, 8)
        fan = _FANS[name]
        width = min(picture.h / ASPECT, picture.w / 2.25)
        for index, card in enumerate(fan):
            place = index - (len(fan) - 1) / 2
            x, y = picture.cx + place * width * 0.3, picture.cy + abs(place) * 2
            draw_card(canvas, card, Pose(x, y, width, -7 * place, card is not None))
        if chosen:
            draw_badge(canvas, "check", box.right - 15, box.y + 15, 22, GOLD)
        canvas.text(title, heading, 19, GOLD if chosen else CREAM, BOLD, "centre")
        canvas.paragraph(rule_words.PRESET_SENTENCES[name], sentence, 14.5, align="centre")
        canvas.text(rule_words.typical_length(name), length, 13.5, SOFT, SEMIBOLD, "centre")

    def _draw_options(self, canvas: Canvas, box: Box) -> None:
        note, box = box.cut_bottom(16, 6)
        house, deal = box.rows(2, 8)
        action = lambda: self.app.show(HouseRules(self.app, self._rules, self._choose))  # noqa: E731
        custom = preset_of(self._rules) is None
        opener, summary = house.cut_left(170, 12)
        button(
            canvas, opener, "House rules", action, "h", "check" if custom else "gear", chosen=custom
        )
        unfair = self._rules.pickup is Pickup.PLAYER_FIRST
        text = _summary(self._rules) if custom else "Change any rule to play as your family does."
        canvas.text(text, summary, 14, CREAM if custom else SOFT)
        label, deal = deal.cut_left(170, 12)
        canvas.text("Deal number", label, 15, CREAM, SEMIBOLD, "right")
        entry, deal = deal.cut_left(200, 8)
        field(canvas, entry, "Deal number", self.number, "Empty for a new shuffle")
        button(canvas, deal.cut_left(132)[0], "Paste", self.app.paste, "ctrl+v", "paste")
        warning = self.problem or (rule_words.UNFAIR_PICKUP if unfair else "")
        text = warning or "The same number and rules give the same game on every computer."
        canvas.text(text, note, 13, AMBER if warning else SOFT, align="centre")


def _summary(rules: Rules) -> str:
    low, high = rules.ranks
    parts = (
        f"{rules.face_down} down",
        rule_words.PICKUP_NAMES[rules.pickup].lower(),
        rule_words.SHORT_NAMES[rules.short].lower(),
        "no limit" if rules.limit is None else words.counted(rules.limit, "round"),
        f"{words.rank_name(low)} to {words.rank_name(high)}",
    )
    return " · ".join(parts)
