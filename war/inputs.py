"""What a game takes from the outside world, which `core` never touches: files and luck."""

import os
import sys
from pathlib import Path

from war.core.cards import Hands
from war.core.errors import InputError, printable
from war.core.hands import MAX_BYTES, parse_hands
from war.core.rules import Rules

STANDARD_INPUT = "-"


def random_deal() -> int:
    return int.from_bytes(os.urandom(4), "big") or random_deal()


def read_hands(path: str, rules: Rules, name: str | None = None) -> Hands:
    """Read a hand file. Any failure is an `InputError` that starts with `name`, or the path."""
    name = "standard input" if path == STANDARD_INPUT else printable(name or path or "''")
    try:
        return parse_hands(_read_start(path), rules)
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror or error}") from None
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None


def _read_start(path: str) -> bytes:
    """One byte more than a hand file may hold, which is enough to refuse a larger one."""
    if path != STANDARD_INPUT:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    if sys.stdin is None:
        raise OSError("it is closed")
    return sys.stdin.buffer.read(MAX_BYTES + 1)
