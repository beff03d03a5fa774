"""The log of errors, for when there is no console to show a traceback."""

import sys
import time
from pathlib import Path

from war import __version__

FILE_NAME = "war.log"
MAX_BYTES = 256 * 1024


def log_error(error: BaseException) -> Path | None:
    """Append the traceback to the log, and return the log's path if that worked."""
    try:
        # Imported late: a broken installation is one of the errors that end up here.
        from war.storage.paths import data_dir

        path = data_dir() / FILE_NAME
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as log:
            log.write(_entry(error).encode(errors="backslashreplace"))
        _trim(path)
    except Exception:
        # The caller is already handling one failure, and a second would hide it.
        return None
    return path


def log_and_locate(error: BaseException, lead: str = " ") -> str:
    """Log `error`, and return the ending of a message that says where: empty if logging failed."""
    log = log_error(error)
    return "" if log is None else f"{lead}The details are in {log}"


def _entry(error: BaseException) -> str:
    import traceback

    when = time.strftime("%Y-%m-%d %H:%M:%S")
    versions = f"War {__version__}, Python {sys.version.split()[0]}, {sys.platform}"
    return f"--- {when}, {versions}\n{''.join(traceback.format_exception(error))}\n"


def _trim(path: Path) -> None:
    """Cut a full log to its newer half, so that it is not rewritten for every entry."""
    if path.stat().st_size > MAX_BYTES:
        path.write_bytes(path.read_bytes()[-MAX_BYTES // 2 :])
