import os
import subprocess
from contextlib import contextmanager

import pytest

from tests.ui.driver import Driver
from tests.ui.real import ROOT, WAR
from tests.xserver import Window


@pytest.fixture
def start():
    """Opens the game, with no visible window. Call it again for a second launch."""
    opened = []

    def start(*arguments, **settings):
        for earlier in opened:
            earlier.close()
        opened[:] = [Driver(*arguments, **settings)]
        return opened[0]

    yield start
    for game in opened:
        game.close()


@pytest.fixture
def launch(display, tmp_path):
    """Starts the `war` command in a real window."""

    @contextmanager
    def launch(*words, killed=False, **env):
        env = {**os.environ, **display, "PYTHONPATH": str(ROOT), **env}
        with subprocess.Popen([*WAR, *words], env=env, cwd=tmp_path) as process:
            try:
                window = Window(env, process.pid)
                window.process = process
                yield window
            finally:
                process.kill() if killed else process.terminate()
        assert killed or process.returncode == 0

    return launch
