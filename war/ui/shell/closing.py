"""The question that comes before the window closes on something that is not saved."""

from war.ui.actions import Action, Command
from war.ui.scenes.dialog import DialogScene
from war.ui.scenes.scene import Context
from war.ui.widgets.blocks import Block
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.words import saving as words
from war.words.dialogs import Prompt
from war.words.speech import key_does

_SEEN = 0.4
"""Seconds. One click on the window's cross can come as two events, and a double-click as more."""


class ClosingScene(DialogScene):
    """Asks before closing. Closing again says yes, and works under the lock too."""

    def __init__(self, context: Context, prompt: Prompt) -> None:
        super().__init__(context, prompt, None)
        self._age = 0.0

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return False

    def do(self, action: Action) -> bool:
        if action is Command.QUIT and self._age >= _SEEN:
            self.navigator.quit()
        return action is Command.QUIT or super().do(action)

    def answers(self, canvas: Canvas) -> tuple[list[Block], list[str]]:
        close = Button("close", words.close_anyway(), Command.QUIT, "ctrl+q")
        stay = Button("stay", words.keep_open(), Command.CONFIRM, "enter", style=Style.MAIN)
        return [close, stay], [key_does("enter", stay.label), key_does("ctrl+q", close.label)]
