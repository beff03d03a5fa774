"""An output file that appears whole or not at all."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from war.cli.streams import is_closed_pipe
from war.core.errors import InputError, is_held_open, printable

_LONGEST_WINDOWS_PATH = 259
_MOST_LINKS = 40
_OUTPUTS = (1, 2)


@contextmanager
def whole_file(name: str) -> Iterator[TextIO]:
    """A draft that takes the place of the file `name` if the block ends without an exception.

    Raises `InputError` at the start if the file cannot be written.
    """
    with ExitStack() as stack:
        try:
            file = stack.enter_context(_open(name))
        except (OSError, ValueError) as error:
            raise InputError(_refusal(name, error)) from None
        yield file


@contextmanager
def _open(name: str) -> Iterator[TextIO]:
    path = Path(name)
    if not name:
        raise ValueError("the name is empty")
    if name.endswith(("/", os.sep)) or path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "it names a folder")
    if (descriptor := _descriptor(path)) is not None:
        # Opening it again by name would empty a log that the shell is appending to.
        with os.fdopen(os.dup(descriptor), "w", encoding="utf-8", newline="") as file:
            # This fails now if it is open only for reading.
            os.write(file.fileno(), b"")
            yield file
    elif path.exists() and not path.is_file():
        # A pipe or a device is written to, never replaced.
        with path.open("w", encoding="utf-8", newline="") as file:
            yield file
    else:
        with _draft(name) as file:
            yield file


def _descriptor(path: Path) -> int | None:
    """The descriptor of ours that `path` stands for, as `/dev/stdout` and `/dev/fd/3` do."""
    ours = {os.path.realpath(folder) for folder in ("/dev/fd", "/proc/self/fd")}
    link = path
    for _ in range(_MOST_LINKS):
        if link.name.isdecimal() and os.path.realpath(link.parent) in ours and link.exists():
            return int(link.name)
        if not link.is_symlink():
            break
        link = link.parent / link.readlink()
    for descriptor in _OUTPUTS:
        with suppress(OSError):
            if path.is_file() and os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


@contextmanager
def _draft(name: str) -> Iterator[TextIO]:
    target = Path(os.path.realpath(name))
    _try_writing(target)
    draft = target.with_name(f".war-{os.urandom(4).hex()}.part")
    with ExitStack() as unfinished:
        unfinished.callback(_remove, draft)
        try:
            with draft.open("x", encoding="utf-8", newline="") as file:
                with suppress(OSError):
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            # A draft is no pipe, so its failure must not end as quietly as a closed one does.
            if is_closed_pipe(error):
                raise OSError(_refusal(name, error)) from None
            raise
        try:
            draft.replace(target)
        except OSError as error:
            # The rows may have taken hours.
            unfinished.pop_all()
            kept = printable(str(draft))
            raise OSError(f"{_refusal(name, error)}; the rows are in {kept}") from None


def _try_writing(target: Path) -> None:
    """A rename would go through a read-only file, and find a lock or a bad name only at the end."""
    try:
        os.close(os.open(target, os.O_WRONLY))
    except FileNotFoundError:
        descriptor = os.open(target, os.O_WRONLY | os.O_CREAT | os.O_EXCL)
        try:
            os.close(descriptor)
        finally:
            _remove(target)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _refusal(name: str, error: OSError | ValueError) -> str:
    return f"{printable(name) or repr('')}: cannot be written: {_cause(name, error)}"


def _cause(name: str, error: OSError | ValueError) -> str:
    if not isinstance(error, OSError):
        return str(error)
    windows = sys.platform == "win32"
    if is_held_open(error):
        return "another program has it open"
    # Where Windows' C library opens the file, a lock comes back as a bare lack of permission.
    if windows and isinstance(error, PermissionError) and os.access(name, os.W_OK):
        return "another program has it open, or permission is denied"
    # Windows calls a long name invalid, or missing.
    if windows and error.errno in (errno.ENOENT, errno.EINVAL):
        too_long = len(str(Path(name).absolute())) > _LONGEST_WINDOWS_PATH
    else:
        too_long = error.errno == errno.ENAMETOOLONG
    return "the name is too long" if too_long else error.strerror or str(error)
