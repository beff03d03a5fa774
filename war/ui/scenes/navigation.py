"""The places that a scene can ask to go to. Only the shell knows which scene each one is."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from war.core.history import History
from war.core.rules import Rules
from war.core.setup import Setup
from war.storage import SavedGame
from war.ui.play.game import Game
from war.ui.widgets.controls import Action
from war.words.dialogs import Prompt


class Page(Enum):
    """The screens that need to be told nothing. They open over the one in view."""

    MENU = auto()
    RULES = auto()
    NEW_GAME = auto()
    HISTORY = auto()
    RECORDS = auto()
    ODDS = auto()
    SETTINGS = auto()


class ToDeck(NamedTuple):
    rules: Rules


class ToNewGame(NamedTuple):
    setup: Setup
    auto: bool = False
    dealt: bool = False
    """Whether to leave out the dealing."""


class ToSavedGame(NamedTuple):
    saved: SavedGame
    auto: bool = False


class ToTable(NamedTuple):
    game: Game
    auto: bool = False


class ToResult(NamedTuple):
    game: Game


class ToReplay(NamedTuple):
    game: History | SavedGame
    steps: int = 0


class ToHouseRules(NamedTuple):
    rules: Rules
    changed: Callable[[Rules], object]


class ToDialog(NamedTuple):
    prompt: Prompt
    agreed: Action | None = None


Destination = (
    Page
    | ToDeck
    | ToNewGame
    | ToSavedGame
    | ToTable
    | ToResult
    | ToReplay
    | ToHouseRules
    | ToDialog
)


class Navigator(Protocol):
    def go(self, destination: Destination) -> None: ...

    def back(self) -> None: ...

    def quit(self) -> None: ...
