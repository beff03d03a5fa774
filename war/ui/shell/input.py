"""The pointer, the keys and dropped files, passed on to the scene on top."""

import pygame
from pygame.event import Event

from war.ui.scenes.scene import Scene
from war.ui.shell.app import App
from war.ui.shell.keys import Repeater, key_name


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
            name = key_name(event)
            self._repeater.pressed(event.key, name)
            self._press_key(name)
            app.speaker.wake()
        elif kind == pygame.MOUSEMOTION:
            controls = app.stack.top.controls
            before = controls.hovered
            controls.move(*self._point(event))
            app.stack.changed |= controls.hovered is not before or controls.pressed is not None
        elif kind == pygame.WINDOWLEAVE and app.stack.top.controls.pressed is None:
            self._ready().controls.move(-1, -1)
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._ready().press(*self._point(event))
            app.speaker.wake()
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._ready().controls.release(*self._point(event))
        elif kind == pygame.MOUSEWHEEL:
            self._ready().scroll(-event.y)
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

    def _point(self, event: Event) -> tuple[float, float]:
        return self._app.window.viewport.to_units(*event.pos)

    def _press_key(self, key: str) -> None:
        app = self._app
        anywhere = {
            "m": lambda: app.preferences.toggle("muted"),
            "f11": lambda: app.preferences.toggle("fullscreen"),
            # A Mac keeps F11 for itself.
            "ctrl+cmd+f": lambda: app.preferences.toggle("fullscreen"),
            "ctrl+q": app.router.quit,
            "ctrl+v": app.stack.top.paste,
        }
        if not self._ready().key(key) and key in anywhere:
            anywhere[key]()
