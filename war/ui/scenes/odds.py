"""Playing thousands of games, to see what chance looks like."""

from dataclasses import replace
from functools import partial

from war.core.rules import OPTIONS, PRESETS, Rules, preset_of
from war.core.shuffle import MAX_DEAL
from war.inputs import random_deal
from war.odds.survey import Survey
from war.ui.motion.geometry import Box
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM, GOLD, SOFT, faded
from war.ui.scenes.navigation import ToHouseRules
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets import survey_charts
from war.ui.widgets.buttons import button, choice
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import page, panel
from war.ui.widgets.shares import share_bar
from war.words import controls, options
from war.words import odds as words
from war.words.game import preset_name

_SLICE = 0.008
_REFRESH = 0.35
"""Seconds between redraws of the charts while games are played, so that they do not flicker."""


class OddsScene(Scene):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules
        self._last_game = self.library.store.last_finished()
        self.survey: Survey | None = None
        self.summary: survey_charts.Summary | None = None
        self.running = False
        self._first_deal = 1
        self._stale = 0.0

    def _choose(self, rules: Rules) -> None:
        if rules != self._rules:
            self._rules, self.survey, self.summary, self.running = rules, None, None, False

    def _choose_preset(self, name: str | None) -> None:
        if name is None:
            self.navigator.go(ToHouseRules(self._rules, self._choose))
        else:
            self._choose(replace(PRESETS[name], seats=self._rules.seats))

    def _choose_seats(self, seats: int) -> None:
        self._choose(replace(self._rules, seats=seats))

    def _start(self, games: int) -> None:
        # New deals each time: that two runs differ a little is part of the lesson.
        self._first_deal = min(random_deal(), MAX_DEAL - games + 1)
        self.survey = Survey(self._rules, games, self._first_deal)
        self.running, self._stale = True, _REFRESH

    def _stop(self) -> None:
        self.running = False
        self._summarise()

    def _summarise(self) -> None:
        self._stale = 0
        if self.survey is not None and self.survey.tally.games:
            self.summary = survey_charts.summarise(self.survey.tally)

    def update(self, seconds: float) -> bool:
        if not self.running or self.survey is None:
            return False
        self.survey.work(_SLICE)
        self._stale += seconds
        if self.survey.done:
            self._stop()
        elif self._stale >= _REFRESH:
            self._summarise()
        return True

    def draw(self, canvas: Canvas) -> None:
        tall = canvas.bounds.h > 860
        body, footer = page(canvas, words.title(), self.navigator.back, 900 if tall else 560)
        presets, body = body.cut_top(34, 10)
        seats, presets = presets.cut_right(140, 12)
        canvas.icon("people", seats.x + 9, seats.cy, 20, SOFT)
        names = {name: preset_name(name) for name in PRESETS} | {None: words.house_rules()}
        chosen = preset_of(self._rules)
        choice(canvas, presets, "preset", controls.rules(), names, chosen, self._choose_preset)
        counts = {count: str(count) for count in OPTIONS["seats"].kind.offered}
        label = options.option("seats", self._rules).name
        choice(
            canvas,
            seats.indented(24),
            "seats",
            label,
            counts,
            self._rules.seats,
            self._choose_seats,
        )
        if self.summary is None:
            _draw_invitation(canvas, panel(canvas, body))
        else:
            self._draw_charts(canvas, body, self.summary, tall)
        self._draw_footer(canvas, footer)

    def _draw_charts(
        self, canvas: Canvas, body: Box, summary: survey_charts.Summary, tall: bool
    ) -> None:
        wins, body = body.cut_top(76, 8)
        lengths, aces = body.rows(2, 10) if tall else body.cut_left(body.w * 0.58, 10)
        mine = self._last_game
        survey_charts.draw_wins(canvas, panel(canvas, wins, 11), summary)
        survey_charts.draw_lengths(canvas, panel(canvas, lengths, 12), summary, mine, self._rules)
        survey_charts.draw_aces(canvas, panel(canvas, aces, 12), summary)

    def _draw_footer(self, canvas: Canvas, row: Box) -> None:
        survey = self.survey
        if self.running and survey is not None:
            cancel, row = row.cut_right(140, 14)
            count, bar = row.cut_right(130, 10)
            done = survey.tally.games / survey.games
            share_bar(canvas, bar.centred(bar.w, 12), ((done, GOLD), (1 - done, faded(CREAM, 50))))
            canvas.text(words.progress(survey.tally.games, survey.games), count, 15, align="right")
            button(canvas, cancel, "cancel", controls.cancel(), self._stop, "c", "close")
            return
        many, row = row.cut_right(190, 8)
        few, note = row.cut_right(170, 12)
        button(canvas, few, "play-few", words.play(1000), partial(self._start, 1000), "1")
        start = partial(self._start, 10_000)
        button(canvas, many, "play-many", words.play(10_000), start, "enter", primary=True)
        if survey is not None and self.summary is not None:
            canvas.text(words.sample(survey.tally.games, self._first_deal), note, 14, SOFT)


def _draw_invitation(canvas: Canvas, box: Box) -> None:
    picture, box = box.centred(420, 190).cut_top(70, 8)
    heading, text = box.cut_top(30, 8)
    canvas.icon("dice", picture.cx, picture.cy, 60, GOLD)
    canvas.text(words.invitation_heading(), heading, 20, CREAM, BOLD, "centre")
    canvas.paragraph(words.invitation(), text, 16, SOFT, "centre")
