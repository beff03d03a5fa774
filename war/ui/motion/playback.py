"""A timeline and the time reached on it."""

from war.core.readout import Readout
from war.ui.motion.timeline import Timeline


class Playback:
    def __init__(self, timeline: Timeline, rate: float = 1, until: float | None = None) -> None:
        self.timeline = timeline
        self.until = timeline.duration if until is None else until
        self.time = 0.0
        self._rate = rate
        self._heard = -1.0

    @property
    def done(self) -> bool:
        return self.time >= self.until

    @property
    def readout(self) -> Readout:
        readout, _age = self.timeline.readout_at(self.time)
        return readout

    def advance(self, seconds: float) -> list[str]:
        """Move on, and return the sounds that fell due."""
        self.time = min(self.time + seconds * self._rate, self.until)
        heard, self._heard = self._heard, self.time
        return [name for at, name in self.timeline.sounds if heard < at <= self.time]

    def finish(self) -> None:
        self.time = self._heard = self.until
