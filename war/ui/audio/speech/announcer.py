"""Carry out the game's orders on the best engine there is, and report back.

Orders:  ["say", number, text, interrupt], ["hush"], ["language", code], and None to stop.
Reports: ["ready", whether the engine reports an end], ["said", number], ["no library"],
         ["no voice for", code].
"""

import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from war.ui.audio.speech.dispatcher import DispatcherEngine
from war.ui.audio.speech.engine import EngineError, SpeechEngine
from war.ui.audio.speech.prism_engine import PrismBackends
from war.ui.audio.speech.text import patience, seconds_to_say

_HAS_DISPATCHER = sys.platform not in ("win32", "darwin")
_POLL = 0.04
_LOOK_FOR_READER_EVERY = 5.0


class Announcer:
    def __init__(
        self, orders: SimpleQueue[list[Any] | None], report: Callable[[list[Any]], None]
    ) -> None:
        self.busy_since: float | None = None
        """When it last took up work, unless it is waiting for more."""
        self._orders, self._report = orders, report
        self._prism: PrismBackends | None = None
        self._engine: SpeechEngine
        self._language: str | None = None
        self._waiting: deque[tuple[int, str, bool]] = deque()
        self._saying: int | None = None
        self._give_up_at = self._looked_at = 0.0

    def run(self, while_speaking: Callable[[], None] = lambda: None) -> None:
        """Until it is told to stop, or has no engine left."""
        self.busy_since = time.monotonic()
        with suppress(ImportError):
            self._prism = PrismBackends()
        try:
            self._connect()
        except EngineError:
            if not (self._prism or _HAS_DISPATCHER):
                self._report(["no library"])
            return
        with suppress(EngineError):
            while self._take_orders():
                while_speaking()
            self._hush()

    def _take_orders(self) -> bool:
        self.busy_since = None
        orders = []
        with suppress(Empty):
            orders.append(self._orders.get(timeout=None if self._saying is None else _POLL))
        self.busy_since = time.monotonic()
        # All of them before any is spoken, as a later one may interrupt the earlier.
        while not self._orders.empty():
            orders.append(self._orders.get())
        for order in orders:
            if order is None:
                return False
            self._persist(self._obey, order)
        self._persist(self._speak)
        return True

    def _persist(self, action: Callable[..., None], *arguments: Any) -> None:
        """A screen reader may have been closed, or a service restarted."""
        try:
            action(*arguments)
        except EngineError:
            self._finish()
            self._connect()
            action(*arguments)

    def _obey(self, order: list[Any]) -> None:
        match order:
            case ["say", number, text, interrupt]:
                if interrupt:
                    self._waiting.clear()
                    self._saying = None
                self._waiting.append((number, text, interrupt))
            case ["hush"]:
                self._hush()
            case ["language", code]:
                self._language = code
                self._choose_voice()

    def _speak(self) -> None:
        if self._saying is not None:
            if time.monotonic() < self._give_up_at and self._engine.is_speaking():
                return
            self._finish()
        # One at a time where the end is known: Windows' voices keep no queue of their own.
        while self._waiting and self._saying is None:
            number, text, interrupt = self._waiting[0]
            if interrupt:
                self._look_for_reader()
            self._engine.say(text, interrupt)
            self._waiting.popleft()
            if self._engine.reports_end:
                self._saying = number
                self._give_up_at = time.monotonic() + patience(seconds_to_say(text))

    def _finish(self) -> None:
        if self._saying is not None:
            self._report(["said", self._saying])
            self._saying = None

    def _hush(self) -> None:
        self._waiting.clear()
        self._saying = None
        self._engine.hush()

    def _connect(self) -> None:
        self._looked_at = time.monotonic()
        engine: SpeechEngine | None = self._prism.screen_reader() if self._prism else None
        if engine is None and _HAS_DISPATCHER:
            with suppress(EngineError):
                engine = DispatcherEngine()
        if engine is None and self._prism:
            engine = self._prism.system_voice()
        if engine is None:
            raise EngineError("there is no screen reader and no voice")
        self._use(engine)

    def _look_for_reader(self) -> None:
        due = time.monotonic() > self._looked_at + _LOOK_FOR_READER_EVERY
        if due and self._prism and not self._engine.is_screen_reader:
            self._looked_at = time.monotonic()
            if reader := self._prism.screen_reader():
                self._engine.hush()
                self._use(reader)

    def _use(self, engine: SpeechEngine) -> None:
        self._engine = engine
        self._choose_voice()
        self._report(["ready", engine.reports_end])

    def _choose_voice(self) -> None:
        if self._language is not None and not self._engine.set_language(self._language):
            self._report(["no voice for", self._language])
