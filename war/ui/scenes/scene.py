"""What every screen has in common, and how one gets to another."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, NamedTuple, ParamSpec, Protocol

from war.core.seating import Seating
from war.desktop.exports import export, open_folder
from war.storage import Plan, SavedGame, Settings, Store
from war.ui.actions import DIRECTIONS, Action, Callback, Command, Keymap, Scroll
from war.ui.audio.sounds import Sounds
from war.ui.audio.speech import Speech
from war.ui.geometry import SMALLEST, Viewport
from war.ui.pads import Pads
from war.ui.play.household import Household
from war.ui.play.live_settings import LiveSettings
from war.ui.widgets.blocks import Block
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Controls
from war.ui.widgets.scrolling import Scroller
from war.words import dialogs
from war.words.dialogs import Prompt

if TYPE_CHECKING:
    from war.core.history import History
    from war.ui.play.game import Game

P = ParamSpec("P")


class Navigator(Protocol):
    """How a scene goes somewhere. The shell has the real one."""

    game: "Game | None"
    """The game in play."""

    def open(
        self, scene: Callable[Concatenate["Context", P], "Scene"], *args: P.args, **named: P.kwargs
    ) -> None:
        """Make a scene with these arguments, and show it over the one in view."""

    def ask(self, prompt: Prompt, agreed: Callback | None = None) -> None:
        """Show a notice or, with `agreed`, a question."""

    def play(self, plan: Plan, auto: bool = False, dealt: bool = False) -> None:
        """Start a game. If it is `dealt`, the dealing is not shown."""

    def deal(self, plan: Plan, auto: bool = False) -> None:
        """As `play`, for a Deal button: the kind of game may first welcome a new player."""

    def resume(self, saved: SavedGame, auto: bool = False) -> None:
        """Make a saved game the one in play."""

    def load(self, saved: SavedGame, then: Callable[["History"], object]) -> None:
        """Play a saved game up to where it was left, with a progress bar if that takes long."""

    def table(self, skip: bool = False, auto: bool = False, deal: bool = False) -> None:
        """Close all else, and show the game in play: skipping, on auto-play, or being dealt."""

    def finale(self, auto: bool = False) -> None:
        """Show the end of the game in play. If its match goes on, `auto` plays the next too."""

    def home(self) -> None:
        """Go to the title screen or, under the lock, to what a child may play."""

    def drop_game(self) -> None:
        """The game in play has been deleted, so going back leads to the title screen."""

    def back(self) -> None:
        """Close the scene in view."""

    def quit(self) -> None:
        """Close the window."""


class Context(NamedTuple):
    """All that a scene can reach."""

    navigator: Navigator
    store: Store
    household: Household
    live_settings: LiveSettings
    sounds: Sounds
    speech: Speech
    pads: Pads
    seat_caps: Callable[[Seating], dict[int, str]]
    """What this keyboard has printed on each person's key."""


class Scene:
    """One screen. Only the one on top hears input and sees time pass."""

    overlay = False
    """Whether the scene below shows through."""
    mirrors = True
    """Whether it is mirrored for a script that runs leftwards. Seats keep their sides."""
    explains_keys = False
    """Whether it says itself which keys to press, in place of the usual word about Tab."""
    arrows_start_focus = True
    """False where Enter is pressed over and over, and a stray arrow must not change its meaning."""
    enter_closes = False
    """Whether Enter, with no control in focus, goes back."""

    def __init__(self, context: Context) -> None:
        self.navigator = context.navigator
        self.store = context.store
        self.household = context.household
        self.live_settings = context.live_settings
        self.sounds = context.sounds
        self.speech = context.speech
        self.pads = context.pads
        self._scrolled = 0.0
        """The part of a line that is left over from the wheel."""
        self.controls = Controls()
        self.bounds = Viewport(SMALLEST).bounds
        """The window's. They are right from the first `refresh` on."""
        self.scroller = Scroller(self.bounds)

    @property
    def keymap(self) -> Keymap:
        """The keys that mean something of their own here."""
        return {}

    @property
    def settings(self) -> Settings:
        return self.live_settings.settings

    def to(
        self, scene: Callable[Concatenate[Context, P], "Scene"], *args: P.args, **named: P.kwargs
    ) -> Callback:
        """The action of a button that opens that scene."""
        return lambda: self.navigator.open(scene, *args, **named)

    def asking(self, prompt: Prompt, agreed: Callback) -> Callback:
        """The action of a button that asks before it does `agreed`."""
        return partial(self.navigator.ask, prompt, agreed)

    def save_file(self, name: str, content: bytes) -> None:
        """Save a file for the player, say where it went, and offer to open its folder."""
        try:
            path = export(name, content)
        except OSError as error:
            self.navigator.ask(dialogs.not_saved(error))
        else:
            self.navigator.ask(dialogs.saved_as(path), partial(self._open_folder, path.parent))

    def offer_to_delete_copies(self) -> None:
        """Offer to delete the copies that a repair set aside, which keep what was removed."""
        if self.store.damaged_copies():
            self.navigator.ask(dialogs.delete_damaged_copies(), self._delete_copies)

    def _delete_copies(self) -> None:
        try:
            for path in self.store.damaged_copies():
                path.unlink(missing_ok=True)
        except OSError as error:
            self.navigator.ask(dialogs.not_deleted(error))

    def _open_folder(self, folder: Path) -> None:
        try:
            open_folder(folder)
        except OSError:
            self.navigator.ask(dialogs.not_opened(folder))

    def refresh(self) -> None:
        """The scene has come into view, or the window has a new size: read what it will draw."""

    def leave(self) -> None:
        """Let go of whatever it holds, as it is being closed."""
        self.controls.focused = None
        # Their actions lead back to the scene, which would keep it, and its game, in memory.
        self.controls.all, self.controls.last_worked = [], None

    def content(self, canvas: Canvas) -> Block:
        """The blocks to draw. Making and drawing them changes nothing, and reads no store."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether the picture may have changed."""
        return False

    def spare(self, seconds: float) -> bool:
        """Use up to that much idle time, and return whether the picture may have changed."""
        return False

    def press(self, x: float, y: float) -> Action | None:
        """What it means that the pointer has gone down. A control acts when it comes up."""
        on_something = self.scroller.press(x, y) or self.controls.press(x, y)
        return None if on_something else self.action_at(x, y)

    def action_at(self, x: float, y: float) -> Action | None:
        """What a press means that missed every control."""
        return None

    def from_pad(self, pad: int, command: Command) -> Action | None:
        """What a game controller means by a button that is like that key. Its arrows only steer."""
        return Command.NEXT if command in DIRECTIONS and self.controls.focused is None else command

    def do(self, action: Action) -> bool:
        """Carry out an action that no control took. Returns whether it meant anything here."""
        if self.scroller.do(action):
            return True
        match action:
            case Command.CONFIRM if self.enter_closes:
                self.navigator.back()
            case Command.NEXT | Command.PREVIOUS if self.controls.all:
                self.controls.cycle(1 if action is Command.NEXT else -1)
            case Command() if action in DIRECTIONS:
                if not self.arrows_start_focus and self.controls.focused is None:
                    return False
                self.controls.steer(action)
            case Scroll(lines):
                self._scrolled += lines
                if whole := int(self._scrolled):
                    self._scrolled -= whole
                    self.scroll(whole)
            case _:
                return False
        return True

    def paste(self, text: str) -> None:
        if (field := self.controls.field) is not None:
            field.insert(text)

    def scroll(self, lines: int) -> None:
        """Answer the wheel, on a page that is all in view. Down is positive."""

    @property
    def window_title(self) -> str | None:
        """The window's title, or None to leave it to the scene below."""
        return None

    @property
    def about(self) -> Plan | None:
        """The game whose rules are in force here, or None to leave that to the scene below."""
        return None

    @property
    def number_cards(self) -> bool:
        """Whether its cards are drawn as numbers, with things to count."""
        return False
