"""The list of the kinds of game. Each kind's own code is loaded only when it is played."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any

from war.core.cards import Card
from war.storage import Plan, Settings
from war.ui.play.household import Household
from war.ui.table.variant import Kind, OwnDoor
from war.words import controls


def _later(name: str) -> Callable[..., Any]:
    """Stands for `module:callable` under `war.ui`, which is imported at the first call."""
    module, function = name.split(":")
    return lambda *arguments: getattr(import_module(f"war.ui.{module}"), function)(*arguments)


NUMBERS = Kind(
    plays=lambda plan: plan.level is not None and ":" not in plan.level,
    variant=_later("games.numbers.variant:NumberVariant"),
    own_name=_later("games.numbers.children:name_of_level"),
    door=OwnDoor(
        "number-games",
        controls.number_games,
        "u",
        (Card(1, "H"), Card(2, "D"), Card(3, "C")),
        _later("classroom.class_page:door_with_class"),
    ),
    questions=_later("games.numbers.answer_sheet:AnswerSheet"),
    number_cards=True,
    side_panel=False,
    speeds=False,
    locked_caption=True,
    takes_turns=True,
)
PUZZLES = Kind(
    plays=lambda plan: re.fullmatch("puzzle:[1-6]-[1-5]", plan.level or "") is not None,
    variant=_later("games.pick.puzzle_variant:PuzzleVariant"),
    own_name=_later("games.pick.puzzles:name_of_puzzle"),
    cards=_later("games.pick.puzzles:with_cards"),
    ending=_later("games.pick.puzzle_ending:PuzzleEndingScene"),
    side_panel=False,
    speeds=False,
    locked_caption=True,
)
PICK = Kind(
    plays=lambda plan: plan.rules.choose > 1,
    variant=_later("games.pick.variant:PickVariant"),
    welcome=_later("games.pick.first_puzzle:welcome"),
    extra=_later("games.pick.puzzle_list:way_in"),
    offer=_later("games.pick.next_opponent:offer"),
    side_panel=False,
    skill=True,
    locked_caption=True,
)
WAR = Kind(plays=lambda plan: True)

KINDS = (NUMBERS, PUZZLES, PICK, WAR)
"""A plan belongs to the first that plays it."""

who_is_next = _later("classroom.who_is_next:WhoIsNextScene")
"""The scene that comes between two turns."""
open_class_list = _later("classroom.class_page:open_class_list")


def kind_of(plan: Plan) -> Kind:
    return next(kind for kind in KINDS if kind.plays(plan))


def others_wait(plan: Plan, household: Household, settings: Settings) -> bool:
    """Whether a game is followed by somebody else's turn."""
    others = len(household.players) > len(plan.seating.people)
    return settings.child_lock and kind_of(plan).takes_turns and others
