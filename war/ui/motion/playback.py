"""A timeline, the time reached on it, and the flourishes that it has set off."""

from __future__ import annotations

from war.core.readout import Readout
from war.ui.motion.easing import ease_out
from war.ui.motion.flights import between
from war.ui.motion.flourishes import Banner, Chip
from war.ui.motion.layout import Layout
from war.ui.motion.sounds import Sound, together
from war.ui.motion.timeline import Arrangement, Timeline

_JOIN = 0.12
"""Seconds in which cards catch up, when a click has cut their step short."""


class Playback:
    def __init__(self, timeline: Timeline, rate: float = 1, after: Playback | None = None) -> None:
        """Start a timeline, and take over whatever `after` has yet to finish."""
        self.timeline = timeline
        self.time = 0.0
        self.answered = False
        self.banner: tuple[Banner, float] | None = None
        """With its age, as is each chip."""
        self.chips: list[tuple[Chip, float]] = []
        self._rate = rate
        self._heard: set[int] = set()
        self._set_off: set[int] = set()
        self._horns: list[Sound] = []
        self._cut: tuple[Timeline, float] | None = None
        if after is not None:
            self._take_over(after)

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
    def scores(self) -> tuple[int, ...]:
        """The counts on the table, which only a chip changes."""
        scores = list(self.timeline.scores)
        for index in self._set_off:
            if isinstance(chip := self.timeline.flourishes[index][1], Chip):
                scores[chip.seat] += chip.cards
        for chip, age in self.chips:
            scores[chip.seat] -= chip.to_come(age)
        # A quick hand can play a card whose chip is still on its way.
        return tuple(max(score, 0) for score in scores)

    def sample(self, layout: Layout) -> Arrangement:
        cards = self.timeline.sample(self.time, layout)
        if self._cut is not None and self.time < min(_JOIN, self.timeline.duration):
            timeline, time = self._cut
            cut, share = timeline.sample(time, layout), ease_out(self.time / _JOIN)
            for card, was in (cut.table | cut.thrown).items():
                if (pose := cards.table.get(card, was)) != was:
                    cards.table[card] = between(was, pose, share)
                    cards.moving.setdefault(card, cut.moving.get(card, max(was.width, pose.width)))
        return cards

    def advance(self, seconds: float) -> list[Sound]:
        """Move on, as far as an open question, and return the sounds that fell due."""
        timeline = self.timeline
        end = timeline.duration if timeline.asks_at is None or self.answered else timeline.asks_at
        self.time = min(self.time + seconds * self._rate, end)
        self._age(seconds)
        self._set_off_until(self.time)
        if self.time == timeline.asks_at and not self.answered:
            self.banner, self.chips = None, []
        due = {
            index: sound
            for index, (at, sound) in enumerate(timeline.sounds)
            if at <= self.time and index not in self._heard
        }
        self._heard.update(due)
        horns, self._horns = self._horns, []
        return together([*horns, *due.values()])

    def jump(self, time: float) -> None:
        """Go straight to `time`, without the sounds on the way."""
        self.time = time
        self._heard.update(i for i, (at, _sound) in enumerate(self.timeline.sounds) if at < time)
        self._set_off.update(i for i, (at, _) in enumerate(self.timeline.flourishes) if at < time)

    def finish(self) -> None:
        self.jump(float("inf"))
        self.time, self.banner, self.chips = self.timeline.duration, None, []

    def _age(self, seconds: float) -> None:
        """Let the banner and the chips grow older. No speed shortens a banner."""
        if self.banner is not None:
            banner, age = self.banner
            self.banner = (banner, age + seconds) if age + seconds < banner.seconds else None
        older = ((chip, age + seconds * self._rate) for chip, age in self.chips)
        self.chips = [(chip, age) for chip, age in older if age < chip.seconds]

    def _set_off_until(self, time: float) -> None:
        for index, (at, flourish) in enumerate(self.timeline.flourishes):
            if at <= time and index not in self._set_off:
                self._set_off.add(index)
                if (age := max(0, self.time - at)) >= flourish.seconds:
                    continue
                if isinstance(flourish, Banner):
                    self.banner = (flourish, age)
                else:
                    self.chips.append((flourish, age))

    def _take_over(self, earlier: Playback) -> None:
        earlier._set_off_until(float("inf"))
        self.banner = earlier.banner
        self.chips = earlier.chips
        self._horns = earlier._horns + [
            sound
            for index, (_at, sound) in enumerate(earlier.timeline.sounds)
            if index not in earlier._heard and sound.name.startswith("war")
        ]
        if not earlier.done and self.timeline.lively:
            self._cut = earlier.timeline, earlier.time
