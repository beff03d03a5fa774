"""What the announcer needs of a screen reader or of a system's voices."""

from typing import Protocol


class EngineError(Exception):
    """The engine is not there, or no longer answers."""


class SpeechEngine(Protocol):
    is_screen_reader: bool
    reports_end: bool
    """Whether `is_speaking` can tell."""

    def say(self, text: str, interrupt: bool) -> None: ...

    def hush(self) -> None: ...

    def is_speaking(self) -> bool: ...

    def set_language(self, code: str) -> bool:
        """False if it has no voice for that language."""
