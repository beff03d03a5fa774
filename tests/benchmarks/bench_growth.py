"""Resident memory after 200 games and 200 resizes, against 20 of each, in a process of its own."""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import Ratio
from tests.benchmarks.processes import ROOT, megabytes


def measure():
    command = [sys.executable, "-m", "tests.benchmarks.bench_growth"]
    early, late = json.loads(subprocess.check_output(command, cwd=ROOT).splitlines()[-1])
    yield Ratio("Memory after 200 games and resizes, against 20", late, early, "MB", at_most=1.25)


def _play(folder):
    from tests.ui.driver import Driver
    from war import Rules
    from war.core.setup import Setup

    chance = random.Random(1)
    game = Driver(folder=folder)
    for deal in range(1, 201):
        measured = deal in (20, 200)
        size = (chance.randint(640, 1920), chance.randint(480, 1200))
        game.resize((1280, 800) if measured else size)
        game.deal(Setup(Rules(), deal), auto=True)
        game.wait(10, 0.2)
        game.finish()
        if measured:
            game.wait(10)
            yield megabytes("self")
    game.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        print(json.dumps(list(_play(Path(temporary)))))
