"""Hand files on disk, in pipes and dropped on the window."""

import errno
import os
import stat
import sys
from collections.abc import Callable
from pathlib import Path

from war.core.errors import InputError, is_held_open, printable
from war.core.rules import Rules
from war.hands.decode import MAX_BYTES
from war.hands.reader import Reading, read
from war.words import hand_files as say
from war.words.local_games import court_letters

STANDARD_INPUT = "-"

# One byte more than a hand file may hold is enough to refuse a larger one.
_ENOUGH = MAX_BYTES + 1


def read_file(path: str, rules: Rules, name: str | None = None) -> Reading:
    """Read a file, a pipe or `-`. Each note, and any `InputError`, has `name` or else the path."""
    if path == STANDARD_INPUT:
        return _read(_standard_input, rules, name or say.standard_input())
    return _read(lambda: _any_file(path), rules, name or path or "''")


def read_dropped(path: str, rules: Rules) -> Reading:
    """As `read_file`, but it never waits: all but a regular file is refused.

    There may be two, three or four piles. `rules.seats` only decides between two readings.
    """
    name = Path(path).name or path or "''"
    return _read(lambda: _regular_file(path), rules, name, any_seats=True)


def dropped_bytes(path: str, enough: int) -> bytes:
    """At most so much of any dropped file. `InputError` names what is wrong."""
    try:
        return _regular_file(path, enough)
    except (OSError, ValueError) as error:
        raise InputError(_cause(error)) from None


def _read(fetch: Callable[[], bytes], rules: Rules, name: str, any_seats: bool = False) -> Reading:
    name = printable(name)
    try:
        hands, notes = read(fetch(), rules, any_seats, court_letters())
    except InputError as error:
        raise InputError(say.about_file(name, str(error))) from None
    except (OSError, ValueError) as error:
        raise InputError(say.about_file(name, _cause(error))) from None
    return Reading(hands, tuple(say.about_file(name, note) for note in notes))


def _cause(error: OSError | ValueError) -> str:
    # The `ValueError` is for a name that no file can have.
    if isinstance(error, FileNotFoundError | ValueError):
        return say.missing()
    if is_held_open(error):
        return say.held_open()
    if isinstance(error, PermissionError):
        return say.not_allowed()
    return say.unreadable(error.strerror or str(error))


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise InputError(say.closed())
    return sys.stdin.buffer.read(_ENOUGH)


def _any_file(path: str) -> bytes:
    if not path:
        raise FileNotFoundError(errno.ENOENT)
    # Windows would call a folder a matter of permission.
    if Path(path).is_dir():
        raise InputError(say.is_a_folder())
    with Path(path).open("rb") as file:
        return file.read(_ENOUGH)


def _regular_file(path: str, enough: int = _ENOUGH) -> bytes:
    # Asked first, since merely opening a device or a pipe can disturb whatever is behind it.
    _require_regular(Path(path).stat().st_mode)
    with open(path, "rb", opener=_open_without_waiting) as file:
        _require_regular(os.fstat(file.fileno()).st_mode)
        return file.read(enough)


def _open_without_waiting(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


def _require_regular(mode: int) -> None:
    if stat.S_ISDIR(mode):
        raise InputError(say.is_a_folder())
    if not stat.S_ISREG(mode):
        raise InputError(say.not_a_file())
