"""The desktop's window. All that differs between pygame and pygame-ce is here.

Sizes are in points, as the desktop counts them. On a dense screen pygame-ce gives a surface with
more pixels than that; pygame cannot, and the desktop enlarges its picture.
"""

import os
import sys
from collections.abc import Sequence
from functools import cache
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from war.resources import ASSETS
from war.ui.geometry import SMALLEST, Box, Size, Viewport

_IS_CE = getattr(pygame, "IS_CE", False)
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_TEXT = "text/plain;charset=utf-8"
_USUAL = (1280, 800)
# The share of a screen that a window can fill and leave room for its frame and a task bar.
_USABLE = 0.88

# pygame keeps only a borrowed pointer to the object that stands for its window, and puts it in
# every event. So that object must never be freed.
_borrowed: list[Any] = []


class NoDisplayError(Exception):
    pass


def connect() -> None:
    if _IS_CE and os.environ.get("WAYLAND_DISPLAY"):
        # SDL would choose X11 first, which a scaled desktop enlarges.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    driver = pygame.display.get_driver()
    # With no display SDL quietly falls back on a driver that nobody can see.
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise NoDisplayError("no display was found")
    if driver == "x11":
        # SDL would present through OpenGL, which with no GPU trebles the memory and slows each
        # frame. Wayland and macOS have no other way.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


class Window:
    def __init__(self, size: Size, maximised: bool = False, fullscreen: bool = False) -> None:
        self.fullscreen = self.minimised = False
        self._away = False
        """From being minimised until it has the focus again."""
        self.maximised = maximised
        self.zoom = 1.0
        self.strip = False
        self._title = "War"
        self._typing: Rect | None = None
        self._native: Any = None
        size = _fitted(size)
        icon = pygame.image.load(ASSETS / "icon.png")
        if _IS_CE:
            make_window = getattr(pygame, "Window")  # noqa: B009 - pygame's types lack it
            self._native = make_window(self._title, size, resizable=True, allow_high_dpi=True)
            self._native.set_icon(icon)
            self._native.get_surface()  # Pictures are converted to its format from now on.
        else:
            pygame.display.set_icon(icon)
            pygame.display.set_caption(self._title)
            pygame.display.set_mode(size, pygame.RESIZABLE)
        # It starts switched on, and then an input method swallows the letter keys.
        pygame.key.stop_text_input()
        if maximised:
            self._sdl.maximize()
        if fullscreen:
            self.set_fullscreen(True)

    @property
    def _sdl(self) -> Any:
        if self._native is None:
            from pygame._sdl2.video import Window as SdlWindow

            self._native = SdlWindow.from_display_module()
            _borrowed.append(self._native)
        return self._native

    @property
    def surface(self) -> Surface:
        surface: Surface | None
        surface = self._native.get_surface() if _IS_CE else pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def size(self) -> Size:
        width, height = self._native.size if _IS_CE else self.surface.get_size()
        return width, height

    @property
    def viewport(self) -> Viewport:
        width, _height = self.size
        density = self.surface.get_width() / max(width, 1)
        return Viewport(self.surface.get_size(), density, self.zoom, self.strip)

    def present(self, areas: Sequence[Rect]) -> None:
        if _IS_CE:
            self._native.flip()
        else:
            pygame.display.update(areas)

    def resize(self, size: Size) -> None:
        self._sdl.size = size

    def close(self) -> None:
        if _IS_CE:
            self._native.destroy()

    def notice(self, event: Event) -> None:
        """Keep track of what the desktop does with the window."""
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = self._away = True
        elif event.type == pygame.WINDOWSHOWN:
            self.minimised = False
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._away = False
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self.minimised = False
            # It is also "restored" on its way to full screen, and back from the task bar.
            if not self.fullscreen and not self._away:
                self.maximised = event.type == pygame.WINDOWMAXIMIZED

    def set_fullscreen(self, fullscreen: bool) -> None:
        """On the window's own monitor, in its own mode, so that losing focus is harmless.

        A Mac's green button, and the Ctrl+Cmd+F of SDL's own menu, make a full screen that sets
        no flag. It is seen here only as a change of size, and is left to the Mac to undo. That
        menu item is disabled while this full screen is on.
        """
        self.fullscreen = fullscreen
        if fullscreen:
            self._sdl.set_fullscreen(desktop=True)
        else:
            self._sdl.set_windowed()
            if self.maximised:
                self._sdl.maximize()  # SDL forgets that it was.

    def set_title(self, title: str) -> None:
        if title == self._title:
            return
        self._title = title
        if _IS_CE:
            self._native.title = title
        else:
            pygame.display.set_caption(title)

    def set_typing(self, field: Box | None) -> None:
        """Take text, with an input method's window beside `field`; or with None only keys."""
        viewport = self.viewport
        scale = viewport.scale / viewport.density
        area = None if field is None else Rect([round(side * scale) for side in field])
        if area == self._typing:
            return
        self._typing = area
        if area is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect(area)
            pygame.key.start_text_input()

    def clipboard(self) -> str:
        """The text on the clipboard, if there is any."""
        try:
            if _IS_CE:
                return str(getattr(pygame.scrap, "get_text")())  # noqa: B009
            _open_clipboard()
            data = pygame.scrap.get(_TEXT) or b""
            # Windows gives its own UTF-16, unless the copying program offered this very type.
            utf_16 = sys.platform == "win32" and not pygame.scrap.contains(_TEXT)
        except (pygame.error, NotImplementedError, UnicodeError):
            return ""
        # There it is also a whole block of memory, which may go on after the text's NUL.
        return data.decode("utf-16-le" if utf_16 else "utf-8", errors="replace").partition("\0")[0]


@cache
def _open_clipboard() -> None:
    """Start the clipboard, only once: pygame ends the process at the 255th time."""
    pygame.scrap.init()


def waiting_events() -> list[Event]:
    """The events that wait, taken one at a time so that a bad one does not cost the rest."""
    events = []
    while True:
        try:
            event = pygame.event.poll()
        except SystemError as error:
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            # Half a character from an input method is of no use, but a dropped file's name is.
            name = os.fsdecode(error.__cause__.object)
            if os.path.isabs(name):  # noqa: PTH117
                events.append(Event(pygame.DROPFILE, file=name))
            continue
        if event.type == pygame.NOEVENT:
            return events
        events.append(event)


def _fitted(size: Size) -> Size:
    """A size that fits the screen, since a larger window would lose its title bar."""
    if pygame.display.get_driver() in _UNSEEN_DRIVERS:
        return size
    screen_width, screen_height = pygame.display.get_desktop_sizes()[0]
    width, height = size
    if width >= screen_width:
        width = round(_USABLE * screen_width)
    return _at_least_smallest(width, min(height, round(_USABLE * screen_height)))


def opening_size(saved: Size | None) -> tuple[Size, bool]:
    """A size that is wholly on this screen, and whether `saved` needs all of the screen or more."""
    screen_width, screen_height = pygame.display.get_desktop_sizes()[0]
    room_width, room_height = _USABLE * screen_width, _USABLE * screen_height
    width, height = saved or (screen_width, screen_height)
    fills = width >= screen_width or height > room_height
    if fills:
        # The usual size on a 1080p screen, more on a denser one, and less on a small one.
        width, height = _USUAL
        scale = min(max(1, screen_height / 1080), room_width / width, room_height / height)
        width, height = round(width * scale), round(height * scale)
    return _at_least_smallest(width, height), fills and saved is not None


def _at_least_smallest(width: int, height: int) -> Size:
    least_width, least_height = SMALLEST
    return max(width, least_width), max(height, least_height)
