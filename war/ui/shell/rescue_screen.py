"""What the window shows while a rescue of the saved games, here or in another window, holds it up.

That can happen in the middle of any scene's work, or before there is a scene. So it is no scene
itself: it paints and listens whenever the store gives it a moment.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

import pygame

from war.desktop.language import preferred_languages
from war.storage import Settings
from war.ui.audio.speech import Speech
from war.ui.render.painter import Painter
from war.ui.render.theme import CREAM, GOLD, Colour, Look, faded
from war.ui.shell.app import App
from war.ui.shell.language import change_language
from war.ui.shell.window import Window
from war.ui.widgets.blocks import Column, Paragraph, Picture, Row
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Controls
from war.ui.widgets.page import pop_up
from war.words import saving
from war.words.catalogue import language
from war.words.direction import unmarked
from war.words.languages import best_match

# In seconds.
_UNNOTICED, _FRAME, _A_DOT = 0.25, 0.05, 0.4
_WIDTH, _DOTS = 440, 3
# They are not kept for afterwards, when they would play cards or dismiss the notice unread.
_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)


class RescueScreen:
    def __init__(self, window: Window, settings: Settings) -> None:
        self.app: App | None = None
        """Once there is one, its settings and speech are used."""
        self._window = window
        self._settings = settings
        self._speech = Speech()
        self._painter: Painter | None = None
        self._begun = self._painted = 0.0

    @contextmanager
    def waiting(self) -> Iterator[Callable[[], None]]:
        """Show a long rescue. Closing the window meanwhile raises `KeyboardInterrupt`."""
        self._begun = monotonic()
        try:
            yield self._pulse
        finally:
            if self._painter is not None:
                self._painter = None
                if self.app is None:
                    self._speech.close()
                pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))

    def _pulse(self) -> None:
        now = monotonic()
        if now - self._begun < _UNNOTICED or now - self._painted < _FRAME:
            return
        if pygame.event.peek((pygame.QUIT, pygame.WINDOWCLOSE)):
            raise KeyboardInterrupt
        pygame.event.clear(_PRESSES)
        if self._painter is None:
            self._painter = Painter()
            self._announce()
        if pygame.event.get(pygame.WINDOWEXPOSED):
            self._painter.invalidate()
        self._speech.update(_FRAME)
        canvas = self._compose(lit=int((now - self._begun) / _A_DOT) % _DOTS)
        if areas := self._painter.paint(self._window.surface, canvas.sprites):
            self._window.present(areas)
        self._painted = monotonic()

    def _announce(self) -> None:
        if self.app is None:
            change_language(self._settings.language or best_match(preferred_languages()))
            self._window.zoom = self._settings.text_size / 100
            self._speech.turn(self._settings.speech, language())
        else:
            self._settings, self._speech = self.app.live_settings.settings, self.app.speech
        self._window.set_title(unmarked(saving.rescuing()))
        self._speech.say(saving.rescuing())

    def _compose(self, lit: int) -> Canvas:
        settings = self._settings
        look = Look.of(settings)
        canvas = Canvas(self._window.viewport, look, Controls(), {})
        dots = Row(
            *(_dot(GOLD if each == lit else faded(CREAM, 70)) for each in range(_DOTS)), gap=14
        )
        content = Column(Paragraph(saving.rescuing(), 19, align="centre"), dots, gap=18)
        pop_up(content, _WIDTH, 24).draw(canvas, canvas.bounds)
        return canvas


def _dot(colour: Colour) -> Picture:
    return Picture(lambda canvas, box: canvas.disc(box.cx, box.cy, box.w, colour), 14, 14)
