"""The table, where the game is played."""

from functools import partial

from war.core.rules import Rules
from war.storage import SPEEDS
from war.ui.motion.geometry import Box
from war.ui.motion.layout import bars
from war.ui.play.game import Game
from war.ui.play.pacing import MAX, Pacer
from war.ui.scenes.corner import draw_corner
from war.ui.scenes.navigation import (
    ToReplay,
    ToResult,
)
from war.ui.scenes.scene import Context, Scene
from war.ui.table.scores import draw_unsaved
from war.ui.table.view import TableView
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import BECKONING
from war.ui.widgets.page import BUTTON_HEIGHT, MARGIN
from war.words import controls
from war.words import table as words


class TableScene(Scene):
    arrows_start_focus = False

    def __init__(self, context: Context, game: Game, auto: bool, show_deal: bool) -> None:
        super().__init__(context)
        self.game = game
        self.pacer = Pacer(game)
        self.pacer.auto = auto
        if show_deal:
            self.pacer.show_deal(self.settings)
        self.view = TableView(game.history, self.preferences.seating)
        self._waited = 0.0

    def refresh(self) -> None:
        self.view.seating = self.preferences.seating

    @property
    def title(self) -> str:
        readout = self.pacer.playback.readout
        return words.window_title(readout.round, readout.counts)

    @property
    def rules(self) -> Rules:
        return self.game.history.setup.rules

    def click(self, x: float, y: float) -> None:
        if bars(self.bounds).felt.holds(x, y):
            self.enter()

    def enter(self) -> None:
        self._waited = 0
        self.pacer.click(self.settings)

    def _rewind(self) -> None:
        self.pacer.auto = self.pacer.skipping = False
        self.pacer.playback.finish()
        history = self.game.history
        self.navigator.go(ToReplay(history, history.steps))

    def update(self, seconds: float) -> bool:
        pacer, settings = self.pacer, self.settings
        moving = not pacer.waiting or self._waited < BECKONING
        if moving:
            for name in pacer.update(seconds, settings):
                self.speaker.play(name)
            self._waited = self._waited + seconds if pacer.waiting else 0
            if pacer.finished:
                self.navigator.go(ToResult(self.game))
        return self.view.update(seconds, pacer.playback, settings) or moving

    def spare(self, seconds: float) -> bool:
        return self.view.spare(seconds, self.pacer.playback, self.settings, self.bounds)

    def draw(self, canvas: Canvas) -> None:
        settings = self.settings
        waited = BECKONING if settings.reduced_motion else self._waited
        layout = self.view.draw(
            canvas, self.pacer.playback, settings, waited if self.pacer.waiting else None
        )
        if not self.library.store.saving:
            draw_unsaved(canvas, layout)
        self._draw_buttons(canvas, layout.bottom.inset(MARGIN, 0).centred(1100, BUTTON_HEIGHT))
        draw_corner(canvas, self, layout.top, panel=True)

    def _draw_buttons(self, canvas: Canvas, row: Box) -> None:
        pacer, roomy = self.pacer, row.w >= 800
        rewind, row = row.cut_left(124 if roomy else 58, 10)
        skip, row = row.cut_right(196 if roomy else 170, 10)
        row = row.centred(410, row.h)
        speeds, auto = row.cut_right(196 if roomy else 188, 8)
        action = self._rewind if self.game.history.steps else None
        label = words.rewind()
        button(
            canvas, rewind, "rewind", label, action, "left", "rewind", shown=label if roomy else ""
        )
        running = pacer.auto or pacer.skipping
        label, icon = (controls.pause(), "pause") if running else (words.auto_play(), "play")
        button(canvas, auto, "auto", label, pacer.toggle_auto, "space", icon, primary=True)
        width = 38 if roomy else 36
        for speed in SPEEDS:
            top = speed == MAX
            box, speeds = speeds.cut_left(speeds.w if top else width, 4)
            button(
                canvas,
                box,
                f"speed:{speed}",
                words.speed_spoken(speed),
                partial(self.preferences.change, speed=speed),
                "x" if top else speed,
                chosen=speed == self.settings.speed,
                shown=words.speed(speed),
                show_key=top,
            )
        # Two keys together, because a skip cannot be taken back.
        button(canvas, skip, "skip", words.skip(), pacer.skip, "ctrl+e", "skip" if roomy else None)
