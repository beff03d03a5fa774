"""Takes prismatoid's place, with a screen reader and a system voice that Linux does not have.

Files beside it say what runs, and it writes each call into `calls.txt`.
"""

import os
import time
from enum import Enum
from pathlib import Path
from types import SimpleNamespace

FOLDER = Path(__file__).parent
BackendId = Enum("BackendId", "NVDA ONE_CORE")
VOICES = ("en-US", "en-GB", "pt-PT", "pt-BR")


class PrismError(Exception):
    pass


class Context:
    backends_count = len(BackendId)

    def id_of(self, index):
        return list(BackendId)[index]

    def create(self, backend):
        if not (FOLDER / backend.name).exists():
            raise ValueError("Invalid or unsupported backend")
        return Backend(backend.name)


class Backend:
    voices_count = len(VOICES)
    voice = property(lambda self: 1, lambda self, index: self._note("voice", VOICES[index]))
    speaking = property(lambda self: (FOLDER / "speaking").exists())

    def __init__(self, name):
        self._name = name
        self.features = SimpleNamespace(
            supports_is_speaking=name == "ONE_CORE", supports_stop=True, supports_get_voice=True
        )
        (FOLDER / "pid").write_text(str(os.getpid()))

    def get_voice_language(self, index):
        return VOICES[index]

    def output(self, text, interrupt):
        if text == "Crash.":
            os._exit(139)
        self._note("interrupts with" if interrupt else "adds", text)
        if text == "Hang.":
            time.sleep(600)

    def stop(self):
        self._note("stops")

    def _note(self, *call):
        if not (FOLDER / self._name).exists():
            raise PrismError("Backend not available")
        with (FOLDER / "calls.txt").open("a", encoding="utf-8") as calls:
            calls.write(" ".join((self._name, *call)) + "\n")
