"""The child lock: which keys it lets through, and the long press that opens it."""

from collections.abc import Callable

from war.ui.motion.geometry import Box
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, SOFT, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.shares import share_bar
from war.words import menus as words

HOLD = 3.0
"""Seconds."""
CORNER = Box(0, 0, 48, 44)
KEYS_ANYWHERE = ("ctrl+q", "j")
"""Of the keys that work on every screen, those that the lock leaves alone."""


class ChildLock:
    def __init__(self, unlock: Callable[[], object]) -> None:
        self._unlock = unlock
        self._held: dict[object, float] = {}
        """For how long Esc, the mouse and each finger have been down."""

    def hold(self, what: object) -> None:
        self._held[what] = 0

    def let_go(self, what: object) -> bool:
        """Returns whether that was holding it."""
        return self._held.pop(what, None) is not None

    def let_go_of_all(self) -> None:
        self._held = {}

    def update(self, seconds: float) -> bool:
        """Returns whether the picture may have changed."""
        if not self._held:
            return False
        self._held = {what: held + seconds for what, held in self._held.items()}
        if max(self._held.values()) >= HOLD:
            self.let_go_of_all()
            self._unlock()
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._held:
            text = words.keep_holding()
            box = Box(4, 4, CORNER.w + canvas.measure(text, 15, SEMIBOLD) + 16, CORNER.h)
            canvas.plate(box, canvas.look.panel, 14, GOLD)
            label, bar = box.inset(12, 7).indented(CORNER.w - 12).cut_top(20, 3)
            canvas.text(text, label, 15, CREAM, SEMIBOLD)
            done = max(self._held.values()) / HOLD
            share_bar(canvas, bar, ((done, GOLD), (1 - done, faded(CREAM, 50))))
        else:
            canvas.disc(CORNER.cx + 2, CORNER.cy + 2, 30, faded(canvas.look.panel, 200))
        canvas.icon("lock", CORNER.cx + 2, CORNER.cy + 2, 18, GOLD if self._held else SOFT)
