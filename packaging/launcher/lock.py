"""One set-up at a time. The system frees the lock when its holder ends, however it ends."""

import errno
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


@contextmanager
def locked(path: Path, pause: Callable[[], None]) -> Iterator[int]:
    """Call `pause` until the lock on `path` is free, then hold it and yield its descriptor."""
    with path.open("ab") as file:
        while not _take(file.fileno()):
            pause()
        yield file.fileno()


def _take(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error is a file system with no locks, where going on is better than waiting.
        return error.errno not in (errno.EAGAIN, errno.EACCES)
    return True
