"""Stores from earlier and later releases."""

import shutil
from pathlib import Path

import pytest

from tests.storage.helpers import (
    QUICK,
    advanced,
    child,
    classic,
    contents,
    counted,
    facts,
    play,
    sql,
)
from war import PRESETS, Rules, Seat, parse_hands
from war.core.history import History
from war.core.setup import Setup
from war.storage import Best, Records, Settings, schema
from war.storage.paths import STORE_NAME

# Written by release 1.0.0. It stands for players' files, so it is never made again.
VERSION_1 = Path(__file__).with_name("version-1.sqlite3")
HOUSE = Rules(face_down=2, pickup="shuffled", short="draw", limit=None, ranks=(2, 6))
NEWER = f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}"


@pytest.fixture
def version_1(data_dir):
    data_dir.mkdir()
    shutil.copyfile(VERSION_1, data_dir / STORE_NAME)


def test_version_1_opens_with_all_that_it_holds(version_1, launch):
    store = launch()
    assert store.settings() == Settings(
        HOUSE, "2", 35, True, "crimson", "blue", True, True, False, False, (1024, 700), True, "Zoë"
    )
    hands = Setup(PRESETS["classic"], hands=parse_hands("9C 2C 3C 4C KC\n9D 5C 6C 7C JC"))
    assert [facts(game) for game in store.games(0, 10)] == [
        (classic(77), (3, 1, 1, (26, 26)), (False, None, False)),
        (hands, (5, 1, 1, (10, 0)), (True, Seat.PLAYER, False)),
        (Setup(HOUSE, 4294967295), (11, 6, 2, (18, 2)), (True, None, False)),
        (Setup(QUICK, 2), (3, 3, 0, (23, 29)), (True, Seat.COMPUTER, False)),
        (classic(2), (66, 38, 7, (52, 0)), (True, Seat.PLAYER, False)),
        (classic(50), (12, 8, 1, (18, 34)), (True, Seat.COMPUTER, True)),
        (classic(1), (244, 188, 14, (0, 52)), (True, Seat.COMPUTER, False)),
    ]
    for game in store.games(0, 10):
        state = History(game.setup, game.steps).state
        assert (state.rounds, state.wars, state.counts) == (game.rounds, game.wars, game.counts)
    assert store.records("classic") == Records(
        1,
        2,
        0,
        1,
        1,
        Best(38, classic(2)),
        Best(188, classic(1)),
        Best(18, classic(1)),
        Best(23, classic(2)),
    )
    assert (store.count(), store.saving, store.take_notices()) == (7, True, [])


def test_version_1_can_be_played_on_and_knows_what_it_counted(version_1, launch):
    store = launch()
    game = store.last_played()
    assert store.save(game, advanced(game.setup)).id == game.id
    play(store, classic(1))
    assert (store.count(), sum(counted(store))) == (8, 4)


def test_migrations_run_once_and_in_order(version_1, launch, data_dir, monkeypatch):
    added = [("CREATE TABLE later (x)",), ("INSERT INTO later VALUES (1)",)]
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + added)
    assert launch().count() == launch().count() == 7
    assert sql(data_dir, "SELECT x FROM later") == [(1,)]
    assert sql(data_dir, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


@pytest.mark.parametrize("crashed", [False, True])
def test_a_newer_store_is_left_byte_for_byte(version_1, launch, data_dir, crashed):
    if crashed:
        with child("crash_after", data_dir, NEWER):
            pass
    else:
        sql(data_dir, NEWER)
    before = contents(data_dir)
    assert len(before) == (2 if crashed else 1)

    store = launch()
    (notice,) = store.take_notices()
    assert "newer version" in notice
    assert (store.saving, store.count(), store.settings()) == (False, 0, Settings())
    store.erase_games()
    store.save_settings(volume=1)
    game = play(store, classic(1))
    assert (store.last_played(), store.settings().volume, sum(counted(store))) == (game, 1, 1)
    store.close()
    assert contents(data_dir) == before


def test_writing_stops_when_a_newer_release_takes_over(store, data_dir):
    store.save_settings(felt="wine")
    settings, game = store.settings(), play(store, classic(1), steps=5)
    sql(data_dir, NEWER)
    game = store.save(game, advanced(game.setup, 6))
    assert (store.saving, store.last_played(), store.settings()) == (False, game, settings)
    assert "newer version" in store.take_notices()[0]
    assert sql(data_dir, "SELECT steps FROM games") == [(5,)]
