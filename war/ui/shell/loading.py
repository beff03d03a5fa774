"""Playing a saved game up to where it was left, without freezing the window if that takes long."""

from collections.abc import Callable
from time import perf_counter

from war.core.errors import InputError
from war.core.history import History
from war.storage import Plan, SavedGame
from war.ui.actions import Command
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import Block, Column, Paragraph, Row
from war.ui.widgets.buttons import Button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import pop_up
from war.ui.widgets.shares import progress_bar
from war.words import controls, dialogs
from war.words.game import window_title

_AT_ONCE = 5000
_SLICE = 0.014


class LoadingScene(Scene):
    def __init__(
        self, context: Context, saved: SavedGame, then: Callable[[History], object], overlay: bool
    ) -> None:
        """`overlay` is false at a launch, when there is no screen to lie over."""
        super().__init__(context)
        self.overlay = overlay
        self._saved = saved
        self._then = then
        self._history = History(saved.setup)
        self._damaged = False
        self.quick = saved.steps <= _AT_ONCE
        """Whether it loads so soon that this scene need not be shown."""

    @property
    def window_title(self) -> str | None:
        saved = self._saved
        return None if self.overlay else window_title(saved.seating, 0, self._history.dealt.scores)

    @property
    def about(self) -> Plan | None:
        return None if self.overlay else self._saved.plan

    def load(self, seconds: float) -> History | None:
        """Work for about that long, and return the game if it is ready."""
        deadline = perf_counter() + seconds
        try:
            while self._history.steps < self._saved.steps:
                if perf_counter() > deadline:
                    return None
                self._history.replay(self._saved.choices)
            # A damaged choice may be one that could have been made, but it leads elsewhere.
            self._damaged = (
                bool(self._saved.choices) and self._history.state.counts != self._saved.counts
            )
        except InputError:
            self._damaged = True
        if self._damaged:
            self.store.set_aside(self._saved.id)
        return None if self._damaged else self._history

    def update(self, seconds: float) -> bool:
        if history := self.load(_SLICE):
            self._then(history)
        elif self._damaged:
            self.navigator.back()
        return True

    def content(self, canvas: Canvas) -> Block:
        canvas.name = dialogs.loading()
        cancel = Button("cancel", controls.cancel(), Command.BACK, "escape")
        parts = Column(
            Paragraph(dialogs.loading(), 19, CREAM, BOLD, "centre"),
            progress_bar(self._history.steps / self._saved.steps),
            None if self.settings.child_lock else Row(cancel),
            gap=22,
        )
        return pop_up(parts, 380)
