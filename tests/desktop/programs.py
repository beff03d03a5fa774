"""Stand-ins for the desktop's programs, and names that are hard to quote."""

import shlex
import sys

import pytest

from tests.platforms import game_sys

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
linux_only = pytest.mark.skipif(
    game_sys.platform != "linux", reason="needs a freedesktop.org system"
)

AWKWARD_NAMES = [
    "two words",
    "Zoë 战争",
    'it\'s "quoted"',
    "$HOME `id` \\n",
    "100% %f",
    "a=b; (c) & #d ~*?<>|",
    "new\nline\ttab",
]


class Recorder:
    """A program that only notes its arguments."""

    def __init__(self, path):
        self.path = path
        self._notes = path.with_name(f"{path.name}.notes")
        notes = shlex.quote(str(self._notes))
        path.parent.mkdir(parents=True, exist_ok=True)
        script = f"printf '%s\\0' \"$@\" > {notes}.part && /bin/mv {notes}.part {notes}"
        path.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        path.chmod(0o755)

    @property
    def arguments(self):
        """What it was last run with, or None."""
        return self._notes.read_bytes().decode().split("\0")[:-1] if self._notes.exists() else None
