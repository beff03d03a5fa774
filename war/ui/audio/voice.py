"""Speech, through the player's screen reader or the system's voice. No call here ever waits."""

import sys
from collections import deque
from collections.abc import Callable
from typing import Any

from war.ui.audio.speech.link import AnnouncerLink
from war.ui.audio.speech.text import patience, plain, seconds_to_say
from war.words import voice as words

# Seconds before `say` tries again after speech has failed. Each failure doubles them.
_FIRST_RETRY, _LONGEST_RETRY = 5.0, 60.0


class Voice:
    def __init__(self) -> None:
        self._link: AnnouncerLink | None = AnnouncerLink()
        self._language: str | None = None
        self._closed = False
        self._has_connected = self._failed = self._told_failure = self._estimating = False
        self._retry_in, self._next_retry = 0.0, _FIRST_RETRY
        # Utterances are numbered. These are the last one asked for, and the last one said.
        self._asked = self._said = 0
        self._estimate = self._elapsed = 0.0
        self._problems: deque[Callable[[str], str]] = deque()
        self._languages_missed: set[str] = set()

    def say(self, text: str, interrupt: bool = True) -> None:
        """With `interrupt`, what is being said or waits to be said is dropped."""
        self._take_reports()
        if not (text := plain(text)):
            if interrupt:
                self.hush()
            return
        if self._link is None and self._retry_in <= 0 and not self._closed:
            self._link = AnnouncerLink()
            if self._language is not None:
                self._order("language", self._language)
        if interrupt or not self.speaking:
            self._estimate = self._elapsed = 0.0
        self._estimate += seconds_to_say(text)
        self._asked += 1
        self._order("say", self._asked, text, interrupt)

    def hush(self) -> None:
        self._said = self._asked
        self._order("hush")

    def set_language(self, code: str) -> None:
        """Pick a voice for it. A screen reader keeps its own."""
        if code != self._language:
            self._language = code
            self._order("language", code)

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        self._retry_in -= seconds
        self._take_reports()

    @property
    def speaking(self) -> bool:
        """From `say` until it has been said, or should have been by `update`'s clock."""
        if self._link is None or self._failed or self._said >= self._asked:
            return False
        return self._elapsed < (self._estimate if self._estimating else patience(self._estimate))

    def take_problem(self) -> str | None:
        """What is wrong and what to install. Each is given once."""
        self._take_reports()
        return self._problems.popleft()(sys.platform) if self._problems else None

    def close(self) -> None:
        if self._link is not None:
            self._link.orders.put(None)
        self._link, self._closed = None, True

    def _order(self, *order: Any) -> None:
        if self._link is not None:
            self._link.orders.put(list(order))

    def _take_reports(self) -> None:
        while self._link is not None and not self._link.reports.empty():
            match self._link.reports.get():
                case ["ready", reports_end]:
                    self._has_connected, self._failed = True, False
                    self._estimating, self._elapsed = not reports_end, 0.0
                case ["said", number]:
                    self._said = max(self._said, number)
                    self._next_retry = _FIRST_RETRY
                case ["no voice for", code]:
                    if code == self._language and code not in self._languages_missed:
                        self._languages_missed.add(code)
                        self._problems.append(words.no_voice_for_language)
                case ["no library"]:
                    self._fail(words.no_library)
                case ["ended"]:
                    self._fail(words.stopped if self._has_connected else words.no_voice)
                    self._link = None
                    self._retry_in = self._next_retry
                    self._next_retry = min(2 * self._next_retry, _LONGEST_RETRY)

    def _fail(self, problem: Callable[[str], str]) -> None:
        self._failed = True
        if not self._told_failure:
            self._told_failure = True
            self._problems.append(problem)
