"""Show that set-up is under way: in a small window, else in a notification, and in the terminal."""

import sys
import time
from contextlib import suppress

from war.desktop import dialog
from war.desktop.identity import APP_ID
from war.resources import ASSETS

TITLE = "Setting up War"
DETAIL = "Downloading what it needs. This happens only once."


class Progress:
    def __init__(self, on_desktop: bool) -> None:
        message = f"{TITLE}. {DETAIL}"
        if sys.stderr is not None:
            print(message, file=sys.stderr, flush=True)
        self._window: _Window | None = None
        if on_desktop and dialog.has_desktop():
            try:
                self._window = _Window()
            except Exception:
                # Tk may be missing, or unable to reach the display.
                dialog.notify(message)

    def pause(self) -> None:
        """Wait a moment. Closing the window interrupts, as Ctrl-C does."""
        time.sleep(0.02)
        if self._window is not None:
            self._window.update()

    def close(self) -> None:
        if self._window is not None:
            self._window.close()


class _Window:
    def __init__(self) -> None:
        import tkinter
        from tkinter import ttk

        self._cancelled = False
        self._root = root = tkinter.Tk(className=APP_ID)
        root.withdraw()
        root.title(TITLE)
        root.resizable(False, False)
        root.protocol("WM_DELETE_WINDOW", self._cancel)
        frame = ttk.Frame(root, padding=24)
        frame.pack()
        with suppress(tkinter.TclError):
            icon = tkinter.PhotoImage(data=(ASSETS / "icon.png").read_bytes())
            root.iconphoto(True, icon)
            # Tk drops a picture that Python no longer holds.
            self._picture = icon.subsample(max(1, icon.width() // 64))
            ttk.Label(frame, image=self._picture).pack(side="left", padx=(0, 20))
        ttk.Label(frame, text=TITLE, font="TkCaptionFont").pack(anchor="w")
        ttk.Label(frame, text=DETAIL).pack(anchor="w", pady=(4, 14))
        bar = ttk.Progressbar(frame, mode="indeterminate")
        bar.pack(fill="x")
        bar.start(20)
        root.eval("tk::PlaceWindow . center")
        root.update()

    def update(self) -> None:
        self._root.update()
        if self._cancelled:
            raise KeyboardInterrupt

    def close(self) -> None:
        self._root.destroy()

    def _cancel(self) -> None:
        self._cancelled = True
