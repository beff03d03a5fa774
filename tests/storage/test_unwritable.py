"""A read-only folder, a full disk, and other places where nothing can be saved."""

import errno
import json
import os
import sqlite3
import tempfile
from pathlib import Path

import pytest

from tests.storage.helpers import (
    begin,
    child,
    classic,
    contents,
    copy_fixture,
    counted,
    play,
    rename,
    sql,
)
from war.core.number_games import Level
from war.storage import files, job_runner
from war.storage.paths import STORE_NAME

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")


@pytest.fixture
def public():
    """Not under `tmp_path`, which only its owner can enter."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture
def folder(public, launch):
    """A store with a name and one game. `launch` closes it before Windows is asked to delete it."""
    store = launch(public)
    rename(store, "Zoë")
    play(store, classic(1))
    store.close()
    yield public
    public.chmod(0o755)


def report_of(role, *arguments):
    with child(role, *arguments) as process:
        return json.loads(process.stdout.readline())[0]


def check_played_in_memory(report, cause, folder):
    (notice,) = report["notices"]
    assert cause in notice and str(folder) in notice
    assert report["deals"] == [103, 102, 101, 1]
    assert (report["counted"], report["settings"]) == (3, ["Zoë", 5])
    assert report["marks"] == [2, 1]


@pytest.mark.slow
@posix
@pytest.mark.parametrize("crashed", [False, True])
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444)])
def test_a_read_only_store_is_read_and_left_alone(folder, folder_mode, file_mode, crashed):
    if crashed:
        sql(folder, "UPDATE players SET name = 'Earlier'")
        with child("crash_after", folder, "UPDATE players SET name = 'Zoë'"):
            pass
    for path in folder.iterdir():
        path.chmod(file_mode)
    folder.chmod(folder_mode)
    before = contents(folder)
    report = report_of("unprivileged", folder)
    assert report["saving"] == [False, False]
    check_played_in_memory(report, "read-only", folder)
    assert contents(folder) == before


@posix
def test_a_read_only_version_1_store_is_read_whole_and_stays_at_version_1(folder):
    copy_fixture(1, folder)
    folder.chmod(0o555)
    before = contents(folder)
    report = report_of("unprivileged", folder)
    assert "read-only" in report["notices"][0]
    assert report["deals"] == [103, 102, 101, 77, None, 4294967295, 2, 2, 50, 1]
    assert (report["counted"], report["settings"]) == (7, ["Zoë", 5])
    assert contents(folder) == before


@posix
def test_a_folder_that_cannot_be_made_leaves_a_working_store(folder):
    folder.chmod(0o555)
    report = report_of("unprivileged", folder / "new")
    assert (report["saving"], report["deals"]) == ([False, False], [103, 102, 101])
    assert "read-only" in report["notices"][0]


@posix
def test_a_damaged_store_that_cannot_be_moved_stays_where_it_is(folder):
    (folder / STORE_NAME).write_bytes(b"damaged" * 999)
    folder.chmod(0o555)
    report = report_of("unprivileged", folder)
    assert (report["saving"], report["deals"]) == ([False, False], [103, 102, 101])
    assert contents(folder) == {STORE_NAME: b"damaged" * 999}


@pytest.mark.slow
@posix
@pytest.mark.parametrize("when", ["opening", "playing"])
@pytest.mark.parametrize("then", ["still-full", "freed"])
def test_a_full_disk_harms_nothing_and_is_caught_up_with(folder, launch, when, then):
    report = report_of("full_disk", folder, when, then)
    assert report["saving"] == [when == "playing", False]
    check_played_in_memory(report, "full", folder)
    later = launch(folder)
    deals = [game.setup.deal for game in later.games(0, 10)]
    if then == "freed":
        assert (deals, sum(counted(later))) == (report["deals"], 3)
        assert later.classwork.progress(1)[Level.SUM].total == (2, 1)
    else:
        assert deals in ([1], [100, 1])  # There may have been room to begin one game.
        assert sum(counted(later)) == 1
    assert (later.saving, later.take_notices()) == (True, [])
    assert sql(folder, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.slow
def test_a_store_with_no_room_for_a_page_says_that_the_disk_is_full(launch, connections, wait):
    store = launch()
    # A file-size limit is an I/O error to SQLite. This gives the error of a disk that is full.
    connections[-1].execute("PRAGMA max_page_count = 1").fetchall()
    games = [begin(store, classic(deal)) for deal in range(1, 301)]
    (notice,) = store.take_notices()
    assert notice.endswith("is full.")
    assert (store.saving, store.games(0, 300)) == (False, games[::-1])


def test_saving_starts_once_the_obstacle_is_gone(launch, data_dir, wait):
    data_dir.write_text("a file where the folder should be")
    store = launch()
    game = play(store, classic(1))
    assert (store.saving, len(store.take_notices())) == (False, 1)
    data_dir.unlink()
    wait(job_runner.RETRY)
    assert (store.take_notices(), store.saving) == ([], True)
    assert launch().last_played() == game


def test_a_folder_in_place_of_the_file_is_left_alone(launch, data_dir):
    (data_dir / STORE_NAME).mkdir(parents=True)
    store = launch()
    assert begin(store, classic(1)) == store.last_played()
    assert not store.saving
    assert {path.name for path in data_dir.iterdir()} == {STORE_NAME, f"{STORE_NAME}-lock"}


def refuse_to_rename(monkeypatch, winerror):
    """As Windows does while another program holds the store."""
    error = PermissionError(errno.EACCES, "The process cannot access the file")
    error.winerror = winerror
    replace = Path.replace

    def refuse(path, target):
        if STORE_NAME in (path.name, target.name):
            raise error
        return replace(path, target)

    monkeypatch.setattr(Path, "rename", refuse)
    monkeypatch.setattr(Path, "replace", refuse)


def test_a_rescue_renames_no_file_that_windows_could_be_holding(folder, launch, monkeypatch):
    sql(folder, "PRAGMA user_version = -1")
    refuse_to_rename(monkeypatch, 32)
    store = launch(folder)
    assert (store.count(), store.saving) == (1, True)


@pytest.mark.parametrize(
    ("winerror", "cause"), [(32, "another program"), (33, "another program"), (5, "read-only")]
)
def test_windows_will_not_replace_what_is_no_store(
    folder, launch, monkeypatch, wait, winerror, cause
):
    (folder / STORE_NAME).write_bytes(b"damaged" * 999)
    before = contents(folder)
    with monkeypatch.context() as patch:
        refuse_to_rename(patch, winerror)
        store = launch(folder)
        wait(job_runner.PATIENCE)
        (notice,) = store.take_notices()
        assert cause in notice
        assert contents(folder) == before
    wait(job_runner.RETRY)
    assert (store.count(), store.saving) == (0, True)


@pytest.mark.parametrize(
    "message", ["unable to open database file", "attempt to write a readonly database"]
)
def test_windows_will_not_open_a_store_that_is_held(folder, launch, monkeypatch, wait, message):
    def refuse(path, wait):
        raise sqlite3.OperationalError(message)

    refuse_to_rename(monkeypatch, 32)
    monkeypatch.setattr(files, "open_to_write", refuse)
    store = launch(folder)
    wait(job_runner.PATIENCE)
    (notice,) = store.take_notices()
    assert "another program is using" in notice
