"""What the tests' other processes do: `python -m tests.storage.children ROLE [ARGUMENT ...]`."""

import json
import os
import signal
import sys
from itertools import count
from pathlib import Path

from tests.storage.helpers import QUICK, begin, begin_level, classic, connect, counted, play, tried
from war.core.history import History
from war.core.number_games import Level
from war.core.rules import Rules
from war.core.setup import Setup
from war.storage import Store, files, rescue
from war.storage.paths import STORE_NAME

NOBODY = 65534
BRIEF = Rules(limit=8)


def say(*values):
    # One write, so that a kill cannot leave half a line.
    os.write(1, json.dumps(values).encode() + b"\n")


def play_for_ever(folder):
    """Resume or begin, and report each step once it is saved. Reopens the store for each game."""
    while True:
        store = Store(folder)
        game = store.last_played()
        if game is None or game.finished:
            game = begin(store, Setup(BRIEF, store.count() + 1))
            say(game.setup.deal, 0)
        history = History(game.setup, game.steps)
        while not game.finished:
            history.advance()
            game = store.save(game, history)
            say(game.setup.deal, game.steps)
        store.close()


def tries_made(answers):
    return sum(answer.mistakes + answer.solved for answer in answers)


def answer_for_ever(folder):
    """Get each question right at the third try, and report how many tries are saved."""
    store = Store(folder)
    game = store.last_played() or begin_level(store)
    for done in count(tries_made(store.classwork.answers(game.id))):
        step, before = divmod(done, 3)
        tried(store, game, step, mistakes=min(before + 1, 2), solved=before == 2)
        say(done + 1)


def open_and_wait(folder):
    store = Store(folder)
    store.last_played()
    say("opened")
    signal.pause()


def victims(role="play_for_ever"):
    """Fork a player for each folder named on standard input: far quicker than a new Python."""
    while folder := sys.stdin.readline().strip():
        if (pid := os.fork()) == 0:
            try:
                say(os.getpid())
                globals()[role](Path(folder))
            finally:
                os._exit(1)
        say("ended", os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))


def window(folder, first_deal, setting, shared_id):
    """Play games of its own, and between them the steps of one that another window has too."""
    say("ready")
    sys.stdin.readline()
    store = Store(Path(folder))
    shared = next((game for game in store.games(0, 100) if str(game.id) == shared_id), None)
    history = shared and History(shared.setup, shared.steps)
    for deal in range(int(first_deal), int(first_deal) + 40):
        play(store, Setup(QUICK, deal))
        while shared and not shared.finished:
            history.advance()
            shared = store.save(shared, history)
            if history.steps % 10 == 0:
                break
    store.save_settings(**{setting: True})
    notices = store.take_notices()
    store.close()
    say(*notices)


def answerer(folder, mistakes):
    """Answer the questions that another window is answering too. It solves those it gets right."""
    store = Store(Path(folder))
    game = store.last_played()
    say("ready")
    sys.stdin.readline()
    for step in range(100):
        tried(store, game, step, mistakes=int(mistakes), solved=mistakes == "0")
    notices = store.take_notices()
    store.close()
    say(*notices)


def opener():
    """Open each folder named on standard input, and report what it holds."""
    while folder := sys.stdin.readline().strip():
        store = Store(Path(folder))
        found = [len(store.games(0, 1000)), sum(counted(store))]
        notices = store.take_notices()
        store.close()
        say(found, notices)


def rescue_with_little_room(folder, stage):
    """From that function of the rescue on, no file may grow beyond half of the store's size."""
    import resource

    def with_little_room(*arguments):
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        return work(*arguments)

    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    work, room = getattr(rescue, stage), Path(folder, STORE_NAME).stat().st_size // 2
    setattr(rescue, stage, with_little_room)
    store = Store(Path(folder))
    say(len(store.games(0, 10_000)), sum(counted(store)), store.saving, store.take_notices())
    store.close()


def stay_open(folder):
    """Begin a game, and then report the notices and the deals each time that it is asked."""
    store = Store(Path(folder))
    begin(store, classic(900))
    say("ready")
    while sys.stdin.readline():
        say(store.take_notices(), [game.setup.deal for game in store.games(0, 100)])
    store.close()


def lock(folder, kind):
    """Hold a lock until told to let go."""
    db = connect(Path(folder))
    if kind == "exclusive":
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    db.execute("BEGIN IMMEDIATE")
    say("locked")
    sys.stdin.readline()
    db.close()


def crash_after(folder, *statements):
    """Leave changes in the write-ahead log."""
    db = connect(Path(folder))
    for statement in statements:
        db.execute(statement)
    os._exit(0)


def killed_migrating(folder, words):
    """Die as the statement that has these words begins."""
    connect_to = files.connect

    def trace(statement):
        if words in statement:
            os.kill(os.getpid(), signal.SIGKILL)

    def connect_and_trace(*arguments):
        db = connect_to(*arguments)
        db.execute("PRAGMA cache_size = 10")  # So that the unfinished work reaches the disk.
        db.set_trace_callback(trace)
        return db

    files.connect = connect_and_trace
    Store(Path(folder))


def _play_and_report(store):
    saving_at_first = store.saving
    store.save_settings(volume=5)
    sums = begin_level(store, deal=100)
    tried(store, sums, 1, mistakes=1, solved=False), tried(store, sums, 2)
    store.delete(sums.id)
    for deal in (101, 102):
        play(store, classic(deal))
    play(store, classic(103), steps=7)
    report = {
        "saving": [saving_at_first, store.saving],
        "notices": store.take_notices(),
        "deals": [game.setup.deal for game in store.games(0, 10)],
        "counted": sum(counted(store)),
        "marks": store.classwork.progress(1)[Level.SUM].total,
        "settings": [store.players()[0].name, store.settings().volume],
    }
    say(report)


def unprivileged(folder):
    if os.getuid() == 0:  # Permissions do not bind root.
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
    store = Store(Path(folder))
    _play_and_report(store)
    store.close()


def full_disk(folder, when, then):
    """No file may grow, from `when` on. `then` is `freed` if there is room again before closing."""
    import resource

    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    store = Store(Path(folder)) if when == "playing" else None
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000 if store else 0, usual[1]))
    store = store or Store(Path(folder))
    _play_and_report(store)
    if then == "freed":
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    store.close()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
