"""The chance to win: the share of playouts won if the hidden cards were shuffled now."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from time import perf_counter

from war.core.cards import Card
from war.core.rules import Rules, once_through
from war.core.state import State
from war.odds.confidence import wilson
from war.odds.fast_loop import PlayoutResult, Ranks, Shuffler
from war.odds.playout import SteppedGame, fast_playout
from war.odds.position import Position, alike_once_through, possible_state, public_position

MARGIN = 0.03
# Working out the margin costs a good part of a playout, so it is not done after each.
_CHECK_EVERY = 16


def has_chance(rules: Rules) -> bool:
    """Not where cards are picked, since it would depend on how people choose."""
    return rules.choose == 1


class Chance:
    """Each seat's chances in a dealt game, of which the cards in `seen` have been shown.

    The playouts are seeded by what is public, and always stop at the same one. So a position has
    one answer, whatever the hidden cards are and however the work is sliced.
    """

    def __init__(self, state: State, seen: frozenset[Card]) -> None:
        assert has_chance(state.rules)
        self.playouts = 0
        self.done = state.outcome is not None
        self._outcome = state.outcome
        self._seats = state.seats
        self._seats_in = [seat for seat in state.seats if state.counts[seat]]
        self._alike = [[seat] for seat in state.seats]
        """By seat, those with which it shares its wins."""
        self._winners: Counter[int | None] = Counter()
        self._playing: Iterator[PlayoutResult | None] = iter(())
        if state.outcome is not None:
            return
        if fast_playout(state.rules):
            position = public_position(state, seen)
            self._alike = [position.alike(seat) for seat in state.seats]
            self._playing = _fast_playouts(position)
        else:
            if once_through(state.rules):
                self._alike = [alike_once_through(state, seen, seat) for seat in state.seats]
            self._playing = _stepped_playouts(state, seen)

    def work(self, seconds: float) -> None:
        """Play for about that long, or until `done`. Every call makes some progress."""
        deadline = perf_counter() + seconds
        while not self.done:
            result = next(self._playing)
            if result is not None:
                winner, _reason, _rounds, _wars = result
                self._winners[winner] += 1
                self.playouts += 1
                self.done = self.playouts % _CHECK_EVERY == 0 and self.margin <= MARGIN
            if perf_counter() >= deadline:
                return

    @property
    def wins(self) -> tuple[float, ...]:
        """By seat, from 0 to 1."""
        if self._outcome is not None:
            return tuple(1.0 if seat == self._outcome.winner else 0.0 for seat in self._seats)
        if not self.playouts:
            even = 1 / len(self._seats_in)
            return tuple(even if seat in self._seats_in else 0.0 for seat in self._seats)
        # A playout that one seat wins stands for those that the seats like it would win.
        return tuple(self._won(seats) / len(seats) / self.playouts for seats in self._alike)

    @property
    def draw(self) -> float:
        if self._outcome is not None:
            return 1.0 if self._outcome.winner is None else 0.0
        return self._winners[None] / self.playouts if self.playouts else 0.0

    @property
    def margin(self) -> float:
        """Half of the widest 95% interval among those for a draw and for each seat's win."""
        if self._outcome is not None:
            return 0.0
        wins = (self._reach(self._won(seats)) / len(seats) for seats in self._alike)
        return max(self._reach(self._winners[None]), *wins)

    def _won(self, seats: list[int]) -> int:
        return sum(self._winners[seat] for seat in seats)

    def _reach(self, hits: int) -> float:
        low, high = wilson(hits, self.playouts)
        return (high - low) / 2


def _stepped_playouts(state: State, seen: frozenset[Card]) -> Iterator[PlayoutResult | None]:
    random = Random(repr((state.rounds, state.counts))).random
    while True:
        yield from SteppedGame(possible_state(state, seen, random)).play()


def _fast_playouts(position: Position) -> Iterator[PlayoutResult | None]:
    # Only `Random.random` gives the same numbers on every Python, so the shuffle is a sort by it.
    random = Random(repr((position.hands, position.unseen))).random

    def luck(_rank: int) -> float:
        return random()

    def shuffled(ranks: Ranks, _seed: int = 0, _round: int = 0, _seat: int = 0) -> Ranks:
        if len(ranks) != 2:
            ranks.sort(key=luck)
        elif random() < 0.5:
            # Nearly every pickup is two cards, and a coin is much cheaper than a sort.
            ranks.reverse()
        return ranks

    play = fast_playout(position.rules, Shuffler(pickup=shuffled, side_pile=shuffled))
    assert play is not None
    while True:
        yield from play(position.deal(shuffled))
