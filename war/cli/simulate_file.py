"""An output file that appears whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from war.core.errors import InputError, printable


@contextmanager
def whole_file(name: str) -> Iterator[TextIO]:
    """A draft that takes the place of the file `name` if the block ends without an exception.

    Raises `InputError` at the start if the file cannot be written.
    """
    with ExitStack() as stack:
        try:
            file = stack.enter_context(_open(name))
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"{printable(name) or repr('')}: cannot be written: {cause}") from None
        yield file


@contextmanager
def _open(name: str) -> Iterator[TextIO]:
    path = Path(name)
    if not name:
        raise ValueError("the name is empty")
    if name.endswith(("/", os.sep)) or path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "it names a folder")
    if path.exists() and not path.is_file():
        # A pipe or a device is written to, never replaced.
        with path.open("w", encoding="utf-8", newline="") as file:
            yield file
        return

    target = Path(os.path.realpath(path))
    with suppress(FileNotFoundError):
        # A rename would go through a read-only file, and fail only at the end on a locked one.
        os.close(os.open(target, os.O_WRONLY))
    draft = target.with_name(f".war-{os.urandom(4).hex()}.part")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            with suppress(OSError):
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
