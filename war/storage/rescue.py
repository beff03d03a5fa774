"""Giving a damaged store's place to a new one, with all that can still be read.

The new file is built beside the old one, which stays as it is until the last stroke. So a kill or
a full disk only puts the rescue off.
"""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from war.storage import household, schema, settings
from war.storage.faults import ERRORS, Fault, StoreError, unless_damaged
from war.storage.files import Pulse, allow_short_file, companion, connect, open_to_read

NOTE = "rescued"
"""The row of `settings` that names the damaged file, until the player has been told."""

_NUMBERED = ("players", "named_rules", "games", "results", "answers", "deals")
"""The tables whose first column is their key, and a number."""
_TABLES = ("settings", *_NUMBERED, "lost_results", "puzzles", "records", "scores")
"""Those of every format."""
_LOGS = ("-wal", "-journal")
_NEW, _COPY = "-new", "-copy"
# Between two pulses.
_ROWS, _PAGES = 500, 250
_SQLITE_OK, _SQLITE_BUSY, _SQLITE_LOCKED = 0, 5, 6


def rescue(path: Path, wait: float, pulse: Pulse) -> None:
    """Rebuild a damaged store. The caller has a turn alone, and no connection."""
    stem = f"{path.stem}-damaged-{time.strftime('%Y-%m-%d')}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    tidy(path)
    try:
        with closing(connect(companion(path, _NEW))) as new:
            new.execute("PRAGMA journal_mode = OFF")  # Half-built, it is only thrown away.
            readable = salvage(path, new, wait, pulse)
            settings.put(new, NOTE, aside.name)
            _keep_copy(path, aside)
            if readable:
                _swap_contents(path, new, wait, pulse)
        if not readable:
            _swap_files(path, aside)
    except ERRORS:
        for suffix in ("", *_LOGS):
            companion(aside, suffix).unlink(missing_ok=True)
        raise
    finally:
        tidy(path)


def damaged_copies(path: Path) -> list[Path]:
    """The files that rescues have set aside, with their logs."""
    try:
        return sorted(path.parent.glob(f"{path.stem}-damaged-*"))
    except OSError:
        return []


def under_way(path: Path) -> bool:
    """Whether some window is rescuing the store, or was killed while doing so."""
    return os.path.exists(companion(path, _NEW))  # noqa: PTH110 - which never raises


def tidy(path: Path) -> None:
    """Remove what a rescue that was killed has left. The caller has a turn."""
    for suffix in (_NEW, _COPY):
        with suppress(OSError):
            companion(path, suffix).unlink()


def salvage(path: Path, new: Connection, wait: float, pulse: Pulse) -> bool:
    """Make the empty `new` a store with the readable rows. Returns whether any table was there."""
    with closing(open_to_read(path, wait=wait)) as old:
        allow_short_file(old)
        widths = _widths(old)
        if widths:
            (page_size,) = old.execute("PRAGMA page_size").fetchone()
            new.execute(f"PRAGMA page_size = {page_size}")  # `_swap_contents` cannot change it.
            # By the tables' shape, as the version number may be the very thing that is damaged.
            versions = range(len(schema.MIGRATIONS), 0, -1)
            schema.create(new, max(versions, key=lambda version: _fit(widths, version)))
            with new:
                new.execute("BEGIN")
                for table, width in sorted(widths.items() & _widths(new).items()):
                    if table == "players":
                        new.execute("DELETE FROM players")  # It has a new store's first player.
                    insert = f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * width)})"
                    new.executemany(insert, _readable_rows(old, table, pulse))
    schema.migrate(new)
    pulse()
    household.mend_players(new)
    return bool(widths)


def _widths(db: Connection) -> dict[str, int]:
    """How many columns each table has."""
    widths = {}
    for table in _TABLES:
        with unless_damaged():
            widths[table] = len(db.execute(f"SELECT * FROM {table} LIMIT 0").description)
    return widths


def _fit(widths: dict[str, int], version: int) -> int:
    """How many of those tables a store of that version has too."""
    with closing(connect(":memory:")) as db:
        schema.create(db, version)
        return len(widths.items() & _widths(db).items())


def _readable_rows(old: Connection, table: str, pulse: Pulse) -> Iterator[tuple[Any, ...]]:
    # A scan stops at the first bad page, so come at it from both ends.
    for direction in ("ASC", "DESC"):
        with unless_damaged():
            rows = old.execute(f"SELECT * FROM {table} ORDER BY rowid {direction}")
            for number, row in enumerate(rows):
                if number % _ROWS == 0:
                    pulse()
                # Damage to the table's definition can change its key.
                if table not in _NUMBERED or isinstance(row[0], int):
                    yield row
            return


def _keep_copy(path: Path, aside: Path) -> None:
    # The log first: if a window that closes folds it into the file meanwhile, the two still agree.
    for suffix in (*_LOGS, ""):
        copy = companion(path, _COPY)
        with suppress(FileNotFoundError):
            shutil.copyfile(companion(path, suffix), copy)
            with copy.open("r+b") as file:
                os.fsync(file.fileno())
            copy.replace(companion(aside, suffix))


def _swap_contents(path: Path, new: Connection, wait: float, pulse: Pulse) -> None:
    """Replace the old file's contents with the new, in one transaction.

    Renaming would take a stroke each for the file and its log, other windows would be left with
    the old one, and Windows would refuse it while they have that open.
    """

    def progress(status: int, _remaining: int, _total: int) -> None:
        if status in (_SQLITE_BUSY, _SQLITE_LOCKED):
            raise StoreError(Fault.LOCKED)  # `backup` would wait for ever.
        if status == _SQLITE_OK:
            pulse()

    with closing(connect(path, wait)) as old:
        allow_short_file(old)
        new.backup(old, pages=_PAGES, progress=progress)


def _swap_files(path: Path, aside: Path) -> None:
    """Put the new file in the place of one that SQLite cannot read at all."""
    with ExitStack() as undo:
        # The logs go first, or they would be laid over the new file.
        for suffix in (*_LOGS, "-shm"):
            with suppress(FileNotFoundError):
                moved = companion(path, suffix).replace(companion(aside, suffix))
                undo.callback(moved.replace, companion(path, suffix))
        companion(path, _NEW).replace(path)
        undo.pop_all()
