"""War's entry in the application menu."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from war.desktop.command import launch_command
from war.desktop.menus import ShortcutError
from war.words import desktop as words

if sys.platform == "win32":
    from war.desktop.menus import windows as menu
elif sys.platform == "darwin":
    from war.desktop.menus import macos as menu
else:
    from war.desktop.menus import freedesktop as menu

__all__ = ["ShortcutError", "add", "installed", "remove"]


def installed() -> bool:
    try:
        return menu.exists()
    except (OSError, RuntimeError):
        return False


def add() -> Path:
    """Add the entry, or point it at this copy of the game if it is there. Return its path."""
    with _explained():
        return menu.write(launch_command())


def remove() -> bool:
    """Remove the entry, and return whether there was one."""
    with _explained():
        found = menu.exists()
        if found:
            menu.delete()
        return found


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        raise ShortcutError(words.menu_needs_text()) from None
    except RuntimeError:
        raise ShortcutError(words.menu_needs_home()) from None
    except OSError as error:
        raise ShortcutError(words.menu_failed(error)) from error
