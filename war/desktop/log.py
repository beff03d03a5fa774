"""The log of errors, for when there is no console to show a traceback."""

import sys
from pathlib import Path

from war import __version__
from war.words import catalogue
from war.words.desktop import log_location

FILE_NAME = "war.log"
# A full log becomes war.log.1, in place of the one before.
MAX_BYTES = 128 * 1024


def log_error(error: BaseException) -> Path | None:
    """Append the traceback to the log, and return the log's path if that worked."""
    try:
        # Imported late: a broken installation is one of the errors that end up here.
        from war.storage.paths import data_dir

        path = data_dir() / FILE_NAME
        path.parent.mkdir(parents=True, exist_ok=True)
        _append(error, path)
        # The Microsoft Store's Python keeps its files elsewhere than their paths say.
        return path.resolve()
    except Exception:
        # The caller is already handling one failure, and a second would hide it.
        return None


def log_and_locate(error: BaseException, lead: str = " ") -> str:
    """Log `error`, and return the ending of a message that says where: empty if logging failed."""
    log = log_error(error)
    # The message goes to the terminal, and begins in English.
    with catalogue.using(catalogue.English(chosen=False)):
        return "" if log is None else lead + log_location(log)


def _append(error: BaseException, path: Path) -> None:
    # Slow to import, and most runs log nothing.
    import logging
    from contextlib import closing
    from logging.handlers import RotatingFileHandler

    class Handler(RotatingFileHandler):
        def handleError(self, record: logging.LogRecord) -> None:
            # Left to itself it would carry on, and the player be sent to a log without the entry.
            raise

    versions = f"War {__version__}, Python {sys.version.split()[0]}, {sys.platform}"
    record = logging.makeLogRecord(
        {"msg": versions, "exc_info": (type(error), error, error.__traceback__)}
    )
    handler = Handler(
        path, maxBytes=MAX_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
    )
    with closing(handler):
        handler.setFormatter(logging.Formatter("--- %(asctime)s, %(message)s", "%Y-%m-%d %H:%M:%S"))
        handler.handle(record)
