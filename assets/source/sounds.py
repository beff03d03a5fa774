"""The game's sounds, each in numbered variants."""

import random

from .synth import Signal, chime, drum, horn, mix, note, room, swish, tick, wav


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


def _war(depth: int) -> Signal:
    """Each further war adds drum beats and takes the call higher, on a fuller chord."""
    pickups, chord = {1: ([-5], [0]), 2: ([-5, 0], [4, -5]), 3: ([-5, 0, 4], [7, 0, -5])}[depth]
    landing = 0.14 + 0.06 * depth
    step, beat = landing / depth, landing / (2 * depth - 1)
    parts = [(n * step, 0.5, horn(note(pitch), step + 0.02)) for n, pitch in enumerate(pickups)]
    parts += [(landing, 0.6 / (1 + n), horn(note(pitch), 0.48)) for n, pitch in enumerate(chord)]
    parts += [(n * beat, 0.6, drum(note(-17), 0.07)) for n in range(2 * depth - 1)]
    parts.append((landing, 1, drum(note(-12), 0.16)))
    return room(mix(landing + 0.56, parts))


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
    """A handshake: one voice steps up and one steps down, and they meet on the note between."""
    steps = [(0, 5), (0.15, 9)]
    parts = [(at, 0.7, chime(note(pitch), 0.11)) for at, pitch in steps]
    parts += [(at, 0.8, chime(note(7), decay)) for at, decay in [(0.32, 0.1), (0.48, 0.22)]]
    parts += [(0.48, 0.16, horn(note(pitch), 0.5)) for pitch in (-5, 2)]
    return room(mix(1.1, parts))


# The recipe, and the peak of each variant. Below a quarter of full scale, any four mix safely.
_SOUNDS = {
    "shuffle": (_shuffle, [0.2, 0.2]),
    "deal": (_deal, [0.16, 0.15, 0.16]),
    "flip": (_flip, [0.17, 0.16, 0.17]),
    "sweep": (_sweep, [0.12, 0.12, 0.12]),
    "war": (_war, [0.18, 0.21, 0.235]),
    "win": (_win, [0.23]),
    "loss": (_loss, [0.12]),
    "draw": (_draw, [0.16]),
}


def files() -> dict[str, bytes]:
    return {
        f"sounds/{name}-{take}.wav": wav(recipe(take), peak)
        for name, (recipe, peaks) in _SOUNDS.items()
        for take, peak in enumerate(peaks, start=1)
    }
