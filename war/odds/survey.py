"""A simulation that a window can run between frames."""

from collections.abc import Iterator
from time import perf_counter

from war.core.rules import Rules
from war.odds.games import PlayedDeal, consecutive_deals, play_deals
from war.odds.tally import Tally


class Survey:
    """Plays `games` consecutive deals, a slice of time at a go. `tally` holds those played."""

    def __init__(self, rules: Rules, games: int, first_deal: int) -> None:
        self.games = games
        self.tally = Tally(rules.seats)
        self._playing = play_deals(rules, consecutive_deals(first_deal, games))

    @property
    def done(self) -> bool:
        return self.tally.games == self.games

    def work(self, seconds: float) -> None:
        """Play for about that long. Every call makes some progress."""
        self.tally.add(self._until(perf_counter() + seconds))

    def _until(self, deadline: float) -> Iterator[PlayedDeal]:
        for game in self._playing:
            if game is not None:
                yield game
            if perf_counter() >= deadline:
                return
