"""Cost against the number of games, in SQLite's own instructions so that no clock is needed."""

import pytest

from tests.storage.filling import add_answers, fill
from tests.storage.helpers import advanced, begin_level, classic, play, sql, tried
from war.core.history import History
from war.core.lessons import Level


def launch_and_show_records(store):
    store.settings(), store.last_played(), store.last_finished()
    store.records(1, "classic"), store.records(1, None)
    store.players(), store.seating(), store.scores(1), store.games(0, 10)


def play_on(store):
    game = store.last_played()
    store.save(game, advanced(game.setup, game.steps + 1))
    store.delete(play(store, classic(5000)).id)


@pytest.mark.parametrize("action", [launch_and_show_records, play_on])
def test_ten_times_the_games_take_no_more_work(launch, tmp_path, action):
    def work(games):
        fill(tmp_path / str(games), games)
        store, done = launch(tmp_path / str(games)), []
        store._database.read(lambda db: db.set_progress_handler(lambda: done.append(1), 1))
        action(store)
        return len(done)

    assert 0 < work(1000) <= 1.05 * work(100)


def work_with_answers(store, answers, action):
    store._database.write(lambda db: add_answers(db, 1, Level, answers // len(Level)))
    done = []
    store._database.read(lambda db: db.set_progress_handler(lambda: done.append(1), 1))
    action(store)
    return len(done)


def answer_a_question(store):
    game = begin_level(store)
    tried(store, game, 1, mistakes=1, solved=False), tried(store, game, 1, mistakes=1)
    store.answers(game.id), store.delete(game.id)
    launch_and_show_records(store)


def test_ten_times_the_answers_take_no_more_work_to_play_on(launch, tmp_path):
    few, many = (
        work_with_answers(launch(tmp_path / str(each)), each, answer_a_question)
        for each in (500, 5000)
    )
    assert 0 < many <= 1.05 * few


def test_progress_sorts_nothing_and_goes_through_many_answers_only_in_an_index(store):
    statements = []
    store._database.write(lambda db: add_answers(db, 1, [Level.SUM], 30))
    store._database.read(lambda db: db.set_trace_callback(statements.append))
    store.progress(1)
    store._database.read(lambda db: db.set_trace_callback(None))
    pairs, games, latest = (
        str(
            store._database.read(
                lambda db, it=each: db.execute(f"EXPLAIN QUERY PLAN {it}").fetchall()
            )
        )
        for each in statements
        if "FROM answers" in each
    )
    assert "COVERING INDEX" in pairs and "COVERING INDEX" in games
    assert "B-TREE" not in pairs + latest


def test_the_latest_games_of_a_filled_store_are_real(launch, data_dir):
    fill(data_dir, 200)
    store = launch()
    assert store.count() == 200 == sql(data_dir, "SELECT count(*) FROM games")[0][0]
    assert not store.last_played().finished
    for game in store.games(0, 20):
        state = History(game.setup, game.steps).state
        assert (state.counts, state.outcome is not None) == (game.counts, game.finished)
