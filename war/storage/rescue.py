"""Moving a damaged store aside, and carrying over what can still be read from it."""

import time
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from war.storage import players, schema, scores
from war.storage.faults import ERRORS
from war.storage.files import allow_short_file, companion, in_memory, open_to_read

Rows = dict[str, list[tuple[Any, ...]]]
"""By table."""

_NUMBERED = ("players", "named_rules", "games", "results", "answers")
"""The tables whose first column is their key, and a number."""
_TABLES = ("settings", *_NUMBERED, "records", "scores")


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
    """In today's format, whichever the file has."""
    rows = _scan(path, wait)
    if not any(rows.values()):
        return rows
    # By the rows' shape, as the version number may be the very thing that is damaged.
    versions = range(1, len(schema.MIGRATIONS) + 1)
    with closing(in_memory()) as db:
        schema.create(db, max(versions, key=lambda version: _fit(rows, version)))
        _insert(db, rows)
        schema.migrate(db)
        return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in _TABLES}


def restore(db: Connection, rows: Rows) -> None:
    _insert(db, rows)
    players.mend(db)
    for player in players.load(db):
        scores.rebuild(db, player.id)


def _scan(path: Path, wait: float) -> Rows:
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


def _fit(rows: Rows, version: int) -> int:
    """How many of `rows` a store of that version could take."""
    with closing(in_memory()) as db:
        schema.create(db, version)
        return sum(map(len, _fitting(db, rows).values()))


def _fitting(db: Connection, rows: Rows) -> Rows:
    fitting = {}
    for table, found in rows.items():
        if width := len(db.execute(f"PRAGMA table_info({table})").fetchall()):
            # Damage to the table's definition can change its width or its key.
            keyed = table in _NUMBERED
            fitting[table] = [
                row for row in found if len(row) == width and (isinstance(row[0], int) or not keyed)
            ]
    return fitting


def _insert(db: Connection, rows: Rows) -> None:
    for table, found in _fitting(db, rows).items():
        if table == "players":
            # A new store's first player would stand in the way of the real ones.
            db.execute("DELETE FROM players WHERE id = ?", (players.FIRST.id,))
        if found:
            marks = ",".join("?" * len(found[0]))
            db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", found)
