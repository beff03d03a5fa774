"""A `.desktop` file, by the freedesktop.org Desktop Entry Specification."""

import os
from pathlib import Path

from war.desktop.identity import APP_ID, NAME, SUMMARY
from war.resources import ASSETS

_IN_QUOTES = str.maketrans({"%": "%%"} | {char: f"\\{char}" for char in '"`$\\'})
_IN_VALUES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"})


def exists() -> bool:
    return _entry().is_file()


def write(command: list[str]) -> Path:
    keys = {
        "Type": "Application",
        "Name": NAME,
        "GenericName": "Card Game",
        "Comment": SUMMARY,
        "Exec": _command_line(command),
        "Path": str(Path(command[0]).parent),
        "Icon": str(_icon()),
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "StartupWMClass": APP_ID,
    }
    lines = "".join(f"{key}={value.translate(_IN_VALUES)}\n" for key, value in keys.items())
    entry = f"[Desktop Entry]\n{lines}".encode()
    for path, content in ((_icon(), (ASSETS / "icon.png").read_bytes()), (_entry(), entry)):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return _entry()


def delete() -> None:
    _entry().unlink()
    _icon().unlink(missing_ok=True)


def _command_line(command: list[str]) -> str:
    if "=" in command[0] or "%" in command[0]:
        # The specification forbids "=" in the program, and GLib looks for it before undoing "%%".
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    return " ".join(f'"{word.translate(_IN_QUOTES)}"' for word in command)


def _entry() -> Path:
    # Wayland finds a window's entry by this file name.
    return _data_home() / "applications" / f"{APP_ID}.desktop"


def _icon() -> Path:
    return _data_home() / "icons" / f"{APP_ID}.png"


def _data_home() -> Path:
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    return chosen if chosen.is_absolute() else Path.home() / ".local" / "share"
