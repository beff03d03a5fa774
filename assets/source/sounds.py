"""The game's sounds, each in numbered variants."""

import random
from collections.abc import Callable
from typing import NamedTuple

from .synth import (
    Signal,
    chime,
    cymbal,
    drum,
    horn,
    hum,
    mix,
    note,
    room,
    snare,
    squeezed,
    swish,
    tick,
    tom,
    wav,
)


def _shuffle(take: int) -> Signal:
    """A riffle that gathers pace, the bridge, and a tap to square the deck."""
    chance = random.Random(take).random
    parts = []
    for card in range(34):
        share = card / 33
        start = 0.01 + 0.52 * share**0.8 + 0.005 * chance()
        gain = (0.45 + 2 * share * (1 - share)) * (0.7 + 0.3 * chance())
        parts.append((start, gain, tick(0.004, 600, 3400 + 1800 * share, 100 * take + card)))
    parts += [
        (0.0, 0.12, swish(0.58, 0.3, 300, 2200, take)),
        (0.54, 0.28, swish(0.25, 0.13, 500, 3200, take + 10)),
        (0.79, 0.6, tick(0.009, 300, 2400, take + 20)),
        (0.79, 0.3, drum(150 + 12 * take, 0.018)),
    ]
    return mix(0.9, parts)


def _deal(take: int) -> Signal:
    snap = tick(0.011, 350, 2300 + 350 * take, 30 + take)
    return mix(0.07, [(0, 1, snap), (0.002, 0.4, drum(150 + 16 * take, 0.013))])


def _flip(take: int) -> Signal:
    lift = swish(0.08, 0.05, 700, 3000 + 300 * take, 40 + take)
    snap = tick(0.007, 700, 3800 + 350 * take, 50 + take)
    at = 0.052 + 0.005 * take
    return mix(0.13, [(0, 0.3, lift), (at, 1, snap), (at, 0.2, drum(220 + 20 * take, 0.01))])


def _sweep(take: int) -> Signal:
    slide = swish(0.28, 0.09 + 0.02 * take, 300, 1700 + 250 * take, 60 + take)
    edges = [(0.16 + 0.03 * n, 0.35, tick(0.006, 400, 2600, 70 + 3 * take + n)) for n in range(3)]
    return mix(0.32, [(0, 0.8, slide), *edges, (0.24, 0.14, drum(140 + 10 * take, 0.014))])


def _take(take: int) -> Signal:
    """A tap and two rising notes. All the tunes are in C, so that any two can overlap."""
    low, high = {1: (19, 24), 2: (16, 19)}[take]
    tap = tick(0.005, 600, 3200, 80 + take)
    notes = [(0, 0.7, chime(note(low), 0.04)), (0.06, 1, chime(note(high), 0.05))]
    return mix(0.22, [(0, 0.5, tap), *notes])


def _give(take: int) -> Signal:
    """One low hum that slides down to the chord of C: unlike `take` in more than its pitch."""
    high, low = {1: (7, 0), 2: (9, 4)}[take]
    return hum(note(high), note(low), 0.2)


def _right(_: int) -> Signal:
    """The chord of C, rolled upwards and left to ring, an octave below `take`."""
    run = [(0.045 * n, 0.7 + 0.1 * n, chime(note(p), 0.13)) for n, p in enumerate([4, 7, 12])]
    return room(mix(0.5, [*run, (0.05, 0.2, hum(note(0), note(0), 0.4))]))


def _help(_: int) -> Signal:
    """Two unhurried notes that lift a step and stay open, as "shall we look?" does."""
    notes = [(0, 0.8, chime(note(7), 0.06)), (0.18, 0.7, chime(note(9), 0.09))]
    return room(mix(0.48, notes))


def _count(number: int) -> Signal:
    """A small wooden note, a step further up the scale for each thing in a row of five."""
    pitch = note({1: 12, 2: 14, 3: 16, 4: 17, 5: 19}[number])
    return mix(0.1, [(0, 1, chime(pitch, 0.02)), (0, 0.3, tick(0.003, 500, 2500, 600 + number))])


def _unlock(_: int) -> Signal:
    """The two clicks of a latch, and an open fifth."""
    clicks = [(0.07 * n, 1, tick(0.005, 700, 3000 + 1200 * n, 610 + n)) for n in range(2)]
    knocks = [(0.07 * n, 0.45, drum(260 + 130 * n, 0.01)) for n in range(2)]
    ring = [(0.14, 0.4, chime(note(pitch), 0.08)) for pitch in (12, 19)]
    return room(mix(0.42, [*clicks, *knocks, *ring]))


def _drum(card: int) -> Signal:
    """Snare strokes that run into a tom: for each card one more, closer together and higher."""
    strokes, landing = card + 1, 0.16 - 0.01 * card
    skin, decay = 170 + 25 * card, 0.026 - 0.003 * card
    parts = [
        (landing * n / strokes, 0.55 + 0.3 * n / strokes, snare(skin, decay, 200 + 10 * card + n))
        for n in range(strokes)
    ]
    pitch = {1: -12, 2: -8, 3: -5, 4: 0}[card]
    parts += [(landing, 1, tom(note(pitch), 0.06)), (landing, 0.5, snare(skin, decay, 250 + card))]
    return squeezed(room(mix(0.32, parts)), 1.3)


def _roll(depth: int) -> Signal:
    """A snare roll that swells to its very end, over more kettledrum the deeper the war."""
    seconds = 0.35 + 0.25 * depth
    chance = random.Random(depth).random
    strokes = round(seconds * (25 + 2 * depth))
    parts = []
    for stroke in range(strokes):
        share = stroke / strokes
        start = seconds * share * (1.1 - 0.1 * share) + 0.003 * chance()
        gain = 0.16 ** (1 - share) * (0.9 + 0.1 * chance())
        parts.append((start, gain, snare(190 + 20 * depth * share, 0.035, 300 * depth + stroke)))
        if stroke % 2 == 0:
            parts.append((start, 0.06 * depth * gain, drum(note(-17), 0.08)))
    return squeezed(mix(seconds, parts), 1.5)


def _crash(depth: int) -> Signal:
    """A cymbal, drums and horns. The chord has no third, as either side may have won."""
    seconds, chord = {1: (0.42, [0]), 2: (0.62, [0, 7]), 3: (0.88, [-12, 0, 7, 12])}[depth]
    parts = [
        (0.0, 0.9 + 0.2 * depth, cymbal(seconds * 0.3, 400 + depth)),
        (0.0, 0.6, snare(200, 0.03, 410 + depth)),
        (0.0, 0.8, tom(note({1: -12, 2: -17, 3: -24}[depth]), seconds * 0.22)),
        *((0.0, 0.1, horn(note(pitch), seconds * 0.75)) for pitch in chord),
    ]
    return squeezed(room(mix(seconds, parts)), 1.5 + 0.25 * depth)


def _callout(_: int) -> Signal:
    """Above `take`, to be heard through it."""
    run = [(0.035 * n, 0.6 + 0.1 * n, chime(note(p), 0.05)) for n, p in enumerate([28, 31, 33, 36])]
    return room(mix(0.3, run))


def _war(depth: int) -> Signal:
    """Each further war takes the call higher, on a fuller chord, and adds a snare or a cymbal."""
    pickups, chord = {1: ([-5], [0]), 2: ([-5, 0], [4, -5]), 3: ([-5, 0, 4], [7, 0, -5])}[depth]
    landing = 0.14 + 0.06 * depth
    step, beat = landing / depth, landing / (2 * depth - 1)
    parts = [(n * step, 0.5, horn(note(pitch), step + 0.02)) for n, pitch in enumerate(pickups)]
    parts += [(landing, 0.6 / (1 + n), horn(note(pitch), 0.48)) for n, pitch in enumerate(chord)]
    parts += [(n * beat, 0.6, drum(note(-17), 0.07)) for n in range(2 * depth - 1)]
    parts.append((landing, 1, drum(note(-12), 0.16)))
    if depth == 1:
        return room(mix(landing + 0.56, parts))
    parts += [(n * beat, 0.5, snare(200, 0.025, 500 + n)) for n in range(2 * depth)]
    if depth == 3:
        parts += [(landing, 0.7, cymbal(0.16, 510)), (landing, 0.25, horn(note(12), 0.52))]
    return squeezed(room(mix(landing + 0.56, parts)), 0.9 * depth - 0.7)


def _win(_: int) -> Signal:
    run = [(0.1 * n, 0.6, chime(note(pitch), 0.18)) for n, pitch in enumerate([7, 12, 16, 19])]
    bells = [(0.48 + 0.02 * n, 0.5, chime(note(p), 0.36)) for n, p in enumerate([12, 16, 19, 24])]
    horns = [(0.47, 0.2, horn(note(pitch), 0.9)) for pitch in (0, 4, 7)]
    return room(mix(1.6, [*run, *bells, *horns, (0.47, 0.4, drum(note(-12), 0.16))]))


def _loss(_: int) -> Signal:
    """Three falling notes that come to rest in the major."""
    notes = [(0, 0.8, 7), (0.2, 0.75, 4), (0.42, 0.8, 0), (0.43, 0.35, -5)]
    return room(mix(1.1, [(at, gain, chime(note(pitch), 0.22)) for at, gain, pitch in notes]))


def _draw(_: int) -> Signal:
    """A handshake: a note from below and a note from above, then twice the note between."""
    steps = [(0, 5), (0.15, 9)]
    parts = [(at, 0.7, chime(note(pitch), 0.11)) for at, pitch in steps]
    parts += [(at, 0.8, chime(note(7), decay)) for at, decay in [(0.32, 0.1), (0.48, 0.22)]]
    parts += [(0.48, 0.16, horn(note(pitch), 0.5)) for pitch in (-5, 2)]
    return room(mix(1.1, parts))


class _Sound(NamedTuple):
    """A recipe, and each variant's peak. Below a quarter of full scale, any four mix safely."""

    recipe: Callable[[int], Signal]
    peaks: list[float]
    release: float = 0.15


_SOUNDS = {
    "shuffle": _Sound(_shuffle, [0.2, 0.2]),
    "deal": _Sound(_deal, [0.16, 0.15, 0.16]),
    "flip": _Sound(_flip, [0.17, 0.16, 0.17]),
    "sweep": _Sound(_sweep, [0.12, 0.12, 0.12]),
    "take": _Sound(_take, [0.11, 0.115]),
    "give": _Sound(_give, [0.062, 0.062]),
    "right": _Sound(_right, [0.13]),
    "help": _Sound(_help, [0.08]),
    "count": _Sound(_count, [0.08] * 5),
    "unlock": _Sound(_unlock, [0.12]),
    "callout": _Sound(_callout, [0.08]),
    "war": _Sound(_war, [0.175, 0.195, 0.238]),
    "drum": _Sound(_drum, [0.15, 0.165, 0.18, 0.2]),
    "roll": _Sound(_roll, [0.095, 0.12, 0.19], release=0.04),
    "crash": _Sound(_crash, [0.2, 0.2, 0.235]),
    "win": _Sound(_win, [0.23]),
    "loss": _Sound(_loss, [0.12]),
    "draw": _Sound(_draw, [0.16]),
}


def files() -> dict[str, bytes]:
    return {
        f"sounds/{name}-{take}.wav": wav(sound.recipe(take), peak, sound.release)
        for name, sound in _SOUNDS.items()
        for take, peak in enumerate(sound.peaks, start=1)
    }
