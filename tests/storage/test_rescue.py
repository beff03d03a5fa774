"""A rescue is whole or not begun, whatever cuts it short and whoever else has the store open."""

import errno
import json
import os
import random
import shutil
import signal
import sqlite3
import time
from contextlib import closing, nullcontext
from threading import Event, Thread

import pytest

from tests.storage.filling import add_answers, fill
from tests.storage.helpers import (
    PAGE,
    QUICK,
    advanced,
    child,
    classic,
    connect,
    contents,
    counted,
    moved_aside,
    page_of_games,
    play,
    spoil_index,
    spoil_page,
    sql,
    tell,
)
from war.core.number_games import Level
from war.storage import Store, job_runner, rescue
from war.storage.paths import STORE_NAME

GAMES = 600
TABLES = ("players", "named_rules", "games", "results", "answers", "settings")

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, SIGKILL and POSIX limits")


def rows(folder):
    return [sql(folder, f"SELECT * FROM {table} ORDER BY rowid") for table in TABLES]


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    fill(folder, GAMES)
    with closing(Store(folder)) as store, closing(connect(folder)) as db:
        store.add_player("bard")
        store.keep_rules("Ours", QUICK)
        store.save_settings(felt="wine")
        add_answers(db, 1, [Level.SUM], 20)
    return folder


@pytest.fixture
def damaged(sound, tmp_path):
    """A folder whose store has a bad index, and its last change still in the log."""
    folder = shutil.copytree(sound, tmp_path / "damaged")
    sql(folder, "UPDATE settings SET value = 'blue' WHERE name = 'felt'")
    spoil_index(folder)
    with child("crash_after", folder, "UPDATE settings SET value = 'wine' WHERE name = 'felt'"):
        pass
    return folder


def check_that_a_launch_finds_all(folder, sound):
    with closing(Store(folder)) as store:
        assert store.last_played() is not None
        (notice,) = store.take_notices()
        assert store.saving
    assert str(moved_aside(folder)[-1]) in notice
    assert rows(folder) == rows(sound)
    assert sql(folder, "PRAGMA integrity_check") == [("ok",)]
    assert [name for name in contents(folder) if "-damaged-" not in name] == [STORE_NAME]


@pytest.mark.slow
@posix
def test_a_kill_at_any_moment_only_puts_it_off(damaged, sound, tmp_path):
    def run(name, seconds):
        """Kill it after that long, or with None when it is done. Returns the time that passed."""
        folder = shutil.copytree(damaged, tmp_path / name)
        tell(victims, folder)
        (pid,), begun = next(lines), time.monotonic()
        next(lines) if seconds is None else time.sleep(seconds)
        taken = time.monotonic() - begun
        os.kill(pid, signal.SIGKILL)
        while next(lines)[0] != "ended":
            pass
        cut_short.append(rescue.under_way(folder / STORE_NAME))
        check_that_a_launch_finds_all(folder, sound)
        shutil.rmtree(folder)
        return taken

    chance, cut_short = random.Random(18), []
    with child("victims", "open_and_wait") as victims:
        lines = map(json.loads, victims.stdout)
        whole = min(run(f"whole-{trial}", None) for trial in range(3))
        for kill in range(50):
            run(str(kill), chance.random() * whole)
    assert any(cut_short)


@pytest.mark.slow
@posix
@pytest.mark.parametrize("stage", ["salvage", "_keep_copy", "_swap_contents"])
def test_a_full_disk_only_puts_it_off_and_all_is_shown_meanwhile(damaged, sound, launch, stage):
    with child("rescue_with_little_room", damaged, stage) as window:
        games, results, saving, (notice,) = json.loads(window.stdout.readline())
    assert (games, results, saving) == (GAMES, sum(counted(launch(sound))), False)
    assert "full" in notice
    assert not [name for name in contents(damaged) if name not in (STORE_NAME, f"{STORE_NAME}-wal")]
    check_that_a_launch_finds_all(damaged, sound)


@pytest.mark.slow
def test_play_while_it_is_put_off_is_saved_once_there_is_room(damaged, launch, monkeypatch, wait):
    def no_room(source, _target):
        tries.append(source)
        wait(0.5)
        raise OSError(errno.ENOSPC, "No space left on device")

    tries = []
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", no_room)
        store = launch(damaged)
        game = play(store, classic(9000))
        wait(10 * job_runner.RETRY)
        assert (store.count(), store.last_played(), store.saving) == (GAMES + 1, game, False)
        assert store.take_notices()[0].endswith("is full.")
    assert len(tries) == 1  # Each would hold up the game.
    wait(job_runner.RESCUE_REST)
    assert (len(store.take_notices()), store.saving) == (1, True)
    assert launch(damaged).last_played() == game


@pytest.mark.slow
def test_closing_the_window_only_puts_it_off(damaged, sound):
    def close_window():
        raise KeyboardInterrupt

    with (
        pytest.raises(KeyboardInterrupt),
        closing(Store(damaged, lambda: nullcontext(close_window))) as store,
    ):
        store.last_played()
    assert moved_aside(damaged) == []
    check_that_a_launch_finds_all(damaged, sound)


@pytest.mark.slow
def test_another_programs_lock_only_puts_it_off(damaged, sound, launch, monkeypatch):
    monkeypatch.setattr(job_runner, "EDGE_WAIT", 0.01)
    with child("lock", damaged, "write") as holder:
        holder.stdout.readline()
        store = launch(damaged)
        assert (len(store.games(0, GAMES)), moved_aside(damaged)) == (GAMES, [])
        store.close()
    check_that_a_launch_finds_all(damaged, sound)


def test_the_damaged_file_is_kept_with_its_last_change(damaged, launch):
    launch(damaged).last_played()
    (aside,) = moved_aside(damaged)
    with closing(sqlite3.connect(aside)) as db:
        assert db.execute("SELECT value FROM settings").fetchall() == [("wine",)]
        with pytest.raises(sqlite3.DatabaseError, match="malformed"):
            db.execute("SELECT count(*) FROM games WHERE hidden = 0").fetchall()


@pytest.mark.slow
def test_a_window_that_saves_during_a_rescue_waits_for_it_and_loses_nothing(damaged, launch):
    opened, rescuing, waited, seen = Event(), Event(), Event(), {}

    def other_window():
        with closing(Store(damaged, lambda: nullcontext(waited.set))) as other:
            opened.set()
            rescuing.wait(60)
            other.save_settings(volume=1)
            seen.update(games=other.count(), notices=other.take_notices())

    def pulse():
        rescuing.set()
        assert waited.wait(60)

    thread = Thread(target=other_window)
    thread.start()
    assert opened.wait(60)
    with closing(Store(damaged, lambda: nullcontext(pulse))) as store:
        assert store.count() == GAMES
        thread.join()
        assert (store.settings().volume, seen) == (1, {"games": GAMES, "notices": []})


def test_a_window_goes_on_in_the_file_that_another_has_rescued(launch, data_dir):
    fill(data_dir, 300)
    spoil_page(data_dir, page_of_games(data_dir))
    one, other = launch(), launch()
    game = one.last_played()
    other.games(0, 300)
    game = one.save(game, advanced(game.setup, game.steps + 1))
    assert (one.games(0, 300), one.take_notices()) == (other.games(0, 300), [])
    assert other.last_played() == launch().last_played() == game
    assert len(moved_aside(data_dir)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("damage", ["version", "page"])
def test_of_two_processes_that_open_a_damaged_store_one_rescues_it(launch, tmp_path, damage):
    master = tmp_path / "master"
    fill(master, 300)
    if damage == "version":
        sql(master, "PRAGMA user_version = -1")
    else:
        spoil_page(master, page_of_games(master))
    alone = launch(shutil.copytree(master, tmp_path / "alone"))
    rescued = [len(alone.games(0, 1000)), sum(counted(alone))]
    assert min(rescued) > 100

    with child("opener") as one, child("opener") as other:
        for trial in range(15):
            folder = shutil.copytree(master, tmp_path / str(trial))
            for window in (one, other):
                tell(window, folder)
            reports = [json.loads(window.stdout.readline()) for window in (one, other)]
            (aside,) = moved_aside(folder)
            assert [found for found, _notices in reports] == [rescued, rescued]
            (notice,) = {notice for _found, notices in reports for notice in notices}
            assert str(aside) in notice
            later = launch(folder)
            assert ([later.count(), sum(counted(later))], later.take_notices()) == (rescued, [])
            later.close()


def test_a_page_size_that_is_damaged_does_not_stop_it(launch, data_dir):
    fill(data_dir, 50)
    with (data_dir / STORE_NAME).open("r+b") as file:
        file.seek(16)
        file.write((2 * PAGE).to_bytes(2, "big"))
    game = play(launch(), classic(9000))
    assert (launch().last_played().id, len(moved_aside(data_dir))) == (game.id, 1)
