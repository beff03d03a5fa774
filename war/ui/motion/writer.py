"""A timeline being written: the time reached, and where each card will then lie."""

from collections.abc import Iterable

from war.core.cards import Card
from war.core.readout import Readout
from war.ui.motion.flights import Move, Route
from war.ui.motion.flourishes import Banner, Chip
from war.ui.motion.sounds import Sound, side_of
from war.ui.motion.spots import Spot, Spots
from war.ui.motion.timeline import Timeline


class Writer:
    def __init__(self, start: Spots, opening: Readout) -> None:
        self.timeline = Timeline(start, opening)
        self._seats = len(opening.counts)
        self._lying: Spots = dict(start)
        self._free_at: dict[Card, float] = {}
        self._now = 0.0

    def _move(
        self, card: Card, target: Spot, seconds: float, route: Route, delay: float = 0
    ) -> None:
        """Add a move. It starts late if the card is still on its way from somewhere else."""
        start = max(self._now + delay, self._free_at.get(card, 0))
        self.timeline.moves.append(
            Move(card, self._lying[card], target, start, start + seconds, route)
        )
        self._lying[card] = target
        self._free_at[card] = start + seconds

    def _landed(self, cards: Iterable[Card]) -> float:
        return max([self._now, *(self._free_at.get(card, 0) for card in cards)])

    def _read(self, cue: Readout) -> None:
        self.timeline.readouts.append((self._now, cue))

    def _sound(self, name: str, delay: float = 0, seats: Iterable[int] = ()) -> None:
        """Add a sound, which comes from among `seats`, or with none from the middle."""
        side = side_of(seats, self._seats)
        self.timeline.sounds.append((self._now + delay, Sound(name, side)))

    def _set_off(self, flourish: Banner | Chip, delay: float = 0) -> None:
        self.timeline.flourishes.append((self._now + delay, flourish))
