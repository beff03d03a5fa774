"""The desktop's window: its size, title, icon and clipboard."""

import os
import warnings

import pygame
from pygame import Surface

from war.resources import ASSETS
from war.ui.motion.geometry import SMALLEST

Size = tuple[int, int]

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_USUAL = (1280, 800)


class NoDisplayError(Exception):
    pass


def connect() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    driver = pygame.display.get_driver()
    # With no display SDL quietly falls back on a driver that nobody can see.
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise NoDisplayError("no display was found")
    pygame.font.init()


class Window:
    def __init__(self, size: Size | None, saved_size: Size | None, fullscreen: bool) -> None:
        """`size` is obeyed as it is; `saved_size` only as far as this desktop allows."""
        pygame.display.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self._title = ""
        self.set_title("War")
        self.windowed_size = size or _first_size(saved_size)
        self.fullscreen = False
        self.set_fullscreen(fullscreen)

    @property
    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def size(self) -> Size:
        return self.surface.get_size()

    def set_fullscreen(self, fullscreen: bool) -> None:
        leaving, self.fullscreen = self.fullscreen and not fullscreen, fullscreen
        # pygame-ce warns whenever the desktop has its own say in the size, which is no fault.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", RuntimeWarning)
            if fullscreen:
                pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
            else:
                # A window that leaves full screen keeps the screen's size until it is asked again.
                for _ in range(1 + leaving):
                    pygame.display.set_mode(self.windowed_size, pygame.RESIZABLE)
                    pygame.event.pump()
        pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            pygame.display.set_caption(title)

    def clipboard(self) -> str:
        """The text on the clipboard, if there is any."""
        try:
            if get_text := getattr(pygame.scrap, "get_text", None):  # pygame-ce
                return str(get_text())
            pygame.scrap.init()
            data = pygame.scrap.get("text/plain;charset=utf-8") or pygame.scrap.get("text/plain")
        except (pygame.error, NotImplementedError):
            return ""
        data = data or b""
        # Windows hands over its own UTF-16, whatever was asked for.
        encoding = "utf-16-le" if data.endswith(b"\0\0") else "utf-8"
        return data.decode(encoding, errors="replace").rstrip("\0")


def _first_size(saved: Size | None) -> Size:
    desktop = pygame.display.get_desktop_sizes()[0]
    if saved is None:
        # The usual size on a 1080p screen, more on a denser one, and less on a small one.
        scale = min(max(1, desktop[1] / 1080), *(0.88 * desktop[i] / _USUAL[i] for i in (0, 1)))
        saved = (round(_USUAL[0] * scale), round(_USUAL[1] * scale))
    return max(SMALLEST[0], min(saved[0], desktop[0])), max(SMALLEST[1], min(saved[1], desktop[1]))
