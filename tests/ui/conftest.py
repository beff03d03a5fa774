import os
import subprocess
from contextlib import contextmanager

import pytest

from tests.platforms import game_sys
from tests.ui.driver import Driver
from tests.ui.real import ROOT, WAR
from tests.xserver import Window
from war.ui.audio.speech import Speech


@pytest.fixture
def start(request):
    """Opens the game, with no visible window. Call it again for a second launch."""
    painted = request.node.get_closest_marker("painted") is not None
    opened = []

    def start(*arguments, **settings):
        for earlier in opened:
            earlier.close()
        opened[:] = [Driver(*arguments, painted=painted, **settings)]
        return opened[0]

    yield start
    for game in opened:
        game.close()


@pytest.fixture
def touch_screen(monkeypatch):
    """Fingers are on the screen, even on a Mac, where the game takes them for the trackpad's."""
    if game_sys.platform == "darwin":
        monkeypatch.setattr("war.ui.shell.input._has_touch_screens", lambda: True)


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


class Transcript:
    """Stands in for speech's process, and takes `seconds` over each thing that it says."""

    def __init__(self):
        self.seconds = 0
        self.said, self.unfinished, self.languages = [], [], []
        self._left = self._number = 0

    def send(self, order):
        match order:
            case ["say", number, text, interrupt]:
                if interrupt:
                    self.close()
                self.said.append(text)
                self.unfinished.append(text)
                self._left += self.seconds
                self._number = number
            case ["hush"]:
                self.close()
            case ["language", code]:
                self.languages.append(code)

    def take_reports(self):
        return [["speaking"] if self._left > 0 else ["said", self._number]]

    def close(self):
        self.unfinished, self._left, self._number = [], 0, 0

    def update(self, seconds):
        self._left -= seconds
        if self._left <= 0:
            self.unfinished, self._left = [], 0

    def take(self):
        said, self.said = self.said, []
        return " ".join(said)


@pytest.fixture
def voice(monkeypatch):
    transcript, update = Transcript(), Speech.update

    def update_both(speech, seconds):
        transcript.update(seconds)
        return update(speech, seconds)

    monkeypatch.setattr("war.ui.audio.speech.process.SpeechProcess", lambda: transcript)
    monkeypatch.setattr(Speech, "update", update_both)
    return transcript
