"""What the migration to format 5 makes of earlier results, and of the totals kept beside them."""

import pytest

from tests.storage.helpers import FIRST, ROBOT, classic, copy_fixture, counted, play, sql
from war import PRESETS
from war.storage import Records
from war.storage.values import rules_text

PICKED = f"{rules_text(PRESETS['quick'])} choose=3"


def shown(store):
    return [store.records(player.id) for player in store.players()]


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_totals_that_the_results_account_for_leave_nothing(launch, data_dir, version):
    copy_fixture(version, data_dir)
    launch()
    assert sql(data_dir, "SELECT * FROM lost_results") == []
    assert not sql(data_dir, "SELECT 1 FROM sqlite_master WHERE name IN ('records', 'scores')")


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("lost", ["id < 10", "id = 1", "id IN (2, 3)"])
@pytest.mark.parametrize("rescued", [False, True])
def test_lost_results_still_count(launch, data_dir, tmp_path, version, lost, rescued):
    for folder in (data_dir, tmp_path / "whole"):
        copy_fixture(version, folder)
    sql(data_dir, f"DELETE FROM results WHERE {lost}")
    if rescued:
        sql(data_dir, "PRAGMA user_version = -1")
    store, whole = launch(), launch(tmp_path / "whole")
    assert shown(store) == shown(whole)
    for deal in range(10, 16):
        play(store, classic(deal)), play(whole, classic(deal))
    assert [each[:3] for each in shown(launch())] == [each[:3] for each in shown(whole)]


def test_totals_that_format_4_had_carried_over_come_too(launch, data_dir):
    copy_fixture(4, data_dir)
    best = f"2 {rules_text(PRESETS['classic'])}"
    for name, value in (
        ("records classic", f"0|12|3|1|0|4|38 {best}|240 {best}|26 {best}|2 {best}"),
        ("records short", "damaged"),
        ("score robot-1", "12|3|1"),
        ("score 77", "0|1|0"),
    ):
        sql(data_dir, "INSERT INTO settings VALUES (?, ?)", f"earlier 1 {name}", value)
    assert launch().records(1) == Records(12, 3, 1, 4, 240, 26, 2, True, True)
    assert not sql(data_dir, "SELECT 1 FROM settings WHERE name LIKE 'earlier %'")


@pytest.mark.parametrize("erased", [False, True])
def test_they_go_with_the_player_or_the_games(launch, data_dir, erased):
    copy_fixture(1, data_dir)
    sql(data_dir, "DELETE FROM results")
    store = launch()
    assert counted(store) == (1, 3, 1)
    store.erase_games() if erased else store.remove_player(FIRST.id)
    assert launch().records(1) == Records()


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        (None, True),
        ({}, True),
        ({"called": 1}, False),
        ({"called": 1, "minutes": 5, "seconds": 299}, False),
        ({"called": 1, "minutes": 5, "seconds": 300}, True),
        ({"called": 1, "seating": "knight:1 bard"}, True),
        ({"level": "more"}, False),
    ],
)
def test_an_earlier_win_counts_unless_its_game_shows_that_it_should_not(
    launch, data_dir, game, counts
):
    copy_fixture(4, data_dir)
    columns = "player, preset, rules, deal, status, opponents, winner"
    row = (1, "pick-a-card", PICKED, 9, "won", "robot-1", "1")
    sql(data_dir, f"INSERT INTO results ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)", *row)
    if game is not None:
        game = {"rules": PICKED, "deal": 9, "status": "won", "called": 0} | game
        game.setdefault("seating", "knight:1 robot-1")
        marks = ", ".join("?" * len(game))
        sql(data_dir, f"INSERT INTO games ({', '.join(game)}) VALUES ({marks})", *game.values())
    store = launch()
    assert counted(store) == (counts, 0, 0)
    assert store.wins_among((FIRST, ROBOT))[FIRST] == counts
    assert store.beaten_by_skill(1) == ({ROBOT} if counts else set())
    assert sql(data_dir, "SELECT count(*) FROM results") == [(1,)]
