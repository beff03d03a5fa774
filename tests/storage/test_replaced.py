"""The file is emptied or swapped while the game is open."""

import json
import os
import shutil

import pytest

from tests.storage.filling import fill
from tests.storage.helpers import advanced, begin, child, classic, play, sql, tell
from war.storage import job_runner
from war.storage.paths import STORE_NAME

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows guards a file that is open")


def deals(store):
    return [game.setup.deal for game in store.games(0, 100)]


@pytest.fixture
def backup(launch, data_dir, tmp_path):
    """A copy of the store when it held deals 2 and 1, made with the game closed."""
    store = launch()
    for deal in (1, 2):
        play(store, classic(deal))
    store.close()
    return shutil.copyfile(data_dir / STORE_NAME, tmp_path / "backup")


def empty(backup, target):
    os.truncate(target, 0)


@pytest.mark.slow
@pytest.mark.parametrize("steps", [5, 240])
@pytest.mark.parametrize(("act", "left"), [(os.replace, [2, 1]), (empty, [])])
def test_the_player_is_told_and_play_goes_on_in_what_is_there(
    backup, launch, data_dir, wait, act, left, steps
):
    store = launch()
    play(store, classic(3))
    game = begin(store, classic(1))
    for step in range(steps):
        game = store.save(game, advanced(game.setup, step))
    act(backup, data_dir / STORE_NAME)
    game = store.save(game, advanced(game.setup, steps))
    (notice,) = store.take_notices()
    assert "replaced while War was open" in notice
    wait(job_runner.RETRY)
    game = store.save(game, advanced(game.setup, steps + 1))
    assert store.saving
    assert sql(data_dir, "PRAGMA integrity_check") == [("ok",)]
    store.close()
    later = launch()
    assert (later.last_played(), deals(later), later.take_notices()) == (game, [1, *left], [])


@pytest.mark.parametrize("notices", [True, False])
def test_a_backup_moved_in_while_the_game_rests_stays_whole(backup, launch, data_dir, notices):
    store = launch()
    play(store, classic(3))
    content = backup.read_bytes()
    backup.replace(data_dir / STORE_NAME)
    if notices:
        assert len(store.take_notices()) == 1
    store.close()
    assert (data_dir / STORE_NAME).read_bytes() == content
    assert deals(launch()) == [2, 1]


def test_a_copy_that_is_under_way_is_left_to_finish(store, launch, data_dir, tmp_path, wait):
    fill(tmp_path / "large", 90)
    data = (tmp_path / "large" / STORE_NAME).read_bytes()
    with (data_dir / STORE_NAME).open("wb", buffering=0) as file:
        begin(store, classic(500))
        file.write(data[:5000])
        begin(store, classic(501))
        file.write(data[5000:])
    wait(job_runner.RETRY)
    assert (store.count(), store.saving, len(store.take_notices())) == (92, True, 1)


@pytest.mark.slow
@pytest.mark.parametrize(("act", "left"), [(os.replace, [2, 1]), (empty, [])])
def test_two_windows_both_notice(backup, launch, data_dir, wait, act, left):
    store = launch()
    with child("stay_open", data_dir) as other:
        other.stdout.readline()
        assert store.take_notices() == []
        act(backup, data_dir / STORE_NAME)
        begin(store, classic(3))
        wait(job_runner.RETRY)
        begin(store, classic(4))
        tell(other)
        notices, _listed = json.loads(other.stdout.readline())
    assert (store.take_notices(), len(notices)) == (notices, 1)
    assert deals(store) == deals(launch()) == [4, 3, *left]
    assert sql(data_dir, "PRAGMA integrity_check") == [("ok",)]


def test_folding_the_log_or_touching_the_file_is_no_replacement(store, launch, data_dir):
    begin(store, classic(1))
    begin(launch(), classic(2))
    assert store.take_notices() == []
    sql(data_dir, "UPDATE games SET wars = 1")
    sql(data_dir, "PRAGMA wal_checkpoint(TRUNCATE)")
    begin(store, classic(3))
    os.utime(data_dir / STORE_NAME, (0, 0))
    assert (store.take_notices(), deals(store)) == ([], [3, 2, 1])
