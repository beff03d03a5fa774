"""The child lock: the actions that it lets through, and the long press that opens it."""

from collections import defaultdict

from war.ui.actions import (
    DIRECTIONS,
    Action,
    Callback,
    Command,
    Decision,
    Digit,
    Play,
    Scroll,
)
from war.ui.geometry import Box
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, SOFT, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.shares import progress_bar
from war.words import menus as words

HOLD = 3.0
"""Seconds."""
CORNER = Box(0, 0, 48, 44)

_FOR_A_CHILD = {
    *(Command.CONFIRM, Command.NEXT, Command.PREVIOUS, *DIRECTIONS),
    *(Command.ERASE, Command.DELETE, Command.ERASE_ALL, Command.PLAY_AGAIN),
    *(Command.SAY_COUNTS, Command.SAY_AGAIN, Command.SHOW_KEYS, Command.QUIT),
}


def under_lock(action: Action) -> Action | None:
    """What an action comes to under the lock: playing, answering, listening, or nothing."""
    match action:
        case Command.AUTO_PLAY:
            return Command.CONFIRM
        case Command():
            return action if action in _FOR_A_CHILD else None
        case Play() | Decision() | Digit() | Scroll():
            return action
    return None


class Padlock:
    """Opens when Esc or the corner is held alone, since a resting hand presses more."""

    def __init__(self, unlock: Callback) -> None:
        self._unlock = unlock
        self._down: defaultdict[str, dict[int, bool]] = defaultdict(dict)
        """By device, the keys or fingers that are down, and whether each is on the padlock."""
        self._held = 0.0

    def press(self, device: str, which: int, on_it: bool) -> None:
        self._down[device][which] = on_it

    def slide_off(self, device: str, which: int) -> None:
        if which in self._down[device]:
            self._down[device][which] = False

    def let_go(self, device: str, which: int) -> None:
        self._down[device].pop(which, None)

    def let_go_of_all(self) -> None:
        self._down.clear()

    def update(self, seconds: float) -> bool:
        """Returns whether the picture may have changed."""
        before = self._held
        holding = any(list(down.values()) == [True] for down in self._down.values())
        self._held = self._held + seconds if holding else 0
        if self._held >= HOLD:
            self.let_go_of_all()
            self._unlock()
        return self._held != before

    def draw(self, canvas: Canvas) -> None:
        if self._held:
            text = words.keep_holding()
            box = Box(4, 4, CORNER.w + canvas.measure(text, 15, SEMIBOLD) + 16, CORNER.h)
            canvas.plate(box, canvas.look.panel, 14, GOLD)
            label, bar = box.inset(12, 7).indented(CORNER.w - 12).cut_top(20, 3)
            canvas.text(text, label, 15, CREAM, SEMIBOLD)
            progress_bar(self._held / HOLD).draw(canvas, bar)
        else:
            canvas.disc(CORNER.cx + 2, CORNER.cy + 2, 30, faded(canvas.look.panel, 200))
        canvas.icon("lock", CORNER.cx + 2, CORNER.cy + 2, 18, GOLD if self._held else SOFT)
