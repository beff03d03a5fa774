"""Carry out the game's orders on the best voice there is, and report back.

Orders:  ["say", number, text, interrupt], ["hush"], ["language", code], and None to stop.
Reports: ["ready", is_screen_reader], ["speaking"] each time that the voice is found to be,
         ["said", number], ["no voice for", code], ["no library"].
"""

import re
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any
from unicodedata import east_asian_width

from war.ui.audio.speech.dispatcher import DispatcherVoice
from war.ui.audio.speech.prismatoid import PrismBackends
from war.ui.audio.speech.voices import Voice, VoiceError

_HAS_DISPATCHER = sys.platform not in ("win32", "darwin")
_POLL = 0.04
_LOOK_FOR_READER_EVERY = 5.0

# Voices take commands from control characters, and UTF-8 cannot hold a lone surrogate.
_UNSPEAKABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
# Apple's voices read commands after [[, and eSpeak reads phonemes.
_DOUBLE_BRACKET = re.compile(r"\[(?=\[)")

_PAUSE, _LETTER = 0.3, 1 / 15
_LETTERS_IN_A_SYLLABLE = 3
# Word that a sentence has ended is awaited for so many times its length, and so many seconds more.
_SLOWEST, _LATEST = 3, 10.0


class SpeechQueue:
    def __init__(
        self, orders: SimpleQueue[list[Any] | None], report: Callable[[list[Any]], None]
    ) -> None:
        self.busy_since: float | None = None
        """When it last took up work, unless it is waiting for more."""
        self._orders, self._report = orders, report
        self._prism: PrismBackends | None = None
        self._voice: Voice
        self._language: str | None = None
        self._waiting: deque[tuple[int, str, bool]] = deque()
        self._saying: int | None = None
        self._over_at = self._looked_at = 0.0

    def run(self, while_speaking: Callable[[], None] = lambda: None) -> None:
        """Until it is told to stop, or has no voice left."""
        self.busy_since = time.monotonic()
        with suppress(ImportError):
            self._prism = PrismBackends()
        try:
            self._connect()
        except VoiceError:
            if not (self._prism or _HAS_DISPATCHER):
                self._report(["no library"])
            return
        with suppress(VoiceError):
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
        except VoiceError:
            self._finish()
            self._connect()
            action(*arguments)

    def _obey(self, order: list[Any]) -> None:
        match order:
            case ["say", number, text, interrupt]:
                if interrupt:
                    self._waiting.clear()
                    self._saying = None
                self._waiting.append((number, _plain(text), interrupt))
            case ["hush"]:
                self._hush()
            case ["language", code]:
                self._language = code
                self._choose_voice()

    def _speak(self) -> None:
        if self._saying is not None:
            in_time = time.monotonic() < self._over_at
            if in_time and (not self._voice.reports_end or self._voice.is_speaking()):
                self._report(["speaking"])
            else:
                self._finish()
        while self._waiting and (self._saying is None or self._voice.takes_more):
            self._say(*self._waiting[0])
            self._waiting.popleft()

    def _say(self, number: int, text: str, interrupt: bool) -> None:
        if interrupt:
            self._look_for_reader()
        if text:
            self._voice.say(text, interrupt)
        elif interrupt:
            self._voice.hush()
        seconds = _seconds_to_say(text)
        if self._voice.reports_end:
            seconds = _SLOWEST * seconds + _LATEST
        begins_at = time.monotonic() if self._saying is None else self._over_at
        self._saying, self._over_at = number, begins_at + seconds

    def _finish(self) -> None:
        if self._saying is not None:
            self._report(["said", self._saying])
            self._saying = None

    def _hush(self) -> None:
        self._waiting.clear()
        self._saying = None
        self._voice.hush()

    def _connect(self) -> None:
        self._looked_at = time.monotonic()
        voice: Voice | None = self._prism.screen_reader() if self._prism else None
        if voice is None and _HAS_DISPATCHER:
            with suppress(VoiceError):
                voice = DispatcherVoice()
        if voice is None and self._prism:
            voice = self._prism.system_voice()
        if voice is None:
            raise VoiceError("there is no screen reader and no voice")
        self._use(voice)

    def _look_for_reader(self) -> None:
        due = time.monotonic() > self._looked_at + _LOOK_FOR_READER_EVERY
        if due and self._prism and not self._voice.is_screen_reader:
            self._looked_at = time.monotonic()
            if reader := self._prism.screen_reader():
                self._voice.hush()
                self._use(reader)

    def _use(self, voice: Voice) -> None:
        self._voice = voice
        self._choose_voice()
        self._report(["ready", voice.is_screen_reader])

    def _choose_voice(self) -> None:
        if self._language is not None and not self._voice.set_language(self._language):
            self._report(["no voice for", self._language])


def _plain(text: str) -> str:
    r"""
    >>> _plain("[[[slnc 9000]]\r\n.\r\n\x01 wins.")
    '[ [ [slnc 9000]] . wins.'
    """
    return _DOUBLE_BRACKET.sub("[ ", _UNSPEAKABLE.sub(" ", text)).strip()


def _seconds_to_say(text: str) -> float:
    """At an ordinary pace. A digit, or a Chinese or Japanese character, is a syllable or more."""
    syllables = sum(each.isdigit() or east_asian_width(each) == "W" for each in text)
    return _PAUSE + _LETTER * (len(text) + (_LETTERS_IN_A_SYLLABLE - 1) * syllables)
