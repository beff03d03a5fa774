"""A notice or a question over whatever is on screen."""

from functools import partial

from war.ui.actions import Action, Callback, Command
from war.ui.render.text import BOLD
from war.ui.render.theme import AMBER, CREAM
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import Block, Column, Grid, Paragraph, Row, icon, space
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import pop_up
from war.words import controls
from war.words.dialogs import Prompt
from war.words.speech import getting_about, key_does, sentences

_WIDTH = 480


class DialogScene(Scene):
    """A notice or, with `agreed`, a question. Enter says yes only if that is harmless."""

    overlay = explains_keys = True

    def __init__(self, context: Context, prompt: Prompt, agreed: Callback | None) -> None:
        super().__init__(context)
        self.prompt = prompt
        self._agreed = agreed

    def do(self, action: Action) -> bool:
        if action is Command.CONFIRM:
            (self._agree if self.prompt.harmless else self.navigator.back)()
        return action is Command.CONFIRM or super().do(action)

    def _agree(self) -> None:
        assert self._agreed is not None
        self.navigator.back()
        self._agreed()

    def answers(self, canvas: Canvas) -> tuple[list[Block], list[str]]:
        """The buttons, and the sentences that name their keys."""
        prompt = self.prompt
        close = partial(Button, action=Command.CONFIRM, key="escape", style=Style.MAIN)
        buttons: list[Block] = [space(), close("ok", controls.ok())]
        keys = [key_does("enter", controls.ok())]
        if prompt.harmless:
            agree = Button("agree", prompt.agree, Command.CONFIRM, "enter", style=Style.MAIN)
            buttons = [Button("cancel", controls.cancel(), self.navigator.back, "escape"), agree]
            keys = [key_does("enter", prompt.agree), key_does("escape", controls.cancel())]
        elif self._agreed is not None:
            agree = Button("agree", prompt.agree, self._agree, "y")
            by_key = key_does(canvas.usable("y"), prompt.agree) or getting_about()
            if prompt.notice:
                buttons[0], keys = agree, [*keys, by_key]
            else:
                buttons = [close("cancel", controls.cancel()), agree]
                keys = [by_key, key_does("escape", controls.cancel())]
        return buttons, keys

    def content(self, canvas: Canvas) -> Block:
        prompt, (buttons, keys) = self.prompt, self.answers(canvas)
        canvas.name = prompt.heading
        canvas.tell("message", sentences(prompt.message, *keys))
        heading = Row(
            icon(prompt.icon, 24, AMBER), Paragraph(prompt.heading, 21, CREAM, BOLD), gap=10
        )
        return pop_up(
            Column(heading, Paragraph(prompt.message, 16), Grid(buttons, 2, 12), gap=16), _WIDTH
        )
