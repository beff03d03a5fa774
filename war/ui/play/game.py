"""A game at the table: its history, kept in step with its saved copy."""

from time import perf_counter
from typing import Protocol

from war.core.endings import ending
from war.core.history import History
from war.core.seating import SKILLS, Seating
from war.core.skills import Skill, choice_of
from war.core.state import State
from war.storage import Plan, SavedGame, Store
from war.storage.results import can_count
from war.ui.play.finish_line import FinishLine
from war.ui.play.medals import FOR_BEATING, Award, Medals, awards, shelf_of

_SAVED_EVERY = 5
"""Seconds on the sand-glass, between cards."""


class Questions(Protocol):
    """What a kind of game asks about the cards that have turned. Play waits for the answers."""

    @property
    def waiting(self) -> bool:
        """Whether a question is open."""

    def follow(self) -> None:
        """Take up the questions about the step that has just been played."""

    def drop(self) -> None:
        """Ask nothing more, since the game has been skipped or given up."""

    def stars(self, seat: int) -> int:
        """How many that seat's answers have earned."""


class Game:
    def __init__(self, store: Store, saved: SavedGame, history: History) -> None:
        self.store = store
        self.saved = saved
        self.history = history
        self.seating: Seating = saved.seating
        self.gave_up = saved.gave_up
        self.time_called = saved.time_called
        """Whether time has been called."""
        self.awards: list[Award] = []
        """What its ending earned."""
        self.missed_a_medal = False
        """Whether its winner would have had a medal for skill, but for being aided."""
        self.finish_line = FinishLine(saved.minutes, saved.seconds) if saved.minutes else None
        self.questions: Questions | None = None
        """Set before play begins, for a kind of game that asks any."""

    @property
    def plan(self) -> Plan:
        return self.saved.plan._replace(seating=self.seating)

    @property
    def over(self) -> bool:
        return self.gave_up or ending(self.history.state, time_called=self.time_called) is not None

    @property
    def winner(self) -> int | None:
        return self.saved.winner

    @property
    def asking(self) -> bool:
        """Whether a question about the last step is still to be answered."""
        return self.questions is not None and self.questions.waiting

    @property
    def can_rewind(self) -> bool:
        """Whether there is a step to go back to, and no open question to give away."""
        return bool(self.history.steps) and not self.asking

    @property
    def people_are_out(self) -> bool:
        return not any(self.history.state.counts[seat] for seat in self.seating.people)

    @property
    def time_is_up(self) -> bool:
        """Whether the finish line has been reached. Time is called with the next card."""
        return self.finish_line is not None and not self.finish_line.left

    def ends_at(self, state: State) -> bool:
        """Whether the game would be over in `state`, which a coming step leads to."""
        return ending(state, time_called=self.time_called or self.time_is_up) is not None

    def let_time_pass(self, seconds: float) -> None:
        if self.finish_line is not None and not self.over:
            self.finish_line.run(seconds)
            if self.finish_line.seconds // _SAVED_EVERY > self.saved.seconds // _SAVED_EVERY:
                self.save()

    def choice_by(self, skill: Skill) -> int:
        history = self.history
        if history.state.chooser is None:
            return 0
        return choice_of(skill, history.state, history.seen(history.steps, spoils_shown=False))

    def automatic_choice(self) -> int:
        """A computer's own pick. For a person it is Cog's, and they have then been aided."""
        seat = self.history.state.chooser
        if seat is None:
            return 0
        self.aid(seat)
        return self.choice_by(SKILLS.get(self.seating.players[seat], Skill.THRIFTY))

    def aid(self, seat: int) -> None:
        """Note that a person's pick is not their own, unless they have only one card to pick."""
        helped = seat in self.seating.people and len(self.history.state.open_cards(seat)) > 1
        if helped and seat not in self.saved.aided:
            self.saved = self.saved._replace(aided=self.saved.aided | {seat})
            self.save()

    def step(self, choice: int = 0) -> None:
        self._advance(choice)
        self.save()
        if self.questions is not None:
            self.questions.follow()

    def rush(self, rounds: int | None, seconds: float) -> None:
        """Play whole rounds, at most so many or for about so long, and save once."""
        deadline = perf_counter() + seconds
        goal = None if rounds is None else self.history.state.rounds + rounds
        while True:
            state = self._advance(self.automatic_choice())
            enough = state.rounds == goal or perf_counter() > deadline
            if self.over or (enough and not state.in_round):
                self.save()
                self._drop_question()
                return

    def _advance(self, choice: int) -> State:
        if self.finish_line is not None:
            self.time_called |= self.time_is_up
            self.finish_line.card_played()
        return self.history.advance(choice).after

    def give_up(self) -> None:
        if not self.over:
            self.gave_up = True
            self.save()
            self._drop_question()

    def call_time(self) -> None:
        """End the game with this round: at once, unless a war is being fought."""
        if not self.over:
            self.time_called = True
            self.save()

    def finish(self) -> None:
        """Save the ending, if it has been held back for the finale."""
        if not self.saved.finished:
            self._save(held=False)

    def save(self) -> None:
        """Save the game. One with questions stays unfinished until its stars are shown."""
        self._save(held=self.questions is not None and not self.gave_up)

    def _save(self, held: bool) -> None:
        before = self._medals() if self.over and not (held or self.saved.finished) else {}
        if self.finish_line is not None:
            self.saved = self.saved._replace(seconds=int(self.finish_line.seconds))
        self.saved = self.store.save(self.saved, self.history, self.gave_up, self.time_called, held)
        if before:
            for seat, medals in self._medals().items():
                self.awards += awards(seat, before[seat], medals)
                aided = seat in self.saved.aided and self.saved.choices and can_count(self.plan)
                if seat == self.winner and aided:
                    beaten = (
                        each for each, who in FOR_BEATING.items() if who in self.seating.players
                    )
                    self.missed_a_medal = not medals.keys() >= set(beaten)

    def _drop_question(self) -> None:
        if self.questions is not None:
            self.questions.drop()

    def _medals(self) -> dict[int, Medals]:
        return {
            seat: shelf_of(self.store, player).medals
            for seat, player in enumerate(self.seating.players)
            if player.id is not None
        }
