"""A timeline and the time reached on it."""

from war.core.readout import Readout
from war.ui.motion.sounds import Sound, together
from war.ui.motion.timeline import Timeline


class Playback:
    def __init__(self, timeline: Timeline, rate: float = 1) -> None:
        self.timeline = timeline
        self.time = 0.0
        self.answered = False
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

    def advance(self, seconds: float) -> list[Sound]:
        """Move on, as far as an open question, and return the sounds that fell due."""
        timeline = self.timeline
        end = timeline.duration if timeline.asks_at is None or self.answered else timeline.asks_at
        self.time = min(self.time + seconds * self._rate, end)
        due = {
            index: sound
            for index, (at, sound) in enumerate(timeline.sounds)
            if at <= self.time and index not in self._heard
        }
        self._heard.update(due)
        return together(due.values())

    def jump(self, time: float) -> None:
        """The sounds before `time` are never heard."""
        self.time = time
        self._heard.update(i for i, (at, _sound) in enumerate(self.timeline.sounds) if at < time)

    def finish(self) -> None:
        self.time = self.timeline.duration
        self._heard.update(range(len(self.timeline.sounds)))
