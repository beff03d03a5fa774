"""What is removed leaves nothing readable in the data folder."""

import sqlite3
from contextlib import closing

import pytest

from tests.storage.helpers import FIRST, classic, connect, contents, copy_fixture, play, sql
from war.storage import files

NAMES = [f"Pupil-{number:02}-Zoë" for number in range(25)]


@pytest.fixture(autouse=True)
def as_on_windows(monkeypatch):
    """There, and in conda's SQLite, deleting overwrites nothing unless it is asked to."""
    usual = files.connect

    def connect_carelessly(*arguments):
        db = usual(*arguments)
        db.execute("PRAGMA secure_delete = OFF")
        return db

    monkeypatch.setattr(files, "connect", connect_carelessly)


def readable(folder, texts):
    return [
        text for text in texts if any(text.encode() in each for each in contents(folder).values())
    ]


@pytest.mark.slow
@pytest.mark.parametrize("windows", [1, 2])
def test_no_name_outlives_its_player_even_while_the_game_is_open(launch, data_dir, windows):
    store, *_others = (launch() for _ in range(windows))
    pupils = [store.add_player("bard", name=f"Once {name}") for name in NAMES]
    for pupil, name in zip(pupils, NAMES, strict=True):
        store.save_player(pupil._replace(name=name))
    assert readable(data_dir, NAMES) == NAMES
    for pupil in pupils[1:]:
        store.remove_player(pupil.id)
    assert readable(data_dir, NAMES) == NAMES[:1]


def test_erasing_leaves_no_game(store, data_dir):
    play(store, classic(1))
    assert readable(data_dir, ["winner-first"])
    store.erase_games()
    assert not readable(data_dir, ["winner-first"])


def test_names_that_an_earlier_release_removed_go_when_its_file_is_opened(launch, data_dir):
    copy_fixture(4, data_dir)
    with closing(connect(data_dir)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        db.executemany("INSERT INTO players (name) VALUES (?)", ([name] for name in NAMES))
        db.execute("DELETE FROM players WHERE id IS NULL")
    assert readable(data_dir, NAMES)
    assert launch().take_notices() == []
    assert not readable(data_dir, NAMES)


@pytest.mark.parametrize("relaunched", [False, True])
def test_a_removal_that_a_reader_holds_up_is_finished_later(launch, data_dir, wait, relaunched):
    store = launch()
    store.save_player(FIRST._replace(name=NAMES[0]))
    with closing(sqlite3.connect(data_dir / "war.sqlite3", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        store.remove_player(FIRST.id)
        assert readable(data_dir, NAMES)
        reader.execute("COMMIT")
        wait(10)
        assert (launch() if relaunched else store).take_notices() == []
        assert not readable(data_dir, NAMES)
    assert sql(data_dir, "SELECT * FROM settings WHERE name = 'wipe'") == []
