"""The command that opens this copy of the game, however it was installed."""

import os
import sys
from pathlib import Path

# Set by play.pyw to the Python that ran it. Its private environments come and go; that one stays.
LAUNCHER_PYTHON = "WAR_LAUNCHER_PYTHON"

_PLAY = Path(__file__).absolute().parents[2] / "play.pyw"


def launch_command() -> list[str]:
    """An absolute program and its arguments, to be run in that program's own folder."""
    if getattr(sys, "frozen", False):
        return [_windowed(sys.executable, "War.exe")]
    if _PLAY.is_file():
        python = os.environ.get(LAUNCHER_PYTHON, sys.executable)
        return [_windowed(python, "pythonw.exe"), str(_PLAY)]
    return [_windowed(sys.executable, "pythonw.exe"), "-m", "war.cli.gui"]


def _windowed(program: str, twin: str) -> str:
    """On Windows a console program has a twin beside it that opens no console."""
    beside = Path(program).with_name(twin)
    return str(beside) if sys.platform == "win32" and beside.is_file() else program
