"""A game at the table: its history, kept in step with its saved copy."""

from time import perf_counter

from war.core.history import History, Transition
from war.core.state import Phase, Seat
from war.storage import SavedGame, Store


class Game:
    def __init__(self, store: Store, saved: SavedGame, history: History) -> None:
        self._store = store
        self.saved = saved
        self.history = history
        self.gave_up = saved.gave_up

    @property
    def over(self) -> bool:
        return self.gave_up or self.history.state.outcome is not None

    @property
    def winner(self) -> Seat | None:
        outcome = self.history.state.outcome
        return Seat.COMPUTER if self.gave_up else None if outcome is None else outcome.winner

    def step(self) -> Transition:
        taken = self.history.advance()
        self.save()
        return taken

    def rush(self, rounds: int | None, seconds: float) -> Transition:
        """Play whole rounds, at most so many or for about so long, and save once."""
        deadline = perf_counter() + seconds
        goal = None if rounds is None else self.history.state.rounds + rounds
        while True:
            taken = self.history.advance()
            enough = taken.after.rounds == goal or perf_counter() > deadline
            if self.over or (enough and taken.after.phase is Phase.ROUND):
                self.save()
                return taken

    def give_up(self) -> None:
        if not self.over:
            self.gave_up = True
            self.save()

    def save(self) -> None:
        self.saved = self._store.save(self.saved, self.history, self.gave_up)
