import os
import random
import shutil
from contextlib import closing

import pytest

from tests.storage.filling import add_answers, fill
from tests.storage.helpers import (
    FIRST,
    PAGE,
    ROBOT,
    advanced,
    begin,
    begin_level,
    classic,
    connect,
    counted,
    moved_aside,
    page_of_games,
    play,
    rename,
    spoil_page,
    sql,
    tried,
)
from war import InputError
from war.core.history import History
from war.core.number_games import Level
from war.storage import Settings, Store
from war.storage.paths import STORE_NAME

moves_open_files = pytest.mark.skipif(os.name != "posix", reason="only POSIX moves open files")


@pytest.mark.parametrize("content", [b"not a database\n" * 500, b"SQLite format 3\0" + bytes(PAGE)])
def test_a_damaged_store_is_moved_aside_each_time_and_never_overwritten(launch, data_dir, content):
    data_dir.mkdir()
    for times in (1, 2):
        (data_dir / STORE_NAME).write_bytes(content)
        store = launch()
        (notice,) = store.take_notices()
        assert str(moved_aside(data_dir)[-1]) in notice
        assert [path.read_bytes() for path in moved_aside(data_dir)] == [content] * times
        game = begin(store, classic(1))
        assert store.saving
        store.close()
    assert launch().games(0, 10) == [game]


@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE deals",
        "PRAGMA user_version = 1",
        "PRAGMA user_version = 0",
        "PRAGMA user_version = -1",
    ],
)
def test_a_store_of_the_wrong_shape_is_moved_aside_and_loses_nothing(launch, data_dir, damage):
    fill(data_dir, 59)
    store = launch()
    rename(store, "Zoë")
    sums = begin_level(store)
    answers = [tried(store, sums, 1), tried(store, sums, 2, mistakes=1)]
    games, records = store.games(0, 100), store.records(1)
    scores, progress = store.wins_among((FIRST, ROBOT)), store.classwork.progress(1)
    store.close()
    sql(data_dir, damage)
    later = launch()
    begin(later, classic(1000))
    assert (
        later.wins_among((FIRST, ROBOT)),
        later.classwork.progress(1),
        later.classwork.answers(sums.id),
    ) == (
        scores,
        progress,
        answers,
    )
    assert (later.count(), later.saving, len(moved_aside(data_dir))) == (61, True, 1)
    assert (later.games(1, 100), later.records(1)) == (games, records)
    assert later.players()[0].name == "Zoë"


def test_a_spoilt_lock_file_does_not_stop_the_store(launch, data_dir):
    fill(data_dir, 5)
    (data_dir / f"{STORE_NAME}-lock").write_bytes(b"junk" * 999)
    store = launch()
    assert (store.count(), store.saving, store.take_notices()) == (5, True, [])


def test_a_store_cut_short_keeps_what_is_left(launch, data_dir):
    fill(data_dir, 300)
    sql(data_dir, "UPDATE players SET name = 'Zoë'")
    os.truncate(data_dir / STORE_NAME, (data_dir / STORE_NAME).stat().st_size - PAGE)
    store = launch()
    assert store.players()[0].name == "Zoë"
    assert len(store.games(0, 300)) > 200
    assert len(moved_aside(data_dir)) == 1


def test_damage_found_in_mid_session_costs_only_the_bad_page(launch, data_dir):
    fill(data_dir, 300)
    spoil_page(data_dir, page_of_games(data_dir))
    store = launch()
    rename(store, "Zoë")
    game, records = store.last_played(), store.records(1)
    assert store.take_notices() == []

    listed = store.games(0, 300)
    (notice,) = store.take_notices()
    assert str(moved_aside(data_dir)[0]) in notice
    assert 250 < len(listed) == store.count() < 300
    game = store.save(game, advanced(game.setup, game.steps + 1))
    later = launch()
    assert (later.last_played(), later.records(1)) == (game, records)
    assert (later.players()[0].name, later.take_notices()) == ("Zoë", [])


@pytest.mark.parametrize("part", ["answers", "answers_by_pair", "answers_in_order"])
def test_a_bad_page_among_the_answers_costs_only_its_own(launch, data_dir, part):
    store = launch()
    with closing(connect(data_dir)) as db:
        add_answers(db, 1, [Level.SUM], 20)
    game, before = begin_level(store), store.classwork.progress(1)
    store.close()
    spoil_page(
        data_dir, sql(data_dir, "SELECT rootpage FROM sqlite_master WHERE name = ?", part)[0][0]
    )
    later = launch()
    assert later.classwork.progress(1) == ({} if part == "answers" else before)
    answer = tried(later, game, 1)
    assert (later.games(0, 5), launch().classwork.answers(game.id)) == ([game], [answer])
    assert len(moved_aside(data_dir)) == len(later.take_notices()) == 1


def test_a_player_who_has_only_progress_is_not_lost_with_the_players_table(launch, data_dir):
    store = launch()
    child_player = store.add_player("bard")
    game = begin_level(store, players=(store.players()[0], child_player))
    tried(store, game, 1, seat=1), tried(store, game, 2, seat=1)
    before = store.classwork.progress(child_player.id)
    store.close()
    sql(data_dir, "DROP TABLE players")
    later = launch()
    assert child_player.id in [player.id for player in later.players()]
    assert later.classwork.progress(child_player.id) == before != {}


@moves_open_files
def test_the_game_in_progress_survives_its_folder_being_deleted(store, launch, data_dir):
    game = play(store, classic(1), steps=5)
    shutil.rmtree(data_dir)
    game = store.save(game, advanced(game.setup, 6))
    assert launch().last_played() == game


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_no_damage_to_the_file_raises_or_stops_a_new_game(tmp_path, seed):
    chance = random.Random(seed)
    fill(tmp_path, 40)
    with closing(connect(tmp_path)) as db:
        db.execute("BEGIN")
        add_answers(db, 1, Level, 20)
        db.execute("COMMIT")
    data = bytearray((tmp_path / STORE_NAME).read_bytes())
    used = [at for at, byte in enumerate(data) if byte]
    for at in chance.sample(used, chance.choice([1, 5, 50])):
        data[at] = chance.randrange(256)
    (tmp_path / STORE_NAME).write_bytes(data)

    store = Store(tmp_path)
    assert store.settings() == Settings()
    for game in store.games(0, 50)[:3]:
        store.delete(game.id)
    store.count(), store.last_finished(), store.records(1), store.beaten_by_skill(1)
    (
        store.players(),
        store.seating(),
        store.named_rules(),
        store.wins_among((FIRST, ROBOT)),
        store.classwork.progress(1),
    )
    sums = begin_level(store)
    assert [tried(store, sums, 1)] == store.classwork.answers(sums.id)
    game = play(store, classic(1000))
    assert game in store.games(0, 50)
    assert store.saving or store.take_notices()
    store.close()


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "rules = 'limit=3'",
        "rules = CAST(x'ff' AS TEXT)",
        "deal = 0",
        "deal = NULL",
        "hands = 'AS / KS'",
        "deal = NULL, hands = 'AS / AS'",
        "deal = NULL, hands = 'AS / 1X'",
        "steps = -1",
        "rounds = 1.5",
        "wars = 'few'",
        "counts = '52'",
        "counts = '26 26 0'",
        "counts = '55 0'",
        "status = 'paused'",
        "status = 'won'",
        "status = 'won', winner = 1",
        "status = 'lost', winner = 2",
        "winner = 0",
        "called = 2",
        "seating = NULL",
        "seating = 'knight:1 robot-1 robot-2'",
        "seating = 'knight:1 bard:1'",
        "seating = 'knight:x robot-1'",
        "played_at = NULL",
        "played_at = 1e300",
        "recency = 'last'",
    ],
)
def test_a_damaged_game_is_skipped_and_kept(store, launch, data_dir, damage):
    first, second, bad = (play(store, classic(deal), steps=5) for deal in (1, 2, 3))
    sql(data_dir, f"UPDATE games SET {damage} WHERE id = ?", bad.id)
    before = sql(data_dir, "SELECT quote(CAST(rules AS BLOB)), steps, hidden FROM games")
    assert store.games(0, 2) == [second, first]
    assert (store.count(), store.last_played()) == (2, second)
    assert len(store.take_notices()) == 1
    later = launch()
    assert (later.games(0, 2), later.count(), later.take_notices()) == ([second, first], 2, [])
    assert sql(data_dir, "SELECT quote(CAST(rules AS BLOB)), steps, hidden FROM games") == before
    assert moved_aside(data_dir) == []


def test_a_game_damaged_while_it_is_played_goes_on_in_a_new_row(store, data_dir):
    game = play(store, classic(1), steps=5)
    sql(data_dir, "UPDATE games SET steps = 'x'")
    game = store.save(game, advanced(game.setup, 6))
    assert store.games(0, 10) == [game]
    assert sql(data_dir, "SELECT steps FROM games ORDER BY id") == [("x",), (6,)]


def test_a_game_with_impossible_steps_can_be_set_aside(store, data_dir):
    sound = play(store, classic(1))
    sql(data_dir, "UPDATE games SET steps = 99999 WHERE id = ?", begin(store, classic(2)).id)
    bad = store.last_played()
    with pytest.raises(InputError):
        History(bad.setup, bad.steps)
    store.set_aside(bad.id)
    store.set_aside(bad.id)
    assert (store.games(0, 10), store.count(), sum(counted(store))) == ([sound], 1, 1)
    assert len(store.take_notices()) == 1
    assert sql(data_dir, "SELECT steps FROM games WHERE id = ?", bad.id) == [(99999,)]


def test_a_game_that_turns_unreadable_after_the_list_was_read_is_left_out(store, data_dir):
    first, bad, last = (begin(store, classic(deal)) for deal in (1, 2, 3))
    assert store.count() == 3
    sql(data_dir, "UPDATE games SET rules = rules || ' later=on' WHERE id = ?", bad.id)
    assert (store.games(0, 2), store.count()) == ([last, first], 2)


def test_unreadable_games_are_all_found_once_a_page_meets_one(store, data_dir):
    games = [begin(store, classic(deal)) for deal in range(1, 7)]
    sql(data_dir, "UPDATE games SET steps = 'x' WHERE deal IN (1, 4)")
    assert (store.games(0, 2), store.count()) == ([games[5], games[4]], 6)
    assert store.take_notices() == []
    assert (store.games(2, 1), store.count()) == ([games[2]], 4)
    assert len(store.take_notices()) == 1
