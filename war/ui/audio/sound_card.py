"""Opening and closing the sound card. Either can stall, so neither is for the frame's thread."""

import sys
from array import array
from itertools import count
from pathlib import Path

import pygame
import pygame.mixer as mixer

from war.resources import ASSETS

_CHANNELS = 8
_FULL_SCALE = 32768
_RATE, _STEREO, _BUFFER = 44100, 2, 1024
_SIGNED_16_BIT, _AUDIO_SUBSYSTEM = 0x8010, 0x10
_FADE_MILLISECONDS = 60


class SoundCard:
    """The open sound card. Each sound is loaded when first played, as many never are."""

    def __init__(self) -> None:
        mixer.init(_RATE, -16, _STEREO, _BUFFER)
        mixer.set_num_channels(_CHANNELS)
        self.takes: dict[str, list[Path]] = {}
        """`war` has all its takes, and `war-2` that very one."""
        self._loaded: dict[Path, mixer.Sound] = {}
        self._peaks: dict[mixer.Sound, float] = {}
        """Of those loaded, as shares of full scale."""
        self._turns = count()
        for path in sorted((ASSETS / "sounds").glob("*.wav")):
            kind, _, _number = path.stem.rpartition("-")
            for name in (path.stem, kind):
                self.takes.setdefault(name, []).append(path)

    def play(self, name: str, volume: float, side: float) -> None:
        """Takes and volumes vary a little, so that no two cards sound quite alike."""
        if takes := self.takes.get(name):
            turn = next(self._turns)
            path = takes[(turn + turn // 5) % len(takes)]
            try:
                sound = self._loaded.get(path) or self._load(path)
            except (pygame.error, OSError):
                return  # A damaged file is a silence.
            sound.set_volume(volume * (1 - 0.05 * (turn % 4)))
            self._make_room(self._height(sound))
            channel = mixer.find_channel(True)
            channel.play(sound)
            # Not before, since playing sets it back.
            channel.set_volume(min(1, 1 - side), min(1, 1 + side))

    def _load(self, path: Path) -> mixer.Sound:
        sound = self._loaded[path] = mixer.Sound(str(path))
        samples = array("h", sound.get_raw())
        self._peaks[sound] = max(max(samples, default=0), -min(samples, default=0)) / _FULL_SCALE
        return sound

    def _height(self, sound: mixer.Sound | None) -> float:
        return 0 if sound is None else self._peaks[sound] * sound.get_volume()

    def _make_room(self, height: float) -> None:
        """The mixer clips, so the softest sounds stop until all the peaks together would fit."""
        channels = [mixer.Channel(number) for number in range(_CHANNELS)]
        playing = [(self._height(each.get_sound()), each) for each in channels if each.get_busy()]
        for its_height, channel in sorted(playing, key=lambda pair: -pair[0]):
            if height + its_height > 1:
                channel.stop()
            else:
                height += its_height

    def stop(self, name: str) -> None:
        for path in self._loaded.keys() & self.takes.get(name, ()):
            self._loaded[path].fadeout(_FADE_MILLISECONDS)

    def close(self) -> None:
        # A sound that ends by itself takes the mixer's lock and then the interpreter's, and
        # pygame-ce's `quit` takes them the other way round. So none may be left playing.
        mixer.stop()
        self.takes, self._loaded, self._peaks = {}, {}, {}
        mixer.quit()


def open_sound_card() -> SoundCard | None:
    """None if there is no sound card."""
    try:
        return SoundCard() if _answers() else None
    except (pygame.error, OSError, NotImplementedError):
        mixer.quit()
        return None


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
        was_init, quit_subsystem = sdl.SDL_WasInit, sdl.SDL_QuitSubSystem
    except (ImportError, OSError, AttributeError):
        return True  # SDL cannot be reached this way, so `mixer.init` has to find out.
    answered = open_audio(_RATE, _SIGNED_16_BIT, _STEREO, _BUFFER) == 0
    if answered:
        close_audio()
    # Left running, it would make `mixer.init` skip its own set-up, and then crash. But to
    # quit it when it never started shuts down SDL 2.28's events, and with them all input.
    if was_init(_AUDIO_SUBSYSTEM):
        quit_subsystem(_AUDIO_SUBSYSTEM)
    return bool(answered)
