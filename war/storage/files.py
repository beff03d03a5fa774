"""Opening the store's file: to write it, or to look without changing it."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from war.storage.faults import ERRORS, Fault, StoreError, fault_of
from war.storage.schema import migrate, pending

Pulse = Callable[[], None]
"""Called many times a second during a long wait, so that the window can keep answering."""

_URI_ESCAPES = str.maketrans({"%": "%25", "?": "%3F", "#": "%23"})
_BETWEEN_PULSES = 0.03


def connect(target: Path | str, wait: float = 0) -> Connection:
    db = sqlite3.connect(target, timeout=wait, isolation_level=None, uri=isinstance(target, str))
    db.text_factory = _decode
    return db


def _decode(text: bytes) -> str | bytes:
    # Left as bytes, bad text spoils its own row and not the whole query.
    try:
        return text.decode()
    except UnicodeError:
        return text


def companion(path: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps beside `path`."""
    return path.with_name(path.name + suffix)


def _identity(path: Path) -> tuple[int, int] | None:
    """What tells this file from one that takes its place."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def held_open(path: Path) -> bool:
    """Whether Windows is keeping the file for another program.

    SQLite reports that as a file that is read-only or cannot be opened. Giving the file the name
    that it has changes nothing, and fails with the real cause.
    """
    try:
        path.rename(path)
    except OSError as error:
        return fault_of(error) is Fault.LOCKED
    return False


@contextmanager
def turn(path: Path, pulse: Pulse, alone: bool = False) -> Iterator[None]:
    """Wait for a turn at the store. Windows share theirs, but a rescue has one `alone`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        while True:
            # An empty database, since SQLite's locks work on every system and die with the process.
            try:
                lock = stack.enter_context(
                    closing(connect(companion(path, "-lock"), _BETWEEN_PULSES))
                )
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
                lock.execute("PRAGMA user_version").fetchall()
                break
            except ERRORS as error:
                # Any other trouble with the lock's file is no reason to go without the store.
                if fault_of(error) is not Fault.LOCKED:
                    break
            stack.close()
            pulse()
        yield


def allow_short_file(db: Connection) -> None:
    """Let SQLite read a file that is shorter than its header says."""
    db.execute("PRAGMA writable_schema = ON")


def open_to_read(path: Path, with_log: bool = True, wait: float = 0) -> Connection:
    # An ordinary connection folds the write-ahead log into the file as it closes, and even a
    # read-only one creates a log if there is none. An immutable one ignores the log.
    logged = with_log and companion(path, "-wal").exists()
    address = path.absolute().as_posix().translate(_URI_ESCAPES).removeprefix("/")
    return connect(f"file:///{address}?mode=ro{'' if logged else '&immutable=1'}", wait)


def open_to_write(path: Path, wait: float) -> Connection:
    """Open the store, creating or migrating it. Waits `wait` seconds for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    exists = path.exists()
    if exists:
        # Only the version matters here. Other faults show again below.
        with suppress(sqlite3.Error), closing(open_to_read(path)) as db:
            pending(db)
    # SQLite would quietly open it read-only, and the player would not be told until later.
    if not os.access(path.parent, os.W_OK) or (exists and not os.access(path, os.W_OK)):
        raise StoreError(Fault.READ_ONLY)
    db = connect(path, wait)
    try:
        pending(db)  # Again before any write, in case a lock hid the version above.
        # A commit is then one append with no wait for the disk. It survives the process being
        # killed; a power cut can cost the last commits, but not the file.
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA journal_mode = WAL")
        # What is deleted is overwritten. Whether that is the default depends on SQLite's build.
        db.execute("PRAGMA secure_delete = ON")
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def blank() -> Connection:
    """An empty store in memory."""
    db = connect(":memory:")
    migrate(db)
    return db


def copy_to_memory(path: Path) -> Connection:
    """The store as it stands, or an empty one if it is out of reach. Damage is raised."""
    # Reading the log takes a lock and a shared-memory file, either of which may be refused.
    for with_log in (True, False):
        copy = connect(":memory:")
        try:
            with closing(open_to_read(path, with_log)) as source:
                # `backup` would wait for ever for a lock, so take it first.
                source.execute("BEGIN")
                pending(source)
                source.backup(copy)
            migrate(copy)
        except ERRORS as error:
            copy.close()
            if fault_of(error) is Fault.DAMAGED:
                raise
            if fault_of(error) is Fault.NEWER:
                break
        else:
            return copy
    return blank()


class OpenFile:
    """The open store, which notices when its file has gone or been emptied.

    SQLite does not. It would lay its write-ahead log over whatever the file has become.
    """

    def __init__(self, path: Path, wait: float) -> None:
        self._path = path
        self._log = companion(path, "-wal")
        self.db = open_to_write(path, wait)
        self._identity, self._log_identity = _identity(path), _identity(self._log)

    @contextmanager
    def transaction(self, writes: bool, wait: float) -> Iterator[Connection]:
        self.db.execute(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
        with self.db:
            self.db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            pending(self.db)  # A newer release may have migrated the file since it was opened.
            yield self.db

    def wipe(self, wait: float) -> bool:
        """Rewrite the file with only its rows, and empty its log. Returns whether it could."""
        self.db.execute(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
        self.db.execute("PRAGMA temp_store = MEMORY")
        try:
            self.db.execute("VACUUM")
        finally:
            # Even on a disk too full for that, the log can be emptied.
            busy, *_pages = self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not busy

    def gone(self) -> bool:
        """Whether the file was emptied, or has left its place. Cheap enough for every frame."""
        try:
            found = self._path.stat()
        except OSError:
            return True
        return (found.st_dev, found.st_ino) != self._identity or not found.st_size

    def close(self) -> None:
        # Another window may have noticed first, and begun a log for the new file.
        orphaned = self.gone() and _identity(self._log) == self._log_identity
        if orphaned:
            with suppress(OSError):
                os.truncate(self._log, 0)  # Closing would fold it into the new file.
        with suppress(*ERRORS):
            self.db.close()
        if orphaned:
            with suppress(OSError):
                companion(self._path, "-shm").unlink(missing_ok=True)
                self._log.unlink(missing_ok=True)
