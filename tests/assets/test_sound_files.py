"""The committed sounds: format, length, headroom and clean ends."""

import struct
import wave
from pathlib import Path

import pytest

SOUNDS = Path(__file__).parents[2] / "assets" / "sounds"
FULL_SCALE = 32768
# The length of each variant, in seconds.
LENGTHS = {
    "shuffle": [0.9, 0.9],
    "deal": [0.07, 0.07, 0.07],
    "flip": [0.13, 0.13, 0.13],
    "sweep": [0.32, 0.32, 0.32],
    "war": [0.76, 0.82, 0.88],
    "win": [1.6],
    "loss": [1.1],
    "draw": [1.1],
}
FILES = {
    f"{name}-{take}.wav": seconds
    for name, lengths in LENGTHS.items()
    for take, seconds in enumerate(lengths, start=1)
}


def test_the_folder_holds_each_variant_and_no_two_are_the_same() -> None:
    contents = {path.name: path.read_bytes() for path in SOUNDS.glob("*.wav")}
    assert contents.keys() == FILES.keys()
    assert len(set(contents.values())) == len(FILES)


@pytest.mark.parametrize(("name", "seconds"), FILES.items())
def test_a_sound_is_short_soft_and_free_of_clicks(name: str, seconds: float) -> None:
    with wave.open(str(SOUNDS / name)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        count = file.getnframes()
        samples = [
            value / FULL_SCALE for value in struct.unpack(f"<{count}h", file.readframes(count))
        ]
    assert count / 44_100 == pytest.approx(seconds, abs=0.005)
    assert 0.1 < max(map(abs, samples)) <= 0.24
    assert max(map(abs, samples[:4] + samples[-40:])) < 0.001
    assert abs(sum(samples) / count) < 0.0005
