"""Cost against the number of games, in SQLite's own instructions so that no clock is needed."""

import pytest

from tests.storage.filling import fill
from tests.storage.helpers import advanced, classic, play, sql
from war.core.history import History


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


def test_the_latest_games_of_a_filled_store_are_real(launch, data_dir):
    fill(data_dir, 200)
    store = launch()
    assert store.count() == 200 == sql(data_dir, "SELECT count(*) FROM games")[0][0]
    assert not store.last_played().finished
    for game in store.games(0, 20):
        state = History(game.setup, game.steps).state
        assert (state.counts, state.outcome is not None) == (game.counts, game.finished)
