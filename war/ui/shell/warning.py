"""Telling the adult about trouble with saved data: on every screen, and again on closing."""

from war.storage import Store
from war.ui.geometry import STRIP, Box
from war.ui.render.text import BOLD
from war.ui.render.theme import AMBER, INK
from war.ui.widgets.canvas import Canvas
from war.words import dialogs
from war.words import saving as words
from war.words.dialogs import Prompt


class SavingWarning:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.text = ""
        """What the strip at the foot of the window says, if there is one."""
        self._unread: list[str] = []
        self._last_read: list[str] = []

    def update(self, locked: bool) -> Prompt | None:
        """Returns any notices to show. Under the lock they wait for an adult."""
        # Asking for them also retries what could not be saved.
        self._unread += self._store.take_notices()
        if not self._store.saving:
            self.text = words.not_saving_locked() if locked else words.not_saving()
        else:
            self.text = words.message_waiting() if locked and self._unread else ""
        if locked or not self._unread:
            return None
        self._last_read, self._unread = self._unread, []
        return dialogs.about_saving(self._last_read)

    def on_closing(self, locked: bool) -> Prompt | None:
        """What the adult has to hear before the window closes, if anything."""
        unsaved = self._store.unsaved()
        notices = self.update(locked)
        if not any(unsaved):
            return dialogs.about_saving(self._unread) if self._unread else notices
        causes = (self._unread or self._last_read)[-1:]
        message = "\n\n".join([words.would_be_lost(*unsaved), *causes])
        return Prompt(words.close_without_saving(), message)

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        strip = Box(0, canvas.window.bottom, canvas.window.w, STRIP + 1)
        canvas.conceal(strip)
        canvas.wash(strip, AMBER)
        line = strip.topmost(STRIP).centred(canvas.measure(self.text, 14, BOLD) + 30, STRIP)
        canvas.icon("warning", line.x + 11, line.cy, 15, INK)
        canvas.text(self.text, line.indented(24), 14, INK, BOLD)
        canvas.tell("warning strip", self.text)
