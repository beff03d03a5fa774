"""The places that a scene can ask to go to. Only the shell knows which scene each one is."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from war.core.number_games import Level
from war.core.rules import Rules
from war.core.seating import Player, Seating, seated
from war.core.setup import Setup
from war.storage import SavedGame
from war.ui.actions import Callback
from war.ui.play.doors import Door
from war.ui.play.game import Game
from war.ui.play.household import new_deal
from war.words.dialogs import Prompt


class To(Enum):
    """The screens that need to be told nothing. They open over the one in view."""

    TITLE = auto()
    """Only this one closes the others."""
    MENU = auto()
    RULES = auto()
    NEW_GAME = auto()
    """The set-up screen of the usual door."""
    NUMBER_GAMES = auto()
    RECORDS = auto()
    CLASS = auto()
    WHO_IS_NEXT = auto()
    """It closes the others."""
    ODDS = auto()
    SETTINGS = auto()
    LANGUAGE = auto()


class Start(NamedTuple):
    """How play begins at the table."""

    deal: bool = False
    """Whether to show the dealing."""
    auto: bool = False
    skip: bool = False


class ToNewGame(NamedTuple):
    setup: Setup
    seating: Seating
    start: Start = Start(deal=True)
    level: Level | None = None
    """For a number game."""
    minutes: float = 0
    """To the finish line, if it has one."""


def another(game: Game, setup: Setup, seating: Seating) -> ToNewGame:
    """Of the same kind, and as long."""
    return ToNewGame(setup, seating, level=game.level, minutes=game.saved.minutes)


def number_game(children: Sequence[Player], level: Level) -> ToNewGame:
    """A child who is alone plays the computer."""
    seating = seated(2, len(children), children)
    return ToNewGame(new_deal(level.rules, seating), seating, level=level)


class ToSavedGame(NamedTuple):
    saved: SavedGame
    start: Start = Start()


class ToTable(NamedTuple):
    game: Game
    start: Start = Start()


class ToFinale(NamedTuple):
    game: Game


class ToMore(NamedTuple):
    """All else that the finale offers."""

    game: Game


class ToReplay(NamedTuple):
    game: Game | SavedGame
    rewind: bool = False
    """From the game in play, a step before its last; otherwise from the deal."""


class ToSidePanel(NamedTuple):
    """The side panel as a page, for a window with no room beside the table."""

    game: Game
    steps: int


class ToPlayer(NamedTuple):
    player: Player
    joined: Callable[[Player], object] | None = None


class ToPlayers(NamedTuple):
    """To pick one."""

    chosen: Player | None
    choose: Callable[[Player], object]
    computers: tuple[Player, ...] = ()
    leave: Callback | None = None
    """Takes the seat away."""
    people: bool = True
    seated: tuple[Player, ...] = ()
    """They are not offered."""


class ToSetUp(NamedTuple):
    door: Door


class ToEnding(NamedTuple):
    game: Game


class ToMoreGames(NamedTuple):
    rules: Rules
    people: int
    changed: Callable[[Rules], object]
    deal: Callable[[int | None], object]
    """By its number, or with None a new shuffle."""


class ToLevel(NamedTuple):
    """To set theirs in the number games."""

    players: tuple[Player, ...]


class ToProgress(NamedTuple):
    player: Player


class ToHouseRules(NamedTuple):
    rules: Rules
    changed: Callable[[Rules], object]
    people: int = 1
    """For how long a game takes."""


class ToKeys(NamedTuple):
    keys: Mapping[str, Sequence[str]]
    """By what they do."""


class ToWhosePad(NamedTuple):
    seating: Seating


class ToDialog(NamedTuple):
    prompt: Prompt
    agreed: Callback | None = None


Destination = (
    To
    | ToNewGame
    | ToSavedGame
    | ToTable
    | ToFinale
    | ToMore
    | ToReplay
    | ToSidePanel
    | ToPlayer
    | ToPlayers
    | ToSetUp
    | ToEnding
    | ToMoreGames
    | ToLevel
    | ToProgress
    | ToHouseRules
    | ToKeys
    | ToDialog
    | ToWhosePad
)


class Navigator(Protocol):
    def go(self, destination: Destination) -> None: ...

    def back(self) -> None: ...

    def quit(self) -> None: ...
