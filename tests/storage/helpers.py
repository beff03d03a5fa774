"""Playing games into a store, and getting at its file behind its back."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from war.core.history import History
from war.core.rules import CLASSIC, PRESETS
from war.core.setup import Setup
from war.storage.paths import STORE_NAME

ROOT = Path(__file__).parents[2]
QUICK = PRESETS["three-rounds"]


def classic(deal):
    return Setup(CLASSIC, deal)


def advanced(setup, steps=None):
    """The game after `steps` steps, or at its end."""
    history = History(setup)
    while history.state.outcome is None and history.steps != steps:
        history.advance()
    return history


def play(store, setup, steps=None, gave_up=False):
    return store.save(store.begin(setup), advanced(setup, steps), gave_up)


def counted(store, preset="classic"):
    """Wins, losses and draws."""
    records = store.records(preset)
    return records.wins, records.losses, records.draws


def facts(game):
    """All of a saved game but its id and its time."""
    progress = (game.steps, game.rounds, game.wars, game.counts)
    return game.setup, progress, (game.finished, game.winner, game.gave_up)


def connect(folder):
    return sqlite3.connect(folder / STORE_NAME, isolation_level=None)


def sql(folder, statement, *values):
    with closing(connect(folder)) as db:
        return db.execute(statement, values).fetchall()


def contents(folder):
    """Every file's bytes, but for the shared-memory file and the lock, which hold no data."""
    kept = (path for path in folder.iterdir() if not path.name.endswith(("-shm", "-lock")))
    return {path.name: path.read_bytes() for path in kept}


@contextmanager
def child(role, *arguments):
    """A real process that runs one function of `children.py`, and has to end well."""
    command = [sys.executable, "-m", "tests.storage.children", role, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        try:
            yield process
            process.stdin.close()
            assert process.wait(timeout=60) == 0
        finally:
            process.kill()


def tell(process, line=""):
    print(line, file=process.stdin, flush=True)
