"""What can go wrong with the store, and how to put it to the player."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from war.words import saving


class Fault(Enum):
    LOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()
    READ_ONLY = auto()
    FULL = auto()
    REPLACED = auto()
    OTHER = auto()


def notice_of(fault: Fault, folder: Path) -> str:
    sentences = {
        Fault.LOCKED: saving.locked,
        Fault.DAMAGED: saving.damaged,
        Fault.NEWER: saving.newer,
        Fault.READ_ONLY: saving.read_only,
        Fault.FULL: saving.disk_full,
        Fault.REPLACED: saving.replaced,
        Fault.OTHER: saving.unwritable,
    }
    return sentences[fault](str(folder))


class StoreError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault


# SQLite's messages quote the file, so damage can make them undecodable, and it reports a
# damaged length as running out of memory.
ERRORS = (StoreError, sqlite3.Error, OSError, UnicodeError, MemoryError)

# By message, because Python 3.10 does not give SQLite's error codes.
_BY_MESSAGE = {
    "is locked": Fault.LOCKED,
    "locking protocol": Fault.LOCKED,
    "is full": Fault.FULL,
    "readonly": Fault.READ_ONLY,
    "no such": Fault.DAMAGED,
    "no column": Fault.DAMAGED,
    "values were supplied": Fault.DAMAGED,
    "does not match": Fault.DAMAGED,
    "already exists": Fault.DAMAGED,
    "duplicate column": Fault.DAMAGED,
    "already another table": Fault.DAMAGED,
    "error in ": Fault.DAMAGED,
    "unsupported file format": Fault.DAMAGED,
}
_BY_ERRNO: dict[int | None, Fault] = {
    errno.ENOSPC: Fault.FULL,
    errno.EACCES: Fault.READ_ONLY,
    errno.EPERM: Fault.READ_ONLY,
    errno.EROFS: Fault.READ_ONLY,
}
# Windows's sharing and lock violations, to which Python gives the errno of a read-only file.
_IN_USE = (32, 33)


def fault_of(error: BaseException) -> Fault:
    if isinstance(error, StoreError):
        return error.fault
    if isinstance(error, OSError):
        if getattr(error, "winerror", None) in _IN_USE:
            return Fault.LOCKED
        return _BY_ERRNO.get(error.errno, Fault.OTHER)
    if isinstance(error, sqlite3.OperationalError):
        if not error.args:
            return Fault.DAMAGED  # Python 3.10 drops a message that it cannot decode.
        known = (fault for words, fault in _BY_MESSAGE.items() if words in str(error))
        return next(known, Fault.OTHER)
    if isinstance(error, sqlite3.ProgrammingError | sqlite3.InterfaceError):
        return Fault.OTHER  # Our mistake, and no reason to move the player's file.
    return Fault.DAMAGED


@contextmanager
def unless_damaged() -> Iterator[None]:
    """Damage ends the block quietly. Any other fault is raised."""
    try:
        yield
    except ERRORS as error:
        if fault_of(error) is not Fault.DAMAGED:
            raise
