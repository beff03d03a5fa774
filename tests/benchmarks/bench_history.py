"""Launch and the pages of saved data with 100,000 games against 100, and seeking in a long game."""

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
from tests.storage.helpers import FIRST, ROBOT
from tests.ui.driver import FRAME, Driver
from tests.xserver import xvfb
from war.core.seating import Seating
from war.core.setup import Setup
from war.ui.menus.records import RecordsScene
from war.ui.play.standings import standings

ALLOWED = 500
"""Milliseconds more, with 100,000 games than with 100."""


def measure():
    with xvfb() as display, tempfile.TemporaryDirectory() as home:
        envs = {games: environment(display, f"{home}/{games}") for games in (100_000, 100)}
        folders = {games: data_folder(env) for games, env in envs.items()}
        for games, folder in folders.items():
            fill(folder, games)
        yield _within_allowance("Launch", *start_times([(env, GAME) for env in envs.values()]))
        for name, action in (
            ("Records", _records),
            ("Standings", _standings),
        ):
            taken = [[_time(action, folder) for folder in folders.values()] for _ in range(7)]
            yield _within_allowance(name, *map(statistics.median, zip(*taken, strict=True)))
        slowest = _slowest_seek(Path(home) / "long")
        yield Ratio(
            "Slowest seek in 1,000 rounds, in frames", slowest, FRAME * 1000, "ms", at_most=4
        )


def _within_allowance(name, many, few):
    name = f"{name} with 100,000 games, against 100 and {ALLOWED} ms"
    return Ratio(name, many, few + ALLOWED, "ms", at_most=1)


def _time(action, folder):
    game = Driver((1280, 800), folder=folder)
    milliseconds, _ = timed(action, game)
    game.close()
    return milliseconds


def _records(game):
    game.navigator.open(RecordsScene)
    game.send()


def _standings(game):
    assert standings(game.store, Seating((FIRST, ROBOT)))


def _slowest_seek(folder):
    """Every step in random order, each until its frame is drawn; the better of two passes."""
    deal = next(deal for deal in count(1) if war.play(war.new_game(deal=deal)).rounds == 1000)
    game = Driver((1280, 800), Setup(war.Rules(), deal), folder)
    game.finish()
    game.key("c", "left")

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
