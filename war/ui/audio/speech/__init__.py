"""What is said aloud, by the player's screen reader or the system's voice. No call here waits.

`Speech` gives orders to a `SpeechProcess`, in which a `SpeechQueue` hands sentences to a `Voice`.
"""

import math
import sys
from collections import deque
from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING, Any

from war.words import voice as words
from war.words.direction import unmarked
from war.words.pronouncing import pronounced

if TYPE_CHECKING:
    from war.ui.audio.speech.process import SpeechProcess

# All in seconds.
_PATIENCE = 4.0
"""How long the game waits for a process that reports nothing."""
_FIRST_RETRY, _LONGEST_RETRY = 5.0, 60.0
"""Before `say` tries again after speech has failed. Each failure doubles the wait."""


class Speech:
    def __init__(self) -> None:
        self._parting: Speech | None = None
        """What is left of it after it has been turned off, until it has said so."""
        self._reset()

    def _reset(self) -> None:
        self.on = False
        self._process: SpeechProcess | None = None
        self._language = ""
        self._last: list[str] = []
        """All that has been said since speech was last cut short."""
        self._cut = False
        # Sentences are numbered. These are the last one asked for, and the last one said.
        self._asked = self._said = 0
        self._unanswered_for = 0.0
        self._retry_in, self._next_retry = 0.0, _FIRST_RETRY
        self._has_connected = self._has_failed = False
        self._languages_missed: set[str] = set()
        self._problems: deque[Callable[[str], str]] = deque()

    @property
    def speaking(self) -> bool:
        """From `say` until it has been said, for as long as the voice keeps answering."""
        return self._said < self._asked and self._unanswered_for < _PATIENCE

    def turn(self, on: bool, language: str) -> None:
        """A voice is picked for the language. A screen reader keeps its own."""
        if self.on and not on:
            self.say(words.turned_off())
            self._parting = copy(self)
            self._reset()
        elif not on:
            return
        elif not self.on:
            self.close()
            self.on, self._language = True, language
            self._start()
        elif language != self._language:
            self._language = language
            self._order("language", language)

    def close(self) -> None:
        for each in (self, self._parting):
            if each is not None and each._process is not None:
                each._process.close()
        self._parting = None
        self._reset()

    def say(self, text: str, interrupt: bool = True) -> None:
        """With `interrupt`, what is being said or waits to be said is dropped."""
        if self.on and text:
            text = pronounced(unmarked(text), self._language)
            self._last = [text] if interrupt or self._cut else [*self._last, text]
            self._cut = False
            self._ask(text, interrupt)

    def remark(self, text: str) -> None:
        """Say something at once that `repeat` passes over."""
        if self.on:
            self._ask(pronounced(unmarked(text), self._language), interrupt=True)

    @property
    def count(self) -> int:
        """How many things it has been given to say."""
        return self._asked

    def hush(self) -> None:
        """What was being said can still be repeated, until something else is."""
        self._cut, self._said = True, self._asked
        self._order("hush")

    def repeat(self) -> None:
        for index, text in enumerate(self._last):
            self._ask(text, interrupt=not index)

    def update(self, seconds: float) -> str | None:
        """Returns, once, what keeps it from being heard and what to install."""
        if self._parting is not None:
            self._parting.update(seconds)
            if not self._parting.speaking:
                self.close()
        self._retry_in -= seconds
        if self.speaking:
            self._unanswered_for += seconds
        if self._process is not None:
            for report in self._process.take_reports():
                self._note(report)
        return self._problems.popleft()(sys.platform) if self._problems else None

    def _start(self) -> None:
        # Not before: most players never turn speech on, and it needs ctypes and subprocess.
        from war.ui.audio.speech.process import SpeechProcess

        self._process = SpeechProcess()
        self._order("language", self._language)

    def _order(self, *order: Any) -> None:
        if self._process is not None:
            self._process.send(list(order))

    def _ask(self, text: str, interrupt: bool) -> None:
        if self._process is None and self._retry_in <= 0:
            self._start()
        self._asked += 1
        # The game has gone on without the voice, which on its return should not read out the past.
        left_behind = self._unanswered_for >= _PATIENCE
        self._order("say", self._asked, text, interrupt or left_behind)

    def _note(self, report: list[Any]) -> None:
        self._unanswered_for = 0.0
        match report:
            case ["ready", _]:
                self._has_connected = True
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
                self._process, self._retry_in = None, self._next_retry
                self._next_retry = min(2 * self._next_retry, _LONGEST_RETRY)

    def _fail(self, problem: Callable[[str], str]) -> None:
        self._unanswered_for = math.inf
        if not self._has_failed:
            self._has_failed = True
            self._problems.append(problem)
