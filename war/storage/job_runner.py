"""Running jobs against the store so that no fault reaches the caller.

A job is a function of a connection, and runs in one transaction. While the file cannot be
written, the jobs that write wait in a backlog, in the order made, and run as soon as they can. A
job that reads is meanwhile given a throwaway copy in memory, with the backlog run on it.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from math import inf
from pathlib import Path
from sqlite3 import Connection
from time import monotonic
from typing import NamedTuple, TypeVar

from war.storage import files, rescue, settings
from war.storage.faults import ERRORS, Fault, StoreError, fault_of, notice_of, unless_damaged
from war.storage.files import OpenFile, Pulse
from war.words import saving

T = TypeVar("T")
Job = Callable[[Connection], T]
Waiting = Callable[[], AbstractContextManager[Pulse]]
"""It is entered round each job, which pulses if a rescue, here or elsewhere, holds it up."""

# All in seconds.
FRAME_WAIT = 0.004
"""For a lock during play: many times another window's save, and a quarter of a frame."""
EDGE_WAIT = 2.0
"""For a lock while opening, closing or rescuing, which are too rare to cost frames."""
WIPE_WAIT = 0.1
"""For other windows to finish reading, before the log is emptied."""
PATIENCE = 5.0
"""How long a lock may last before the player is told."""
RETRY = 1.0
"""Between tries after any other fault."""
RESCUE_REST = 100
"""A rescue that fails is put off for this many times as long as it held up the game."""


_WIPE = "wipe"
"""The row of `settings` that is there from a removal until the file holds no trace of it."""


class _Unsaved(NamedTuple):
    job: Job[object]
    subject: str | None = None


class JobRunner:
    def __init__(self, path: Path, tell: Callable[..., None], waiting: Waiting) -> None:
        """`tell` is given the function that words a notice, and then its arguments."""
        self.saving = True
        self._path = path
        self._tell = tell
        self._waiting = waiting
        self._file: OpenFile | None = None
        self._backlog: list[_Unsaved] = []
        self._behind_since: float | None = None
        self._retry_at = -inf
        self._data_version: int | None = None
        self._told_of_rescue = False
        self._wipe_at = inf
        self._salvaged: Connection | None = None
        """What can be read of a damaged file, while its rescue is put off."""
        self._flush(EDGE_WAIT)

    def read(self, job: Job[T]) -> T:
        with suppress(StoreError):
            return self._run(job, writes=False)
        with suppress(*ERRORS), closing(files.copy_to_memory(self._path)) as copy:
            return self._in_memory(copy, job)
        with suppress(*ERRORS):
            return self._in_memory(self._salvage(), job)
        with closing(files.blank()) as blank:
            return self._in_memory(blank, job)

    @property
    def unsaved(self) -> set[str | None]:
        """The subjects of the jobs that wait."""
        return {each.subject for each in self._backlog}

    def write(self, job: Job[T], subject: str | None = None) -> T | None:
        """Run a job that writes, and return its result, or None if it has to wait.

        Of waiting jobs that follow one another with the same `subject`, only the last is kept, so
        that a long game takes one place in the backlog.
        """
        with suppress(StoreError):
            return self._run(job, writes=True)
        if subject is not None and self._backlog and self._backlog[-1].subject == subject:
            self._backlog.pop()
        self._backlog.append(_Unsaved(job, subject))
        return None

    def remove(self, job: Job[object]) -> None:
        """Write a job that deletes, and then leave nothing of what it deleted in the files."""

        def remove_and_note(db: Connection) -> None:
            job(db)
            settings.put(db, _WIPE, "")

        self.write(remove_and_note)
        self._wipe_at = -inf
        self._wipe()

    def catch_up(self) -> None:
        if self._behind_since is not None or self._file is None or self._file.gone():
            self._flush()
        if self._told_of_rescue:
            self._told_of_rescue = False
            self.write(lambda db: settings.delete(db, rescue.NOTE))
        self._wipe()

    def try_now(self) -> None:
        """Save what waits, if that can be done, without the usual pause after a fault."""
        if self._backlog and self._retry_at != inf:
            self._retry_at = -inf
            self._flush(EDGE_WAIT)

    def changed_elsewhere(self) -> bool:
        """Whether another window may have written since this was last asked."""
        if rescue.under_way(self._path):
            self._flush()
        if self._file is None or self._behind_since is not None:
            return False
        before = self._data_version
        with suppress(*ERRORS):
            (self._data_version,) = self._file.db.execute("PRAGMA data_version").fetchone()
        return self._data_version != before

    def close(self) -> None:
        if self._backlog:
            self._close_file()  # The last try starts afresh, with whatever file is there now.
            self.try_now()
        self._retry_at = inf
        self.saving = False
        self._close_file()
        self._drop_salvaged()

    def _wipe(self) -> None:
        """Wipe the files after a removal. What fails is tried again, and at the next launch."""
        if monotonic() < self._wipe_at or self._file is None or self._behind_since is not None:
            return
        self._wipe_at = monotonic() + PATIENCE
        with suppress(*ERRORS), self._waiting() as pulse, files.turn(self._path, pulse):
            if self._file.wipe(WIPE_WAIT):
                settings.delete(self._file.db, _WIPE)
                self._wipe_at = inf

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
            with self._waiting() as pulse:
                return self._on_sound_file(job, writes, wait, pulse)
        except ERRORS as error:
            fault = fault_of(error)
        self._fall_behind(fault)
        raise StoreError(fault)

    def _on_sound_file(self, job: Job[T], writes: bool, wait: float, pulse: Pulse) -> T:
        with unless_damaged(), files.turn(self._path, pulse):
            if self._file is None or not self._file.gone():
                return self._on_file(job, writes, wait)
        with files.turn(self._path, pulse, alone=True):
            gone = self._file is not None and self._file.gone()
            self._close_file()
            if gone:
                self._tell(notice_of, Fault.REPLACED, self._path.parent)
                if self._path.is_file() and not self._path.stat().st_size:
                    # The pause that follows a fault lets a copy that is under way finish.
                    raise StoreError(Fault.REPLACED)
            # Even if it was damaged a moment ago: another window may have rescued it since.
            with unless_damaged():
                return self._on_file(job, writes, EDGE_WAIT)
            self._rescue(pulse)
            return self._on_file(job, writes, EDGE_WAIT)

    def _on_file(self, job: Job[T], writes: bool, wait: float) -> T:
        if self._file is None:
            rescue.tidy(self._path)
            self._file, self._data_version = OpenFile(self._path, wait), None
            if aside := settings.get(self._file.db, rescue.NOTE):
                self._tell(saving.rescued, str(self._path.parent / str(aside)))
                self._told_of_rescue = True
            if settings.get(self._file.db, _WIPE) is not None:
                self._wipe_at = -inf
        with self._file.transaction(writes or bool(self._backlog), wait) as db:
            result = self._after_backlog(db, job)
        self._backlog.clear()
        self._drop_salvaged()
        self._behind_since = None
        self.saving = True
        return result

    def _rescue(self, pulse: Pulse) -> None:
        self._close_file()
        begun = monotonic()
        try:
            rescue.rescue(self._path, EDGE_WAIT, pulse)
        except ERRORS:
            self._retry_at = monotonic() + max(RETRY, RESCUE_REST * (monotonic() - begun))
            raise

    def _salvage(self) -> Connection:
        if self._salvaged is None:
            with ExitStack() as undo, self._waiting() as pulse:
                db = undo.enter_context(closing(files.connect(":memory:")))
                rescue.salvage(self._path, db, FRAME_WAIT, pulse)
                self._salvaged = db
                undo.pop_all()
        return self._salvaged

    def _drop_salvaged(self) -> None:
        if self._salvaged is not None:
            self._salvaged.close()
            self._salvaged = None

    def _in_memory(self, db: Connection, job: Job[T]) -> T:
        db.execute("BEGIN")
        try:
            return self._after_backlog(db, job)
        finally:
            db.rollback()

    def _after_backlog(self, db: Connection, job: Job[T]) -> T:
        for unsaved in self._backlog:
            unsaved.job(db)
        return job(db)

    def _fall_behind(self, fault: Fault) -> None:
        now = monotonic()
        if self._behind_since is None:
            self._behind_since = now
        if fault is not Fault.LOCKED:
            # Damage here is in a brand-new file, and trying again would only litter the folder.
            pause = inf if fault in (Fault.NEWER, Fault.DAMAGED) else RETRY
            self._retry_at = max(self._retry_at, now + pause)
        # On a full disk it stays open, since opening it again to read its log would take room.
        if fault not in (Fault.LOCKED, Fault.FULL, Fault.OTHER):
            self._close_file()
        vague = fault in (Fault.READ_ONLY, Fault.OTHER)
        if vague and self._file is None and files.held_open(self._path):
            fault = Fault.LOCKED
        if fault is not Fault.LOCKED or now - self._behind_since >= PATIENCE:
            self.saving = False
            self._tell(notice_of, fault, self._path.parent)

    def _close_file(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None
