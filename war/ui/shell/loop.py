"""The one loop: input, time, and drawing only when something has changed."""

from time import perf_counter

import pygame
from pygame import Surface
from pygame.event import Event

from war.desktop.log import log_error
from war.ui.motion.geometry import scale_for
from war.ui.render.cards import prepare
from war.ui.render.painter import Painter
from war.ui.scenes.navigation import ToDeck, ToDialog, ToTable
from war.ui.scenes.scene import Scene
from war.ui.shell.app import App
from war.ui.shell.keys import Repeater, key_name
from war.words import dialogs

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
        self.painter = Painter()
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
        while self.app.router.running:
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
        app, log = self.app, log_error(error)
        game = app.library.in_play
        if game is None:
            app.router.go(ToDeck(app.preferences.settings.rules))
        else:
            game.save()
            app.router.go(ToTable(game))
        app.router.go(ToDialog(dialogs.went_wrong(log)))
        self._repaint()

    def frame(self, seconds: float, events: list[Event]) -> bool:
        """Returns whether anything was drawn."""
        app = self.app
        for event in events:
            self._handle(event)
        if key := self._repeater.due(seconds):
            self._press_key(key)
        if app.stack.top.update(seconds):
            app.stack.changed = True
        if notices := app.library.store.take_notices():
            app.router.go(ToDialog(dialogs.about_saving(notices)))
        self._still_for = 0 if events or app.stack.changed else self._still_for + seconds
        resizing = self._follow_size(seconds)
        drawn = app.stack.changed and not resizing and self._draw()
        if app.stack.top.spare(_SPARE_WHEN_DRAWING if drawn else _SPARE_WHEN_STILL):
            app.stack.changed = True
        return drawn

    def _draw(self) -> bool:
        app = self.app
        canvas = app.compose()
        for recipe in canvas.soon:
            prepare(recipe)
        areas = self.painter.paint(app.window.surface, canvas.sprites)
        app.stack.changed = False
        if areas:
            pygame.display.update(areas)
        app.window.set_title(app.stack.title)
        return bool(areas)

    def _repaint(self) -> None:
        self.painter.invalidate()
        self.app.stack.changed = True

    def _follow_size(self, seconds: float) -> bool:
        """While an edge is being dragged, stretch one picture instead of redrawing all the art."""
        window = self.app.window
        if window.size != self._size:
            dragging, self._settling = self._settling > 0, _SETTLING
            if dragging and self._stand_in is None:
                self._stand_in = Surface(self._size, 0, window.surface)
                self.painter.paint_again(self._stand_in)
            self._size = window.size
            self.app.stack.resize(self._size)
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
            self.app.preferences.change(window_size=window.size)

    def _handle(self, event: Event) -> None:
        app, kind = self.app, event.type
        if kind == pygame.QUIT:
            app.router.quit()
        elif kind in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._repaint()
        elif kind == pygame.KEYDOWN:
            name = key_name(event)
            self._repeater.pressed(event.key, name)
            self._press_key(name)
        elif kind == pygame.MOUSEMOTION:
            controls = app.stack.top.controls
            before = controls.hovered
            controls.move(*self._point(event))
            app.stack.changed |= controls.hovered is not before or controls.pressed is not None
        elif kind == pygame.WINDOWLEAVE and app.stack.top.controls.pressed is None:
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
        if self.app.stack.changed:
            self.app.compose()
        self.app.stack.changed = True
        return self.app.stack.top

    def _point(self, event: Event) -> tuple[float, float]:
        scale = scale_for(self.app.window.size)
        return event.pos[0] / scale, event.pos[1] / scale

    def _press_key(self, key: str) -> None:
        app = self.app
        anywhere = {
            "m": lambda: app.preferences.toggle("muted"),
            "f11": lambda: app.preferences.toggle("fullscreen"),
            "ctrl+q": app.router.quit,
            "ctrl+v": app.stack.top.paste,
        }
        if not self._ready().key(key) and key in anywhere:
            anywhere[key]()
