"""What can go wrong with the store, and how to put it to the player."""

import errno
import sqlite3
from enum import Enum


class Fault(Enum):
    """Each value says why nothing is being saved."""

    LOCKED = "another program is using the saved games in {folder}"
    DAMAGED = "the saved games in {folder} are damaged"
    NEWER = "the saved games in {folder} belong to a newer version of War, and are left untouched"
    READ_ONLY = "the folder {folder} is read-only"
    FULL = "the disk that holds {folder} is full"
    OTHER = "nothing can be written to {folder}; the disk may be full or faulty"

    def notice(self, folder: object) -> str:
        return f"You can play, but War is not saving: {self.value.format(folder=folder)}."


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
    "unsupported file format": Fault.DAMAGED,
}
_BY_ERRNO: dict[int | None, Fault] = {
    errno.ENOSPC: Fault.FULL,
    errno.EACCES: Fault.READ_ONLY,
    errno.EPERM: Fault.READ_ONLY,
    errno.EROFS: Fault.READ_ONLY,
}


def fault_of(error: BaseException) -> Fault:
    if isinstance(error, StoreError):
        return error.fault
    if isinstance(error, OSError):
        return _BY_ERRNO.get(error.errno, Fault.OTHER)
    if isinstance(error, sqlite3.OperationalError):
        known = (fault for words, fault in _BY_MESSAGE.items() if words in str(error))
        return next(known, Fault.OTHER)
    if isinstance(error, sqlite3.ProgrammingError | sqlite3.InterfaceError):
        return Fault.OTHER  # Our mistake, and no reason to move the player's file.
    return Fault.DAMAGED
