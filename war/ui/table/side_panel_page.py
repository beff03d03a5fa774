"""The side panel as a page: for a window with no room beside the table, and for listening to."""

from functools import partial

from war.ui.actions import Command, Keymap
from war.ui.play.game import Game
from war.ui.scenes.scene import Context, Scene
from war.ui.table.side_panel import LEAST_HEIGHT, SidePanel
from war.ui.widgets.blocks import AtMost, Block, Picture
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import Page
from war.words import controls


class SidePanelScene(Scene):
    def __init__(self, context: Context, game: Game, steps: int) -> None:
        """`steps` are those whose results have been shown."""
        super().__init__(context)
        self._seating = game.seating
        self._steps = steps
        self.panel = SidePanel(game.history)
        self._summary = ""

    @property
    def keymap(self) -> Keymap:
        return {"p": Command.BACK}

    def refresh(self) -> None:
        self._seating = self.household.current(self._seating)

    def spare(self, seconds: float) -> bool:
        changed = self.panel.work(self._steps, self.settings.show_spoils, seconds)
        # Once, when the figures have settled, or it would keep interrupting itself.
        if not changed and not self._summary and self.panel.settled:
            self._summary, changed = self.panel.summary(self._steps, self._seating), True
        return changed

    def content(self, canvas: Canvas) -> Block:
        canvas.tell("chances", self._summary)
        draw = partial(self.panel.draw, steps=self._steps, seating=self._seating)
        panel = Picture(draw, height=LEAST_HEIGHT).heightened()
        return Page(controls.side_panel(), AtMost(panel, 480, 560))
