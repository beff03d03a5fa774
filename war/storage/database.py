"""Running jobs against the store so that no fault reaches the caller.

A job is a function of a connection, and runs in one transaction. While the file cannot be
written, the jobs that write wait in a backlog, in the order made, and run as soon as they can. A
job that reads is meanwhile given a throwaway copy in memory, with the backlog run on it.
"""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from math import inf
from pathlib import Path
from sqlite3 import Connection
from time import monotonic
from typing import NamedTuple, TypeVar

from war.storage import files, rescue
from war.storage.faults import ERRORS, Fault, StoreError, fault_of, notice_of, unless_damaged
from war.storage.watched import WatchedFile
from war.words import saving

T = TypeVar("T")
Job = Callable[[Connection], T]

# All in seconds.
FRAME_WAIT = 0.004
"""For a lock during play: many times another window's save, and a quarter of a frame."""
EDGE_WAIT = 2.0
"""For a lock while opening, closing or rescuing, which are too rare to cost frames."""
PATIENCE = 5.0
"""How long a lock may last before the player is told."""
RETRY = 1.0
"""Between tries after any other fault."""


class _Waiting(NamedTuple):
    job: Job[object]
    subject: str | None = None


class Database:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.saving = True
        self._path = path
        self._tell = tell
        self._file: WatchedFile | None = None
        self._backlog: list[_Waiting] = []
        self._behind_since: float | None = None
        self._retry_at = -inf
        self._flush(EDGE_WAIT)

    def read(self, job: Job[T]) -> T:
        with suppress(StoreError):
            return self._run(job, writes=False)
        with suppress(*ERRORS):
            return self._in_memory(files.copy_to_memory(self._path), job)
        return self._in_memory(files.blank(), job)  # The damage was copied with the rest.

    def write(self, job: Job[T], subject: str | None = None) -> T | None:
        """Returns None if `job` has to wait.

        Of waiting jobs that follow one another with the same `subject`, only the last is kept, so
        that a long game takes one place in the backlog.
        """
        with suppress(StoreError):
            return self._run(job, writes=True)
        if subject is not None and self._backlog and self._backlog[-1].subject == subject:
            self._backlog.pop()
        self._backlog.append(_Waiting(job, subject))
        return None

    def catch_up(self) -> None:
        if self._behind_since is not None or self._file is None or self._file.disturbed():
            self._flush()

    def close(self) -> None:
        if self._backlog and self._retry_at != inf:
            self._close_file()  # The last try starts afresh, with whatever file is there now.
            self._retry_at = -inf
            self._flush(EDGE_WAIT)
        self._retry_at = inf
        self.saving = False
        self._close_file()

    def _flush(self, wait: float | None = None) -> None:
        with suppress(StoreError):
            self._run(lambda db: None, writes=False, wait=wait)

    def _run(self, job: Job[T], writes: bool, wait: float | None = None) -> T:
        """Run the backlog and then `job` on the file, or raise `StoreError`."""
        if monotonic() < self._retry_at:
            raise StoreError(Fault.OTHER)
        if wait is None:
            # A lock that has outlasted one wait is not worth a wait in every frame.
            wait = FRAME_WAIT if self._behind_since is None else 0
        try:
            return self._on_sound_file(job, writes, wait)
        except ERRORS as error:
            fault = fault_of(error)
        self._fall_behind(fault)
        raise StoreError(fault)

    def _on_sound_file(self, job: Job[T], writes: bool, wait: float) -> T:
        if self._file is not None:
            if self._file.overwritten():
                # The pause that follows a fault lets a copy that is under way finish.
                raise StoreError(Fault.REPLACED)
            if self._file.moved():
                self._tell(notice_of(Fault.REPLACED, self._path.parent))
            else:
                with unless_damaged():
                    return self._on_file(job, writes, wait)
            wait = EDGE_WAIT
        with files.one_window_at_a_time(self._path, wait):
            self._close_file()
            # Even if it was damaged a moment ago: another window may have rescued it since.
            with unless_damaged():
                return self._on_file(job, writes, wait)
            self._move_aside()
            return self._on_file(job, writes, wait)

    def _on_file(self, job: Job[T], writes: bool, wait: float) -> T:
        if self._file is None:
            self._file = WatchedFile(self._path, wait)
        with self._file.transaction(writes or bool(self._backlog), wait) as db:
            result = self._after_backlog(db, job)
        self._backlog.clear()
        self._behind_since = None
        self.saving = True
        return result

    def _in_memory(self, copy: Connection, job: Job[T]) -> T:
        with closing(copy):
            return self._after_backlog(copy, job)

    def _after_backlog(self, db: Connection, job: Job[T]) -> T:
        for waiting in self._backlog:
            waiting.job(db)
        return job(db)

    def _move_aside(self) -> None:
        self._close_file()
        aside = rescue.move_aside(self._path)
        self._tell(saving.rescued(str(aside)))
        rows = rescue.readable_rows(aside, EDGE_WAIT)
        self._backlog.insert(0, _Waiting(partial(rescue.restore, rows=rows)))

    def _fall_behind(self, fault: Fault) -> None:
        now = monotonic()
        if self._behind_since is None:
            self._behind_since = now
        if fault is not Fault.LOCKED:
            # Damage here is in a brand-new file, and trying again would only litter the folder.
            self._retry_at = inf if fault in (Fault.NEWER, Fault.DAMAGED) else now + RETRY
        # On a full disk it stays open, since opening it again to read its log would take room.
        if fault not in (Fault.LOCKED, Fault.FULL, Fault.OTHER):
            self._close_file()
        vague = fault in (Fault.READ_ONLY, Fault.OTHER)
        if vague and self._file is None and files.held_open(self._path):
            fault = Fault.LOCKED
        if fault is not Fault.LOCKED or now - self._behind_since >= PATIENCE:
            self.saving = False
            self._tell(notice_of(fault, self._path.parent))

    def _close_file(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None
