"""Running jobs against the store so that no fault reaches the caller.

A job is a function of a connection, and runs in one transaction. While the file cannot be
written, jobs run on a copy in memory, and those that write wait in a backlog. The backlog is
run on the file as soon as it can be, and the copy is then dropped.
"""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path
from sqlite3 import Connection
from time import monotonic
from typing import TypeVar

from war.storage import files, rescue
from war.storage.faults import ERRORS, Fault, fault_of
from war.storage.schema import pending

T = TypeVar("T")
Job = Callable[[Connection], T]

# All in seconds.
FRAME_WAIT = 0.004
"""For a lock during play: many times another window's save, and a quarter of a frame."""
EDGE_WAIT = 2.0
"""For a lock while opening or closing, when there is no frame to hold up."""
PATIENCE = 5.0
"""How long a lock may last before the player is told."""
RETRY = 1.0
"""Between tries after any other fault."""


class Database:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.saving = True
        self._path = path
        self._tell = tell
        self._file: Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._copy: Connection | None = None
        self._backlog: dict[Hashable, Job[object]] = {}
        self._behind_since = inf
        self._retry_at = -inf
        self._run(_nothing, None, EDGE_WAIT)

    def read(self, job: Job[T]) -> T:
        return self._run(job, None)

    def write(self, key: Hashable, job: Job[T]) -> T:
        """In the backlog, `job` replaces an earlier one with the same `key`."""
        return self._run(job, key)

    def catch_up(self) -> None:
        if self._copy is not None and monotonic() >= self._retry_at:
            self._run(_nothing, None)

    def close(self) -> None:
        if self._backlog and self._retry_at != inf:
            self._retry_at = -inf
            self._run(_nothing, None, EDGE_WAIT)
        self._retry_at = inf
        self.saving = False
        self._close_file()
        self._drop_copy()

    def _run(self, job: Job[T], key: Hashable, wait: float = 0) -> T:
        writes = key is not None
        if monotonic() >= self._retry_at:
            # A lock that has outlasted one wait is not worth a wait in every frame.
            wait = wait or (FRAME_WAIT if self._copy is None else 0)
            try:
                return self._on_file_or_its_replacement(job, writes, wait)
            except ERRORS as error:
                self._fall_behind(fault_of(error))
        result = self._in_memory(job)
        if writes:
            self._backlog.pop(key, None)  # So that it moves to the end.
            self._backlog[key] = job
        return result

    def _on_file_or_its_replacement(self, job: Job[T], writes: bool, wait: float) -> T:
        try:
            return self._on_file(job, writes, wait)
        except ERRORS as error:
            if fault_of(error) is not Fault.DAMAGED:
                raise
        self._move_aside()
        return self._on_file(job, writes, wait)

    def _on_file(self, job: Job[T], writes: bool, wait: float) -> T:
        # If the file was moved or deleted, writes to the open one would succeed and be lost.
        if self._file is None or files.identity(self._path) != self._identity:
            self._close_file()
            self._identity = files.identity(self._path)
            self._file = files.open_to_write(self._path, wait)
            self._identity = files.identity(self._path)
        self._file.execute(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
        result = _transact(self._file, self._backlog.values(), job, writes or bool(self._backlog))
        self._backlog.clear()
        self._drop_copy()
        self._behind_since = inf
        self.saving = True
        return result

    def _in_memory(self, job: Job[T]) -> T:
        earlier: Iterable[Job[object]] = ()
        if self._copy is None:
            self._copy, earlier = files.copy_to_memory(self._path), self._backlog.values()
        try:
            return _transact(self._copy, earlier, job, writes=True)
        except ERRORS:
            # The damage was copied with the rest.
            self._drop_copy()
            self._copy = files.blank()
            return _transact(self._copy, self._backlog.values(), job, writes=True)

    def _move_aside(self) -> None:
        self._close_file()
        if files.identity(self._path) != self._identity:
            return  # Another window has replaced it already.
        aside = rescue.move_aside(self._path)
        self._tell(
            f"The saved games were damaged, so the file was moved to {aside}. "
            "War has kept whatever it could still read."
        )
        restore = partial(rescue.restore, rows=rescue.readable_rows(aside))
        self._backlog = {aside: restore, **self._backlog}
        self._drop_copy()

    def _fall_behind(self, fault: Fault) -> None:
        now = monotonic()
        self._behind_since = min(self._behind_since, now)
        if fault is not Fault.LOCKED:
            # Damage here is in a brand-new file, and trying again would only litter the folder.
            self._retry_at = inf if fault in (Fault.NEWER, Fault.DAMAGED) else now + RETRY
            self._close_file()
        elif now - self._behind_since < PATIENCE:
            return
        self.saving = False
        self._tell(fault.notice(self._path.parent))

    def _close_file(self) -> None:
        if self._file is not None:
            with suppress(*ERRORS):
                self._file.close()
            self._file = None

    def _drop_copy(self) -> None:
        if self._copy is not None:
            self._copy.close()
            self._copy = None


def _nothing(db: Connection) -> None:
    pass


def _transact(db: Connection, earlier: Iterable[Job[object]], job: Job[T], writes: bool) -> T:
    with db:
        db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        pending(db)  # A newer release may have migrated the file since it was opened.
        for waiting in earlier:
            waiting(db)
        return job(db)
