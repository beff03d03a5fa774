"""Who won and why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.core import words
from war.core.rules import Rules
from war.core.state import SEATS, Seat
from war.odds.turning import turning_point
from war.ui.art.text import BLACK, SEMIBOLD
from war.ui.art.theme import AMBER, CREAM, GOLD, SEAT_COLOURS, SHADE, SOFT
from war.ui.easing import overshoot
from war.ui.game import Game
from war.ui.geometry import Box
from war.ui.layout import bars
from war.ui.readout import Readout
from war.ui.scenes.corner import draw_corner
from war.ui.scenes.replay import Replay
from war.ui.scenes.scene import Scene
from war.ui.table import confetti
from war.ui.table.scores import draw_heading, seat_name
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.charts import cards_over_time, series_of
from war.ui.widgets.emblems import draw_display_text, draw_seat
from war.ui.widgets.page import BUTTON_HEIGHT, MARGIN, panel

if TYPE_CHECKING:
    from war.ui.app import App

_QUIET = 0.6
_ENTRANCE = 0.45


class Result(Scene):
    """Nothing that plays a card leaves this screen: not the felt, nor Enter, nor Space."""

    arrows_start_focus = False

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game = game
        rounds = game.history.rounds
        self._series = series_of(game.history, len(rounds))
        self._turning_point = turning_point(game.history)
        self._biggest_war = max((done.stake for done in rounds if done.wars), default=0)
        self._age = 0.0
        self._deaf_until = _QUIET
        app.speaker.play("win" if game.winner is Seat.PLAYER else "loss")

    @property
    def title(self) -> str:
        state = self.game.history.state
        readout = Readout(round=state.rounds, counts=state.counts)
        return f"{readout.title} - {words.verdict(self.game.winner)}"

    @property
    def rules(self) -> Rules:
        return self.game.history.setup.rules

    def press(self, x: float, y: float) -> None:
        # A run of clicks that began on the table ends before any button listens.
        if self._age < self._deaf_until:
            self._deaf_until = self._age + _QUIET
        else:
            super().press(x, y)

    def update(self, seconds: float) -> bool:
        moving = self._age < (confetti.SECONDS if self._celebrating else _ENTRANCE)
        self._age += seconds
        return moving

    @property
    def _celebrating(self) -> bool:
        return self.game.winner is Seat.PLAYER and not self.app.settings.reduced_motion

    def draw(self, canvas: Canvas) -> None:
        top, felt, bottom = bars(canvas.bounds)
        canvas.wash(top, SHADE)
        canvas.wash(bottom, SHADE)
        draw_heading(canvas, top, "Game over", self.game.history.setup)
        body = felt.inset(MARGIN, 10).centred(760, 600)
        verdict, body = body.cut_top(body.h * 0.34)
        self._draw_verdict(canvas, verdict)
        reason, body = body.cut_top(30, 8)
        canvas.text(self.game.explanation, reason, 18, CREAM, SEMIBOLD, "centre")
        self._draw_story(canvas, panel(canvas, body))
        self._draw_buttons(canvas, bottom.inset(MARGIN, 0).centred(600, BUTTON_HEIGHT))
        draw_corner(canvas, self.app, top)
        if self._celebrating:
            confetti.draw_confetti(canvas, self._age)

    def _draw_verdict(self, canvas: Canvas, box: Box) -> None:
        winner, settings = self.game.winner, self.app.settings
        grown = 1 if settings.reduced_motion else 0.5 + 0.5 * overshoot(self._age / _ENTRANCE)
        side = min(170, box.w * 0.23)
        headline = words.verdict(winner) + "!" * (winner is Seat.PLAYER)
        size = min(box.h * 0.5, 40 * (box.w - 2 * side - 16) / canvas.measure(headline, 40, BLACK))
        colour = AMBER if winner is Seat.PLAYER else CREAM
        draw_display_text(canvas, headline, box.cx, box.cy, size, colour, round(grown, 3))
        for seat, place in zip(SEATS, (box.cut_left(side)[0], box.cut_right(side)[0]), strict=True):
            name, place = place.cut_bottom(22)
            size = min(place.h, 150) * (0.66 if seat is winner else 0.46)
            y = place.bottom - size / 2 - 2
            draw_seat(canvas, seat, place.cx, y, size)
            if seat is winner:
                canvas.icon("crown", place.cx, y - size * 0.72, size * 0.6, GOLD)
            count = self.game.history.state.counts[seat]
            label = f"{seat_name(seat, settings.name)} · {count}"
            canvas.text(label, name, 15, CREAM, SEMIBOLD, "centre")

    def _draw_story(self, canvas: Canvas, box: Box) -> None:
        state = self.game.history.state
        figures, box = box.cut_left(104, 14)
        facts = {
            "round" if state.rounds == 1 else "rounds": state.rounds,
            "war" if state.wars == 1 else "wars": state.wars,
        }
        if self._biggest_war:
            facts["cards in biggest war"] = self._biggest_war
        rows = figures.rows(len(facts))
        for (label, value), row in zip(facts.items(), rows, strict=True):
            number, words_below = row.centred(row.w, 46).cut_top(30)
            canvas.text(f"{value:,}", number, 27, SEAT_COLOURS[0], BLACK, "centre")
            canvas.text(label, words_below, 13, SOFT, align="centre")
        heading, chart = box.cut_top(18, 6)
        title, key = heading.cut_left(140)
        canvas.text("Your cards over time", title, 14, CREAM, SEMIBOLD)
        wars, key = key.cut_right(24, 22)
        canvas.disc(wars.x - 6, wars.cy + 1, 5, CREAM)
        canvas.text("war", wars, 13, SOFT, align="right")
        if self._turning_point is not None:
            note = f"Turning point: ahead for good from round {self._turning_point.number:,}"
            key = key.cut_right(min(key.w - 22, canvas.measure(note, 13)))[0]
            canvas.icon("star", key.x - 10, key.cy, 13, CREAM)
            canvas.text(note, key, 13, SOFT, align="right")
        cards_over_time(canvas, chart, self._series, self._turning_point)

    def _draw_buttons(self, canvas: Canvas, row: Box) -> None:
        app, history = self.app, self.game.history
        replay, again, new = row.columns(3, 10)
        watch = (lambda: app.show(Replay(app, history, 0))) if history.steps else None
        button(canvas, replay, "Replay", watch, "left", "rewind")
        button(
            canvas, again, "Same deal again", lambda: app.start_game(history.setup), "a", "replay"
        )
        button(
            canvas, new, "New game", lambda: app.show_deck(self.rules), "n", "cards", primary=True
        )
