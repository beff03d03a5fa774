"""A player's computer: a fresh home, a fresh download, and nothing of this checkout."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.speech import NO_SPEECH
from war.desktop.identity import APP_ID

ROOT = Path(__file__).parents[2]

# The Python that a player would have, not the environment that runs the tests.
PYTHON = getattr(sys, "_base_executable", sys.executable)

PATIENCE = 600

_DOWNLOAD = ("war", "assets", "packaging", "play.pyw", "pyproject.toml", "README.md", ".gitignore")
_INHERITED_SETTINGS = ("PYTHON", "VIRTUAL_ENV", "WAR_", "XDG_", "SDL_", "DISPLAY", "WAYLAND_")


def require(*programs):
    if missing := [program for program in programs if shutil.which(program) is None]:
        stop = pytest.fail if os.environ.get("WAR_REQUIRE_WINDOW") else pytest.skip
        stop(f"this test needs {' and '.join(missing)}")


def window_title(display):
    """The title of the window whose class matches the menu entry, or "" if none is showing."""
    command = ["xdotool", "search", "--onlyvisible", "--class", f"^{APP_ID}$", "getwindowname"]
    done = subprocess.run(command, env=os.environ | display, capture_output=True, text=True)
    return done.stdout.strip()


class Machine:
    """Every path on it has a space and letters outside ASCII."""

    def __init__(self, folder):
        self.home = folder / "home of Zoë"
        self.download = folder / "Téléchargements 战争" / "war main"
        self.home.mkdir()
        self.download.mkdir(parents=True)
        for name in _DOWNLOAD:
            if (ROOT / name).is_dir():
                caches = shutil.ignore_patterns("__pycache__")
                shutil.copytree(ROOT / name, self.download / name, ignore=caches)
            else:
                shutil.copy(ROOT / name, self.download)
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(_INHERITED_SETTINGS)}
        self.env |= dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), str(self.home))
        self.env |= NO_SPEECH

    @property
    def play(self):
        return [PYTHON, self.download / "play.pyw"]

    @property
    def environments(self):
        return sorted(config.parent for config in self.home.rglob("environments/*/pyvenv.cfg"))

    def run(self, *command, status=0, **settings):
        done = subprocess.run(
            command,
            cwd=self.home,
            env=self.env | settings,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    @contextmanager
    def started(self, *command, stream=None, **settings):
        """Yield the running program. Afterwards end it, with all that it started."""
        with subprocess.Popen(
            command,
            cwd=self.home,
            env=self.env | settings,
            stdin=subprocess.DEVNULL,
            stdout=stream,
            stderr=stream,
            start_new_session=True,
        ) as program:
            try:
                yield program
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(program.pid, signal.SIGKILL)
