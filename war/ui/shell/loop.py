"""The one loop: input, time, and drawing only when something has changed."""

from time import perf_counter
from weakref import ref

import pygame
from pygame import Surface
from pygame.event import Event

from war.desktop.log import log_error
from war.ui.render.drawings import prepare
from war.ui.render.painter import Painter
from war.ui.scenes.scene import Scene
from war.ui.shell.app import App
from war.ui.shell.input import Input
from war.ui.shell.pad_input import PadInput
from war.ui.shell.transition import Melting
from war.ui.shell.window import waiting_events
from war.ui.widgets.canvas import Canvas
from war.words import dialogs
from war.words.direction import unmarked

FPS = 60
# With no input and nothing moving for a while, the loop looks for input less often.
_DOZING_FPS, _DOZE_AFTER = 20, 3.0
# After a drag or a sleep the clock has jumped, and the cards should not.
_LONGEST_STEP = 0.1
_SETTLING = 0.15
# Seconds of a frame for background work: little while cards move, more while nothing does.
_SPARE_WHEN_DRAWING, _SPARE_WHEN_STILL = 0.0004, 0.003
_SPOILS_THE_PICTURE = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
)
_MOST_ERRORS = 3
_CALM = 2.0


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.painter = Painter()
        self._input, self._pad_input = Input(app), PadInput(app)
        self._settling = 0.0
        self._stand_in: Surface | None = None
        self._shown: ref[Scene] | None = None
        self._transition: Melting | None = None
        self._still_for = 0.0
        self._errors: list[float] = []

    def run(self) -> None:
        clock = pygame.time.Clock()
        self.guarded_frame(0)
        while self.app.navigator.running:
            dozing = self._still_for >= _DOZE_AFTER
            self.guarded_frame(clock.tick(_DOZING_FPS if dozing else FPS) / 1000)

    def guarded_frame(self, seconds: float) -> None:
        """Run a frame, and recover from an unexpected error unless it keeps coming."""
        try:
            self.frame(min(seconds, _LONGEST_STEP), waiting_events())
        except Exception as error:
            now = perf_counter()
            self._errors = [when for when in self._errors if now - when < _CALM] + [now]
            if len(self._errors) >= _MOST_ERRORS:
                raise
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        app, log = self.app, log_error(error)
        game = app.navigator.game
        if game is None:
            app.navigator.home()
        else:
            game.save()
            app.navigator.table()
        if not app.locked:
            app.navigator.ask(dialogs.went_wrong(log))
        self._repaint()

    def frame(self, seconds: float, events: list[Event]) -> bool:
        """Returns whether anything was drawn."""
        app, stack, window = self.app, self.app.stack, self.app.window
        for event in events:
            window.notice(event)
            if event.type in _SPOILS_THE_PICTURE:
                self._repaint()
        resizing = self._follow_size(seconds)
        asked = self._input.take(events, seconds) | self._pad_input.take(events, seconds)
        if stack.top.update(seconds):
            stack.changed = True
        app.update(seconds)
        self._follow_scene(seconds)
        self._still_for = 0 if events or stack.changed else self._still_for + seconds
        drawn = False
        if stack.changed:
            window.set_title(unmarked(stack.window_title))
            seen = not window.minimised and not resizing
            if seen or app.narrator is not None:
                canvas = app.compose()
                drawn = seen and self._draw(canvas)
                if app.narrator is not None:
                    app.narrator.read(stack.top, canvas, asked, app.locked)
        app.after_frame()
        if window.minimised:
            stack.changed = False
            return False
        if stack.top.spare(_SPARE_WHEN_DRAWING if drawn else _SPARE_WHEN_STILL):
            stack.changed = True
        return drawn

    def _draw(self, canvas: Canvas) -> bool:
        app, window = self.app, self.app.window
        melting = [] if self._transition is None else self._transition.sprites()
        areas = self.painter.paint(window.surface, canvas.sprites + melting)
        app.stack.changed = False
        if areas:
            window.present(areas)
        window.set_typing(app.stack.top.controls.typing)
        for recipe in canvas.soon:
            prepare(recipe)
        return bool(areas)

    def _repaint(self) -> None:
        self.painter.invalidate()
        self._transition = None
        self.app.stack.changed = True

    def _follow_scene(self, seconds: float) -> None:
        stack = self.app.stack
        if self._shown is None or self._shown() is not stack.top:
            melts = self.painter.sprites and not self.app.live_settings.settings.reduced_motion
            self._transition = Melting(self.app.window.surface) if melts else None
            self._shown = ref(stack.top)
        if self._transition is not None:
            self._transition.update(seconds)
            stack.changed = True
            if self._transition.over:
                self._transition = None

    def _follow_size(self, seconds: float) -> bool:
        """While an edge is being dragged, stretch one picture instead of redrawing all the art."""
        stack, window = self.app.stack, self.app.window
        if (viewport := window.viewport) != stack.viewport:
            dragging, self._settling = self._settling > 0, _SETTLING
            if dragging and self._stand_in is None:
                self._stand_in = self.painter.last_frame()
            stack.resize(viewport)
            self._repaint()
            if self._stand_in is not None:
                window.surface.blit(pygame.transform.scale(self._stand_in, viewport.pixels), (0, 0))
                window.present([window.surface.get_rect()])
        elif self._settling > 0:
            self._settling -= seconds
            if self._settling <= 0:
                self._stand_in = None
                self.app.remember_window()
        return self._stand_in is not None
