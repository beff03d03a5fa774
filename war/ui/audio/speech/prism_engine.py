"""Screen readers, and the voices of Windows and macOS, through prismatoid."""

import sys
import time
import typing
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from war.ui.audio.speech.engine import EngineError
from war.ui.audio.speech.languages import best_voice

_SYSTEM_VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPIEL")
# Speech Dispatcher has an engine of its own, and UIA needs a window in this process.
_PASSED_OVER = ("SPEECH_DISPATCHER", "UIA")
# Just after it is given a sentence, a backend may still say that it is silent.
_SECONDS_TO_BEGIN = 0.3


class PrismBackends:
    """Making one is an `ImportError` where prismatoid is missing or cannot load."""

    def __init__(self) -> None:
        if sys.version_info < (3, 11):
            # prismatoid 0.18 is offered for Python 3.10, yet imports this for an annotation.
            vars(typing).setdefault("Self", Any)
        try:
            import prism

            self._context = prism.Context()
        except (OSError, RuntimeError) as error:
            raise ImportError(str(error)) from error
        best_first = map(self._context.id_of, range(self._context.backends_count))
        self._ids = [each for each in best_first if each.name not in _PASSED_OVER]

    def screen_reader(self) -> "PrismEngine | None":
        return self._first(is_screen_reader=True)

    def system_voice(self) -> "PrismEngine | None":
        return self._first(is_screen_reader=False)

    def _first(self, is_screen_reader: bool) -> "PrismEngine | None":
        for each in self._ids:
            if (each.name not in _SYSTEM_VOICES) == is_screen_reader:
                try:
                    with _as_engine_errors():
                        return PrismEngine(self._context.create(each), is_screen_reader)
                except EngineError:
                    continue
        return None


class PrismEngine:
    def __init__(self, backend: Any, is_screen_reader: bool) -> None:
        self._backend = backend
        self._features = backend.features
        self.is_screen_reader = is_screen_reader
        self.reports_end: bool = self._features.supports_is_speaking
        self._begun_by = 0.0
        self._voices: list[str] = []
        self._usual: int | None = None
        if not is_screen_reader:
            self._voices = list(map(backend.get_voice_language, range(backend.voices_count)))
            if not self._voices:
                raise EngineError("it has no voices")
            self._usual = backend.voice if self._features.supports_get_voice else None

    def say(self, text: str, interrupt: bool) -> None:
        with _as_engine_errors():
            # A screen reader may hand the text on to a voice that looks for tags in it.
            self._backend.output(text.replace("<", "< "), interrupt)
        self._begun_by = time.monotonic() + _SECONDS_TO_BEGIN

    def hush(self) -> None:
        if self._features.supports_stop:
            with _as_engine_errors():
                self._backend.stop()

    def is_speaking(self) -> bool:
        with _as_engine_errors():
            return time.monotonic() < self._begun_by or bool(self._backend.speaking)

    def set_language(self, code: str) -> bool:
        if self.is_screen_reader:
            # Its voice is the player's own choice.
            return True
        best = best_voice(code, self._voices, self._usual)
        with _as_engine_errors():
            if best is not None:
                self._backend.voice = best
        return best is not None


@contextmanager
def _as_engine_errors() -> Iterator[None]:
    from prism import PrismError

    try:
        yield
    except (PrismError, ValueError) as error:
        raise EngineError(str(error)) from error
