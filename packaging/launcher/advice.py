"""What to tell a player whose set-up failed: the cause, and what to do about it."""

import sys
from pathlib import Path

_AGAIN = "and start War again"
_MOST_QUOTED = 300

# Signs in the output of venv and pip, the most telling first.
_CAUSES = (
    (
        ("No space left", "not enough space", "Disk quota exceeded"),
        f"The disk is full. Free some space, {_AGAIN}.",
    ),
    (
        ("CERTIFICATE_VERIFY_FAILED",),
        "The download could not be verified. Check the computer's date, sign in to the network "
        f"if it asks for that, {_AGAIN}.",
    ),
    (
        ("Retrying (", "from versions: none", "timed out", "Connection broken"),
        f"It needs the internet once, to download a few packages. Check the connection, {_AGAIN}.",
    ),
    (
        ("subprocess-exited-with-error", "No matching distribution"),
        "A package that it needs is not available for this Python. Install another version "
        f"from https://www.python.org/downloads/ {_AGAIN}.",
    ),
)


def no_venv() -> str:
    package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
    return (
        "War needs Python's venv module, which is not installed.\n"
        f"On Debian, Ubuntu or Mint, install the package {package}, {_AGAIN}:\n"
        f"    sudo apt install {package}\n"
        "Elsewhere, install Python from https://www.python.org/downloads/"
    )


def failed(log: Path) -> str:
    output = log.read_text(encoding="utf-8", errors="replace").strip()
    if "ensurepip is not" in output:
        return no_venv()
    known = (advice for signs, advice in _CAUSES if any(sign in output for sign in signs))
    *_, last_line = output.split("\n")
    cause = next(known, last_line[-_MOST_QUOTED:])
    # The Microsoft Store's Python keeps its files elsewhere than their paths say.
    return f"War could not be set up.\n{cause}\nThe details are in {log.resolve()}"


def cannot_write(folder: Path, error: OSError) -> str:
    return (
        f"War could not be set up: {error.strerror or error}.\n"
        f"Check that this folder can be written to and that its disk has room, {_AGAIN}:\n"
        f"{folder}"
    )
