"""The finale's clock: when each part happens, what is heard, and which presses count.

The cards are collected, and counted if that decides. Then the winner comes forward and is crowned,
the medals are stamped, and the buttons arrive.
"""

from typing import NamedTuple

from war.ui.finale.facts import FinaleFacts, Occasion
from war.ui.geometry import clamp

# All in seconds.
COLLECT, GLIDE, FAN, CROWN, STAMP = 0.65, 0.45, 0.5, 0.3, 0.2
_A_CARD, _COUNTING, _COMPARING = 0.07, (0.5, 1.7), 0.6
_A_STAR, _STARRING = 0.12, (0.3, 1.8)
_A_TICK = 0.11
_BETWEEN_MEDALS, _ALL_MEDALS = 0.45, 1.2
_CELEBRATION = dict.fromkeys(Occasion, 1.2) | {Occasion.WIN: 3.0}
_STILL_CELEBRATION = 0.8
_TUNES = {Occasion.WIN: "win", Occasion.STARS: "win", Occasion.LOSS: "loss"}

_PAUSE = 1.6
"""A longer gap than any between the presses of someone who is still playing."""
_DOUBLE_CLICK, _SEEN = 0.4, 1.5


class Part(NamedTuple):
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds


class Ceremony:
    def __init__(self, facts: FinaleFacts, medals: int, still: bool) -> None:
        """If it is `still`, nothing travels: each part appears as it would end."""
        self.age = 0.0
        self.still = still
        self._facts, self._medals = facts, medals
        self.collecting = Part(0, 0 if still else COLLECT)
        self.lining_up = self.counting = Part(self.collecting.end, 0)
        forward = self.collecting.end
        if facts.counted and facts.occasion is not Occasion.STARS:
            self.lining_up = Part(forward, GLIDE)
            self.counting = Part(forward + GLIDE, clamp(max(facts.counts) * _A_CARD, *_COUNTING))
            forward = self.counting.end + _COMPARING
        self.forward = Part(forward, 0 if still else GLIDE)
        stars = max(facts.stars.values(), default=0)
        self.starring = Part(self.forward.end, clamp(stars * _A_STAR, *_STARRING) if stars else 0)
        # After a number game the cards come second, and are counted as their fans open.
        self.fanning = Part(self.starring.end, FAN * (2 if facts.stars else 1))
        self.crowning = Part(self.fanning.end if facts.stars else self.forward.end, CROWN)
        self._news = self.crowning.start + (
            _STILL_CELEBRATION if still else _CELEBRATION[facts.occasion]
        )
        self._apart = min(_BETWEEN_MEDALS, _ALL_MEDALS / max(medals, 1))
        self._heard = -1.0
        self._quiet = 0.0
        self._paused = False

    def share(self, part: Part) -> float:
        """How much of it is done, from 0 to 1."""
        if self.age < part.start:
            return 0
        return 1 if self.still or self.age >= part.end else (self.age - part.start) / part.seconds

    def stamping(self, medal: int) -> Part:
        return Part(self._news + medal * self._apart, STAMP)

    @property
    def buttons(self) -> Part:
        """The part in which the buttons and the standings arrive."""
        return Part(self.stamping(self._medals).start, CROWN)

    @property
    def ready(self) -> bool:
        """Whether any press of a button counts."""
        return self.age >= self.buttons.start + _SEEN

    def update(self, seconds: float) -> list[str]:
        """Let time pass, and return the sounds that fell due."""
        self.age += seconds
        self._quiet += seconds
        heard, self._heard = self._heard, self.age
        return [name for at, name in self._sounds() if heard < at <= self.age]

    def press(self, aimed: bool = False, by_ear: bool = False) -> bool:
        """Returns whether it may work a button. Before there are any, one that is meant hurries.

        Presses that only go on from the game do neither, until the end has been seen.
        Somebody who plays `by_ear` has been told all at once, and has nothing to wait for.
        """
        quiet, self._quiet = self._quiet, 0
        self._paused |= quiet >= _PAUSE
        shown = self.age - self.buttons.start
        if shown >= 0:
            meant = aimed or (self._paused and quiet >= _DOUBLE_CLICK)
            return self.ready or (meant and shown >= CROWN / 2)
        if quiet >= _PAUSE:
            self._hurry()
        return by_ear and quiet >= _PAUSE

    def _hurry(self) -> None:
        """Jump ahead to the winner, or from there to the buttons."""
        if self.age < self.forward.start:
            self.age = self.forward.start
            self._heard = self.age - _A_TICK
        else:
            self.age = self._heard = max(self.age, self.crowning.end)
            self._news = self.age - self._medals * self._apart

    def _sounds(self) -> list[tuple[float, str]]:
        occasion = self._facts.occasion
        tune = self.starring.end if occasion is Occasion.STARS else self.forward.start
        sounds = [(self.collecting.seconds / 4, "sweep"), (tune, _TUNES.get(occasion, "draw"))]
        if not self.still:
            sounds += [(at, f"count-{n % 5 + 1}") for n, at in enumerate(_ticks(self.counting))]
            sounds += [(at, "star") for at in _ticks(self.starring)]
        return sounds + [(self.stamping(n).end, "stamp") for n in range(self._medals)]


def _ticks(part: Part) -> list[float]:
    return [part.start + n * _A_TICK for n in range(int(part.seconds / _A_TICK))]
