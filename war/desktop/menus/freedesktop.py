"""A `.desktop` file, by the freedesktop.org Desktop Entry Specification."""

import os
from collections.abc import Collection
from pathlib import Path

from war.desktop.identity import APP_ID
from war.desktop.menus.wording import wordings
from war.resources import ASSETS
from war.words.languages import ENGLISH

_IN_QUOTES = str.maketrans({"%": "%%"} | {char: f"\\{char}" for char in '"`$\\'})
_IN_VALUES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"})
# A locale names no script.
_COUNTRIES = {"zh-Hans": ["CN", "SG"], "zh-Hant": ["TW", "HK", "MO"]}


def exists() -> bool:
    return _entry().is_file()


def write(command: list[str]) -> Path:
    keys = {
        "Type": "Application",
        **_names(),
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


def _names() -> dict[str, str]:
    keys: dict[str, str] = {}
    every = wordings()
    for code, wording in every.items():
        for locale in _locales(code, every.keys()):
            keys[f"Name{locale}"] = wording.name
            keys[f"GenericName{locale}"] = wording.kind
            keys[f"Comment{locale}"] = wording.summary
    return keys


def _locales(code: str, codes: Collection[str]) -> list[str]:
    """What follows a key. A language's only catalogue serves all its countries, as in the game.

    >>> _locales("pt-BR", ["pt-BR"]), _locales("pt-BR", ["pt", "pt-BR"])
    (['[pt_BR]', '[pt]'], ['[pt_BR]'])
    """
    if code == ENGLISH:
        return [""]
    language, _, variant = code.partition("-")
    countries = _COUNTRIES.get(code, [variant] if len(variant) == 2 else [])
    locales = [f"[{language}_{country}]" for country in countries]
    alone = sum(each.partition("-")[0] == language for each in codes) == 1
    return [*locales, f"[{language}]"] if alone or not variant else locales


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
