"""Tell the player about an error, wherever they are looking.

play.pyw loads this file on its own to say that Python is too old. So it imports nothing from the
game, and keeps to what Python 3.6 can run.
"""

import os
import sys
from contextlib import suppress

TITLE = "War"

# Where desktops send the output of the programs that they start.
_SESSION_OUTPUT = ("/dev/null", "/.xsession-errors", "-session.log")
_VIRTUAL_CONSOLE = "/dev/tty"
_ERROR_ICON_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR | MB_SETFOREGROUND


def show_error(message: str) -> None:
    """Print `message`. If nobody would see that, also show it in a dialog until it is closed."""
    if sys.stderr is not None:
        with suppress(OSError, ValueError):
            print(message, file=sys.stderr, flush=True)
    if stderr_is_unseen():
        # A file name that is not valid text cannot be handed to a dialog as it is.
        _show_dialog(message.encode(errors="replace").decode().replace("\0", ""))


def stderr_is_unseen() -> bool:
    """Whether this looks like a start from a desktop. A pipe or a file of one's own is seen."""
    if sys.stderr is None:
        return True
    if sys.platform == "win32":
        return False
    try:
        descriptor = sys.stderr.fileno()
        stream = os.fstat(descriptor)
    except (OSError, ValueError):
        return False
    if os.path.samestat(stream, os.stat(os.devnull)):  # noqa: PTH116
        return True
    if os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}":
        return True
    target = os.path.realpath(f"/proc/self/fd/{descriptor}")
    return target.endswith(_SESSION_OUTPUT) or target.startswith(_VIRTUAL_CONSOLE)


def has_desktop() -> bool:
    named = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or bool(named)


def notify(message: str) -> bool:
    """Post a desktop notification, and return whether there was a program for that."""
    if sys.platform == "darwin":
        return _applescript("display notification (item 2 of a) with title (item 1 of a)", message)
    return _run("notify-send", "--app-name", TITLE, "--", TITLE, message)


def _show_dialog(message: str) -> bool:
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.user32.MessageBoxW(None, message, TITLE, _ERROR_ICON_IN_FRONT))
    if sys.platform == "darwin":
        return _applescript(
            "display alert (item 1 of a) message (item 2 of a) as critical", message
        )
    return has_desktop() and (
        _run("zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={message}")
        or _run("kdialog", f"--title={TITLE}", f"--error={message}")
        or _tk_dialog(message)
        or _run("xmessage", "-center", "-title", TITLE, f"{TITLE}\n\n{message}")
        or notify(message)
    )


def _applescript(line: str, message: str) -> bool:
    """Run `line` with the title and the message in the list `a`, where they need no quoting."""
    return _run("osascript", "-e", "on run a", "-e", line, "-e", "end run", TITLE, message)


def _tk_dialog(message: str) -> bool:
    try:
        import tkinter
        from tkinter import messagebox
    except ImportError:
        return False
    try:
        root = tkinter.Tk()
        root.withdraw()
        root.option_add("*Dialog.msg.font", "TkDefaultFont")
        root.option_add("*Dialog.msg.wrapLength", "5i")
        messagebox.showerror(TITLE, message)
        root.destroy()
    except tkinter.TclError:
        return False
    return True


def _run(*command: str) -> bool:
    """Run a program to its end. Its status says only which button closed it."""
    import subprocess

    env = dict(os.environ)
    if getattr(sys, "frozen", False):
        # The system's programs must load the system's libraries, not the bundle's.
        env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        subprocess.run(command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    except (OSError, ValueError):
        return False
    return True
