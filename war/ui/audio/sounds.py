"""Sound effects. With no sound card they are simply not heard.

An open sound card keeps a laptop awake, even in silence. So it is opened for a sound or for input
that may lead to one, and closed again when muted or after a quiet spell.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from war.ui.audio.sound_card import SoundCard

# All in seconds.
QUIET = 20.0
_SHORTEST_GAP = 0.07
_TOO_LATE = 2.0
"""A sound that has waited longer for the card no longer belongs to what is on the screen."""


class Sounds:
    def __init__(self) -> None:
        self.volume = 0.0
        self.by_ear = False
        """Whether speech is on. A round that is lost has a sound only then."""
        self._sound_card: SoundCard | None = None
        self._now = 0.0
        self._wanted_until = 0.0
        self._no_retry_until = 0.0
        self._waiting: dict[str, tuple[float, float]] = {}
        """The sounds asked for while the card was closed: when, and from which side."""
        self._last_played: dict[str, float] = {}
        self._worker: threading.Thread | None = None

    @property
    def _busy(self) -> bool:
        return self._worker is not None and self._worker.is_alive()

    def wake(self) -> None:
        """A sound may be wanted soon."""
        if self.volume:
            self._wanted_until = self._now + QUIET

    def play(self, name: str, side: float = 0) -> None:
        """Play one of the takes of `name`, or with a name such as `war-2` that very take."""
        if not self.volume or (name == "give" and not self.by_ear):
            return
        self.wake()
        if self._sound_card is not None:
            self._sound(self._sound_card, name, side)
        else:
            self._waiting[name] = (self._now, side)

    def stop(self, kind: str) -> None:
        """Cut short whichever take of a sound is playing."""
        if self._sound_card is not None:
            self._sound_card.stop(kind)

    def update(self, seconds: float) -> None:
        self._now += seconds
        if self._busy:
            return
        wanted = bool(self.volume) and self._now < self._wanted_until
        sound_card = self._sound_card
        if sound_card is not None and not wanted:
            self._sound_card, self._waiting = None, {}
            self._start(sound_card.close)
        elif sound_card is not None:
            waiting, self._waiting = self._waiting, {}
            for name, (since, side) in waiting.items():
                if self._now - since < _TOO_LATE:
                    self._sound(sound_card, name, side)
        elif wanted and self._now >= self._no_retry_until:
            self._start(self._open)

    def settle(self, seconds: float) -> bool:
        """Wait for the card to finish opening or closing, and say whether it has."""
        if self._worker is not None:
            self._worker.join(seconds)
        return not self._busy

    def close(self, patience: float) -> bool:
        """Let go of the sound card, and say whether that was done in time.

        Left to pygame's own exit, it would be closed while it plays, which can hang.
        """
        self.volume = 0
        self.settle(patience)
        self.update(0)
        return self.settle(patience) and self._sound_card is None

    def _start(self, job: Callable[[], None]) -> None:
        self._worker = threading.Thread(target=job, name="audio", daemon=True)
        self._worker.start()

    def _open(self) -> None:
        # Not before: the mixer and its codecs are the largest part of pygame to load.
        with suppress(ImportError):
            from war.ui.audio.sound_card import open_sound_card

            self._sound_card = open_sound_card()
        if self._sound_card is None:
            # One may be plugged in later, but is not worth looking for at every click.
            self._no_retry_until = self._now + QUIET

    def _sound(self, sound_card: "SoundCard", name: str, side: float) -> None:
        if self._now - self._last_played.get(name, -QUIET) >= _SHORTEST_GAP:
            self._last_played[name] = self._now
            sound_card.play(name, self.volume, side)
