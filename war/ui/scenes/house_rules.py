"""Every option, one to a row, and a name under which to keep them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from war.core.cards import ACE, KING, LOW_ACE, LOWEST
from war.core.errors import InputError, printable
from war.core.options import Limit, Option, RankRange
from war.core.rules import CLASSIC, OPTIONS, PRESETS, Pickup, Rules, WarCard, preset_of
from war.core.seating import seated
from war.odds import lengths
from war.storage import MOST_NAMED_RULES, Plan, clean_name
from war.ui.actions import Action, Command
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, SOFT
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Column, Panel, Paragraph, Row, Text, icon, space
from war.ui.widgets.buttons import Button, Style, choice, stepper
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.field import Field
from war.ui.widgets.page import Page
from war.ui.widgets.text_box import TextBox
from war.words import dialogs
from war.words import options as words
from war.words.controls import on_or_off
from war.words.dialogs import Prompt
from war.words.game import rank_name

_LONGEST_NUMBER = 9
_WIDTH = 720


class HouseRulesScene(Scene):
    """Edits every rule option. Each change is passed to `changed` at once."""

    def __init__(
        self, context: Context, rules: Rules, changed: Callable[[Rules], object], people: int = 1
    ) -> None:
        super().__init__(context)
        self._rules = rules
        self._people = people
        self._changed = changed
        self.section = next(iter(words.sections()))
        self.name = Field("", clean_name, lambda _text: None)
        self._problems: dict[str, str] = {}
        self._fields = {
            name: self._field(option)
            for name, option in OPTIONS.items()
            if isinstance(option.kind, Limit)
        }

    @property
    def about(self) -> Plan:
        return Plan(seated(self.rules.seats), self.rules)

    @property
    def rules(self) -> Rules:
        return self._rules

    def _value(self, option: Option) -> Any:
        return getattr(self._rules, option.field)

    def _field(self, option: Option) -> Field:
        value = self._value(option)
        text = "" if value in option.kind.offered else str(value)
        return Field(
            text,
            clean=lambda text: printable(text)[:_LONGEST_NUMBER],
            changed=lambda _text: self._read(option),
            finished=partial(self._finish, option),
            numeric=True,
        )

    def _with(self, option: Option, value: Any) -> Rules:
        changes = {option.field: value}
        # A picked war needs a choice of card, and that a score pile, so each follows the others.
        if value is WarCard.PICKED and self._rules.choose == 1:
            changes["choose"] = PRESETS["pick-a-card"].choose
        elif option.field == "pickup" and value is not Pickup.SCORE_PILE:
            changes["choose"] = 1
        if changes.get("choose", 0) > 1:
            changes["pickup"] = Pickup.SCORE_PILE
        elif "choose" in changes:
            changes["war_card"] = WarCard.BLIND
        return replace(self._rules, **changes)

    def _set(self, option: Option, value: Any) -> None:
        self._rules = self._with(option, value)
        self._changed(self._rules)

    def _choose(self, option: Option, value: Any) -> None:
        if option.name in self._fields:
            self._fields[option.name].set("")
        self._set(option, value)

    def _read(self, option: Option) -> Any:
        """What is typed for `option`; or its value as it stands, if that is nothing or no good."""
        assert isinstance(option.kind, Limit)
        text = self._fields[option.name].text
        self._problems.pop(option.name, None)
        try:
            return option.read(text) if text else self._value(option)
        except InputError:
            self._problems[option.name] = words.bad_number(text, option.kind.most)
            return self._value(option)

    def _finish(self, option: Option) -> None:
        # Not at each key: on the way to 2000000 lie six numbers that nobody meant.
        if (value := self._read(option)) != self._value(option):
            self._set(option, value)

    def refresh(self) -> None:
        self._named = self.store.named_rules()

    def spare(self, seconds: float) -> bool:
        return lengths.work_on([self._rules], seconds)

    @property
    def _to_keep(self) -> Rules:
        return replace(self._rules, seats=CLASSIC.seats)

    def _open(self, section: str) -> None:
        self.section = section

    def _keep(self) -> None:
        self.refresh()
        name = self.name.text.strip()
        if name not in self._named and len(self._named) >= MOST_NAMED_RULES:
            self.navigator.ask(Prompt(words.house_rules(), words.no_room(MOST_NAMED_RULES)))
        elif name in self._named:
            self.navigator.ask(dialogs.replace_rules(name), partial(self._keep_as, name))
        elif name:
            self._keep_as(name)

    def _keep_as(self, name: str) -> None:
        self.household.keep_rules(name, self._to_keep)
        self.navigator.back()

    def _forget(self, name: str) -> None:
        self.household.forget_rules(name)
        # It is one press from being kept again.
        self.name.set(name)
        self.refresh()

    def do(self, action: Action) -> bool:
        if action is Command.CONFIRM and self.controls.field is self.name:
            self._keep()
            return True
        return super().do(action)

    def content(self, canvas: Canvas) -> Block:
        sections = words.sections()
        names = {key: name for key, (name, _options) in sections.items()}
        tabs = choice("section", words.house_rules(), names, self.section, self._open, 16)
        _name, shown = sections[self.section]
        options = Column(*(self._option(canvas, OPTIONS[name]) for name in shown)).heightened()
        body = AtMost(Column(tabs, Panel(options, 12)), _WIDTH, 400)
        return Page(words.house_rules(), body, AtMost(self._footer(canvas), _WIDTH))

    def _footer(self, canvas: Canvas) -> Block:
        length: Block = space()
        if (found := lengths.duration(self._rules, self._people)) is not None:
            text = Text(words.duration(*found), 16, CREAM, SEMIBOLD).widened()
            length = Row(icon("clock", 20, GOLD), text)
        kept = next((name for name, rules in self._named.items() if rules == self._to_keep), None)
        naming = None
        if kept is not None:
            canvas.tell("kept", kept)
            ask = self.asking(dialogs.forget_rules(kept), partial(self._forget, kept))
            naming = Row(
                Text(kept, 16, GOLD, SEMIBOLD), Button("forget", words.forget(), ask, icon="trash")
            )
        elif preset_of(self._rules) is None:
            keep = self._keep if self.name.text.strip() else None
            name = TextBox(
                "name", words.rules_name_field(), self.name, words.rules_name_hint(), 220
            )
            naming = Row(name, Button("keep", words.keep(), keep, icon="save"))
        return Row(length, naming, wraps=True)

    def _option(self, canvas: Canvas, option: Option) -> Block:
        said = words.option(option.name, self._rules)
        note: Block = Paragraph(said.meaning, 13.5, SOFT)
        if warning := self._problems.get(option.name, said.warning):
            note = Row(icon("warning", 15, AMBER), Paragraph(warning, 13.5, AMBER, SEMIBOLD), gap=7)
        canvas.tell(option.name, warning)
        values = self._ranks if isinstance(option.kind, RankRange) else self._values
        name = Text(said.name, 16, CREAM, SEMIBOLD)
        return Column(name, values(option, said.name, said.meaning), note, gap=3)

    def _values(self, option: Option, name: str, _meaning: str) -> Block:
        value, typed = self._value(option), self._fields.get(option.name)
        names = {each: words.value_name(option.name, each) for each in option.kind.offered}
        about = {
            each: words.option(option.name, self._with(option, each)).meaning for each in names
        }
        buttons = choice(
            option.name, name, names, value, partial(self._choose, option), about=about
        )
        if typed is None:
            return buttons
        other = TextBox(option.name, name, typed, words.other_limit(), 96, lit=value not in names)
        return Row(buttons, other, gap=5)

    def _ranks(self, option: Option, _name: str, meaning: str) -> Block:
        def moved(low: int, high: int) -> Action | None:
            try:
                return partial(self._set, option, option.kind.check(option.name, (low, high)))
            except InputError:
                return None

        low, high = self._value(option)
        lowest = stepper(
            "lowest",
            words.lowest_rank(),
            rank_name(low),
            moved(low - 1, high),
            moved(low + 1, high),
        )
        highest = stepper(
            "highest",
            words.highest_rank(),
            rank_name(high),
            moved(low, high - 1),
            moved(low, high + 1),
        )
        # The aces go from one end of the deck to the other.
        is_low = low == LOW_ACE
        turn = (
            moved(LOWEST, ACE if high == KING else high)
            if is_low
            else moved(LOW_ACE, min(high, KING))
        )
        aces = Button(
            "aces-low",
            words.aces_low(),
            turn,
            style=Style.lit(is_low),
            size=14,
            state=on_or_off(is_low),
            about=meaning,
        )
        to = Text(words.range_to(), 15, SOFT)
        return Row(Row(lowest, to, highest, gap=14), aces, gap=16, wraps=True)
