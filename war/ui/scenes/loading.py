"""Playing a saved game up to where it was left, without freezing the window if that takes long."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING

from war.core.errors import InputError
from war.core.history import History
from war.storage import SavedGame
from war.ui.art.text import BOLD
from war.ui.art.theme import CREAM, GOLD, faded
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.charts import share_bar
from war.ui.widgets.page import panel

if TYPE_CHECKING:
    from war.ui.app import App

_AT_ONCE = 5000
_SLICE = 0.014


class Loading(Scene):
    overlay = True

    def __init__(self, app: App, saved: SavedGame, then: Callable[[History], object]) -> None:
        super().__init__(app)
        self._saved = saved
        self._then = then
        self._history = History(saved.setup)

    def begin(self) -> None:
        """An ordinary game is ready before this returns, and the dialog is never seen."""
        self.app.show(self)
        if self._saved.steps <= _AT_ONCE:
            self.update(0, float("inf"))

    def update(self, seconds: float, budget: float = _SLICE) -> bool:
        deadline = perf_counter() + budget
        try:
            while self._history.steps < self._saved.steps:
                if perf_counter() > deadline:
                    return True
                self._history.advance()
        except InputError:
            self.app.store.set_aside(self._saved.id)
            self.app.back()
        else:
            self.app.back()
            self._then(self._history)
        return True

    def draw(self, canvas: Canvas) -> None:
        heading, bar, row = panel(canvas, canvas.bounds.centred(380, 164), 20).rows(3)
        canvas.text("Opening a very long game…", heading, 19, CREAM, BOLD, "centre")
        done = self._history.steps / self._saved.steps
        share_bar(canvas, bar.centred(bar.w, 10), ((done, GOLD), (1 - done, faded(CREAM, 50))))
        button(canvas, row.centred(150, 38), "Cancel", self.app.back, "escape")
