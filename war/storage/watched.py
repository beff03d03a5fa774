"""The open store, which notices when its file is taken away or written over.

SQLite does not. It would lay its write-ahead log over whatever the file has become, and mix the
pages of two stores. Nor do the file's size and time tell, since any window may fold the log into
it. So each write moves on a stamp in the header. Folding can only bring the file's stamp nearer to
the log's, and any other stamp came from outside.
"""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from war.storage import files
from war.storage.faults import ERRORS, Fault, fault_of
from war.storage.schema import pending

_STAMPS = 2**31
"""How many there are before they wrap round."""


class WatchedFile:
    def __init__(self, path: Path, wait: float) -> None:
        self._path = path
        self._log = files.companion(path, "-wal")
        self._db = files.open_to_write(path, wait)
        try:
            self._identity = files.identity(path)
            self._log_identity = files.identity(self._log)
            self._last_change = files.last_change(path)
            self._folded_stamp = self._stamp_without_log()
            self._written = False
            if _stamp(self._db) == 0:
                # Until it has a stamp, it cannot be told from another store that has none.
                with self.transaction(writes=True, wait=wait):
                    pass
        except BaseException:
            self._db.close()
            raise

    @contextmanager
    def transaction(self, writes: bool, wait: float) -> Iterator[Connection]:
        db = self._db
        db.execute(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
        with db:
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            pending(db)  # A newer release may have migrated the file since it was opened.
            yield db
            if writes:
                # The leap parts this store from any copy of it that is played on elsewhere.
                step = 1 if self._written else 1 + int.from_bytes(os.urandom(2), "big")
                db.execute(f"PRAGMA application_id = {(_stamp(db) + step) % _STAMPS}")
        if writes:
            with suppress(*ERRORS):  # The write is safe, and a fault will show in the next.
                if not self._written:
                    # Or a backup from just before this launch would have the file's own stamp.
                    db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                self._written = True
                self.overwritten()  # Takes note of a fold.

    def disturbed(self) -> bool:
        """Whether anything has happened to the file. Cheap enough to ask in every frame."""
        return files.last_change(self._path) != self._last_change

    def moved(self) -> bool:
        """Whether the file has gone from its place, which another may have taken."""
        return files.identity(self._path) != self._identity

    def overwritten(self) -> bool:
        """Whether the file is in its place, but was emptied or holds something else."""
        change = files.last_change(self._path)
        if change == self._last_change or self.moved():
            return False
        try:
            in_file = self._stamp_without_log()
            in_log = _stamp(self._db)
        except ERRORS as error:
            if fault_of(error) is Fault.DAMAGED:
                return True
            raise
        file_ahead = (in_file - self._folded_stamp) % _STAMPS
        log_ahead = (in_log - self._folded_stamp) % _STAMPS
        # More than half-way round is a step back, which an empty log would seem to agree with.
        if file_ahead > min(log_ahead, _STAMPS // 2):
            return True
        self._last_change, self._folded_stamp = change, in_file
        return False

    def close(self) -> None:
        orphaned = False
        with suppress(*ERRORS):
            replaced = self.moved() or self.overwritten()
            # Another window may have noticed first, and begun a log for the new file.
            orphaned = replaced and files.identity(self._log) == self._log_identity
            if orphaned:
                os.truncate(self._log, 0)  # Closing would fold it into the new file.
        with suppress(*ERRORS):
            self._db.close()
        if orphaned:
            with suppress(OSError):
                files.companion(self._path, "-shm").unlink(missing_ok=True)
                self._log.unlink(missing_ok=True)

    def _stamp_without_log(self) -> int:
        with closing(files.open_to_read(self._path, with_log=False)) as db:
            files.allow_short_file(db)  # As it is while another window folds the log.
            return _stamp(db)


def _stamp(db: Connection) -> int:
    return int(db.execute("PRAGMA application_id").fetchone()[0])
