"""Reads a screen aloud: its name on arrival, whatever changes, and an answer to every key."""

import re

from war.ui.actions import DIRECTIONS, Action, Command, Dropped, Play, Scroll, Shortcut, Typed
from war.ui.audio.speech import Speech
from war.ui.scenes.scene import Scene
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.words import controls, keys, menus
from war.words import speech as words

_REST = 0.5
"""Seconds for which the pointer stays on a control before it is named."""
_HINTS = 3
"""The most screens on which Tab and Enter are explained. Using them ends it sooner."""
_PATIENCE = 1.5
"""Seconds for which a key that did something may go unanswered, as while a card turns."""
_WORKED_OUT_LATE = ("length", "chances")
"""The parts of a screen that come in spare time, and must cut no sentence short."""
_ANSWERED = re.compile(r"(ctrl\+)?(.|f\d+)")
"""Of the keys that have no meaning. Shift, Caps Lock, the volume and such are the system's."""


class Narrator:
    def __init__(self, speech: Speech) -> None:
        self._speech = speech
        self._scene: Scene | None = None
        self._told: dict[str, str] = {}
        self._focused: Control | None = None
        self._pointed: Control | None = None
        self._last_worked: Control | None = None
        self._pointer = (-1.0, -1.0)
        self._until_named = 0.0
        self._hints_left = _HINTS
        self._locked = False
        self._canvas: Canvas | None = None
        self._owed: tuple[int, str] | None = None
        """The speech's count at the last key, and what to say if that count stays as it is."""
        self._until_answered = 0.0

    def owe_answer(self, action: Action, taken: bool) -> None:
        """Note a key press, which the narrator answers if nothing else is said about it."""
        if (callable(action) and taken) or isinstance(action, Scroll | Typed | Dropped):
            return
        if isinstance(action, Shortcut) and not _ANSWERED.fullmatch(action.key):
            return
        answer = ""
        # Children go on pressing their own keys when a menu opens, and must not drown it out.
        if not taken and not isinstance(action, Play):
            answer = words.sentences(keys.does_nothing(), self._way_out(), keys.ask_for_keys())
        elif isinstance(action, Command):
            answer = self._outcome(action)
        self._owed, self._until_answered = (self._speech.count, answer), 0 if answer else _PATIENCE

    def _outcome(self, command: Command) -> str:
        """What a key did that may change nothing on the screen."""
        if command in DIRECTIONS:
            return keys.nothing_that_way()
        if self._scene is None:
            return ""
        settings = self._scene.settings
        if command is Command.MUTE:
            return words.sentences(controls.sound(), controls.on_or_off(not settings.muted))
        if command in (Command.FULL_SCREEN, Command.LEAVE_FULL_SCREEN):
            return words.sentences(menus.full_screen(), controls.on_or_off(settings.fullscreen))
        return ""

    def _answer(self) -> None:
        """Answer the last key: if there is nothing better to say, with where the player is."""
        if self._owed is None or self._canvas is None:
            return
        (count, answer), self._owed = self._owed, None
        if self._speech.count == count and (answer or not self._speech.speaking):
            here = _in_full(self._focused) or _enter_does(self._canvas)
            self._speech.remark(answer or words.sentences(self._canvas.name, here, self._way_out()))

    def _way_out(self) -> str:
        """How to leave this screen. It is empty under the lock, lest a child keep hearing it."""
        return "" if self._canvas is None or self._locked else _leaving(self._canvas)

    def read(self, scene: Scene, canvas: Canvas, asked: bool, locked: bool) -> None:
        """Say what is new in a frame. A screen that nobody `asked` for interrupts nothing."""
        focused, pointed = scene.controls.in_focus, scene.controls.hovered
        if scene is not self._scene:
            self._speech.say(self._arrival(canvas, focused, scene.explains_keys, locked), asked)
            self._until_named = 0
        else:
            news = {part: now for part, now in canvas.told.items() if now != self._told.get(part)}
            added = "" if asked else _added(self._focused, focused)
            late = [] if asked else [news.pop(part) for part in _WORKED_OUT_LATE if part in news]
            if focused is not None:
                about_control = "" if added else _change(self._focused, focused)
            else:
                about_control = self._worked(scene.controls.last_worked, canvas)
            self._speech.say(words.sentences(about_control, *news.values()))
            self._speech.say(words.sentences(*late or [added]), interrupt=False)
            if self._focused is not None and focused is None and not about_control and asked:
                self._lost_focus(scene, canvas)
            # A control that comes up under a resting pointer was not pointed at.
            if not _same(self._pointed, pointed):
                self._until_named = _REST if scene.controls.pointer != self._pointer else 0
            elif asked:
                self._until_named = 0  # Its name would be taken for the answer to the key.
        if focused is not None and focused.field is not None:
            focused.field.news = ""
        if locked and not self._locked:
            self._speech.say(controls.locked(), interrupt=False)
        if focused is not None and focused.id != scene.controls.home:
            self._hints_left = 0
        self._locked = locked
        self._scene, self._told, self._last_worked = scene, canvas.told, scene.controls.last_worked
        self._focused, self._pointed, self._pointer = focused, pointed, scene.controls.pointer
        self._canvas = canvas
        if self._until_answered <= 0:
            self._answer()

    def _worked(self, before: Control | None, canvas: Canvas) -> str:
        """What has become of a control that was just clicked, or pressed by its key."""
        now = next((each for each in canvas.controls if _same(before, each)), None)
        if before is self._last_worked or before is None or now is None:
            return ""
        changed = (now.label, now.state) != (before.label, before.state)
        return words.sentences(now.label, now.state) if changed else ""

    def update(self, seconds: float) -> None:
        if self._until_answered > 0:
            self._until_answered -= seconds
            if self._until_answered <= 0:
                self._answer()
        if self._until_named > 0:
            self._until_named -= seconds
            if self._until_named <= 0 and self._pointed is not None:
                self._speech.say(words.sentences(self._pointed.label, self._pointed.state))

    def _arrival(
        self, canvas: Canvas, focused: Control | None, explains_keys: bool, locked: bool
    ) -> str:
        greeting = words.turned_on() if self._scene is None else ""
        said = [greeting, canvas.name, _in_full(focused), *canvas.told.values()]
        if focused is None and not explains_keys:
            said += [_enter_does(canvas), words.getting_about() if self._hints_left > 0 else ""]
            self._hints_left -= 1
        leaving = "" if locked else _leaving(canvas)
        if leaving and not any(
            leaving in each or words.key_name("escape") in each for each in canvas.told.values()
        ):
            said.append(leaving)
        return words.sentences(*said)

    def _lost_focus(self, scene: Scene, canvas: Canvas) -> None:
        """Say where the player is, once no control has the focus any more."""
        pressed = scene.controls.last_worked is not self._last_worked
        if scene.controls.keyboard and canvas.told == self._told and not pressed:
            self._speech.say(words.sentences(canvas.name, _enter_does(canvas)), interrupt=False)


def _same(one: Control | None, other: Control | None) -> bool:
    return one is not None and other is not None and one.id == other.id


def _enter_does(canvas: Canvas) -> str:
    """The sentence that says which control Enter presses when none has the focus."""
    main = next((each for each in canvas.controls if each.key == "enter"), None)
    return "" if main is None else words.key_does("enter", main.label)


def _leaving(canvas: Canvas) -> str:
    """How to leave: by Enter if that only closes a notice, and otherwise by Esc."""
    way_out = next((each for each in canvas.controls if each.key == "escape"), None)
    if way_out is None:
        return words.key_does("escape", controls.back())
    return words.key_does("enter" if way_out.action is Command.CONFIRM else "escape", way_out.label)


def _in_full(control: Control | None) -> str:
    if control is None:
        return ""
    return words.sentences(control.label, control.state, control.about, words.its_key(control.key))


def _added(before: Control | None, now: Control | None) -> str:
    """What a control that is otherwise the same has gained at the end of its explanation."""
    if before is None or now is None or not now.about.startswith(before.about):
        return ""
    same = (before.id, before.label, before.state) == (now.id, now.label, now.state)
    return now.about.removeprefix(before.about).strip() if same else ""


def _change(before: Control | None, now: Control | None) -> str:
    if before is None or now is None or before.id != now.id:
        return _in_full(now)
    if now.field is not None:
        return now.field.news
    if before.state == controls.chosen(True) and not now.state:
        return words.sentences(now.label, controls.not_chosen())
    just_chosen = now.state == controls.chosen(True) != before.state
    known = ("" if just_chosen else before.label, before.state, before.about)
    parts = zip(known, (now.label, now.state, now.about), strict=True)
    return words.sentences(*(new for old, new in parts if new != old))
