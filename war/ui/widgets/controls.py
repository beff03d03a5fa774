"""The pointer and the focus, among whatever controls the last frame drew."""

from collections.abc import Callable
from typing import NamedTuple

from war.ui.actions import DIRECTIONS, Action, Command, meaning
from war.ui.geometry import Box, clamp
from war.ui.widgets.field import Field

_LONGEST_RUN = 6.0
"""Seconds."""


class Control(NamedTuple):
    id: str
    """The same in every frame and every language."""
    label: str
    """What it is called aloud, even if it shows only an icon."""
    action: Action | None = None
    key: str | None = None
    state: str = ""
    """Said after the label, and again when it changes: its value, or that it is chosen or on."""
    about: str = ""
    """Sentences that are said last."""
    drag: Callable[[float], object] | None = None
    """Called with the pointer's place along the box, from 0 to 1."""
    field: Field | None = None
    box: Box = Box(0, 0, 0, 0)
    """Where the canvas has put it."""


class Controls:
    """A scene's controls. They are made afresh each frame, so hover and focus go by id."""

    def __init__(self) -> None:
        self.all: list[Control] = []
        self.pointer = (-1.0, -1.0)
        self.keyboard = False
        """Whether the player is finding their way by keys, and so wants to see them."""
        self.pressed: str | None = None
        self.last_worked: Control | None = None
        """As it was before its action."""
        self.home: str | None = None
        """The control that has the focus when no other does."""
        self._focused: str | None = None

    @property
    def focused(self) -> str | None:
        return self._focused or self.home

    @focused.setter
    def focused(self, control_id: str | None) -> None:
        left = self.field if (control_id or self.home) != self.focused else None
        self._focused = control_id
        if left is not None:
            left.leave()

    @property
    def in_focus(self) -> Control | None:
        return self._find(self.focused)

    @property
    def hovered(self) -> Control | None:
        return next((each for each in reversed(self.all) if each.box.holds(*self.pointer)), None)

    @property
    def field(self) -> Field | None:
        """The field being typed in."""
        return None if (focused := self.in_focus) is None else focused.field

    @property
    def typing(self) -> Box | None:
        """Where text is being typed, as an input method needs to know."""
        focused = self.in_focus
        return focused.box if focused and focused.field and not focused.field.numeric else None

    def move(self, x: float, y: float) -> None:
        self.pointer = (x, y)
        held = self._find(self.pressed)
        if held is not None and held.drag is not None:
            held.drag(clamp((x - held.box.x) / held.box.w))

    def press(self, x: float, y: float) -> bool:
        """Returns whether the press fell on a control."""
        self.pointer = (x, y)
        hit = self.hovered
        self.pressed = None if hit is None else hit.id
        if self.field is not None and self.pressed != self.focused:
            self.field.keep()  # A click on Back is no Esc, even if the focus stays at home.
        # After a click, Enter must play a card again, not repeat the click.
        self.focused = hit.id if hit is not None and hit.field is not None else None
        self.move(x, y)
        return hit is not None

    def release(self, x: float, y: float) -> Action | None:
        """Returns what the click means, if it ends on the control where it began."""
        self.pointer = (x, y)
        held, self.pressed = self._find(self.pressed), None
        return self._work(held) if held is not None and held.box.holds(x, y) else None

    def resolve(self, action: Action) -> Action:
        """The action of the control that `action` presses; if it presses none, itself."""
        focused, working = self.in_focus, [each for each in self.all if each.action]
        bound = next((each for each in working if each.key and _is(each.key, action)), None)
        if focused is not None:
            confirms = action is Command.CONFIRM or (action is Command.AUTO_PLAY and not bound)
            if confirms and focused.action is not None:
                bound = focused
            elif isinstance(action, Command) and action in DIRECTIONS:
                bound = None
        return self._work(bound) or action

    def steer(self, direction: Command, among: list[Control] | None = None) -> None:
        """Move the focus to the nearest control that way."""
        here = self.in_focus
        if here is None:
            self.focused = next((each.id for each in among or self.all), None)
            return
        dx, dy = DIRECTIONS[direction]
        ahead = []
        for each in among or self.all:
            x, y = each.box.cx - here.box.cx, each.box.cy - here.box.cy
            reach = (each.box.w + here.box.w if dx else each.box.h + here.box.h) / 2
            gap = x * dx + y * dy - reach
            if gap > -1:
                ahead.append((gap + (abs(y) * 4 if dx else abs(x) / 12), each.id))
        if ahead:
            _distance, self.focused = min(ahead)

    def cycle(self, direction: int) -> None:
        """Move the focus on or back. It passes through no focus, where Enter is as usual."""
        ids = [*([] if self.home else [None]), *(each.id for each in self.all)]
        here = ids.index(self.focused) if self.focused in ids else 0
        self.focused = ids[(here + direction) % len(ids)]

    def _work(self, control: Control | None) -> Action | None:
        if control is None or control.action is None:
            return None
        self.last_worked = control
        return control.action

    def _find(self, control_id: str | None) -> Control | None:
        return next((each for each in self.all if each.id == control_id), None)


def _is(key: str, action: Action) -> bool:
    meant = meaning(key, {})
    # Tuples of different kinds can be equal.
    return type(meant) is type(action) and meant == action


class Lull:
    """Keeps a run of presses that began before something appeared from landing on it.

    The run is over after a pause, or once there has been time to see what is there.
    """

    def __init__(self, pause: float = 0.6) -> None:
        self._age = 0.0
        self._pause = self._until = pause

    def update(self, seconds: float) -> None:
        self._age += seconds

    def has_come(self) -> bool:
        """Whether there was a pause before this press. One that comes too soon prolongs the run."""
        if self._age < self._until:
            self._until = min(self._age + self._pause, _LONGEST_RUN)
        return self._age >= self._until
