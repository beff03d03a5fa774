"""Cost against the number of games, in SQLite's own instructions so that no clock is needed."""

import pytest

from tests.storage.filling import add_answers, fill
from tests.storage.helpers import advanced, begin_level, classic, play, sql, tried
from war.core.history import History
from war.core.number_games import Level


def work(db, action, store):
    done = []
    db.set_progress_handler(lambda: done.append(1), 1)
    action(store)
    return len(done)


def launch_and_list(store):
    store.settings(), store.last_played(), store.last_finished()
    store.players(), store.seating(), store.games(0, 10)


def play_on(store):
    game = store.last_played()
    store.save(game, advanced(game.setup, game.steps + 1))
    store.delete(play(store, classic(5000)).id)


@pytest.mark.slow
@pytest.mark.parametrize("action", [launch_and_list, play_on])
def test_ten_times_the_games_take_no_more_work(launch, connections, tmp_path, action):
    def work_with(games):
        fill(tmp_path / str(games), games)
        store = launch(tmp_path / str(games))
        return work(connections[-1], action, store)

    assert 0 < work_with(1000) <= 1.05 * work_with(100)


def answer_a_question(store):
    game = begin_level(store)
    tried(store, game, 1, mistakes=1, solved=False), tried(store, game, 1, mistakes=1)
    store.classwork.answers(game.id), store.delete(game.id)
    launch_and_list(store)


@pytest.mark.slow
def test_ten_times_the_answers_take_no_more_work_to_play_on(launch, connections, tmp_path):
    def work_with(answers):
        store = launch(tmp_path / str(answers))
        add_answers(connections[-1], 1, Level, answers // len(Level))
        return work(connections[-1], answer_a_question, store)

    assert 0 < work_with(5000) <= 1.05 * work_with(500)


def test_progress_sorts_nothing_and_goes_through_many_answers_only_in_an_index(
    launch, connections, data_dir
):
    store, statements = launch(), []
    add_answers(connections[-1], 1, [Level.SUM], 30)
    connections[-1].set_trace_callback(statements.append)
    store.classwork.progress(1)
    asked = (each for each in statements if "FROM answers" in each)
    pairs, games, latest = (str(sql(data_dir, f"EXPLAIN QUERY PLAN {each}")) for each in asked)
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
