"""The thirty puzzles: their files, the plan that starts one, and the star that a try earns."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from war.core.rules import PRESETS
from war.core.seating import COMPUTERS, Player, Seating
from war.core.state import Seat
from war.hands import parse_hands
from war.resources import ASSETS
from war.storage import Plan
from war.storage.puzzles import PuzzleRecord, Star
from war.ui.actions import Decision
from war.ui.play.game import Game
from war.ui.scenes.scene import Scene
from war.words import puzzles as words

RULES = replace(PRESETS["pick-a-card"], choose=5)
LEVELS, IN_A_LEVEL = range(1, 7), range(1, 6)
_KIND = "puzzle:"
_BY_LABEL = dict(zip(("Tock", "Cog"), COMPUTERS, strict=False))


class Puzzle(NamedTuple):
    level: int
    number: int

    @property
    def name(self) -> str:
        """Of its file, and in the store."""
        return f"{self.level}-{self.number}"

    def plan(self, player: Player) -> Plan:
        text = (ASSETS / "puzzles" / f"{self.name}.txt").read_text(encoding="utf-8")
        label, _colon, _cards = text.splitlines()[1].partition(":")
        seating = Seating((player, _BY_LABEL[label]))
        return Plan(seating, RULES, level=_KIND + self.name, hands=parse_hands(text, RULES))


ALL = tuple(Puzzle(level, number) for level in LEVELS for number in IN_A_LEVEL)


@dataclass(frozen=True)
class StartPuzzle(Decision):
    puzzle: Puzzle


def puzzle_of(plan: Plan) -> Puzzle:
    return Puzzle(*map(int, str(plan.level).removeprefix(_KIND).split("-")))


def name_of_puzzle(plan: Plan) -> str:
    puzzle = puzzle_of(plan)
    return words.with_idea(puzzle.name, puzzle.level)


def with_cards(plan: Plan) -> Plan:
    return puzzle_of(plan).plan(plan.seating.players[Seat.PLAYER])


def start_puzzle(scene: Scene, puzzle: Puzzle, player: Player) -> None:
    """A try that solved nothing is taken off the list of games, which tries would soon fill."""
    last = scene.navigator.game
    if last is not None and str(last.plan.level).startswith(_KIND) and not star_of(last):
        scene.store.delete(last.saved.id)
    scene.navigator.play(puzzle.plan(player))


def star_of(game: Game) -> Star:
    """Only a win by the rules solves a puzzle. Calling time on a lead does not."""
    outcome = game.history.state.outcome
    if outcome is None or outcome.winner != Seat.PLAYER:
        return Star.NONE
    return Star.SILVER if Seat.PLAYER in game.saved.aided else Star.GOLD


def next_to_solve(record: PuzzleRecord, after: Puzzle = ALL[-1]) -> Puzzle | None:
    """The next with no star, or else the next that could now be made gold."""
    place = ALL.index(after) + 1
    onwards = (*ALL[place:], *ALL[:place])
    unsolved = (each for each in onwards if not record.stars.get(each.name))
    silver = (each for each in onwards if record.stars.get(each.name) is Star.SILVER)
    ready = (each for each in silver if each.name not in record.before_gold)
    return next(unsolved, None) or next(ready, None)
