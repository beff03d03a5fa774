"""Playing games into a store, and getting at its file behind its back."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from war.core.history import History
from war.core.number_games import Level, Question
from war.core.rules import CLASSIC, PRESETS
from war.core.seating import COMPUTERS, Player, Seating, seated
from war.core.setup import Setup
from war.storage import Plan
from war.storage.answers import Answer
from war.storage.paths import STORE_NAME

ROOT = Path(__file__).parents[2]
PAGE = 4096
QUICK = PRESETS["three-rounds"]
FIRST = Player("knight", 1)
ROBOT, ROBOT_2 = COMPUTERS[:2]


def classic(deal):
    return Setup(CLASSIC, deal)


def advanced(setup, steps=None):
    """The game after `steps` steps, or at its end."""
    history = History(setup)
    while history.state.outcome is None and history.steps != steps:
        history.advance()
    return history


def begin(store, setup, *players):
    """With these players, or else the first player against computers."""
    seating = Seating(players) if players else seated(setup.rules.seats, household=[FIRST])
    return store.begin(Plan.of(setup, seating))


def play(store, setup, steps=None, gave_up=False, called=False, players=()):
    return store.save(begin(store, setup, *players), advanced(setup, steps), gave_up, called)


def begin_level(store, level=Level.SUM, deal=1, players=(FIRST, ROBOT)):
    return store.begin(Plan.of(Setup(level.rules, deal), Seating(players), level))


def tried(store, game, step, pair=(3, 5), mistakes=0, solved=True, seat=0):
    """Save a try, and return it."""
    answer = Answer(step, seat, Question(game.level, *pair), mistakes, solved)
    store.classwork.save_answer(game, answer)
    return answer


def find(rules, wanted):
    """The first deal whose whole game is as wanted."""
    setups = (Setup(rules, deal) for deal in range(1, 500))
    return next(setup for setup in setups if wanted(advanced(setup)))


def rename(store, name):
    store.save_player(store.players()[0]._replace(name=name))


def counted(store, player=FIRST):
    """Wins, losses and draws."""
    return store.records(player.id)[:3]


def wins_among(store, *players):
    return tuple(store.wins_among(players).values())


def copy_fixture(version, folder):
    """These stand for players' files, so they are never made again."""
    folder.mkdir(exist_ok=True)
    shutil.copyfile(Path(__file__).with_name(f"version-{version}.sqlite3"), folder / STORE_NAME)


def dump(folder):
    """The version, the tables and every row."""
    with closing(connect(folder)) as db:
        return [*db.execute("PRAGMA user_version"), *db.iterdump()]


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


def moved_aside(folder):
    return sorted(folder.glob("*-damaged-*.sqlite3"))


def spoil_page(folder, number):
    with (folder / STORE_NAME).open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(b"\xee" * PAGE)


def page_of_games(folder):
    """The number of a page from the middle of the games table."""
    data = (folder / STORE_NAME).read_bytes()
    starts = range(0, len(data), PAGE)
    pages = [at // PAGE + 1 for at in starts if b"playing" in data[at : at + PAGE]]
    return pages[len(pages) // 2]


def spoil_index(folder):
    """Overwrite 64 bytes of the index that a launch reads. No row is lost."""
    ((page,),) = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'games_listed'")
    with (folder / STORE_NAME).open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xee" * 64)


@contextmanager
def child(role, *arguments, status=0):
    """A real process that runs one function of `children.py`, and has to end with `status`."""
    command = [sys.executable, "-m", "tests.storage.children", role, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        try:
            yield process
            process.stdin.close()
            assert process.wait(timeout=60) == status
        finally:
            process.kill()


def tell(process, line=""):
    print(line, file=process.stdin, flush=True)
