"""The one loop: input, time, and drawing only when something has changed."""

from time import perf_counter

import pygame
from pygame import Surface
from pygame.event import Event

from war.desktop.log import log_and_locate
from war.ui.app import App
from war.ui.art.cache import give_memory_back
from war.ui.art.renderer import Renderer
from war.ui.geometry import scale_for
from war.ui.keys import Repeater, key_name
from war.ui.scenes.scene import Scene

FPS = 60
# With no input and nothing moving for a while, the loop looks for input half as often.
_DOZING_FPS, _DOZE_AFTER = 30, 3.0
# After a drag or a sleep the clock has jumped, and the cards should not.
_LONGEST_STEP = 0.1
_SETTLING = 0.15
# Seconds of a frame for background work: little while cards move, more while nothing does.
_SPARE_WHEN_DRAWING, _SPARE_WHEN_STILL = 0.0004, 0.003
_MOST_ERRORS = 3
_CALM = 2.0


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.renderer = Renderer()
        self._repeater = Repeater()
        self._size = app.window.size
        self._settling = 0.0
        self._stand_in: Surface | None = None
        self._still_for = 0.0
        self._errors: list[float] = []

    def run(self) -> None:
        clock = pygame.time.Clock()
        self.guarded_frame(0)
        self.app.speaker.start()
        while self.app.running:
            dozing = self._still_for >= _DOZE_AFTER
            self.guarded_frame(
                min(clock.tick(_DOZING_FPS if dozing else FPS) / 1000, _LONGEST_STEP)
            )

    def guarded_frame(self, seconds: float) -> None:
        """A frame that an unexpected error does not end the game over, unless it keeps coming."""
        try:
            self.frame(seconds, pygame.event.get())
        except Exception as error:
            now = perf_counter()
            self._errors = [when for when in self._errors if now - when < _CALM] + [now]
            if len(self._errors) >= _MOST_ERRORS:
                raise
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        app, details = self.app, log_and_locate(error)
        if app.game is None:
            app.show_deck(app.settings.rules)
        else:
            app.game.save()
            app.sit(app.game)
        app.tell("Something went wrong", f"Your game is safe, and you can play on.{details}")
        self._repaint()

    def frame(self, seconds: float, events: list[Event]) -> bool:
        """Returns whether anything was drawn."""
        app = self.app
        for event in events:
            self._handle(event)
        if key := self._repeater.due(seconds):
            self._press_key(key)
        if app.scene.update(seconds):
            app.changed = True
        if notices := app.store.take_notices():
            app.tell("About your saved games", "\n\n".join(notices))
        self._count_stillness(seconds, stirred=bool(events) or app.changed)
        resizing = self._follow_size(seconds)
        drawn = app.changed and not resizing and self._draw()
        if app.scene.spare(_SPARE_WHEN_DRAWING if drawn else _SPARE_WHEN_STILL):
            app.changed = True
        return drawn

    def _count_stillness(self, seconds: float, stirred: bool) -> None:
        before = self._still_for
        self._still_for = 0 if stirred else before + seconds
        if before < _DOZE_AFTER <= self._still_for:
            give_memory_back()

    def _draw(self) -> bool:
        window = self.app.window
        areas = self.renderer.paint(window.surface, self.app.compose().sprites)
        self.app.changed = self.renderer.unfinished
        if areas:
            pygame.display.update(areas)
        window.set_title(self.app.title)
        return bool(areas)

    def _repaint(self) -> None:
        self.renderer.invalidate()
        self.app.changed = True

    def _follow_size(self, seconds: float) -> bool:
        """While an edge is being dragged, stretch one picture instead of redrawing all the art."""
        window = self.app.window
        if window.size != self._size:
            dragging, self._settling = self._settling > 0, _SETTLING
            if dragging and self._stand_in is None:
                self._stand_in = Surface(self._size, 0, window.surface)
                self.renderer.paint_again(self._stand_in)
            self._size = window.size
            self._repaint()
            if self._stand_in is not None:
                pygame.transform.scale(self._stand_in, self._size, window.surface)
                pygame.display.flip()
        elif self._settling > 0:
            self._settling -= seconds
            if self._settling <= 0:
                self._stand_in = None
                self._remember_size()
        return self._stand_in is not None

    def _remember_size(self) -> None:
        window = self.app.window
        if not window.fullscreen and window.size != window.windowed_size:
            window.windowed_size = window.size
            self.app.change(window_size=window.size)

    def _handle(self, event: Event) -> None:
        app, kind = self.app, event.type
        if kind == pygame.QUIT:
            app.quit()
        elif kind in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._repaint()
        elif kind == pygame.KEYDOWN:
            name = key_name(event)
            self._repeater.pressed(event.key, name)
            self._press_key(name)
        elif kind == pygame.MOUSEMOTION:
            controls = app.scene.controls
            before = controls.hovered
            controls.move(*self._point(event))
            app.changed |= controls.hovered is not before or controls.pressed is not None
        elif kind == pygame.WINDOWLEAVE and app.scene.controls.pressed is None:
            self._ready().controls.move(-1, -1)
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._ready().press(*self._point(event))
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._ready().controls.release(*self._point(event))
        elif kind == pygame.MOUSEWHEEL:
            self._ready().scroll(-event.y)
        elif kind == pygame.TEXTINPUT:
            self._ready().typed(event.text)
        elif kind == pygame.DROPFILE:
            app.play_file(event.file)

    def _ready(self) -> Scene:
        """The scene on top, with its controls up to date even between two events of one frame."""
        if self.app.changed:
            self.app.compose()
        self.app.changed = True
        return self.app.scene

    def _point(self, event: Event) -> tuple[float, float]:
        scale = scale_for(self.app.window.size)
        return event.pos[0] / scale, event.pos[1] / scale

    def _press_key(self, key: str) -> None:
        app = self.app
        anywhere = {
            "m": app.toggle_mute,
            "f11": app.toggle_fullscreen,
            "ctrl+q": app.quit,
            "ctrl+v": app.paste,
        }
        if not self._ready().key(key) and key in anywhere:
            anywhere[key]()
