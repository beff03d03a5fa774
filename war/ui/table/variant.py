"""The two things that a kind of game gives the shared code: a `Variant`, and a `Kind` row."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from war.core.cards import Card
from war.core.rules import Rules
from war.core.seating import Player
from war.storage import Plan
from war.ui.actions import SPEED_KEYS, Action, Callback, Keymap
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import Block
from war.ui.widgets.canvas import Canvas
from war.words.game import from_a_hand_file, rules_name

if TYPE_CHECKING:  # The title screen reads the kinds, and does not wait for the table to load.
    from war.core.readout import Readout
    from war.ui.motion.layout import Layout
    from war.ui.play.game import Game, Questions
    from war.ui.table.pacing import Pacer
    from war.words.table import Caption


class Variant:
    """What a kind of game adds to the table. This one is plain War, and adds nothing."""

    def __init__(self, table: Scene, pacer: Pacer) -> None:
        self.table = table
        self.pacer = pacer
        self.game = pacer.game

    @property
    def keymap(self) -> Keymap:
        """Its own keys, beside those of every table."""
        return SPEED_KEYS

    @property
    def deciding(self) -> int | None:
        """The seat whose decision play, or the finale, waits for. A click then plays no card."""
        return None

    @property
    def caption(self) -> Caption | None:
        """Words to stand between the cards, in place of the usual ones."""
        return None

    def do(self, action: Action) -> bool:
        """Returns whether it has used the action up. It hears each one before the table does."""
        return False

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether the picture may have changed."""
        return False

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """Draw over the cards."""

    def buttons(self, canvas: Canvas) -> Block | None:
        """For the top bar, in place of those for auto-play. They stay under the lock."""
        return None

    def introduce(self, standing: list[str], news: list[str], keys: list[str]) -> list[str]:
        """What is said on coming to the table, from the counts, the last cards and the keys."""
        return [*standing, *(news if self.pacer.playback.readout.depth else ()), *keys]

    def say(self, readout: Readout, usual: list[str]) -> list[str]:
        """The sentences for one moment of the game. Each is spoken once."""
        return usual


class OwnDoor(NamedTuple):
    """A door on the title screen, for a kind that is not chosen on the set-up screen."""

    id: str
    label: Callable[[], str]
    key: str
    cards: Sequence[Card]
    """Those in its picture."""
    scene: Callable[[Context], Scene]


class NextGame(NamedTuple):
    """An offer on the finale, beside playing again."""

    label: str
    opponent: Player
    start: Callback


class Kind(NamedTuple):
    """One row of facts about a kind of game. The defaults are those of plain War."""

    plays: Callable[[Plan], bool]
    """Whether a plan is for this kind."""
    variant: Callable[[Scene, Pacer], Variant] = Variant
    own_name: Callable[[Plan], str] | None = None
    """Without one, a game goes by the name of its rules."""
    door: OwnDoor | None = None
    questions: Callable[[Game], Questions] | None = None
    """With these, its finale shows the stars that they earned."""
    cards: Callable[[Plan], Plan] | None = None
    """Gives a plan that has no cards its own. Without it, they are shuffled."""
    welcome: Callable[[Context, Plan], Scene | None] | None = None
    """A scene to show when Deal is pressed, in place of the game, which it may then start."""
    extra: Callable[[Scene, Plan], Block] | None = None
    """A button for the set-up screen."""
    ending: Callable[[Context, Game], Scene] | None = None
    """A scene in place of the finale."""
    offer: Callable[[Scene, Game], NextGame | None] | None = None
    number_cards: bool = False
    side_panel: bool = True
    speeds: bool = True
    skill: bool = False
    """Whether it matters which computer one plays against."""
    locked_caption: bool = False
    """Whether the caption keeps its room under the lock."""
    takes_turns: bool = False
    """Whether, under the lock, the household's players take turns at it."""

    def name(self, plan: Plan, named_rules: Mapping[str, Rules]) -> str:
        if self.own_name is not None:
            return self.own_name(plan)
        name = rules_name(plan.rules, named_rules)
        return name if plan.hands is None else from_a_hand_file(name)
