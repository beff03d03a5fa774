"""Pointer and keyboard handling for whatever controls the last frame drew."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from war.ui.motion.geometry import Box, clamp
from war.ui.render.text import clusters

Action = Callable[[], object]

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Field:
    """A line of typed text.

    `clean` drops what it cannot hold, `changed` hears each edit, and `finished` hears Enter or the
    focus leaving. A `numeric` field is typed into by the digit keys, whatever their layout prints.
    """

    def __init__(
        self,
        text: str,
        clean: Callable[[str], str],
        changed: Callable[[str], object],
        finished: Action | None = None,
        numeric: bool = False,
    ) -> None:
        self.text = text
        self.unfinished = ""
        """What an input method is composing. Until it is done, the keys are its own."""
        self.finished = finished
        self.numeric = numeric
        self._clean = clean
        self._changed = changed

    def set(self, text: str) -> None:
        if self.numeric:
            text = "".join(str(unicodedata.decimal(char, char)) for char in text)
        self.text, self.unfinished = self._clean(text), ""
        self._changed(self.text)

    def add(self, text: str) -> None:
        self.set(self.text + text)

    def key(self, key: str) -> bool:
        """Returns whether `key` was meant for the field."""
        if self.unfinished:
            return True
        if key == "backspace":
            self.set("".join(clusters(self.text)[:-1]))
        elif key in ("delete", "ctrl+backspace"):
            self.set("")
        elif self.numeric and key.isdecimal():
            self.add(key)
        elif key == "enter" and self.finished is not None:
            self.finished()
        else:
            # A printable key is about to arrive again, as text.
            return len(key) == 1 or key == "space"
        return True


class Control(NamedTuple):
    id: str
    """The same in every frame and every language."""
    label: str
    """What it is called aloud, even if it shows only an icon."""
    box: Box
    action: Action | None = None
    key: str | None = None
    drag: Callable[[float], object] | None = None
    """Called with the pointer's place along the box, from 0 to 1."""
    field: Field | None = None
    state: str = ""
    """Said after the label, and again when it changes: its value, or that it is chosen or on."""
    about: str = ""
    """Sentences that are said last."""


class Controls:
    """Controls are drawn afresh each frame, so hover, press and focus go by id."""

    def __init__(self) -> None:
        self.all: list[Control] = []
        self.pointer = (-1.0, -1.0)
        self.keyboard = False
        """Whether the player is finding their way by keys, and so wants to see them."""
        self.pressed: str | None = None
        self.last_worked: Control | None = None
        """As it was before its action."""
        self._focused: str | None = None

    @property
    def focused(self) -> str | None:
        return self._focused

    @focused.setter
    def focused(self, control_id: str | None) -> None:
        left = self.field if control_id != self._focused else None
        self._focused = control_id
        if left is not None:
            left.unfinished = ""
            if left.finished is not None:
                left.finished()

    @property
    def typing(self) -> Box | None:
        """Where text is being typed, as an input method needs to know."""
        focused = self._find(self.focused)
        if focused is None or focused.field is None or focused.field.numeric:
            return None
        return focused.box

    @property
    def in_focus(self) -> Control | None:
        return self._find(self.focused)

    @property
    def hovered(self) -> Control | None:
        return next((each for each in reversed(self.all) if each.box.holds(*self.pointer)), None)

    @property
    def field(self) -> Field | None:
        """The field being typed in."""
        focused = self._find(self.focused)
        return None if focused is None else focused.field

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
        # After a click, Enter must play a card again, not repeat the click.
        self.focused = hit.id if hit is not None and hit.field is not None else None
        self.move(x, y)
        return hit is not None

    def release(self, x: float, y: float) -> None:
        self.pointer = (x, y)
        held, self.pressed = self._find(self.pressed), None
        if held is not None and held.action is not None and held.box.holds(x, y):
            self.last_worked = held
            held.action()

    def key(self, key: str) -> bool:
        """Returns whether a control took the key."""
        if key in ("tab", "shift+tab"):
            self._cycle(1 if key == "tab" else -1)
            return True
        focused = self._find(self.focused)
        field = self.field
        if field is not None and field.key(key):
            return True
        bound = next((each for each in self.all if each.key == key and each.action), None)
        presses_focused = key == "enter" or (key == "space" and bound is None)
        if presses_focused and focused is not None and focused.action is not None:
            bound = focused
        if bound is None or bound.action is None:
            return False
        self.last_worked = bound
        bound.action()
        return True

    def steer(self, key: str, among: list[Control] | None = None) -> bool:
        """Move the focus to the nearest control in an arrow key's direction."""
        if key not in _DIRECTIONS:
            return False
        here = self._find(self.focused)
        if here is None:
            self._cycle(1)
            return True
        dx, dy = _DIRECTIONS[key]
        ahead = []
        for each in among or self.all:
            x, y = each.box.cx - here.box.cx, each.box.cy - here.box.cy
            reach = (each.box.w + here.box.w if dx else each.box.h + here.box.h) / 2
            gap = x * dx + y * dy - reach
            if gap > -1:
                ahead.append((gap + (abs(y) * 4 if dx else abs(x) / 12), each.id))
        if ahead:
            _distance, self.focused = min(ahead)
        return True

    def _cycle(self, direction: int) -> None:
        """The cycle passes through no focus at all, where Enter has its usual meaning again."""
        ids = [None, *(each.id for each in self.all)]
        here = ids.index(self.focused) if self.focused in ids else 0
        self.focused = ids[(here + direction) % len(ids)]

    def _find(self, control_id: str | None) -> Control | None:
        return next((each for each in self.all if each.id == control_id), None)
