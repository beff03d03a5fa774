"""Search for the thirty puzzles, and write them: ``python -m assets.source.puzzles [FOLDER]``.

Each is a hand file. Random deals are tried, from a fixed seed, until one is found in which every
way to win needs its level's idea.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import prod
from pathlib import Path
from random import Random
from typing import NamedTuple

from war.core.cards import SUITS, Card, Hands
from war.core.machine import step
from war.core.rules import PRESETS
from war.core.setup import new_game
from war.core.skills import Skill, choice_of
from war.core.solver import Solution, meets, winning_routes
from war.core.state import State

RULES = replace(PRESETS["pick-a-card"], choose=5)
NAMES = {Skill.FIRST: "Tock", Skill.THRIFTY: "Cog"}


class Pick(NamedTuple):
    """One of the player's picks, outside a war."""

    rank: int
    held: list[int]
    """The ranks that it was picked from, lowest first."""
    met: int
    """The opponent's card."""
    lowest_meets: int
    """The card that the lowest would have met."""

    @property
    def winners(self) -> list[int]:
        return [rank for rank in self.held if rank > self.met]


def picks_in(route: Solution, opponent: Skill) -> Iterator[Pick]:
    for state, place in route.picks:
        if not state.depth:
            held = [card.rank for card in state.open_cards(0)]
            met, lowest = (meets(state, each, opponent) for each in (place, held.index(min(held))))
            yield Pick(held[place], sorted(held), met.rank, lowest.rank)


def loses_cheaply(pick: Pick) -> bool:
    return not pick.winners and pick.rank == pick.held[0] < pick.held[-1]


def wins_cheaply(pick: Pick) -> bool:
    return pick.rank == min(pick.winners, default=0) < pick.held[-1]


def starts_a_war(pick: Pick) -> bool:
    return pick.rank == pick.met and len(pick.held) > 1


def lets_a_round_go(pick: Pick) -> bool:
    return pick.rank < pick.met and bool(pick.winners)


def baits(pick: Pick) -> bool:
    """It loses on purpose, and draws out a better card than its lowest would."""
    return pick.met > max(pick.rank, pick.lowest_meets)


class Lesson(NamedTuple):
    opponent: Skill
    ideas: tuple[Callable[[Pick], bool], ...]
    """Every way to win has a pick of each kind."""
    sizes: tuple[int, ...]
    """Each puzzle's cards a side."""
    luck: float = 1
    """The most often that random picks may win."""
    peaceful: int = 0
    """In so many of its first puzzles, no way to win has a war."""


LEVELS = (
    Lesson(Skill.FIRST, (loses_cheaply,), (3, 3, 3, 5, 5)),
    Lesson(Skill.FIRST, (wins_cheaply,), (3, 4, 4, 5, 5), 0.2),
    Lesson(Skill.FIRST, (starts_a_war,), (3, 4, 4, 5, 5), 0.2),
    Lesson(Skill.FIRST, (lets_a_round_go,), (4, 5, 5, 5, 5), 0.1),
    Lesson(Skill.THRIFTY, (baits,), (3, 5, 4, 5, 5), 0.34, peaceful=2),
    Lesson(Skill.THRIFTY, (baits, starts_a_war, wins_cheaply), (5, 5, 5, 5, 5), 0.05),
)
_FIRST_WITH_WARS = 3


def luck_of(routes: list[Solution]) -> float:
    """How often random picks win."""
    return sum(1 / prod(len(state.open_cards(0)) for state, _ in each.picks) for each in routes)


def wins_as(skill: Skill, state: State, opponent: Skill) -> bool:
    while state.outcome is None:
        state, _ = step(state, choice_of(opponent if state.chooser else skill, state, frozenset()))
    return state.outcome.winner == 0


def most_rounds(mine: list[int], theirs: list[int]) -> int:
    """That could be won with no war, if the cards met as you wished. It saves most searches."""
    won, theirs = 0, sorted(theirs)
    for rank in sorted(mine):
        won += rank > theirs[won]
    return won


def teaches(level: int, number: int, hands: Hands) -> bool:
    lesson, start = LEVELS[level - 1], new_game(RULES, hands=hands)
    mine, theirs = ([card.rank for card in hand] for hand in hands)
    shared, early = set(mine) & set(theirs), level < _FIRST_WITH_WARS
    # A pair in your hand would make two picks one. The early levels have no wars at all.
    if sum(mine) >= sum(theirs) or len(set(mine)) < len(mine) or (early and shared):
        return False
    if starts_a_war in lesson.ideas and not shared:
        return False
    peaceful = early or number <= lesson.peaceful
    if peaceful and 2 * most_rounds(mine, theirs) <= len(mine):
        return False
    habits = (Skill.FIRST,) if early else (Skill.FIRST, Skill.THRIFTY)
    if any(wins_as(habit, start, lesson.opponent) for habit in habits):
        return False
    routes = []
    for route in winning_routes(start, lesson.opponent):
        picks = list(picks_in(route, lesson.opponent))
        if len(set(route.end.counts)) == 1 or not all(any(map(i, picks)) for i in lesson.ideas):
            return False
        if peaceful and route.end.wars:
            return False
        routes.append(route)
    return 0 < luck_of(routes) <= lesson.luck


def _way_to_win(level: int, hands: Hands) -> tuple[int, ...]:
    """As lowest, second lowest and so on, so that no two puzzles of a level are solved alike."""
    opponent = LEVELS[level - 1].opponent
    route = next(winning_routes(new_game(RULES, hands=hands), opponent))
    return tuple(pick.held.index(pick.rank) for pick in picks_in(route, opponent))


def search(level: int) -> Iterator[Hands]:
    chance, found = Random(level), set[tuple[int, ...]]()
    deck = [Card(rank, suit) for rank in range(2, 11) for suit in SUITS]
    for number, size in enumerate(LEVELS[level - 1].sizes, 1):
        while True:
            # Only `random` itself is promised to be the same in every Python.
            cards = sorted(deck, key=lambda _card: chance.random())
            hands = (tuple(cards[:size]), tuple(cards[size : 2 * size]))
            if teaches(level, number, hands) and (way := _way_to_win(level, hands)) not in found:
                found.add(way)
                yield hands
                break


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source.puzzles", description=__doc__)
    usual = Path(__file__).parents[1] / "puzzles"
    parser.add_argument("folder", nargs="?", type=Path, default=usual)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for level, lesson in enumerate(LEVELS, 1):
        for number, hands in enumerate(search(level), 1):
            piles = zip(("You", NAMES[lesson.opponent]), hands, strict=True)
            text = "".join(f"{name}: {' '.join(map(str, pile))}\n" for name, pile in piles)
            (folder / f"{level}-{number}.txt").write_bytes(text.encode())


if __name__ == "__main__":
    main()
