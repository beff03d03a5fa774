"""Who won and why."""

from functools import partial

from war.core.rules import Rules
from war.core.state import SEATS, Seat
from war.odds.turning import turning_point
from war.ui.motion.easing import overshoot
from war.ui.motion.geometry import Box
from war.ui.motion.layout import bars
from war.ui.play.game import Game
from war.ui.render.text import BLACK, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, SEAT_COLOURS, SHADE, SOFT
from war.ui.scenes.corner import draw_corner
from war.ui.scenes.navigation import (
    ToDeck,
    ToNewGame,
    ToReplay,
)
from war.ui.scenes.scene import Context, Scene
from war.ui.table.scores import draw_heading
from war.ui.widgets import confetti
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.charts import cards_over_time, series_of
from war.ui.widgets.emblems import draw_display_text, draw_seat
from war.ui.widgets.page import BUTTON_HEIGHT, MARGIN, panel
from war.words import controls, numbers
from war.words import past as words
from war.words import table as table_words
from war.words.game import explanation

_QUIET = 0.6
_ENTRANCE = 0.45


class ResultScene(Scene):
    """Nothing that plays a card leaves this screen: not the felt, nor Enter, nor Space."""

    arrows_start_focus = False

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        rounds = game.history.rounds
        self._series = series_of(game.history, len(rounds))
        self._turning_point = turning_point(game.history)
        self._biggest_war = max((done.stake for done in rounds if done.wars), default=0)
        self._age = 0.0
        self._deaf_until = _QUIET
        self.speaker.play({None: "draw", Seat.PLAYER: "win"}.get(game.winner, "loss"))

    @property
    def title(self) -> str:
        state = self.game.history.state
        return table_words.final_title(
            state.rounds, state.counts, self.preferences.seating, self.game.winner
        )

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
        return self.game.winner is Seat.PLAYER and not self.settings.reduced_motion

    def draw(self, canvas: Canvas) -> None:
        top, felt, bottom = bars(canvas.bounds)
        canvas.wash(top, SHADE)
        canvas.wash(bottom, SHADE)
        draw_heading(canvas, top, words.game_over(), self.game.history.setup)
        body = felt.inset(MARGIN, 10).centred(760, 600)
        verdict, body = body.cut_top(body.h * 0.34)
        self._draw_verdict(canvas, verdict)
        reason, body = body.cut_top(30, 8)
        why = explanation(self.preferences.seating, self.game.history.state)
        canvas.text(why, reason, 18, CREAM, SEMIBOLD, "centre")
        self._draw_story(canvas, panel(canvas, body))
        self._draw_buttons(canvas, bottom.inset(MARGIN, 0).centred(600, BUTTON_HEIGHT))
        draw_corner(canvas, self, top)
        if self._celebrating:
            confetti.draw_confetti(canvas, self._age)

    def _draw_verdict(self, canvas: Canvas, box: Box) -> None:
        winner, settings = self.game.winner, self.settings
        grown = 1 if settings.reduced_motion else 0.5 + 0.5 * overshoot(self._age / _ENTRANCE)
        side = min(170, box.w * 0.23)
        headline = words.headline(self.preferences.seating, winner)
        size = min(box.h * 0.5, 40 * (box.w - 2 * side - 16) / canvas.measure(headline, 40, BLACK))
        colour = AMBER if winner is Seat.PLAYER else CREAM
        draw_display_text(canvas, headline, box.cx, box.cy, size, colour, round(grown, 3))
        for seat, place in zip(SEATS, (box.leftmost(side), box.rightmost(side)), strict=True):
            name, place = place.cut_bottom(22)
            size = min(place.h, 150) * (0.66 if seat is winner else 0.46)
            y = place.bottom - size / 2 - 2
            draw_seat(canvas, seat, place.cx, y, size)
            if seat is winner:
                canvas.icon("crown", place.cx, y - size * 0.72, size * 0.6, GOLD)
            count = self.game.history.state.counts[seat]
            label = words.final_count(self.preferences.seating, seat, count)
            canvas.text(label, name, 15, CREAM, SEMIBOLD, "centre")

    def _draw_story(self, canvas: Canvas, box: Box) -> None:
        state = self.game.history.state
        figures, box = box.cut_left(104, 14)
        facts = {
            words.rounds_label(state.rounds): state.rounds,
            words.wars_label(state.wars): state.wars,
        }
        if self._biggest_war:
            facts[words.biggest_war_label(self._biggest_war)] = self._biggest_war
        rows = figures.rows(len(facts))
        for (label, value), row in zip(facts.items(), rows, strict=True):
            number, words_below = row.centred(row.w, 46).cut_top(30)
            canvas.text(numbers.whole(value), number, 27, SEAT_COLOURS[0], BLACK, "centre")
            canvas.text(label, words_below, 13, SOFT, align="centre")
        heading, chart = box.cut_top(18, 6)
        title, key = heading.cut_left(140)
        canvas.text(table_words.cards_over_time(), title, 14, CREAM, SEMIBOLD)
        wars, key = key.cut_right(24, 22)
        canvas.disc(wars.x - 6, wars.cy + 1, 5, CREAM)
        canvas.text(table_words.war_mark(), wars, 13, SOFT, align="right")
        if self._turning_point is not None:
            note = words.turning_point(self._turning_point.number)
            key = key.rightmost(min(key.w - 22, canvas.measure(note, 13)))
            canvas.icon("star", key.x - 10, key.cy, 13, CREAM)
            canvas.text(note, key, 13, SOFT, align="right")
        cards_over_time(canvas, chart, self._series, self._turning_point)

    def _draw_buttons(self, canvas: Canvas, row: Box) -> None:
        go, history = self.navigator.go, self.game.history
        replay, again, new = row.columns(3, 10)
        watch = partial(go, ToReplay(history)) if history.steps else None
        button(canvas, replay, "replay", controls.replay(), watch, "left", "rewind")
        repeat = partial(go, ToNewGame(history.setup))
        button(canvas, again, "again", words.same_deal(), repeat, "a", "replay")
        shuffle = partial(go, ToDeck(self.rules))
        button(canvas, new, "new-game", controls.new_game(), shuffle, "n", "cards", primary=True)
