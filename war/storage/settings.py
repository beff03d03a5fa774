"""The settings: a row each, so that windows and damage affect them one at a time.

Every release keeps and ignores names that it does not know, so the store's own notes are here too.
"""

from collections.abc import Callable, Iterable, Mapping
from sqlite3 import Connection
from typing import Any, NamedTuple

from war.core.numbers import parse_whole
from war.core.rules import CLASSIC, Rules
from war.storage.values import MOST_MINUTES, read_count, read_goal, read_rules, rules_text

SPEEDS = ("1", "2", "4", "max")
BACKS = ("navy", "crimson", "forest")
FELTS = ("green", "blue", "wine")
TEXT_SIZES = (100, 125, 150, 175, 200)

_MAX_SIDE = 32_767


class Settings(NamedTuple):
    rules: Rules = CLASSIC
    speed: str = "1"
    volume: int = 70
    muted: bool = False
    back: str = "navy"
    felt: str = "green"
    four_colour: bool = False
    reduced_motion: bool = False
    show_spoils: bool = True
    panel: bool = False
    window_size: tuple[int, int] | None = None
    fullscreen: bool = False
    maximised: bool = False
    speech: bool = False
    text_size: int = 100
    """Per cent."""
    high_contrast: bool = False
    ladder: bool = False
    child_lock: bool = False
    language: str | None = None
    """None follows the system."""
    helped: frozenset[str] = frozenset()
    """Those who have a helping hand: players by their ids, and guests by their portraits."""
    children: str = ""
    """The ids of the one or two who play the number games, with a space between."""
    minutes: int = 0
    """To the finish line, or 0 for none."""
    match: int = 0
    """The wins that a match needs, or 0 for a single game."""
    taking_turns: bool = False
    """Whether the child lock was turned on for a class to take turns."""
    controllers: bool = False
    english_letters: bool = False
    """J, Q, K and A on the cards, whatever the language."""


def _one_of(choices: tuple[str, ...]) -> Callable[[str], str]:
    return lambda text: choices[choices.index(text)]


def _read_switch(text: str) -> bool:
    return _one_of(("off", "on"))(text) == "on"


def _read_size(text: str) -> tuple[int, int] | None:
    if text == "none":
        return None
    width, height = (parse_whole(side, "a side", 1, _MAX_SIDE) for side in text.split("x"))
    return width, height


def _read_language(text: str) -> str | None:
    """Any code is kept, since a catalogue for it may be added."""
    if not (text.isascii() and text.replace("-", "").isalnum()):
        raise ValueError("not a language's code")
    return None if text == "none" else text


_SWITCHES = [
    name for name, default in Settings._field_defaults.items() if isinstance(default, bool)
]
_READERS: Mapping[str, Callable[[str], Any]] = {
    "rules": read_rules,
    "minutes": lambda text: read_count(int(text), MOST_MINUTES),
    "match": read_goal,
    "speed": _one_of(SPEEDS),
    "volume": lambda text: parse_whole(text, "volume", 0, 100),
    "back": _one_of(BACKS),
    "felt": _one_of(FELTS),
    "window_size": _read_size,
    "text_size": lambda text: parse_whole(text, "text size", TEXT_SIZES[0], TEXT_SIZES[-1]),
    "language": _read_language,
    "children": str,
    "helped": lambda text: frozenset(text.split()),
    **dict.fromkeys(_SWITCHES, _read_switch),
}


def _text(value: object) -> str:
    match value:
        case Rules():
            return rules_text(value)
        case bool():
            return "on" if value else "off"
        case (width, height):
            return f"{width}x{height}"
        case frozenset():
            return " ".join(sorted(value))
        case None:
            return "none"
    return str(value)


def as_text(name: str, value: object) -> str:
    """The stored form. A value that would not read back is the caller's bug: `ValueError`."""
    try:
        return _text(_READERS[name](_text(value)))
    except (KeyError, ValueError):
        raise ValueError(f"{name}={value!r} is not a setting") from None


def get(db: Connection, name: str) -> object:
    """None if there is no such row."""
    row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return row and row[0]


def put(db: Connection, name: str, text: str) -> None:
    db.execute("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", (name, text))
    forget_reported(db, f"setting {name}")


def delete(db: Connection, pattern: str) -> None:
    """In the pattern, `*` stands for any text."""
    db.execute("DELETE FROM settings WHERE name GLOB ?", (pattern,))


def load(db: Connection) -> tuple[dict[str, Any], list[str]]:
    """The settings that are stored, and the names of those that cannot be read."""
    found, unreadable = {}, []
    for name, text in db.execute("SELECT name, value FROM settings").fetchall():
        if name not in _READERS:
            continue  # A later release may add settings without a new format.
        try:
            if not isinstance(text, str):
                raise ValueError("not text")
            found[name] = _READERS[name](text)
        except ValueError:
            unreadable.append(name)
    return found, unreadable


def all_reported(db: Connection, subjects: Iterable[str]) -> bool:
    """Whether the player has heard, in any launch, that each of these rows is unreadable."""
    return all(get(db, f"told {subject}") is not None for subject in subjects)


def note_reported(db: Connection, subjects: Iterable[str]) -> None:
    for subject in subjects:
        put(db, f"told {subject}", "")


def forget_reported(db: Connection, subject: str) -> None:
    delete(db, f"told {subject}")
