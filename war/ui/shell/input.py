"""The pointer, the keys and dropped files, passed on to the scene on top."""

import sys

import pygame
from pygame.event import Event

from war.ui.scenes.scene import Scene
from war.ui.shell.app import App
from war.ui.shell.keys import Repeater, key_name, key_place

_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
# Each finger acts as a mouse does. The mouse events that SDL makes up for the first are left out.
_FINGERS = dict(zip((pygame.FINGERDOWN, pygame.FINGERUP, pygame.FINGERMOTION), _MOUSE, strict=True))
# A Mac has none, and the fingers that it reports are on its trackpad.
_TOUCH_SCREENS = sys.platform != "darwin"


class Input:
    def __init__(self, app: App) -> None:
        self._app = app
        self._repeater = Repeater()
        self._dropped: list[str] = []
        self._dropping = False

    def take(self, events: list[Event], seconds: float) -> None:
        for event in events:
            self._handle(event)
        if key := self._repeater.due(seconds):
            self._press_key(key)
        if self._dropped and not self._dropping:
            dropped, self._dropped = self._dropped, []
            self._app.play_files(dropped)

    def _handle(self, event: Event) -> None:
        app, kind = self._app, event.type
        if kind == pygame.QUIT or kind == pygame.WINDOWCLOSE:
            app.router.quit()
        elif kind == pygame.KEYDOWN:
            self._key_down(event)
            app.speaker.wake()
        elif kind in _MOUSE and not (_TOUCH_SCREENS and getattr(event, "touch", False)):
            if getattr(event, "button", pygame.BUTTON_LEFT) == pygame.BUTTON_LEFT:
                self._point(kind, *event.pos)
        elif kind in _FINGERS and _TOUCH_SCREENS:
            width, height = app.window.size
            self._point(_FINGERS[kind], event.x * width, event.y * height)
            if kind == pygame.FINGERUP:
                app.stack.top.controls.move(-1, -1)
        elif kind == pygame.WINDOWLEAVE and app.stack.top.controls.pressed is None:
            self._ready().controls.move(-1, -1)
        elif kind == pygame.MOUSEWHEEL:
            scene = self._ready()
            (scene.scroller.turn if scene.scroller.scrolls else scene.scroll)(-event.y)
        elif kind == pygame.TEXTINPUT:
            self._ready().typed(event.text)
        elif kind in (pygame.DROPBEGIN, pygame.DROPCOMPLETE):
            self._dropping = kind == pygame.DROPBEGIN
        elif kind == pygame.DROPFILE:
            self._dropped.append(event.file)

    def _ready(self) -> Scene:
        """The scene on top, with its controls up to date even between two events of one frame."""
        stack = self._app.stack
        if stack.changed:
            self._app.compose()
        stack.changed = True
        return stack.top

    def _point(self, kind: int, x: float, y: float) -> None:
        stack = self._app.stack
        x, y = self._app.window.viewport.to_units(x, y)
        if kind == pygame.MOUSEBUTTONDOWN:
            stack.keyboard = False
            self._ready().press(x, y)
            self._app.speaker.wake()
        elif kind == pygame.MOUSEBUTTONUP:
            stack.top.scroller.dragging = False
            self._ready().controls.release(x, y)
        elif stack.top.scroller.dragging:
            self._ready().scroller.drag(y)
        else:
            controls = stack.top.controls
            before = controls.hovered
            controls.move(x, y)
            stack.changed |= controls.hovered is not before or controls.pressed is not None

    def _key_down(self, event: Event) -> None:
        place = key_place(event)
        if place is not None and self._ready().key_at(place):
            return
        name = key_name(event)
        # These two only play, and a table that is played by them stays as calm as any.
        self._app.stack.keyboard |= name not in ("enter", "space")
        self._repeater.pressed(event.key, name)
        self._press_key(name)

    def _press_key(self, key: str) -> None:
        app = self._app
        anywhere = {
            "m": lambda: app.preferences.toggle("muted"),
            "f11": lambda: app.preferences.toggle("fullscreen"),
            # A Mac keeps F11 for itself.
            "ctrl+cmd+f": lambda: app.preferences.toggle("fullscreen"),
            "ctrl++": lambda: app.preferences.enlarge_text(1),
            "ctrl+-": lambda: app.preferences.enlarge_text(-1),
            "ctrl+0": lambda: app.preferences.change(text_size=100),
            "ctrl+q": app.router.quit,
            "ctrl+v": app.stack.top.paste,
        }
        scene = self._ready()
        focused = scene.controls.focused
        if not scene.key(key) and key in anywhere:
            anywhere[key]()
        if scene.controls.focused != focused and (control := scene.controls.in_focus):
            scene.scroller.reveal(control.box)
