"""War's entry in the application menu."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from war.desktop.command import launch_command

if sys.platform == "win32":
    from war.desktop.menus import windows as menu
elif sys.platform == "darwin":
    from war.desktop.menus import macos as menu
else:
    from war.desktop.menus import freedesktop as menu


class ShortcutError(Exception):
    """The menu could not be changed. The message is fit to show to a player."""


def installed() -> bool:
    try:
        return menu.exists()
    except (OSError, RuntimeError):
        return False


def add() -> Path:
    """Add the entry, or point it at this copy of the game if it is there. Return its path."""
    with _explained("added to"):
        return menu.write(launch_command())


def remove() -> bool:
    """Remove the entry, and return whether there was one."""
    with _explained("removed from"):
        found = menu.exists()
        if found:
            menu.delete()
        return found


@contextmanager
def _explained(change: str) -> Iterator[None]:
    failure = f"War could not be {change} the menu"
    try:
        yield
    except UnicodeError:
        raise ShortcutError(f"{failure}: the name of its folder is not valid text.") from None
    except RuntimeError:
        raise ShortcutError(f"{failure}: there is no home folder.") from None
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise ShortcutError(f"{failure}: {error.strerror or error}{where}.") from error
