"""Sound effects. With no sound card, or until it answers, they are simply not heard."""

import sys
import threading
from itertools import count
from time import monotonic

import pygame
from pygame import mixer

from war.resources import ASSETS

# The files peak below a quarter of full scale, so four at once cannot clip.
_CHANNELS = 4
_RATE, _BUFFER = 44100, 1024
_SHORTEST_GAP = 0.07
_SIGNED_16_BIT, _AUDIO_SUBSYSTEM = 0x8010, 0x10


class Speaker:
    def __init__(self) -> None:
        self.volume = 0.0
        self._takes: dict[str, list[mixer.Sound]] = {}
        self._last_played: dict[str, float] = {}
        self._turns = count()
        self._opener = threading.Thread(target=self._open, name="audio", daemon=True)

    @property
    def ready(self) -> bool:
        return bool(self._takes)

    def start(self) -> None:
        """Open the device on another thread: a missing one can take seconds to say so."""
        self._opener.start()

    def settle(self, seconds: float) -> bool:
        """Wait for the opening to end, and say whether it has."""
        if self._opener.is_alive():
            self._opener.join(seconds)
        return not self._opener.is_alive()

    def play(self, name: str) -> None:
        """Play one of the takes of `name`, or with a name such as `war-2` that very take."""
        takes, now = self._takes.get(name), monotonic()
        if not takes or not self.volume or now - self._last_played.get(name, 0) < _SHORTEST_GAP:
            return
        self._last_played[name] = now
        turn = next(self._turns)
        sound = takes[(turn + turn // 5) % len(takes)]
        sound.set_volume(self.volume * (1 - 0.05 * (turn % 4)))
        mixer.find_channel(True).play(sound)

    def hush(self) -> None:
        if self.ready:
            mixer.stop()

    def _open(self) -> None:
        takes: dict[str, list[mixer.Sound]] = {}
        try:
            if not _device_answers():
                return
            mixer.init(_RATE, -16, 1, _BUFFER)
            mixer.set_num_channels(_CHANNELS)
            for path in sorted((ASSETS / "sounds").glob("*.wav")):
                sound = mixer.Sound(str(path))
                for name in (path.stem, path.stem.rpartition("-")[0]):
                    takes.setdefault(name, []).append(sound)
        except (pygame.error, OSError, NotImplementedError):
            return
        self._takes = takes


def _device_answers() -> bool:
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
