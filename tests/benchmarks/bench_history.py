"""Launch and History with 10,000 stored games against 1,000, and seeking in a 1,000-round game."""

import random
import statistics
import tempfile
from itertools import count
from pathlib import Path

import war
from tests.benchmarks import Ratio
from tests.benchmarks.bench_frames import timed
from tests.benchmarks.processes import GAME, data_folder, environment, start_times
from tests.storage.filling import fill
from tests.ui.driver import FRAME, Driver
from tests.xserver import xvfb
from war.core.setup import Setup


def measure():
    with xvfb() as display, tempfile.TemporaryDirectory() as home:
        envs = {games: environment(display, f"{home}/{games}") for games in (10_000, 1000)}
        folders = {games: data_folder(env) for games, env in envs.items()}
        for games, folder in folders.items():
            fill(folder, games)
        times = start_times([(env, GAME) for env in envs.values()])
        yield Ratio("Launch with 10,000 games, against 1,000", *times, "ms", at_most=1.2)
        opened = [[_open_history(folder) for folder in folders.values()] for _ in range(21)]
        times = map(statistics.median, zip(*opened, strict=True))
        yield Ratio("Opening History with 10,000, against 1,000", *times, "ms")
        slowest = _slowest_seek(Path(home) / "long")
        yield Ratio(
            "Slowest seek in 1,000 rounds, in frames", slowest, FRAME * 1000, "ms", at_most=4
        )


def _open_history(folder):
    game = Driver((1280, 800), folder=folder)
    game.key("escape")
    milliseconds, _ = timed(game.key, "h")
    assert game.screen == "History"
    game.close()
    return milliseconds


def _slowest_seek(folder):
    """Every step in random order, each until its frame is drawn; the better of two passes."""
    deal = next(deal for deal in count(1) if war.play(war.new_game(deal=deal)).rounds == 1000)
    game = Driver((1280, 800), Setup(war.Rules(), deal), folder)
    game.finish()
    game.key("left")

    def seek(step):
        game.scene.seek(step)
        game.app.stack.changed = True
        game.send()

    best = dict.fromkeys(range(game.history.steps + 1), float("inf"))
    for seed in (1, 2):
        for step in random.Random(seed).sample(list(best), len(best)):
            best[step] = min(best[step], timed(seek, step)[0])
    game.close()
    return max(best.values())
