"""Choosing the rules and the deal."""

from functools import partial

from war.core.cards import Card
from war.core.errors import InputError, printable
from war.core.rules import PRESETS, Rules, preset_of
from war.core.setup import Setup
from war.core.shuffle import parse_deal
from war.inputs import random_deal
from war.ui.motion.geometry import Box
from war.ui.motion.layout import ASPECT, Pose
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, SOFT, faded
from war.ui.scenes.navigation import (
    ToHouseRules,
    ToNewGame,
)
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.buttons import button, face, field
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_card
from war.ui.widgets.controls import Control, Field
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.page import page, panel
from war.words import controls
from war.words import menus as words
from war.words import rules as rule_words
from war.words.game import preset_name

_FANS = {
    "classic": (None, None, None, Card(13, "H")),
    "three-rounds": (Card(3, "C"), Card(3, "D"), Card(3, "S")),
    "traditional": (None, Card(12, "S")),
    "short": (Card(9, "D"), Card(11, "C"), Card(14, "S")),
}
_LONGEST_DEAL = 24
_NUMBER = "deal-number"


class NewGameScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rules = self.settings.rules
        self.problem = ""
        self.number = Field(
            "", lambda text: printable(text)[:_LONGEST_DEAL], self._edited, numeric=True
        )

    @property
    def rules(self) -> Rules:
        return self._rules

    def _choose(self, rules: Rules) -> None:
        self._rules = rules
        self.preferences.change(rules=rules)

    def _edited(self, text: str) -> None:
        self.problem = ""

    def key(self, key: str) -> bool:
        # A digit can only be meant for the deal number, wherever the focus is.
        if key.isdecimal():
            self.controls.focused = _NUMBER
        return super().key(key)

    def pasted(self, text: str) -> None:
        self.controls.focused = _NUMBER
        self.number.set(text.strip())

    def _deal(self) -> None:
        text = self.number.text.strip().lower().removeprefix("deal").lstrip(" #:")
        try:
            deal = parse_deal(text) if self.number.text.strip() else random_deal()
        except InputError:
            self.problem = words.bad_deal_number(text)
            self.controls.focused = _NUMBER
        else:
            self.navigator.go(ToNewGame(Setup(self._rules, deal)))

    def draw(self, canvas: Canvas) -> None:
        tall = canvas.bounds.h > 860
        body, footer = page(canvas, controls.new_game(), self.navigator.back, 800 if tall else 460)
        options, presets = body.cut_bottom(124, 12)
        cells = presets.grid(2, 2, 10) if tall else presets.columns(len(PRESETS), 10)
        for name, cell in zip(PRESETS, cells, strict=True):
            self._draw_preset(canvas, cell, name)
        self._draw_options(canvas, panel(canvas, options, 12))
        deal, hint = footer.cut_right(170, 12)
        game = self.library.in_play
        canvas.text(words.drop_hint(game is not None and not game.over), hint, 14, SOFT)
        label = controls.deal()
        button(canvas, deal, "deal", label, self._deal, "enter", "cards", primary=True, size=17)

    def _draw_preset(self, canvas: Canvas, box: Box, name: str) -> None:
        chosen = preset_of(self._rules) == name
        title = preset_name(name)
        control = Control(f"preset:{name}", title, box, partial(self._choose, PRESETS[name]))
        box = face(canvas, control, canvas.look.panel, GOLD if chosen else faded(CREAM, 30))
        length, inside = box.inset(10, 12).cut_bottom(18, 2)
        sentence, inside = inside.cut_bottom(58 if box.w < 180 else 46, 2)
        heading, picture = inside.cut_bottom(26, 8)
        fan = _FANS[name]
        width = min(picture.h / ASPECT, picture.w / 2.25)
        for index, card in enumerate(fan):
            place = index - (len(fan) - 1) / 2
            x, y = picture.cx + place * width * 0.3, picture.cy + abs(place) * 2
            draw_card(canvas, card, Pose(x, y, width, -7 * place, 0 if card is None else 1))
        if chosen:
            draw_badge(canvas, "check", box.right - 15, box.y + 15, 22, GOLD)
        canvas.text(title, heading, 19, GOLD if chosen else CREAM, BOLD, "centre")
        canvas.paragraph(rule_words.preset_sentence(name), sentence, 14.5, align="centre")
        canvas.text(rule_words.typical_length(name), length, 13.5, SOFT, SEMIBOLD, "centre")

    def _draw_options(self, canvas: Canvas, box: Box) -> None:
        note, box = box.cut_bottom(16, 6)
        house, deal = box.rows(2, 8)
        custom = preset_of(self._rules) is None
        opener, summary = house.cut_left(170, 12)
        edit = partial(self.navigator.go, ToHouseRules(self._rules, self._choose))
        icon = "check" if custom else "gear"
        button(
            canvas, opener, "house-rules", rule_words.house_rules(), edit, "h", icon, chosen=custom
        )
        text = rule_words.summary(self._rules) if custom else words.house_rules_hint()
        canvas.text(text, summary, 14, CREAM if custom else SOFT)
        label, deal = deal.cut_left(170, 12)
        canvas.text(words.deal_number(), label, 15, CREAM, SEMIBOLD, "right")
        entry, deal = deal.cut_left(200, 8)
        field(canvas, entry, _NUMBER, words.deal_number(), self.number, words.deal_number_hint())
        button(canvas, deal.leftmost(132), "paste", words.paste(), self.paste, "ctrl+v", "paste")
        warning = self.problem or rule_words.warning(self._rules)
        text = warning or words.deal_number_note()
        canvas.text(text, note, 13, AMBER if warning else SOFT, align="centre")
