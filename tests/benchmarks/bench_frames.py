"""The cost of a frame over a whole game, against blitting the felt and 52 cached cards.

A game of two seats and one of four are each dealt, played for ten rounds and a war at normal speed
with the side panel open, won and celebrated. A frame's cost is all that the loop does in it: input,
stepping, saving, drawing and the chance to win. The baseline's cards are a fifth of the window's
height across.
Frames that draw nothing are left out. Both sides present to a real window.
"""

import statistics
import tempfile
from itertools import product
from pathlib import Path
from time import perf_counter

from tests.benchmarks import Ratio
from tests.benchmarks.processes import in_real_windows
from tests.speech import speech_service
from tests.ui.driver import FRAME, Driver, click_events
from war import Rules
from war.core.cards import ordered_deck
from war.core.setup import Setup
from war.ui.render import card_pictures, shapes
from war.ui.render.cache import make

GAMES = {
    "two seats": Setup(Rules(limit=10), 9),
    "four seats": Setup(Rules(seats=4, limit=10), 90),
}
SIZES = {"1080p": (1920, 1080), "2560x1600": (2560, 1600), "4K": (3840, 2160)}


def measure():
    return in_real_windows(_measure, "4400x2500")


def _measure():
    for (name, size), (seats, setup) in product(SIZES.items(), GAMES.items()):
        yield from _frames(f"{name}, {seats}", size, setup)
    with speech_service():
        for seats, setup in GAMES.items():
            yield from _frames(f"1080p, {seats}, speaking", SIZES["1080p"], setup, speech=True)
    with tempfile.TemporaryDirectory() as folder:
        game = Driver(SIZES["1080p"], folder=Path(folder))
        late = _frames_to_move(game, GAMES["two seats"])
        game.close()
    yield Ratio("Click to first movement", late, 1, "frames", at_most=1)


def _frames(name, size, setup, **settings):
    with tempfile.TemporaryDirectory() as folder:
        game = Driver(size, folder=Path(folder), panel=True, language="en", **settings)
        assert game.surface.get_size() == size
        costs, baseline = frame_costs(game, setup)
        game.close()
    median, worst = statistics.median(costs), statistics.quantiles(costs, n=100)[-1]
    yield Ratio(f"Frame at {name}, median", median, baseline, "ms", at_most=1)
    yield Ratio(f"Frame at {name}, 99th percentile", worst, baseline, "ms", at_most=2.5)


def timed(action, *arguments):
    begun = perf_counter()
    result = action(*arguments)
    return (perf_counter() - begun) * 1000, result


def _baseline(game):
    canvas = game.app.compose()
    width = round(canvas.size[1] / 5)
    screen = game.surface
    across, down = screen.get_width() - width, screen.get_height() - width * 1.4
    blits = [(shapes.felt(canvas.look.felt, *canvas.size), (0, 0))] + [
        (
            make(card_pictures.picture_of(card, canvas.look, width)),
            (i % 13 * across / 12, i // 13 * down / 3),
        )
        for i, card in enumerate(ordered_deck((2, 14)))
    ]

    def frame():
        screen.blits(blits, False)
        game.app.window.present([screen.get_rect()])

    return lambda: timed(frame)[0]


def frame_costs(game, setup):
    baseline = _baseline(game)
    costs, baselines, frames = [], [], 0
    game.deal(setup, auto=True)
    while game.screen != "Finale" or game.scene.moving:
        cost, drawn = timed(game.loop.frame, FRAME, [])
        if drawn:
            costs.append(cost)
        frames += 1
        if frames % 150 == 0:
            # Several in a row, so that the baseline runs with warm caches too.
            baselines += [baseline() for _ in range(5)]
    return costs, statistics.median(baselines)


def _frames_to_move(game, setup):
    game.deal(setup, dealt=True)
    game.wait(3)
    layout = game.scene.view.layout(game.scene.bounds, game.settings)
    game.send(*click_events((600, 600)))
    playback, frames = game.scene.pacer.playback, 1
    start = playback.timeline.sample(0, layout).thrown
    while playback.timeline.sample(playback.time, layout).thrown == start:
        game.send()
        frames += 1
    return frames
