"""Keys by name, such as `enter`, `ctrl+q` and `shift+tab`; each seat's key; and repeats."""

import sys
from string import ascii_lowercase, punctuation

import pygame
from pygame.event import Event

from war.core.seating import Seating

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
}
# With Ctrl. On many layouts + is Shift and =, and on the French one − is a digit's key.
_SIGNS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), "+"),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), "-"),
}
# A key press does not tell what Shift makes of it. These have ? over them on the US, German,
# Spanish and French layouts.
_UNDER_A_QUESTION_MARK = tuple(map(ord, "/ß',"))
# By scancode, which is a key's place whatever the layout prints on it.
_LETTERS = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_1))
_KEYPAD_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_KP_1))
_KEYPAD_MOVES = {
    pygame.KSCAN_KP_1: "end",
    pygame.KSCAN_KP_2: "down",
    pygame.KSCAN_KP_3: "pagedown",
    pygame.KSCAN_KP_4: "left",
    pygame.KSCAN_KP_6: "right",
    pygame.KSCAN_KP_7: "home",
    pygame.KSCAN_KP_8: "up",
    pygame.KSCAN_KP_9: "pageup",
    pygame.KSCAN_KP_PERIOD: "delete",
}
_PLACES = _LETTERS | {pygame.KSCAN_SLASH: "/", pygame.KSCAN_PERIOD: "."}
_SCANCODES = tuple(range(512))

# For each number of seats, the keys of a US keyboard that lie as the seats do. After each come its
# neighbours, for a layout that has a reserved letter there.
_SEAT_PLACES = {2: ("asd", "lk"), 3: ("asd", "lk", "yt"), 4: ("zxc", "/.", "oi", "tr")}
# With Ctrl or Cmd held by another child, Q and W close the window, H and M hide it, and E skips.
# The others are wanted on every screen.
_RESERVED = "QWHMEVJ+-"

# Only keys that move or erase repeat. A held Enter is one card, and a held Esc one menu.
_REPEATING = ("left", "right", "up", "down", "pageup", "pagedown", "backspace", "delete")
REPEAT_DELAY, _INTERVAL = 0.4, 0.08


def key_name(event: Event) -> str | None:
    """A key's name, such as `ctrl+e`. None for the desktop's own shortcuts and AltGr."""
    name, held = _plain_name(event), event.mod
    if name in ("enter", "space"):
        return name  # They play, whatever else is leant on.
    if held & pygame.KMOD_ALT:
        return None
    if held & pygame.KMOD_CTRL and held & pygame.KMOD_GUI:
        return f"ctrl+cmd+{name}"
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{_SIGNS.get(event.key, name)}"
    if held & pygame.KMOD_SHIFT and event.key in _UNDER_A_QUESTION_MARK:
        return "?"
    return "shift+tab" if name == "tab" and held & pygame.KMOD_SHIFT else name


def _plain_name(event: Event) -> str:
    place = event.scancode
    # A Mac's keypad has no Num Lock, and is always digits.
    on_keypad = place in _KEYPAD_DIGITS or place in _KEYPAD_MOVES
    if on_keypad and (event.mod & pygame.KMOD_NUM or sys.platform == "darwin"):
        if place in _KEYPAD_DIGITS:
            return _KEYPAD_DIGITS[place]
    elif place in _KEYPAD_MOVES:
        return _KEYPAD_MOVES[place]
    if place in _DIGITS:
        return _DIGITS[place]
    name = _NAMES.get(event.key) or pygame.key.name(event.key).lower()
    if 127 < event.key <= sys.maxunicode:
        name = chr(event.key)  # pygame has no name for a key such as Ö.
    # A letter that the layout lacks altogether is where a US keyboard has it.
    if place in _LETTERS and name not in _LETTERS.values() and not _layout_has(_LETTERS[place]):
        return _LETTERS[place]
    return name


def seat_at(event: Event, seating: Seating) -> int | None:
    """The person whose key this is, whatever else is held."""
    places = _seat_places(seating)
    return next((seat for seat in places if places[seat] == _PLACES.get(event.scancode)), None)


def seat_caps(seating: Seating) -> dict[int, str]:
    """What is printed on each person's key, by seat."""
    return {seat: _cap(place) for seat, place in _seat_places(seating).items()}


def _seat_places(seating: Seating) -> dict[int, str]:
    """Which key each person plays with. A person alone has Enter, and needs none."""
    near = _SEAT_PLACES[len(seating.players)]
    return {
        seat: next((place for place in near[seat] if _cap(place) not in _RESERVED), near[seat][0])
        for seat in (seating.people if seating.you is None else ())
    }


def _cap(place: str) -> str:
    """What is printed on that key. A layout with no Latin letters has the US ones too."""
    if not _layout_has("a"):
        return place.upper()
    chars = ascii_lowercase + punctuation
    return next((char for char in chars if _PLACES.get(_scancode_of(char)) == place), place).upper()


def _layout_has(letter: str) -> bool:
    return bool(_scancode_of(letter))


def _scancode_of(char: str) -> int:
    """The key that types this without Shift, or 0 if none does."""
    # Indexed by a key code, this looks up that key's scancode.
    scancodes = pygame.key.ScancodeWrapper(_SCANCODES)  # type: ignore[arg-type]
    return int(scancodes[ord(char)])


class Repeater:
    def __init__(self) -> None:
        self._held: tuple[int, str] | None = None
        self._wait = 0.0

    def pressed(self, code: int, name: str) -> None:
        self._held = (code, name) if name in _REPEATING else None
        self._wait = REPEAT_DELAY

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
