"""From format 1 to the latest: at size, killed half-way, and damaged."""

import os
import random
import signal

import pytest

from tests.storage.helpers import (
    FIRST,
    ROBOT,
    child,
    classic,
    copy_fixture,
    counted,
    dump,
    moved_aside,
    page_of_games,
    play,
    spoil_page,
    sql,
    wins_among,
)
from war.storage.paths import STORE_NAME

GAME_COLUMNS = (
    "id, rules, deal, hands, steps, rounds, wars, counts, status, played_at, recency, hidden"
)
RESULT_COLUMNS = "id, preset, rules, deal, status, rounds, biggest_war, comeback"


@pytest.fixture(autouse=True)
def version_1(data_dir):
    copy_fixture(1, data_dir)


def multiply(folder, copies):
    """Add copies of the fixture's 8 games and 5 results, under deal numbers of their own."""
    each = f"WITH RECURSIVE copy(n) AS (SELECT 1 UNION SELECT n + 1 FROM copy WHERE n < {copies})"
    deal = "deal % 1000 + 1000 * n"
    sql(
        folder,
        f"""{each} INSERT INTO games SELECT id + n, rules, {deal}, hands, steps, rounds, wars,
        counts, status, played_at, recency + 20 * n, hidden FROM games, copy""",
    )
    sql(
        folder,
        f"""{each} INSERT INTO results SELECT NULL, preset, rules, {deal}, status, rounds,
        biggest_war, comeback FROM results, copy""",
    )
    counts = (f"{name} = {name} * {copies + 1}" for name in ("wins", "losses", "draws"))
    sql(folder, f"UPDATE records SET {', '.join(counts)}")


def old_rows(folder):
    return [
        sql(folder, f"SELECT {GAME_COLUMNS} FROM games ORDER BY id"),
        sql(folder, f"SELECT {RESULT_COLUMNS} FROM results ORDER BY id"),
    ]


@pytest.mark.slow
def test_ten_thousand_games_come_over_whole(launch, data_dir):
    multiply(data_dir, 1249)
    before = old_rows(data_dir)
    order = sql(data_dir, "SELECT id FROM games WHERE hidden = 0 ORDER BY recency DESC")
    store = launch()
    assert (old_rows(data_dir), len(before[0])) == (before, 10_000)
    assert [(game.id,) for game in store.games(0, 10_000)] == order
    play(store, classic(1001))
    assert (counted(store), wins_among(store, FIRST, ROBOT)) == ((1250, 3750, 1250), (1250, 3750))
    assert (store.take_notices(), sql(data_dir, "PRAGMA integrity_check")) == ([], [("ok",)])
    assert not sql(
        data_dir, "SELECT 1 FROM sqlite_master WHERE name = 'totals' OR type = 'trigger'"
    )


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
@pytest.mark.parametrize("words", ["RENAME TO results_1", "DROP TABLE records_1", "COMMIT"])
def test_a_kill_half_way_leaves_version_1_as_it_was(launch, data_dir, words):
    multiply(data_dir, 99)
    before, rows = dump(data_dir), old_rows(data_dir)
    with child("killed_migrating", data_dir, words, status=-signal.SIGKILL):
        pass
    assert (data_dir / f"{STORE_NAME}-wal").stat().st_size > 0
    assert dump(data_dir) == before
    store = launch()
    assert (old_rows(data_dir), counted(store)) == (rows, (100, 300, 100))
    assert (store.players()[0].name, store.take_notices()) == ("Zoë", [])


@pytest.mark.parametrize("rescued", [False, True])
def test_the_panel_stays_on_for_a_store_that_never_set_it(launch, data_dir, rescued):
    sql(data_dir, "DELETE FROM settings")
    if rescued:
        sql(data_dir, "PRAGMA user_version = -1")
    store = launch()
    assert (store.settings().panel, store.players()[0].name) == (True, "")


def test_every_ending_keeps_its_winner(launch, data_dir):
    """Format 1 has only a status. A row with the wrong winner would be left out, or not score."""
    store = launch()
    winners = {"playing": None, "drawn": None, "won": 0, "lost": 1, "gave-up": 1}
    assert set(sql(data_dir, "SELECT status, winner FROM games")) == set(winners.items())
    keys = {"drawn": None, "won": "1", "lost": "robot-1", "gave-up": "robot-1"}
    assert set(sql(data_dir, "SELECT status, winner FROM results")) == set(keys.items())
    assert [game.winner for game in store.games(0, 10) if game.gave_up] == [1]


def test_a_store_with_no_results_has_no_records(launch, data_dir):
    sql(data_dir, "DELETE FROM results")
    sql(data_dir, "DELETE FROM records")
    assert counted(launch()) == (0, 0, 0)


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM records WHERE preset = 'classic'",
        "UPDATE records SET wins = 'many'",
        "UPDATE records SET wins = 9223372036854775807",
        "DELETE FROM results",
        "DROP TABLE totals",
    ],
)
def test_the_score_comes_from_whatever_is_sound(launch, data_dir, damage):
    sql(data_dir, damage)
    assert (counted(launch()), moved_aside(data_dir)) == ((1, 3, 1), [])


@pytest.mark.parametrize("version", [-1, 0, 2])
def test_a_rescue_gives_what_the_migration_would_have(launch, data_dir, tmp_path, version):
    copy_fixture(1, tmp_path / "sound")
    launch(tmp_path / "sound").take_notices()
    sql(data_dir, f"PRAGMA user_version = {version}")
    store = launch()
    assert (store.players()[0].name, len(store.take_notices())) == ("Zoë", 1)
    assert sorted(dump(data_dir), key=str) == sorted(dump(tmp_path / "sound"), key=str)


def test_a_bad_page_costs_only_its_own_games(launch, data_dir):
    multiply(data_dir, 49)
    games, results = old_rows(data_dir)
    spoil_page(data_dir, page_of_games(data_dir))
    store = launch()
    kept_games, kept_results = old_rows(data_dir)
    assert set(kept_games) < set(games) and len(kept_games) > 350
    assert (kept_results, counted(store)) == (results, (50, 150, 50))
    assert (store.players()[0].name, store.saving, len(moved_aside(data_dir))) == ("Zoë", True, 1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_no_damage_to_a_version_1_file_raises_or_stops_saving(launch, data_dir, seed):
    chance = random.Random(seed)
    data = bytearray((data_dir / STORE_NAME).read_bytes())
    for at in chance.sample(
        [at for at, byte in enumerate(data) if byte], chance.choice([1, 5, 50])
    ):
        data[at] = chance.randrange(256)
    (data_dir / STORE_NAME).write_bytes(data)
    store = launch()
    store.settings(), store.seating(), store.wins_among((FIRST, ROBOT)), store.records(1)
    assert play(store, classic(2)).id in [game.id for game in store.games(0, 50)]
    assert store.saving or "newer version" in store.take_notices()[0]


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
@pytest.mark.parametrize("words", ["DROP TABLE scores", "COMMIT"])
@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_kill_half_way_from_any_version_loses_nothing(launch, tmp_path, version, words):
    killed, spared = tmp_path / "killed", tmp_path / "spared"
    copy_fixture(version, killed)
    copy_fixture(version, spared)
    with child("killed_migrating", killed, words, status=-signal.SIGKILL):
        pass
    assert dump(killed) == dump(spared)
    assert sql(killed, "PRAGMA user_version") == [(version,)]
    store, other = launch(killed), launch(spared)
    assert store.games(0, 100) == other.games(0, 100) != []
    assert (dump(killed), store.take_notices()) == (dump(spared), [])
