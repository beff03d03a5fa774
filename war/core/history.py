"""A game being played: its latest state, every earlier one, and a record of each round."""

from array import array
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, overload

from war.core.cards import Card
from war.core.errors import InputError
from war.core.events import Collected, Event, Played, SetAside, Tied, Won
from war.core.machine import step
from war.core.setup import Setup
from war.core.showings import Showing, best_showings, showings
from war.core.state import Laid, Phase, State, Table

# Seeking replays at most this many steps from the nearest state that was kept: fewer within the
# latest steps, which are the whole of all but the longest games.
_KEEP_EVERY, _KEEP_EVERY_OLD, _LATEST = 32, 512, 8192


class Transition(NamedTuple):
    before: State
    after: State
    events: tuple[Event, ...]

    @property
    def played(self) -> list[Played]:
        return [event for event in self.events if isinstance(event, Played)]

    @property
    def table(self) -> Table:
        """The table once the step's cards have been laid, and before any is taken."""
        table = list(self.before.table)
        for event in self.played:
            table[event.seat] += (Laid(event.card, event.face_up),)
        return tuple(table)

    @property
    def fighters(self) -> tuple[int, ...]:
        return self.before.fighters or self.before.holding

    @property
    def compared(self) -> tuple[Showing, ...]:
        """What each seat showed. Empty if no card turned, or a seat has still to pick."""
        turned = any(isinstance(event, Won | Tied) for event in self.events)
        return showings(self.before.rules.value, self.table, self.fighters) if turned else ()

    @property
    def best(self) -> list[Showing]:
        compared = self.compared
        return best_showings(self.before.rules, compared) if compared else []


def transition(state: State, choice: int = 0) -> Transition:
    return Transition(state, *step(state, choice))


class Round(NamedTuple):
    """A completed round."""

    number: int
    step: int
    """The step that completed it."""
    winner: int | None
    ranks: tuple[int, int] | None
    """The winning rank and the beaten one, or two pairs' values; None if not fought out."""
    wars: int
    stake: int
    """The cards that lay on the table, and those of the middle if they were taken too."""
    scores: tuple[int, ...]
    """Each seat's, afterwards."""


class _Rounds(Sequence[Round]):
    """A game's rounds. Each is made when it is asked for, and a slice copies nothing."""

    def __init__(self, make: Callable[[int], Round], places: range) -> None:
        self._make = make
        self._places = places

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[Round]:
        return map(self._make, self._places)

    @overload
    def __getitem__(self, index: int) -> Round: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Round]: ...
    def __getitem__(self, index: int | slice) -> Round | Sequence[Round]:
        if isinstance(index, slice):
            return _Rounds(self._make, self._places[index])
        return self._make(self._places[index])


class History:
    """A game with all its past. Steps are counted from the dealt position, step 0.

    It keeps no object for each round. Python would not give the memory of millions back, since
    whatever is made while they are alive, and outlives them, lies scattered among them.
    """

    def __init__(self, setup: Setup, steps: int = 0, choices: Sequence[int] = ()) -> None:
        """Deal, and `replay` so many steps."""
        start = setup.start()
        self.setup = setup
        self.dealt = transition(start).after if start.phase is Phase.DEALING else start
        self.state = self.dealt
        self.steps = 0
        self.choices: list[int] = []
        """One for each step, if the rules have open cards. It is 0 where nobody chose."""
        self._kept = {0: self.dealt}
        # Showing the latest step takes the two states before it, which are then not replayed.
        self._newest = deque([self.dealt], maxlen=3)
        # By round: its last step, what happened in it, and the scores. Equal tuples are shared.
        self._ends = array("L")
        self._details: list[tuple[Any, ...]] = []
        self._scores: list[tuple[int, ...]] = []
        self._shared: dict[tuple[Any, ...], tuple[Any, ...]] = {}
        self._first_face_up: dict[Card, int] = {}
        self._first_collected: dict[Card, int] = {}
        self._note_open_cards()
        for _ in range(steps):
            self.replay(choices)

    @property
    def rounds(self) -> Sequence[Round]:
        """The rounds completed so far."""
        return _Rounds(self._round, range(len(self._ends)))

    def _round(self, place: int) -> Round:
        return Round._make(
            (place + 1, self._ends[place], *self._details[place], self._scores[place])
        )

    def replay(self, choices: Sequence[int]) -> None:
        """Take the next step as a saved game took it. Raises `InputError` if it cannot have."""
        if (choices or self.setup.rules.choose > 1) and self.steps >= len(choices):
            raise InputError(f"there is no choice for step {self.steps + 1}")
        self.advance(choices[self.steps] if choices else 0)

    def advance(self, choice: int = 0) -> Transition:
        if self.state.outcome is not None:
            raise InputError(f"the game ends after {self.steps} steps")
        taken = transition(self.state, choice)
        self.state = taken.after
        self._newest.append(self.state)
        self.steps += 1
        if self.setup.rules.choose > 1:
            self.choices.append(choice)
            self._note_open_cards()
        if self.steps % _KEEP_EVERY == 0:
            self._kept[self.steps] = self.state
            if (old := self.steps - _LATEST) % _KEEP_EVERY_OLD:
                self._kept.pop(old, None)
        for event in taken.events:
            if isinstance(event, Played) and event.face_up:
                self._first_face_up.setdefault(event.card, self.steps)
            elif isinstance(event, Collected):
                # The middle is taken face down.
                for card in set(event.cards).difference(taken.before.middle):
                    self._first_collected.setdefault(card, self.steps)
        if not self.state.in_round:
            done = round_of(taken, self.steps)
            self._ends.append(done.step)
            self._details.append(self._shared.setdefault(done[2:-1], done[2:-1]))
            self._scores.append(self._shared.setdefault(done.scores, done.scores))
        return taken

    def state_at(self, steps: int) -> State:
        """The state after `steps` steps. Only what has been played can be asked for."""
        if not 0 <= steps <= self.steps:
            raise IndexError(f"step {steps} has not been played")
        if (back := self.steps - steps) < len(self._newest):
            return self._newest[-1 - back]
        rest = steps % _KEEP_EVERY
        if steps - rest not in self._kept:
            rest = steps % _KEEP_EVERY_OLD
        state = self._kept[steps - rest]
        for taken in range(steps - rest, steps):
            state, _events = step(state, self.choice_in(taken + 1))
        return state

    def taken(self, number: int) -> Transition:
        """Step number `number`, which has been played."""
        return transition(self.state_at(number - 1), self.choice_in(number))

    def choice_in(self, number: int) -> int:
        """The choice that was made in step number `number`."""
        return self.choices[number - 1] if self.choices else 0

    def _note_open_cards(self) -> None:
        for seat in self.state.seats:
            for card in self.state.open_cards(seat):
                self._first_face_up.setdefault(card, self.steps)

    def seen(self, steps: int, spoils_shown: bool) -> frozenset[Card]:
        """The cards whose faces had been shown after `steps` steps.

        With `spoils_shown`, the face-down cards of a war count once they have been won.
        """
        seen = {card for card, first in self._first_face_up.items() if first <= steps}
        if spoils_shown:
            seen.update(card for card, first in self._first_collected.items() if first <= steps)
        return frozenset(seen)

    def rounds_done(self, steps: int) -> int:
        """How many rounds were complete after `steps` steps."""
        return bisect_right(self._ends, steps)


def round_of(last: Transition, steps: int) -> Round:
    """The record of the round that `last`, step number `steps`, completed."""
    ranks, wars, stake, takers = None, last.before.depth, 0, []
    for event in last.events:
        if isinstance(event, Won):
            ranks = (event.card.rank, event.beaten.rank)
        elif isinstance(event, Tied):
            wars = event.depth
        elif isinstance(event, Collected):
            takers.append(event.seat)
        if isinstance(event, Collected | SetAside):
            stake += len(event.cards)
    if ranks and last.before.rules.value.cards > 1:
        *_others, beaten, best = sorted(each.value for each in last.compared)
        ranks = (best, beaten)
    winner = takers[0] if len(takers) == 1 else None
    return Round(last.after.rounds, steps, winner, ranks, wars, stake, last.after.scores)
