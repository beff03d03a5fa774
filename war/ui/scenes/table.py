"""The table, where the game is played."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from war.core.rules import Rules
from war.storage import SPEEDS
from war.ui.game import Game
from war.ui.geometry import Box
from war.ui.layout import bars
from war.ui.pacing import MAX, Pacer
from war.ui.scenes.corner import draw_corner
from war.ui.scenes.replay import Replay
from war.ui.scenes.result import Result
from war.ui.scenes.scene import Scene
from war.ui.table.scores import draw_unsaved
from war.ui.table.view import TableView
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import BECKONING
from war.ui.widgets.page import BUTTON_HEIGHT, MARGIN

if TYPE_CHECKING:
    from war.ui.app import App


class Table(Scene):
    arrows_start_focus = False

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.pacer = Pacer(game)
        self.view = TableView(game.history)
        self._waited = 0.0

    @property
    def title(self) -> str:
        return self.pacer.playback.readout.title

    @property
    def rules(self) -> Rules:
        return self.game.history.setup.rules

    def click(self, x: float, y: float) -> None:
        if bars(self.app.bounds)[1].holds(x, y):
            self.enter()

    def enter(self) -> None:
        self._waited = 0
        self.pacer.click(self.app.settings)

    def _rewind(self) -> None:
        self.pacer.auto = self.pacer.skipping = False
        self.pacer.playback.finish()
        history = self.game.history
        self.app.show(Replay(self.app, history, history.steps))

    def update(self, seconds: float) -> bool:
        pacer, settings = self.pacer, self.app.settings
        moving = not pacer.waiting or self._waited < BECKONING
        if moving:
            for name in pacer.update(seconds, settings):
                self.app.speaker.play(name)
            self._waited = self._waited + seconds if pacer.waiting else 0
            if pacer.finished:
                self.app.reset(Result(self.app, self.game))
        return self.view.update(seconds, pacer.playback, settings) or moving

    def spare(self, seconds: float) -> bool:
        return self.view.spare(seconds, self.pacer.playback, self.app.settings)

    def draw(self, canvas: Canvas) -> None:
        settings = self.app.settings
        waited = BECKONING if settings.reduced_motion else self._waited
        layout = self.view.draw(
            canvas, self.pacer.playback, settings, waited if self.pacer.waiting else None
        )
        if not self.app.store.saving:
            draw_unsaved(canvas, layout)
        self._draw_buttons(canvas, layout.bottom.inset(MARGIN, 0).centred(1100, BUTTON_HEIGHT))
        draw_corner(canvas, self.app, layout.top, panel=True)

    def _draw_buttons(self, canvas: Canvas, row: Box) -> None:
        pacer, roomy = self.pacer, row.w >= 800
        rewind, row = row.cut_left(124 if roomy else 58, 10)
        skip, row = row.cut_right(196 if roomy else 170, 10)
        auto, speeds = row.centred(410, row.h).cut_right(196 if roomy else 188, 8)[::-1]
        action = self._rewind if self.game.history.steps else None
        button(canvas, rewind, "Rewind" * roomy, action, "left", "rewind", name="Rewind")
        running = pacer.auto or pacer.skipping
        label, icon = ("Pause", "pause") if running else ("Auto-play", "play")
        button(canvas, auto, label, pacer.toggle_auto, "space", icon, primary=True, name="Auto")
        for speed in SPEEDS:
            top = speed == MAX
            box, speeds = speeds.cut_left(speeds.w if top else 36 + 2 * roomy, 4)
            button(
                canvas,
                box,
                "Max" if top else f"{speed}×",
                partial(self.app.change, speed=speed),
                "x" if top else speed,
                chosen=speed == self.app.settings.speed,
                show_key=top,
            )
        # Two keys together, because a skip cannot be taken back.
        button(canvas, skip, "Skip to the end", pacer.skip, "ctrl+e", "skip" if roomy else None)
