"""What a player means, whether it came from a mouse, a finger or a key; and which key means what.

`shell/input.py` turns each event into an action, and `App.do` is where every action enters.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple


class Command(Enum):
    # Getting about.
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    # Typing.
    ERASE = auto()
    DELETE = auto()
    ERASE_ALL = auto()
    PASTE = auto()
    # About the game.
    AUTO_PLAY = auto()
    SKIP = auto()
    PLAY_AGAIN = auto()
    STEP_BACK = auto()
    STEP_FORWARD = auto()
    SHOW_MENU = auto()
    SHOW_RULES = auto()
    SHOW_ODDS = auto()
    SIDE_PANEL = auto()
    SAY_COUNTS = auto()
    # On every screen.
    SHOW_KEYS = auto()
    MUTE = auto()
    SPEECH = auto()
    SAY_AGAIN = auto()
    FULL_SCREEN = auto()
    LEAVE_FULL_SCREEN = auto()
    LARGER_TEXT = auto()
    SMALLER_TEXT = auto()
    USUAL_TEXT = auto()
    QUIT = auto()


class Play(NamedTuple):
    """One person's card, or with None everybody's."""

    seat: int | None = None


class Decision:
    """A player's move in a kind of game, which subclasses it. The child lock lets it through."""


class SetSpeed(NamedTuple):
    speed: str


class Digit(NamedTuple):
    """A digit's key, whatever the layout prints on it."""

    digit: str


class Typed(NamedTuple):
    text: str
    unfinished: bool = False
    """An input method is still composing it."""


class Scroll(NamedTuple):
    lines: float
    """Down is positive."""


class Dropped(NamedTuple):
    paths: list[str]


class Shortcut(NamedTuple):
    """A key that means only what a button on the screen says it does."""

    key: str


Callback = Callable[[], object]
"""What a button of one screen does, which needs no name."""

Action = (
    Command | Play | Decision | SetSpeed | Digit | Typed | Scroll | Dropped | Shortcut | Callback
)
Keymap = Mapping[str, Action]

DIRECTIONS: Mapping[Command, tuple[int, int]] = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}

_EVERYWHERE: Keymap = {
    "enter": Command.CONFIRM,
    "space": Command.AUTO_PLAY,
    "escape": Command.BACK,
    "tab": Command.NEXT,
    "shift+tab": Command.PREVIOUS,
    "left": Command.LEFT,
    "right": Command.RIGHT,
    "up": Command.UP,
    "down": Command.DOWN,
    "pageup": Command.PAGE_UP,
    "pagedown": Command.PAGE_DOWN,
    "home": Command.FIRST,
    "end": Command.LAST,
    "backspace": Command.ERASE,
    "delete": Command.DELETE,
    "ctrl+backspace": Command.ERASE_ALL,
    "ctrl+v": Command.PASTE,
    "ctrl+e": Command.SKIP,
    "f1": Command.SHOW_KEYS,
    "?": Command.SHOW_KEYS,
    "m": Command.MUTE,
    "v": Command.SPEECH,
    "j": Command.SAY_AGAIN,
    "f11": Command.FULL_SCREEN,
    # A Mac's own menu goes in and out by this, but is disabled while our full screen is on.
    "ctrl+cmd+f": Command.LEAVE_FULL_SCREEN,
    "ctrl++": Command.LARGER_TEXT,
    "ctrl+-": Command.SMALLER_TEXT,
    "ctrl+0": Command.USUAL_TEXT,
    "ctrl+q": Command.QUIT,
    **{digit: Digit(digit) for digit in "0123456789"},
}

# A scene names one of these as its own, which comes first.
BESIDE_THE_TABLE: Keymap = {"r": Command.SHOW_RULES}
AT_THE_TABLE: Keymap = {**BESIDE_THE_TABLE, "c": Command.SAY_COUNTS}
SPEED_KEYS: Keymap = {
    "1": SetSpeed("1"),
    "2": SetSpeed("2"),
    "4": SetSpeed("4"),
    "x": SetSpeed("max"),
}
IN_A_REPLAY: Keymap = {"left": Command.STEP_BACK, "right": Command.STEP_FORWARD}


def meaning(key: str, own: Keymap) -> Action:
    return own.get(key) or _EVERYWHERE.get(key) or Shortcut(key)
