"""One step further in than the set-up screen: the other presets, deal numbers and hand files."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from war.core.errors import InputError, printable
from war.core.rules import PRESETS, Rules, preset_of
from war.core.shuffle import parse_deal
from war.odds import lengths
from war.storage import Plan
from war.ui.actions import Action, Command, Digit
from war.ui.play.doors import IN_FRONT
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, SOFT
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Column, Grid, Panel, Paragraph, Row, Text, space
from war.ui.widgets.buttons import Button, Ticked, main_button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.field import Field
from war.ui.widgets.page import Page
from war.ui.widgets.text_box import TextBox
from war.words import controls, options
from war.words import set_up as words
from war.words.game import preset_name, rules_name
from war.words.speech import sentences

_LONGEST_DEAL = 24
_NUMBER = "deal-number"
_WIDTH = 720


class MoreGamesScene(Scene):
    def __init__(
        self,
        context: Context,
        plan: Plan,
        changed: Callable[[Rules], object],
        deal: Callable[[int | None], object],
    ) -> None:
        """`deal` is given a deal number, or None for a new shuffle."""
        super().__init__(context)
        self._seating, self._rules = plan.seating, plan.setup.rules
        self._changed, self._deal_by_number = changed, deal
        self._presets = {
            name: replace(rules, seats=self._rules.seats)
            for name, rules in PRESETS.items()
            if name not in IN_FRONT
        }
        self.problem = ""
        self.number = Field(
            "", lambda text: printable(text)[:_LONGEST_DEAL], self._edited, numeric=True
        )

    @property
    def about(self) -> Plan:
        return Plan(self._seating, self._rules)

    def spare(self, seconds: float) -> bool:
        return lengths.work_on(self._presets.values(), seconds)

    def _choose(self, rules: Rules) -> None:
        self._rules = rules
        self._changed(rules)

    def _edited(self, text: str) -> None:
        self.problem = ""

    def do(self, action: Action) -> bool:
        if isinstance(action, Digit):
            # It can only be meant for the deal number, wherever the focus is.
            self.controls.focused = _NUMBER
            return self.number.do(action)
        return super().do(action)

    def paste(self, text: str) -> None:
        self.controls.focused = _NUMBER
        self.number.set(text.strip())

    def _deal(self) -> None:
        text = self.number.text.strip().lower().removeprefix("deal").lstrip(" #:")
        try:
            deal = parse_deal(text) if self.number.text.strip() else None
        except InputError:
            self.problem = words.bad_deal_number(text)
            self.controls.focused = _NUMBER
        else:
            self._deal_by_number(deal)

    def content(self, canvas: Canvas) -> Block:
        canvas.tell("warning", self.problem)
        number = TextBox(_NUMBER, words.deal_number(), self.number, words.deal_number_hint(), 150)
        paste = Button("paste", words.paste(), Command.PASTE, "ctrl+v", "paste")
        note = self.problem or words.deal_number_note()
        exact = Column(
            Row(number.widened(), paste),
            Paragraph(note, 14, AMBER if self.problem else SOFT).at_least(2),
            Paragraph(words.drop_hint(), 14, SOFT),
        )
        presets = (self._preset(canvas, *each) for each in self._presets.items())
        body = Column(Grid(presets, 3, 8), Panel(exact, 12), gap=12)
        name = Text(rules_name(self._rules, self.household.named_rules), 16, CREAM, SEMIBOLD)
        footer = Row(
            space(), name, main_button("deal", controls.deal(), self._deal, "cards"), gap=14
        )
        return Page(words.more_games(), AtMost(body, _WIDTH), AtMost(footer, _WIDTH))

    def _preset(self, canvas: Canvas, name: str, rules: Rules) -> Block:
        chosen, title = preset_of(self._rules) == name, preset_name(name)
        found = lengths.duration(rules, len(self._seating.people))
        sentence, usually = options.preset_sentence(name), options.duration(*found) if found else ""
        content = Column(
            Text(title, 19, GOLD if chosen else CREAM, BOLD, "centre"),
            Paragraph(sentence, 14, align="centre").at_least(3),
            Paragraph(usually, 13.5, SOFT, SEMIBOLD, "centre").at_least(2),
        )
        choose = partial(self._choose, rules)
        control = Control(f"preset:{name}", title, choose, about=sentences(sentence, usually))
        return Ticked(control, content, chosen, canvas.look.panel)
