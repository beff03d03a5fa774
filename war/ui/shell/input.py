"""Events in, actions out: the pointer, the keys, the wheel and dropped files."""

import sys

import pygame
from pygame.event import Event

from war.ui.actions import Action, Command, Dropped, Play, Scroll, Typed, meaning
from war.ui.shell.app import App
from war.ui.shell.keys import Repeater, key_name, seat_at
from war.ui.shell.lock import CORNER
from war.ui.widgets.scrolling import LINE

_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
# Each finger acts as a mouse does. The mouse events that SDL makes up for the first are left out.
_FINGERS = dict(zip((pygame.FINGERDOWN, pygame.FINGERUP, pygame.FINGERMOTION), _MOUSE, strict=True))


def _has_touch_screens() -> bool:
    """Whether fingers are on a screen. On a Mac they are on its trackpad."""
    return sys.platform != "darwin"


class Input:
    def __init__(self, app: App) -> None:
        self._app = app
        self._repeater = Repeater()
        self._dropped: list[str] = []
        self._dropping = self._pressed = False

    def take(self, events: list[Event], seconds: float) -> bool:
        """Returns whether a key or a button was pressed."""
        self._pressed = False
        for event in events:
            if (action := self._interpret(event)) is not None:
                self._app.do(action)
        if (key := self._repeater.due(seconds)) and (action := self._meaning(key)):
            self._app.do(action)
        if self._dropped and not self._dropping:
            dropped, self._dropped = self._dropped, []
            self._app.do(Dropped(dropped))
        return self._pressed

    def _interpret(self, event: Event) -> Action | None:
        app, kind = self._app, event.type
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            return Command.QUIT
        if kind == pygame.KEYDOWN:
            return self._key_down(event)
        if kind == pygame.MOUSEWHEEL:
            # A Mac counts its trackpad and its wheel in tens of points, and others in notches.
            return Scroll(-event.precise_y * (10 / LINE if sys.platform == "darwin" else 1))
        if kind in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            return Typed(event.text, unfinished=kind == pygame.TEXTEDITING)
        if kind in _MOUSE and not (getattr(event, "touch", False) and _has_touch_screens()):
            if getattr(event, "button", pygame.BUTTON_LEFT) == pygame.BUTTON_LEFT:
                return self._point(kind, ("mouse", 0), *event.pos)
        elif kind in _FINGERS and _has_touch_screens():
            return self._touch(event)
        elif kind == pygame.KEYUP:
            app.padlock.let_go("key", event.key)
        elif kind == pygame.WINDOWFOCUSLOST:
            app.padlock.let_go_of_all()
        elif kind == pygame.WINDOWLEAVE and app.stack.top.controls.pressed is None:
            app.ready().controls.move(-1, -1)
        elif kind in (pygame.DROPBEGIN, pygame.DROPCOMPLETE):
            self._dropping = kind == pygame.DROPBEGIN
        elif kind == pygame.DROPFILE:
            self._dropped.append(event.file)
        return None

    def _touch(self, event: Event) -> Action | None:
        width, height = self._app.window.size
        finger = ("finger", event.finger_id)
        action = self._point(_FINGERS[event.type], finger, event.x * width, event.y * height)
        if event.type == pygame.FINGERUP:
            self._app.stack.top.controls.move(-1, -1)
        return action

    def _point(self, kind: int, pointer: tuple[str, int], x: float, y: float) -> Action | None:
        app, stack = self._app, self._app.stack
        x, y = app.window.viewport.to_units(x, y)
        on_padlock = app.locked and CORNER.holds(x, y)
        self._pressed |= kind != pygame.MOUSEMOTION
        if kind == pygame.MOUSEBUTTONDOWN:
            app.padlock.press(*pointer, on_padlock)
            app.sounds.wake()
            stack.keyboard = False
            return None if on_padlock else app.ready().press(x, y)
        if kind == pygame.MOUSEBUTTONUP:
            app.padlock.let_go(*pointer)
            stack.top.scroller.dragging = False
            return app.ready().controls.release(x, y)
        if not on_padlock:
            app.padlock.slide_off(*pointer)
        if stack.top.scroller.dragging:
            app.ready().scroller.drag(y)
        else:
            controls = stack.top.controls
            before = controls.hovered
            controls.move(x, y)
            stack.changed |= controls.hovered is not before or controls.pressed is not None
        return None

    def _key_down(self, event: Event) -> Action | None:
        app, game = self._app, self._app.navigator.game
        self._pressed = True
        app.padlock.press("key", event.key, app.locked and event.key == pygame.K_ESCAPE)
        app.sounds.wake()
        # On every screen, since the children go on pressing when a menu opens.
        seat = None if game is None else seat_at(event, game.seating)
        if seat is not None and app.ready().controls.field is None:
            return Play(seat)
        if (key := key_name(event)) is None:
            return None
        # These only play, and a table that is played by them stays as calm as any.
        app.stack.keyboard |= key not in ("enter", "space") and not key.isdecimal()
        self._repeater.pressed(event.key, key)
        return self._meaning(key)

    def _meaning(self, key: str) -> Action | None:
        scene, self._pressed = self._app.ready(), True
        field = scene.controls.field
        return meaning(key, scene.keymap) if field is None else field.meaning(key, scene.keymap)
