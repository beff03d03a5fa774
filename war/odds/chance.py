"""The chance to win: the share of playouts won if the hidden cards were shuffled now."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from time import perf_counter

from war.core.cards import Card
from war.core.state import Seat, State
from war.odds.interval import wilson
from war.odds.playout import Ending, Playout, Ranks
from war.odds.position import Position, public_position

MARGIN = 0.03
# Working out the margin costs a good part of a playout, so it is not done after each.
_CHECK_EVERY = 16


class Chance:
    """The player's chances in a dealt game, of which the cards in `seen` have been shown.

    The playouts are seeded by what is public, and always stop at the same one. So a position has
    one answer, whatever the hidden cards are and however the work is sliced.
    """

    def __init__(self, state: State, seen: frozenset[Card]) -> None:
        self.playouts = 0
        self.done = state.outcome is not None
        self._outcome = state.outcome
        self._winners: Counter[Seat | None] = Counter()
        self._even = False
        self._playing: Iterator[Ending | None] = iter(())
        if state.outcome is None:
            position = public_position(state, seen)
            self._even = position.even
            self._playing = _playouts(position)

    def work(self, seconds: float) -> None:
        """Play for about that long, or until `done`. Every call makes some progress."""
        deadline = perf_counter() + seconds
        while not self.done:
            result = next(self._playing)
            if result is not None:
                self._winners[result[0]] += 1
                self.playouts += 1
                self.done = self.playouts % _CHECK_EVERY == 0 and self.margin <= MARGIN
            if perf_counter() >= deadline:
                return

    @property
    def win(self) -> float:
        # Between seats that are alike, each playout stands for its mirror image as well.
        return (1 - self.draw) / 2 if self._even else self._share(Seat.PLAYER)

    @property
    def draw(self) -> float:
        return self._share(None)

    @property
    def margin(self) -> float:
        """Half of the widest 95% interval among those for a win, a draw and a loss."""
        if self._outcome is not None:
            return 0.0
        in_doubt = (None,) if self._even else (None, *Seat)
        intervals = (wilson(self._winners[winner], self.playouts) for winner in in_doubt)
        return max(high - low for low, high in intervals) / 2

    def _share(self, winner: Seat | None) -> float:
        if self._outcome is not None:
            return float(self._outcome.winner is winner)
        if not self.playouts:
            return 0.0 if winner is None else 0.5
        return self._winners[winner] / self.playouts


def _playouts(position: Position) -> Iterator[Ending | None]:
    # Only `Random.random` gives the same numbers on every Python, so the shuffle is a sort by it.
    random = Random(repr((position.holdings, position.unseen))).random

    def luck(_rank: int) -> float:
        return random()

    def shuffled(ranks: Ranks, _seed: int = 0, _round: int = 0) -> Ranks:
        if len(ranks) != 2:
            ranks.sort(key=luck)
        elif random() < 0.5:
            # Nearly every pickup is two cards, and a coin is much cheaper than a sort.
            ranks.reverse()
        return ranks

    play = Playout(position.rules, mix=shuffled).play
    while True:
        player, computer = position.deal(shuffled)
        yield from play(player, computer)
