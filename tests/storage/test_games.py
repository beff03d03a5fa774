"""Saving, resuming and listing games."""

import time

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.storage.helpers import QUICK, advanced, begin, classic, counted, facts, play, rename, sql
from tests.strategies import setups
from war import Phase, Rules, Seat
from war.core.history import History
from war.core.rules import deck_of
from war.core.setup import Setup
from war.storage import Records, Store, data_dir


def test_a_new_store_is_empty_and_saving(store):
    assert (store.count(), store.games(0, 10)) == (0, [])
    assert (store.last_played(), store.last_finished()) == (None, None)
    assert store.records(1) == Records()
    assert (store.saving, store.take_notices()) == (True, [])


def test_a_game_is_saved_as_it_begins(store, launch):
    game = begin(store, classic(7))
    assert facts(game) == (classic(7), (0, 0, 0, (26, 26)), (False, None, False))
    assert launch().last_played() == game


@pytest.mark.slow
@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(setup=setups, steps=st.integers(0, 120))
def test_any_game_resumes_where_it_was_left(store, data_dir, setup, steps):
    history = advanced(setup, steps)
    saved = store.save(begin(store, setup), history)
    later = Store(data_dir)
    found = later.last_played()
    later.close()
    assert found == saved
    assert History(found.setup, found.steps, found.choices).state == history.state
    state = history.state
    assert (found.rounds, found.wars, found.counts) == (state.rounds, state.wars, state.counts)
    assert found.finished == (state.outcome is not None)
    assert found.winner == (state.outcome and state.outcome.winner)


def test_a_game_resumes_in_the_middle_of_a_war(store, launch):
    game, history = begin(store, classic(1)), History(classic(1))
    while history.state.down < 2:
        history.advance()
        game = store.save(game, history)
    found = launch().last_played()
    assert History(found.setup, found.steps, found.choices).state == history.state
    assert history.state.phase is Phase.WAR


def test_games_are_listed_by_page_with_the_last_played_first(store):
    games = [play(store, classic(deal), steps=3) for deal in range(1, 8)]
    resumed = store.save(games[2], advanced(games[2].setup, 3))
    assert [game.setup.deal for game in store.games(0, 3)] == [3, 7, 6]
    assert [game.setup.deal for game in store.games(5, 3)] == [2, 1]
    assert store.games(7, 3) == store.games(0, 0) == []
    assert (store.count(), store.last_played()) == (7, resumed)


def test_the_order_survives_a_clock_set_back(store, monkeypatch):
    begin(store, classic(1))
    monkeypatch.setattr(time, "time", lambda: -5.0)
    second = begin(store, classic(2))
    assert store.last_played() == second


def test_last_finished_passes_over_games_left_or_given_up(store):
    ended = play(store, classic(1))
    given_up = play(store, classic(2), steps=5, gave_up=True)
    play(store, classic(3), steps=5)
    assert (given_up.finished, given_up.gave_up, given_up.winner) == (True, True, Seat.COMPUTER)
    assert store.last_finished() == ended


def test_giving_up_on_the_last_step_does_not_change_the_ending(store):
    game = play(store, classic(1), gave_up=True)
    assert not game.gave_up
    assert store.last_finished() == game


def test_a_game_given_up_stays_so_when_it_is_saved_again(store):
    game = play(store, classic(1), steps=5, gave_up=True)
    begin(store, classic(2))
    again = store.save(game, advanced(game.setup, 5))
    assert again.gave_up
    assert (store.count(), store.last_played()) == (2, again)


def test_deleting_removes_one_game_and_leaves_the_records(store):
    first, second = play(store, classic(1)), play(store, classic(2))
    records = store.records(1)
    store.delete(second.id)
    store.delete(second.id)
    assert (store.count(), store.games(0, 10)) == (1, [first])
    assert store.records(1) == records


def test_erasing_takes_games_and_records_and_leaves_settings(store, data_dir):
    rename(store, "Zoë")
    store.set_aside(begin(store, classic(2)).id)
    ended = play(store, classic(1))
    store.erase_games()
    store.save(ended, advanced(ended.setup))
    assert (store.count(), store.records(1)) == (0, Records())
    assert sql(data_dir, "SELECT * FROM games") == []
    assert store.players()[0].name == "Zoë"
    play(store, classic(1))
    assert (store.count(), sum(counted(store))) == (1, 1)


def test_a_closed_store_still_answers_and_writes_nothing(store, launch):
    game = play(store, Setup(QUICK, 1))
    store.close()
    begin(store, classic(2))
    assert (store.saving, store.count()) == (False, 2)
    assert launch().games(0, 10) == [game]


@pytest.mark.parametrize("name", ["a b", "100%41#x", "Zoë's 戦争", "deep/er"])
def test_any_folder_will_do(launch, tmp_path, name):
    first = launch(tmp_path / name)
    game = begin(first, classic(1))
    first.close()
    assert first.last_played() == launch(tmp_path / name).last_played() == game


def test_the_folder_comes_from_the_environment(tmp_path, monkeypatch, launch):
    monkeypatch.setenv("WAR_DATA_DIR", str(tmp_path / "chosen"))
    assert data_dir() == tmp_path / "chosen"
    assert not data_dir().exists()
    game = begin(launch(None), classic(1))
    assert launch(tmp_path / "chosen").last_played() == game


def test_the_folder_is_otherwise_the_platforms(monkeypatch):
    monkeypatch.setenv("WAR_DATA_DIR", "")
    assert data_dir().is_absolute()
    assert data_dir().name == "war-card-game"


def test_stored_hands_keep_each_joker_the_low_aces_and_all_54_cards(store, launch):
    rules = Rules(seats=4, jokers=2, ranks=(1, 13), limit=1)
    *suited, red, black = deck_of(rules)
    setup = Setup(rules, hands=((black, red, *suited[3:]), *((ace,) for ace in suited[:3])))
    game = play(store, setup)
    assert (launch().last_played(), game.counts) == (game, (54, 0, 0, 0))
