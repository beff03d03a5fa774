"""Games whose cards are picked, and the format that keeps their choices."""

import os
import signal

import pytest

from tests.storage.helpers import ROBOT, child, copy_fixture, dump, sql
from war import PRESETS
from war.core.history import History
from war.core.seating import Seating
from war.core.setup import Setup
from war.storage import Plan

PICK = Setup(PRESETS["pick-a-card"], 2)


def begun(store, setup=PICK):
    return store.begin(Plan.of(setup, Seating((store.players()[0], ROBOT))))


def chosen(*choices):
    return History(PICK, len(choices), choices)


def test_a_game_keeps_its_choices_in_the_middle_of_a_round(store, launch):
    history = chosen(2, 1, 0)
    store.save(begun(store), history)
    game = launch().last_played()
    assert (game.choices, game.finished) == ((2, 1, 0), False)
    assert History(game.setup, game.steps, game.choices).state == history.state


def test_two_windows_that_choose_alike_share_a_game_and_otherwise_each_keeps_its_own(store, launch):
    game, other = begun(store), launch()
    store.save(game, chosen(2, 1, 0))
    behind = other.save(game, chosen(2))
    assert [each.choices for each in store.games(0, 9)] == [(2, 1, 0)]
    apart = other.save(behind, chosen(2, 0))
    other.save(apart, chosen(2, 0, 1))
    assert [each.choices for each in store.games(0, 9)] == [(2, 0, 1), (2, 1, 0)]


@pytest.mark.parametrize(
    "damage", ["NULL", "'21'", "'2100'", "'219'", "'2x0'", "x'ff0001'", "'2 0'"]
)
def test_damaged_choices_cost_only_their_game(store, launch, data_dir, damage):
    sound = begun(store, Setup(PRESETS["quick"], 1))
    game = store.save(begun(store), chosen(2, 1, 0))
    sql(data_dir, f"UPDATE games SET choices = {damage} WHERE id = {game.id}")
    store = launch()
    assert ([each.id for each in store.games(0, 9)], len(store.take_notices())) == ([sound.id], 1)
    assert sql(data_dir, "SELECT count(*) FROM games") == [(2,)]


def test_a_win_once_through_the_deck_is_no_comeback(store):
    history = History(Setup(PRESETS["quick"], 1))
    while history.state.outcome is None:
        history.advance()
    players = [ROBOT, ROBOT]
    players[history.state.outcome.winner] = store.players()[0]
    store.save(store.begin(Plan.of(history.setup, Seating(tuple(players)))), history)
    records = store.records(1)
    assert (records.wins, records.comeback) == (1, 0)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
@pytest.mark.parametrize("words", ["DROP TABLE answers_3", "DROP TABLE scores", "COMMIT"])
@pytest.mark.parametrize(("version", "games"), [(1, 7), (2, 10), (3, 3)])
def test_a_kill_half_way_leaves_an_earlier_format_as_it_was(
    launch, data_dir, version, games, words
):
    copy_fixture(version, data_dir)
    before = dump(data_dir)
    with child("killed_migrating", data_dir, words, status=-signal.SIGKILL):
        pass
    assert dump(data_dir) == before
    store = launch()
    store.save(begun(store), chosen(1))
    assert (store.last_played().choices, store.count(), store.take_notices()) == (
        (1,),
        games + 1,
        [],
    )
