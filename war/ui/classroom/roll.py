"""Who is in the class, and how each of them stands."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from war.core.number_games import LEVELS, Level
from war.core.seating import Player
from war.storage import Store
from war.storage.progress import Marks, Progress
from war.ui.play.household import Household
from war.words.alphabet import sort_key
from war.words.game import name_of

_ENOUGH_TO_BE_STUCK, _ENOUGH_TO_MOVE_UP = 5, 10
"""Questions."""


class Child(NamedTuple):
    player: Player
    level: Level
    progress: dict[Level, Progress]
    today: bool
    """Whether they have had a turn."""

    @property
    def lately(self) -> Marks:
        """At their own level."""
        done = self.progress.get(self.level.offered)
        return Marks(0, 0) if done is None else done.recent

    @property
    def stuck(self) -> bool:
        asked, right = self.lately
        return asked >= _ENOUGH_TO_BE_STUCK and 2 * right <= asked

    @property
    def ready(self) -> bool:
        asked, right = self.lately
        enough = asked >= _ENOUGH_TO_MOVE_UP and self.level is not LEVELS[-1]
        return enough and 10 * right >= 9 * asked


def in_order(players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda each: sort_key(name_of(each)))


def the_class(store: Store, household: Household) -> list[Player]:
    """The pupils by name or, in a home that has none, everybody."""
    pupils = store.classwork.pupils()
    return in_order([each for each in household.players if each.id in pupils] or household.players)


def children(store: Store, players: Iterable[Player]) -> list[Child]:
    work = store.classwork
    levels, today = work.levels(), work.played_on(date.today())
    return [
        Child(each, levels.get(each.id or 0, LEVELS[0]), work.progress(each.id), each.id in today)
        for each in players
    ]
