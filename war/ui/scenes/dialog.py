"""A notice or a question over whatever is on screen."""

from war.ui.render.text import BOLD
from war.ui.render.theme import AMBER, CREAM
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import LEADING, Canvas
from war.ui.widgets.controls import Action
from war.ui.widgets.page import panel
from war.words import controls
from war.words.dialogs import Prompt


class DialogScene(Scene):
    """With `agreed` it is a question, and Enter does not say yes."""

    overlay = True

    def __init__(self, context: Context, prompt: Prompt, agreed: Action | None) -> None:
        super().__init__(context)
        self.prompt = prompt
        self._agreed = agreed

    def enter(self) -> None:
        self.navigator.back()

    def _agree(self) -> None:
        assert self._agreed is not None
        self.navigator.back()
        self._agreed()

    def draw(self, canvas: Canvas) -> None:
        width, size, padding = 480, 16, 22
        height = len(canvas.lines(self.prompt.message, width - 2 * padding, size)) * size * LEADING
        box = panel(canvas, canvas.bounds.inset(10).centred(width, height + 146), padding)
        heading, box = box.cut_top(30, 10)
        row, message = box.cut_bottom(40, 20)
        canvas.icon(self.prompt.icon, heading.x + 12, heading.cy, 24, AMBER)
        canvas.text(self.prompt.heading, heading.indented(34), 21, CREAM, BOLD)
        canvas.paragraph(self.prompt.message, message, size)
        left, right = row.columns(2, 12)
        back = self.navigator.back
        if self._agreed is None:
            button(canvas, right, "ok", controls.ok(), back, "escape", primary=True)
        else:
            button(canvas, left, "cancel", controls.cancel(), back, "escape", primary=True)
            button(canvas, right, "agree", self.prompt.agree, self._agree, "y")
