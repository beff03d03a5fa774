"""Keys by name, such as `enter`, `ctrl+q` and `shift+tab`, and the repeat of a held one."""

import pygame
from pygame.event import Event

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
}
# Only keys that move or erase repeat. A held Enter is one card, and a held Esc one menu.
_REPEATING = ("left", "right", "up", "down", "pageup", "pagedown", "backspace")
_DELAY, _INTERVAL = 0.4, 0.08


def key_name(event: Event) -> str:
    name = _NAMES.get(event.key) or pygame.key.name(event.key).lower()
    typed, held = getattr(event, "unicode", ""), getattr(event, "mod", 0)
    if typed.isdigit():
        name = typed  # The keypad, and layouts that shift for digits.
    elif not (name.isascii() and name):
        # On a layout without Latin letters, a key stands for the letter that QWERTY has there.
        place = getattr(event, "scancode", 0) - pygame.KSCAN_A
        name = chr(ord("a") + place) if 0 <= place < 26 else name
    if held & pygame.KMOD_ALT:
        return f"alt+{name}"  # The desktop's shortcuts, and AltGr, are none of ours.
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{name}"
    return "shift+tab" if name == "tab" and held & pygame.KMOD_SHIFT else name


class Repeater:
    def __init__(self) -> None:
        self._held: tuple[int, str] | None = None
        self._wait = 0.0

    def pressed(self, code: int, name: str) -> None:
        self._held = (code, name) if name in _REPEATING else None
        self._wait = _DELAY

    def due(self, seconds: float) -> str | None:
        """The key to press again, if it is time."""
        if self._held is None:
            return None
        code, name = self._held
        if not pygame.key.get_pressed()[code]:
            self._held = None
            return None
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = _INTERVAL
        return name
