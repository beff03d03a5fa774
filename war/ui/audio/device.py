"""Opening and closing the sound card. Either can stall, so neither is for the frame's thread."""

import sys

import pygame
from pygame import mixer

from war.resources import ASSETS

Takes = dict[str, list[mixer.Sound]]
"""The sounds under each name: `war` has all its takes, and `war-2` that very one."""

# The files peak below a quarter of full scale, so four at once cannot clip.
_CHANNELS = 4
_RATE, _BUFFER = 44100, 1024
_SIGNED_16_BIT, _AUDIO_SUBSYSTEM = 0x8010, 0x10


def open_device() -> Takes:
    """Empty if there is no sound card."""
    takes: Takes = {}
    try:
        if not _answers():
            return {}
        mixer.init(_RATE, -16, 1, _BUFFER)
        mixer.set_num_channels(_CHANNELS)
        for path in sorted((ASSETS / "sounds").glob("*.wav")):
            sound = mixer.Sound(str(path))
            kind, _, _number = path.stem.rpartition("-")
            for name in (path.stem, kind):
                takes.setdefault(name, []).append(sound)
    except (pygame.error, OSError, NotImplementedError):
        close_device()
        return {}
    return takes


def close_device() -> None:
    mixer.quit()


def _answers() -> bool:
    """Try the device through ctypes, which lets the window run while it waits.

    `mixer.init` holds the interpreter lock, so a stall there would freeze every thread.
    """
    try:
        import ctypes

        # Elsewhere than Windows, a library's symbols include those of the libraries that it uses.
        names = ("SDL2.dll", "SDL2_mixer.dll") if sys.platform == "win32" else (mixer.__file__,) * 2
        sdl, sdl_mixer = map(ctypes.CDLL, names)
        open_audio, close_audio = sdl_mixer.Mix_OpenAudio, sdl_mixer.Mix_CloseAudio
        quit_subsystem = sdl.SDL_QuitSubSystem
    except (ImportError, OSError, AttributeError):
        return True  # SDL cannot be reached this way, so `mixer.init` has to find out.
    answered = open_audio(_RATE, _SIGNED_16_BIT, 1, _BUFFER) == 0
    if answered:
        close_audio()
    # Left running, it would make `mixer.init` skip its own set-up, and then crash.
    quit_subsystem(_AUDIO_SUBSYSTEM)
    return bool(answered)
