"""Moving a damaged store aside, and carrying over what can still be read from it."""

import time
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from war.storage.faults import ERRORS
from war.storage.files import allow_short_file, companion, open_to_read

Rows = dict[str, list[tuple[Any, ...]]]
"""By table."""

_TABLES = ("settings", "games", "results", "records")


def move_aside(path: Path) -> Path:
    """Give the store a name that nothing has, and return it."""
    stem = f"{path.stem}-damaged-{time.strftime('%Y-%m-%d')}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    with ExitStack() as undo:
        # The log goes first, because a new store would delete one that it found there.
        for suffix in ("-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                moved = companion(path, suffix).rename(companion(aside, suffix))
                undo.callback(moved.rename, companion(path, suffix))
        path.rename(aside)
        undo.pop_all()
    return aside


def readable_rows(path: Path, wait: float) -> Rows:
    """Whatever its version number says, as that may be the very thing that is damaged."""
    rows: Rows = {table: [] for table in _TABLES}
    with suppress(*ERRORS), closing(open_to_read(path, wait=wait)) as db:
        allow_short_file(db)
        for table, found in rows.items():
            # A scan stops at the first bad page, so come at it from both ends.
            for direction in ("ASC", "DESC"):
                with suppress(*ERRORS):
                    for row in db.execute(f"SELECT * FROM {table} ORDER BY rowid {direction}"):
                        found.append(row)
                    break
    return rows


def restore(db: Connection, rows: Rows) -> None:
    for table, found in rows.items():
        width = len(db.execute(f"PRAGMA table_info({table})").fetchall())
        # Damage to the table's definition can change its width or its key.
        keyed = table in ("games", "results")
        fitting = (r for r in found if len(r) == width and (isinstance(r[0], int) or not keyed))
        db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * width)})", fitting)
