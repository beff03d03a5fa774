"""Every option, one to a row."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from war.core.errors import InputError, printable
from war.core.options import Limit, Option, RankRange
from war.core.rules import OPTIONS, Rules
from war.ui.motion.geometry import Box
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, SOFT
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.buttons import choice, field, stepper
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Action, Field
from war.ui.widgets.page import page, panel
from war.words import rules as words
from war.words.game import rank_name

_LONGEST_NUMBER = 9


class HouseRulesScene(Scene):
    """Each change is passed to `changed` at once."""

    def __init__(self, context: Context, rules: Rules, changed: Callable[[Rules], object]) -> None:
        super().__init__(context)
        self._rules = rules
        self._changed = changed
        self._problems: dict[str, str] = {}
        self._fields = {
            name: self._field(option)
            for name, option in OPTIONS.items()
            if isinstance(option.kind, Limit)
        }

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

    def _set(self, option: Option, value: Any) -> None:
        self._rules = replace(self._rules, **{option.field: value})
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
            self._problems[option.name] = words.bad_limit(text, option.kind.most)
            return self._value(option)

    def _finish(self, option: Option) -> None:
        # Not at each key: on the way to 2000000 lie six numbers that nobody meant.
        if (value := self._read(option)) != self._value(option):
            self._set(option, value)

    def draw(self, canvas: Canvas) -> None:
        body, _ = page(canvas, words.house_rules(), self.navigator.back, 470, footer=False)
        rows = panel(canvas, body.centred(720, body.h)).rows(len(OPTIONS))
        for option, row in zip(OPTIONS.values(), rows, strict=True):
            self._draw_option(canvas, row, option)

    def _draw_option(self, canvas: Canvas, row: Box, option: Option) -> None:
        said = words.option(option.name, self._rules)
        label, row = row.centred(row.w, 58).cut_left(126, 8)
        box, note = row.cut_top(35, 4)
        canvas.text(said.name, label.topmost(35), 16, CREAM, SEMIBOLD)
        if warning := self._problems.get(option.name, said.warning):
            canvas.icon("warning", note.x + 8, note.cy, 15, AMBER)
            canvas.text(warning, note.indented(22), 13.5, AMBER, SEMIBOLD)
        else:
            canvas.text(said.meaning, note, 13.5, SOFT)

        if isinstance(option.kind, RankRange):
            self._draw_ranks(canvas, box, option)
            return
        value, typed = self._value(option), self._fields.get(option.name)
        entry, buttons = (box, box) if typed is None else box.cut_right(96, 5)
        names = {each: words.value_name(each) for each in option.kind.offered}
        choice(canvas, buttons, option.name, said.name, names, value, partial(self._choose, option))
        if typed is not None:
            field(
                canvas,
                entry,
                option.name,
                said.name,
                typed,
                words.other_limit(),
                value not in names,
            )

    def _draw_ranks(self, canvas: Canvas, box: Box, option: Option) -> None:
        def moved(low: int, high: int) -> Action | None:
            try:
                return partial(self._set, option, option.kind.check(option.name, (low, high)))
            except InputError:
                return None

        low, high = self._value(option)
        left, right = box.columns(2, 60)
        down, up = moved(low - 1, high), moved(low + 1, high)
        stepper(canvas, left, "lowest", words.lowest_rank(), rank_name(low), down, up)
        canvas.text(words.range_to(), box.centred(50, box.h), 15, SOFT, align="centre")
        down, up = moved(low, high - 1), moved(low, high + 1)
        stepper(canvas, right, "highest", words.highest_rank(), rank_name(high), down, up)
