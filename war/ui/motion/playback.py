"""A timeline and the time reached on it."""

from war.core.readout import Readout
from war.ui.motion.timeline import Timeline


class Playback:
    def __init__(self, timeline: Timeline, rate: float = 1) -> None:
        self.timeline = timeline
        self.time = 0.0
        self._rate = rate
        self._heard: set[int] = set()

    @property
    def done(self) -> bool:
        return self.time >= self.timeline.duration

    @property
    def readout(self) -> Readout:
        return self.timeline.readout_at(self.time)

    @property
    def holding_breath(self) -> bool:
        return self.time < self.timeline.breath_until

    @property
    def war_unannounced(self) -> bool:
        return (
            any(cue.banner for at, cue in self.timeline.readouts if at > self.time)
            and not self.readout.banner
        )

    def advance(self, seconds: float) -> list[str]:
        """Move on, and return the sounds that fell due."""
        self.time = min(self.time + seconds * self._rate, self.timeline.duration)
        due = {
            index: name
            for index, (at, name) in enumerate(self.timeline.sounds)
            if at <= self.time and index not in self._heard
        }
        self._heard.update(due)
        return list(due.values())

    def jump(self, time: float) -> None:
        """The sounds before `time` are never heard."""
        self.time = time
        self._heard.update(i for i, (at, _name) in enumerate(self.timeline.sounds) if at < time)

    def finish(self) -> None:
        self.time = self.timeline.duration
        self._heard.update(range(len(self.timeline.sounds)))
