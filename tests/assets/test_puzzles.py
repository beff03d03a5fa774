"""Every puzzle is solved here by a search that shares only `step` with the hints."""

from functools import cache

import pytest

from assets.source import puzzles as generator
from war import new_game, parse_hands, step
from war.core.seating import COMPUTERS, SKILLS, Player
from war.core.skills import Skill, choice_of
from war.core.solver import can_win, winning_routes
from war.ui.games.pick.puzzles import ALL, RULES
from war.ui.play.medals import NEEDS, Medal


def start(puzzle):
    plan = puzzle.plan(Player("knight"))
    return plan.setup.start(), SKILLS[plan.seating.players[1]]


def endings(state, opponent, chance=1.0):
    """Each, with how often random picks come to it."""
    while state.outcome is None and state.chooser != 0:
        state, _ = step(state, choice_of(opponent, state, frozenset()))
    if state.outcome is not None:
        return [(state, chance)]
    cards = len(state.open_cards(0))
    steps = (step(state, place)[0] for place in range(cards))
    return [end for each in steps for end in endings(each, opponent, chance / cards)]


@cache
def wins(puzzle):
    return [(end, chance) for end, chance in endings(*start(puzzle)) if end.outcome.winner == 0]


@pytest.mark.parametrize("puzzle", ALL, ids=lambda puzzle: puzzle.name)
def test_a_puzzle_keeps_its_promises(puzzle):
    state, opponent = start(puzzle)
    mine, theirs = ([card.rank for card in pile] for pile in state.piles)
    assert 3 <= len(mine) == len(theirs) <= 5 and set(mine + theirs) <= set(range(2, 11))
    assert sum(mine) < sum(theirs) and state.chooser == 0
    assert wins(puzzle) and all(end.counts[0] > end.counts[1] for end, _ in wins(puzzle))
    assert [end for end, _ in wins(puzzle)] == [
        each.end for each in winning_routes(state, opponent)
    ]
    assert puzzle.level < 3 or not generator.wins_as(Skill.THRIFTY, state, opponent)
    assert puzzle.level < 6 or sum(chance for _, chance in wins(puzzle)) <= 0.05 + 1e-9
    assert generator.teaches(*puzzle, state.piles)


def test_there_are_thirty_and_ten_or_more_need_a_war():
    assert len({start(puzzle)[0].piles for puzzle in ALL}) == NEEDS[Medal.PUZZLES] == 30
    assert sum(all(end.wars_won[0] for end, _ in wins(puzzle)) for puzzle in ALL) >= 10


@pytest.mark.parametrize(
    ("piles", "opponent", "chance", "way"),
    [
        ("9 3 7 / 3 8 9", 0, 0.17, (7, 9, 3)),
        ("9 7 5 2 / 6 4 8 10", 0, 0.04, (7, 5, 9, 2)),
        ("8 4 3 5 2 / 10 7 3 5 6", 0, 0.017, (2, 3, 4, 5, 8)),
        ("8 10 4 3 2 / 9 3 5 6 6", 1, 0.04, (3, 4, 2, 8, 10)),
    ],
)
def test_worked_examples(piles, opponent, chance, way):
    state, skill = new_game(RULES, hands=parse_hands(piles, RULES)), SKILLS[COMPUTERS[opponent]]
    routes = list(winning_routes(state, skill))
    assert generator.luck_of(routes) == pytest.approx(chance, abs=0.005) and can_win(state, skill)
    assert way in [tuple(at.open_cards(0)[place].rank for at, place in r.picks) for r in routes]
