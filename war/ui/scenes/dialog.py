"""A notice or a question over whatever is on screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.ui.art.text import BOLD
from war.ui.art.theme import AMBER, CREAM
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import LEADING, Canvas
from war.ui.widgets.controls import Action
from war.ui.widgets.page import panel

if TYPE_CHECKING:
    from war.ui.app import App


class Dialog(Scene):
    """With `agree`, a label and what it does, it is a question, and Enter does not say yes."""

    overlay = True

    def __init__(
        self, app: App, heading: str, message: str, agree: tuple[str, Action] | None = None
    ) -> None:
        super().__init__(app)
        self.heading = heading
        self.message = message
        self._agree = agree

    def enter(self) -> None:
        self.app.back()

    def _accept(self, action: Action) -> None:
        self.app.back()
        action()

    def draw(self, canvas: Canvas) -> None:
        width, size, padding = 480, 16, 22
        height = len(canvas.lines(self.message, width - 2 * padding, size)) * size * LEADING
        box = panel(canvas, canvas.bounds.inset(10).centred(width, height + 146), padding)
        heading, box = box.cut_top(30, 10)
        row, message = box.cut_bottom(40, 20)
        canvas.icon("warning", heading.x + 12, heading.cy, 24, AMBER)
        canvas.text(self.heading, heading.cut_left(34)[1], 21, CREAM, BOLD)
        canvas.paragraph(self.message, message, size)
        left, right = row.columns(2, 12)
        if self._agree is None:
            button(canvas, right, "OK", self.app.back, "escape", primary=True)
        else:
            label, action = self._agree
            button(canvas, left, "Cancel", self.app.back, "escape", primary=True)
            button(canvas, right, label, lambda: self._accept(action), "y")
