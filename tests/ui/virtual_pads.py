"""Game controllers with no hardware: SDL's own virtual ones, reached through ctypes."""

import ctypes
import re
from pathlib import Path

import pygame

_RUMBLE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)
_UNKNOWN, _GAME_CONTROLLER, _AXES, _BUTTONS = 0, 1, 6, 15


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        *((name, ctypes.c_void_p) for name in ("name", "userdata", "update", "set_player")),
        ("rumble", _RUMBLE),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


def loaded_sdl():
    path = re.search(r"/\S*libSDL2-\S*", Path("/proc/self/maps").read_text())[0]
    sdl = ctypes.CDLL(path)
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, game, mapped=True):
        self._game, self._sdl = game, loaded_sdl()
        self.rumbles = []
        """The strength of the slow motor, each time that either was started."""
        self._description = _Description(1, _GAME_CONTROLLER, _AXES, _BUTTONS)
        if not mapped:
            self._description = _Description(1, _UNKNOWN, _AXES, _BUTTONS, hats=1)
        self._description.rumble = _RUMBLE(self._rumble)
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self.id = self._sdl.SDL_JoystickGetDeviceInstanceID(index)
        self._frame()

    def _rumble(self, _userdata, slow, quick):
        if slow or quick:
            self.rumbles.append(slow)
        return 0

    @property
    def _handle(self):
        return ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(self.id))

    def _frame(self):
        self._game.send(*pygame.event.get())

    def set(self, name, down):
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, button, down)
        self._frame()

    def press(self, *names):
        for name in names:
            self.set(name, True)
            self.set(name, False)

    def hat(self, direction):
        for position in (getattr(pygame, f"HAT_{direction.upper()}"), pygame.HAT_CENTERED):
            self._sdl.SDL_JoystickSetVirtualHat(self._handle, 0, position)
            self._frame()

    def tilt(self, across, down=0):
        """The left stick, each way from -1 to 1."""
        for axis, share in enumerate((across, down)):
            self._sdl.SDL_JoystickSetVirtualAxis(self._handle, axis, round(share * 32767))
        self._frame()

    def unplug(self):
        ids = map(self._sdl.SDL_JoystickGetDeviceInstanceID, range(self._sdl.SDL_NumJoysticks()))
        self._sdl.SDL_JoystickDetachVirtual(list(ids).index(self.id))
        self._frame()
