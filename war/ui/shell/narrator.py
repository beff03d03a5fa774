"""Reads a screen aloud: its name on arrival, and after that whatever changes."""

from war.ui.audio.speech import Speech
from war.ui.scenes.scene import Scene
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.words import controls
from war.words import speech as words

_REST = 0.5
"""Seconds for which the pointer stays on a control before it is named."""
_HINTS = 3
"""The most screens on which Tab and Enter are explained. Using them ends it sooner."""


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

    def read(self, scene: Scene, canvas: Canvas, asked: bool, locked: bool) -> None:
        """For each new frame. A screen that no key or click `asked` for waits its turn."""
        focused, pointed = scene.controls.in_focus, scene.controls.hovered
        if scene is not self._scene:
            self._speech.say(self._arrival(canvas, focused, scene.explains_keys), asked)
            self._until_named = 0
        else:
            news = {part: now for part, now in canvas.told.items() if now != self._told.get(part)}
            # A game's length is worked out in spare time, and must cut no sentence short.
            added = "" if asked else _added(self._focused, focused)
            late = "" if asked else news.pop("length", added)
            if focused is not None:
                about_control = "" if added else _change(self._focused, focused)
            else:
                about_control = self._worked(scene.controls.last_worked, canvas)
            self._speech.say(words.sentences(about_control, *news.values()))
            self._speech.say(words.sentences(late), interrupt=False)
            if self._focused is not None and focused is None and not about_control and asked:
                self._lost_focus(scene, canvas)
            # A control that comes up under a resting pointer was not pointed at.
            if not _same(self._pointed, pointed):
                self._until_named = _REST if scene.controls.pointer != self._pointer else 0
        if locked and not self._locked:
            self._speech.say(controls.locked(), interrupt=False)
        if focused is not None and focused.id != scene.controls.home:
            self._hints_left = 0
        self._locked = locked
        self._scene, self._told, self._last_worked = scene, canvas.told, scene.controls.last_worked
        self._focused, self._pointed, self._pointer = focused, pointed, scene.controls.pointer

    def _worked(self, before: Control | None, canvas: Canvas) -> str:
        """What has become of a control that was just clicked, or pressed by its key."""
        now = next((each for each in canvas.controls if _same(before, each)), None)
        if before is self._last_worked or before is None or now is None:
            return ""
        changed = (now.label, now.state) != (before.label, before.state)
        return words.sentences(now.label, now.state) if changed else ""

    def update(self, seconds: float) -> None:
        if self._until_named > 0:
            self._until_named -= seconds
            if self._until_named <= 0 and self._pointed is not None:
                self._speech.say(words.sentences(self._pointed.label, self._pointed.state))

    def _arrival(self, canvas: Canvas, focused: Control | None, explains_keys: bool) -> str:
        greeting = words.turned_on() if self._scene is None else ""
        said = [greeting, canvas.name, _in_full(focused), *canvas.told.values()]
        if focused is None and not explains_keys:
            said += [_enter_does(canvas), words.getting_about() if self._hints_left > 0 else ""]
            self._hints_left -= 1
        return words.sentences(*said)

    def _lost_focus(self, scene: Scene, canvas: Canvas) -> None:
        """Tab has come round to no control, or the one in focus has gone of itself."""
        pressed = scene.controls.last_worked is not self._last_worked
        if scene.controls.keyboard and canvas.told == self._told and not pressed:
            self._speech.say(words.sentences(canvas.name, _enter_does(canvas)), interrupt=False)


def _same(one: Control | None, other: Control | None) -> bool:
    return one is not None and other is not None and one.id == other.id


def _enter_does(canvas: Canvas) -> str:
    """With no control in focus, the one that Enter presses stands in for it."""
    main = next((each for each in canvas.controls if each.key == "enter"), None)
    return "" if main is None else words.key_does("enter", main.label)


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
    if now.field is not None and now.state != before.state:
        return now.field.text or now.state
    just_chosen = now.state == controls.chosen(True) != before.state
    known = ("" if just_chosen else before.label, before.state, before.about)
    parts = zip(known, (now.label, now.state, now.about), strict=True)
    return words.sentences(*(new for old, new in parts if new != old))
