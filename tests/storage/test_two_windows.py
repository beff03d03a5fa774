"""Two stores on one file, and a file that something else has locked."""

import json
from contextlib import contextmanager

import pytest

from tests.storage.helpers import (
    FIRST,
    QUICK,
    ROBOT,
    advanced,
    begin,
    begin_level,
    child,
    classic,
    counted,
    facts,
    play,
    sql,
    tell,
    tried,
    wins_among,
)
from war.core.number_games import Level
from war.core.setup import Setup
from war.storage import Settings, job_runner

SETUP = classic(1)


@pytest.fixture
def other(launch):
    return launch()


@pytest.fixture
def game(store):
    return play(store, SETUP, steps=10)


def progress(store):
    return [(game.steps, game.gave_up) for game in store.games(0, 10)]


@contextmanager
def locked(folder, kind="write"):
    with child("lock", folder, kind) as holder:
        assert "locked" in holder.stdout.readline()
        yield


def run_two_windows(folder, shared_id):
    with (
        child("window", folder, 100, "muted", shared_id) as one,
        child("window", folder, 130, "fullscreen", shared_id) as other,
    ):
        for window in (one, other):
            window.stdout.readline()
        for window in (one, other):
            tell(window)
        assert [json.loads(window.stdout.readline()) for window in (one, other)] == [[], []]


def test_two_processes_create_and_fill_one_store(launch, data_dir):
    run_two_windows(data_dir, None)
    store = launch()
    deals = sorted(game.setup.deal for game in store.games(0, 100) if game.finished)
    assert deals == sorted([*range(100, 140), *range(130, 170)])
    assert (store.count(), sum(counted(store))) == (80, 70)
    assert store.settings() == Settings(muted=True, fullscreen=True)
    assert sql(data_dir, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.slow
def test_two_processes_resume_and_finish_the_same_game(store, game, data_dir):
    run_two_windows(data_dir, game.id)
    (shared,) = (found for found in store.games(0, 100) if found.setup == SETUP)
    assert (shared.id, shared.steps, shared.finished) == (game.id, advanced(SETUP).steps, True)
    assert (store.count(), sum(counted(store))) == (81, 71)


def test_two_processes_answer_the_same_questions(store, data_dir):
    game = begin_level(store)
    with child("answerer", data_dir, 0) as one, child("answerer", data_dir, 2) as other:
        for window in (one, other):
            window.stdout.readline()
        for window in (one, other):
            tell(window)
        assert [json.loads(window.stdout.readline()) for window in (one, other)] == [[], []]
    assert [(each.mistakes, each.solved) for each in store.classwork.answers(game.id)] == [
        (2, True)
    ] * 100


def test_progress_never_goes_backwards(store, other, game):
    other.save(game, advanced(SETUP, 30))
    assert store.save(game, advanced(SETUP, 11)).steps == 11
    assert progress(store) == [(30, False)]
    store.save(game, advanced(SETUP, 31))
    assert progress(other) == [(31, False)]


@pytest.mark.parametrize("gave_up", [False, True])
def test_a_window_that_is_behind_cannot_undo_an_ending(store, other, game, gave_up):
    ended = other.save(game, advanced(SETUP))
    records = other.records(1)
    store.save(game, advanced(SETUP, 11), gave_up)
    assert [(found.id, facts(found)) for found in store.games(0, 10)] == [(ended.id, facts(ended))]
    assert store.records(1) == records


def test_a_game_deleted_elsewhere_comes_back_when_played_on(store, other, game):
    other.delete(game.id)
    newer = begin(other, classic(2))
    game = store.save(game, advanced(SETUP, 11))
    assert other.games(0, 10) == [game, newer]


def test_a_game_given_up_elsewhere_goes_on_as_one_new_row(store, other, game):
    other.save(game, advanced(SETUP, 10), gave_up=True)
    going_on = store.save(game, advanced(SETUP, 11))
    assert going_on.id != game.id
    assert store.save(game, advanced(SETUP, 12)).id == going_on.id
    assert progress(other) == [(12, False), (10, True)]
    store.save(going_on, advanced(SETUP))
    assert counted(store) == (0, 1, 0)
    assert store.records(1).longest == 0


def test_giving_up_from_behind_keeps_the_further_steps(store, other, game):
    other.save(game, advanced(SETUP, 30))
    store.save(game, advanced(SETUP, 10), gave_up=True)
    assert progress(store) == [(30, True)]


def calls(store):
    return [(game.steps, game.time_called, game.finished) for game in store.games(0, 10)]


def test_a_game_called_elsewhere_goes_on_as_one_new_row(store, other):
    game = play(store, SETUP, steps=1, players=(ROBOT, FIRST))
    called = other.save(game, advanced(SETUP, 1), called=True)
    records = other.records(1)
    going_on = store.save(game, advanced(SETUP, 2))
    assert store.save(game, advanced(SETUP)).id == going_on.id != called.id
    assert calls(other) == [(244, False, True), (1, True, True)]
    assert (store.records(1), sum(counted(store))) == (records, 1)


def test_a_call_from_behind_keeps_its_own_round_and_the_further_steps(store, other):
    game = play(store, SETUP, steps=1)
    other.save(game, advanced(SETUP, 30))
    called = store.save(game, advanced(SETUP, 1), called=True)
    assert (other.last_played(), calls(other)) == (called, [(1, True, True), (30, False, False)])


def test_a_call_from_behind_cannot_undo_an_ending(store, other):
    game = play(store, SETUP, steps=1)
    other.save(game, advanced(SETUP))
    store.save(game, advanced(SETUP, 1), called=True)
    assert (calls(other), counted(other)) == ([(244, False, True)], (0, 1, 0))


def test_a_call_that_waits_for_its_war_is_shared_only_by_windows_that_know_of_it(store, other):
    setup = classic(77)  # Its first round is a war of five steps.
    unaware = play(store, setup, steps=1)
    called = other.save(unaware, advanced(setup, 2), called=True)
    store.save(unaware, advanced(setup, 3))
    other.save(called, advanced(setup, 5))
    store.save(called, advanced(setup, 3))
    assert calls(store) == [(5, True, True), (3, False, False)]


def test_the_household_can_change_under_a_lock(store, other, game, data_dir):
    with locked(data_dir):
        added = store.add_player("bard")._replace(name="Jo")
        shared = play(store, Setup(QUICK, 2), steps=1, players=(FIRST, added._replace(name="")))
        store.save_player(added)
        store.keep_rules("Ours", QUICK)
        store.save(shared, advanced(shared.setup))
        assert list(store.last_played().seating.players) == store.players() == [FIRST, added]
        assert wins_among(store, added, FIRST) == (1, 0)
        store.remove_player(FIRST.id)
        store.save(game, advanced(SETUP, 11))
        assert store.last_played().seating.players[0].id is None
    store.close()
    assert (other.players(), other.named_rules()) == ([added], {"Ours": QUICK})
    assert counted(other, added) == (1, 0, 0)


def test_all_that_is_done_under_a_lock_shows_at_once_and_is_saved_later(
    store, other, game, data_dir, wait
):
    erased = play(store, classic(9))
    with locked(data_dir):
        store.erase_games()
        ended = play(store, Setup(QUICK, 1))
        store.delete(play(store, Setup(QUICK, 2)).id)
        store.save_settings(volume=1)
        game = store.save(game, advanced(SETUP, 11))
        assert (store.games(0, 10), store.settings().volume) == ([game, ended], 1)
        assert (store.saving, store.take_notices()) == (True, [])
        assert other.last_played() == erased
    game = store.save(game, advanced(SETUP, 12))
    assert (other.games(0, 10), other.settings().volume) == ([game, ended], 1)
    assert sum(counted(other)) == 2


def test_answers_given_under_a_lock_show_at_once_and_are_saved_later(store, other, data_dir):
    with locked(data_dir):
        game = begin_level(store)
        tried(store, game, 1, mistakes=2, solved=False)
        given = [tried(store, game, 1)._replace(mistakes=2)]
        game = store.save(game, advanced(game.setup, 2))
        given.append(tried(store, game, 2))
        shown = store.classwork.progress(FIRST.id)
        assert (store.classwork.answers(game.id), shown[Level.SUM].total) == (given, (2, 1))
        assert other.classwork.answers(game.id) == []
    assert store.take_notices() == []
    assert (other.last_played(), other.classwork.answers(game.id)) == (game, given)
    assert other.classwork.progress(FIRST.id) == shown


def test_writes_made_under_a_lock_land_in_the_order_made(store, other, game, data_dir):
    with locked(data_dir):
        store.save(game, advanced(SETUP, 11))
        store.save_settings(volume=1)
        store.erase_games()
        store.save_settings(volume=2, felt="blue")
        second = begin(store, classic(2))
        store.save_settings(volume=3)
        game = store.save(game, advanced(SETUP, 12))
    store.close()
    assert other.games(0, 10) == [game, second]
    assert other.settings() == Settings(volume=3, felt="blue")


def test_endings_made_under_a_lock_count_in_the_order_made(store, launch, data_dir, tmp_path):
    unhindered = launch(tmp_path / "unhindered")
    with locked(data_dir):
        for deal in range(1, 13):
            play(store, Setup(QUICK, deal))
            play(unhindered, Setup(QUICK, deal))
    store.close()
    assert launch().records(1) == unhindered.records(1)


@pytest.mark.parametrize("gave_up", [False, True])
def test_an_ending_made_under_a_lock_is_not_displaced_by_a_later_save(
    store, other, game, data_dir, gave_up
):
    with locked(data_dir):
        ended = store.save(game, advanced(SETUP, 11 if gave_up else None), gave_up)
        store.save(game, advanced(SETUP, 12))
        store.save(ended, advanced(SETUP, ended.steps))
    store.close()
    assert facts(ended) in map(facts, other.games(0, 10))
    assert counted(other) == (0, 1, 0)


def test_a_long_game_under_a_lock_is_made_up_with_one_write(store, game, data_dir):
    (recency,) = sql(data_dir, "SELECT recency FROM games")[0]
    with locked(data_dir):
        for steps in range(11, 60):
            game = store.save(game, advanced(SETUP, steps))
    store.close()
    assert sql(data_dir, "SELECT steps, recency FROM games") == [(59, recency + 1)]


@pytest.mark.parametrize("call", ["close", "take_notices"])
def test_a_missed_save_is_made_up_without_another_step(store, other, game, data_dir, call):
    with locked(data_dir):
        game = store.save(game, advanced(SETUP, 11))
    getattr(store, call)()
    assert other.last_played() == game


def test_a_lock_that_lasts_is_reported_once(store, game, data_dir, wait):
    with locked(data_dir):
        store.save(game, advanced(SETUP, 11))
        wait(job_runner.PATIENCE)
        (notice,) = store.take_notices()
        assert "another program" in notice
        assert (store.saving, store.take_notices()) == (False, [])
    assert (store.take_notices(), store.saving) == ([], True)


@pytest.mark.parametrize("kind", ["write", "exclusive"])
def test_a_locked_store_opens_with_what_it_holds(store, game, launch, data_dir, monkeypatch, kind):
    monkeypatch.setattr(job_runner, "EDGE_WAIT", 0.01)
    store.close()
    with locked(data_dir, kind):
        store = launch()
        assert store.last_played() == game
        game = store.save(game, advanced(SETUP, 11))
    store.close()
    assert launch().games(0, 10) == [game]
