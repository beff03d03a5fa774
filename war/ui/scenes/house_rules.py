"""Every option, one to a row."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from war.core.cards import ACE, LOWEST
from war.core.errors import InputError, printable
from war.core.rules import OPTIONS, Pickup, Rules
from war.core.words import rank_name
from war.ui import rule_words
from war.ui.art.text import SEMIBOLD
from war.ui.art.theme import AMBER, CREAM, SOFT
from war.ui.geometry import Box
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import choice, field, stepper
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Field
from war.ui.widgets.page import page, panel

if TYPE_CHECKING:
    from war.ui.app import App

_LIMITS = {3: "3", 25: "25", 100: "100", 1000: "1,000", None: "No limit"}


class HouseRules(Scene):
    """Each change is passed to `changed` at once."""

    def __init__(self, app: App, rules: Rules, changed: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self._rules = rules
        self._changed = changed
        self.problem = ""
        other = "" if rules.limit in _LIMITS else str(rules.limit)
        self.limit = Field(other, lambda text: printable(text)[:9], self._limit_typed)

    @property
    def rules(self) -> Rules:
        return self._rules

    def _set(self, option: str, value: Any) -> None:
        self._rules = replace(self._rules, **{option: value})
        self._changed(self._rules)

    def _limit_chosen(self, limit: int | None) -> None:
        self.limit.set("")
        self._set("limit", limit)

    def _limit_typed(self, text: str) -> None:
        self.problem = ""
        try:
            if text:
                self._set("limit", OPTIONS["limit"].read(text))
        except InputError as error:
            self.problem = f"The {error}."

    def draw(self, canvas: Canvas) -> None:
        rules = self._rules
        body, _ = page(canvas, "House rules", self.app.back, 470, footer=False)
        down, pickup, short, limit, deck = panel(canvas, body.centred(720, body.h)).rows(5)

        box = _row(canvas, down, "Cards face down", rule_words.war_sentence(rules))
        counts = {count: str(count) for count in OPTIONS["face-down"].kind.offered}
        choice(canvas, box, "Face down", counts, rules.face_down, partial(self._set, "face_down"))

        warning = rule_words.UNFAIR_PICKUP if rules.pickup is Pickup.PLAYER_FIRST else ""
        box = _row(canvas, pickup, "Picking up", rule_words.PICKUP_SENTENCES[rules.pickup], warning)
        names = rule_words.PICKUP_NAMES
        choice(canvas, box, "Pickup", names, rules.pickup, partial(self._set, "pickup"))

        box = _row(canvas, short, "Short of cards", rule_words.SHORT_SENTENCES[rules.short])
        choice(
            canvas, box, "Short", rule_words.SHORT_NAMES, rules.short, partial(self._set, "short")
        )

        box = _row(canvas, limit, "Round limit", rule_words.limit_sentence(rules), self.problem)
        entry, box = box.cut_right(96, 5)
        choice(canvas, box, "Limit", _LIMITS, rules.limit, self._limit_chosen)
        field(canvas, entry, "Limit", self.limit, "Other…", lit=rules.limit not in _LIMITS)

        self._draw_ranks(canvas, _row(canvas, deck, "Deck", rule_words.deck_sentence(rules)))

    def _draw_ranks(self, canvas: Canvas, box: Box) -> None:
        def moved(low: int, high: int) -> Callable[[], None] | None:
            return partial(self._set, "ranks", (low, high)) if LOWEST <= low < high <= ACE else None

        low, high = self._rules.ranks
        left, right = box.columns(2, 60)
        stepper(canvas, left, "Lowest", rank_name(low), moved(low - 1, high), moved(low + 1, high))
        canvas.text("to", box.centred(50, box.h), 15, SOFT, align="centre")
        name = rank_name(high)
        stepper(canvas, right, "Highest", name, moved(low, high - 1), moved(low, high + 1))


def _row(canvas: Canvas, box: Box, name: str, meaning: str, warning: str = "") -> Box:
    """Draw an option's name and meaning, and return the room for its controls."""
    label, box = box.centred(box.w, 58).cut_left(126, 8)
    controls, note = box.cut_top(35, 4)
    canvas.text(name, label.cut_top(35)[0], 16, CREAM, SEMIBOLD)
    if warning:
        canvas.icon("warning", note.x + 8, note.cy, 15, AMBER)
        canvas.text(warning, note.cut_left(22)[1], 13.5, AMBER, SEMIBOLD)
    else:
        canvas.text(meaning, note, 13.5, SOFT)
    return controls
