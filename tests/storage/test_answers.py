"""Number games: their levels, their answers, and the progress that those add up to."""

import time
from datetime import date, datetime

import pytest

from tests.storage.helpers import FIRST, ROBOT, advanced, begin, begin_level, classic, sql, tried
from war.core.number_games import Level, Question
from war.core.rules import Rules
from war.core.seating import Player, Seating, seated
from war.core.setup import Setup
from war.storage import Plan
from war.storage.answers import WHO_WINS, Answer
from war.storage.progress import RECENT, Marks, Progress, Tries
from war.storage.values import rules_text

UNSUITED = [Rules(ranks=(1, 10), seats=3), Rules(ranks=(1, 10), jokers=2), Rules(ranks=(1, 11))]


def total(store, player=FIRST, level=Level.SUM):
    return store.classwork.progress(player.id)[level].total


@pytest.mark.parametrize("level", Level)
def test_a_level_lasts_through_saves_windows_and_the_ending(store, launch, level):
    game = begin_level(store, level)
    game = store.save(game, advanced(game.setup, 3))
    other = launch()
    resumed = other.last_played()
    assert (resumed, resumed.level) == (game, level)
    other.save(resumed, advanced(game.setup))
    assert store.save(game, advanced(game.setup, 4)).level is level
    assert [(each.level, each.finished) for each in launch().games(0, 5)] == [(level, True)]


def test_any_other_game_has_no_level(store):
    assert (begin(store, classic(1)).level, store.last_played().level) == (None, None)


@pytest.mark.parametrize("rules", UNSUITED)
def test_a_level_cannot_be_begun_under_rules_that_it_does_not_suit(store, rules):
    with pytest.raises(ValueError, match="a number game needs"):
        store.begin(Plan.of(Setup(rules, 1), seated(rules.seats), Level.SUM))
    assert store.count() == 0


@pytest.mark.parametrize(
    ("rules", "level"),
    [(rules, "sum") for rules in UNSUITED] + [(Level.SUM.rules, bad) for bad in ("roots", "", 1)],
)
def test_a_game_whose_level_is_unknown_or_unsuited_is_skipped_and_kept(
    store, data_dir, rules, level
):
    sound = begin_level(store)
    bad = begin(store, Setup(rules, 2))
    sql(data_dir, "UPDATE games SET level = ? WHERE id = ?", level, bad.id)
    assert (store.games(0, 5), len(store.take_notices())) == ([sound], 1)
    assert sql(data_dir, "SELECT rules FROM games WHERE id = ?", bad.id) == [(rules_text(rules),)]


def test_answers_come_back_by_step_and_by_game(store, launch):
    game, other = begin_level(store), begin_level(store, deal=2)
    later = tried(store, game, 7, (5, 3), mistakes=2, solved=False, seat=1)
    earlier = tried(store, game, 2)
    tried(store, other, 2, (1, 1))
    assert launch().classwork.answers(game.id) == [earlier, later]
    assert (store.classwork.answers(0), store.take_notices()) == ([], [])


def test_a_step_with_pairs_keeps_each_of_its_questions(store, launch):
    game = begin_level(store, Level.TIMES)
    parts = [
        Answer(1, 0, Question(Level.TIMES, 5, 3), 1, True, 0),
        Answer(1, 0, Question(Level.TIMES, 5, 3, (4, 2)), 0, True, WHO_WINS),
    ]
    for answer in reversed(parts):
        store.classwork.save_answer(game, answer)
    assert launch().classwork.answers(game.id) == parts
    assert store.classwork.progress(FIRST.id)[Level.TIMES].pairs == {
        Question(Level.TIMES, 2, 4, (3, 5)): Marks(1, 1),
        Question(Level.TIMES, 3, 5): Marks(1, 0),
    }


def test_a_level_is_the_one_set_or_else_follows_play(store, launch):
    assert store.classwork.levels() == {FIRST.id: Level.MORE_TO_5}
    tried(store, begin_level(store, Level.PRODUCT), 1)
    assert store.classwork.levels() == {FIRST.id: Level.TIMES}
    store.classwork.save_level(FIRST.id, Level.TENS)
    tried(store, begin_level(store, Level.MORE), 1)
    assert launch().classwork.levels() == {FIRST.id: Level.TENS}


@pytest.mark.parametrize("alone", [False, True])
def test_a_game_with_a_weaker_partner_leaves_a_childs_level_alone(store, alone):
    partner = store.add_player("bard")
    before = begin_level(store, Level.TIMES, players=(FIRST, ROBOT if alone else partner))
    tried(store, before, 1)
    shared = begin_level(store, Level.ADD_TO_10, players=(FIRST, partner))
    tried(store, shared, 1)
    assert store.classwork.levels()[FIRST.id] is Level.TIMES
    tried(store, shared, 2, seat=1)
    store.delete(shared.id)
    assert store.classwork.levels() == {FIRST.id: Level.TIMES, partner.id: Level.ADD_TO_10}


def test_answers_are_added_up_by_the_local_day(store, data_dir, monkeypatch):
    game = begin_level(store)
    moments = [datetime(2026, 3, 14, 0, 1), datetime(2026, 3, 14, 23, 59), datetime(2026, 3, 15)]
    for step, moment in enumerate([*moments, moments[0]]):
        monkeypatch.setattr(time, "time", moment.timestamp)
        tried(store, game, step, mistakes=step % 2)
    sql(data_dir, "UPDATE answers SET answered_at = 'now' WHERE step = 3")
    asked = Question(Level.SUM, 3, 5)
    assert store.classwork.tallies(FIRST.id, by_day=True) == {
        (date(2026, 3, 14), asked): Tries(2, 1, 3),
        (date(2026, 3, 15), asked): Tries(1, 1, 1),
        (None, asked): Tries(1, 0, 2),
    }
    played = [store.classwork.played_on(date(2026, 3, day)) for day in (13, 14, 15, 16)]
    assert played == [set(), {FIRST.id}, {FIRST.id}, set()]


def test_no_window_undoes_a_try(store, launch, data_dir):
    game, other = begin_level(store), launch()
    tried(store, game, 1, mistakes=2, solved=False)
    tried(other, game, 1, mistakes=0, solved=True)
    before = sql(data_dir, "SELECT * FROM answers")
    for window in (store, other):
        stale = tried(window, game, 1, mistakes=1, solved=False)
        assert window.classwork.answers(game.id) == [stale._replace(mistakes=2, solved=True)]
    assert (sql(data_dir, "SELECT * FROM answers"), total(store)) == (before, Marks(1, 0))


def test_a_game_that_goes_on_in_a_new_row_keeps_its_answers_and_counts_them_once(store, launch):
    game, other = begin_level(store), launch()
    first = tried(store, game, 1)
    other.save(game, advanced(game.setup, 1), gave_up=True)
    moved = store.save(game, advanced(game.setup, 2))
    tried(store, moved, 1)
    second = tried(store, moved, 3, mistakes=1)
    assert moved.id != game.id
    assert (store.classwork.answers(game.id), store.classwork.answers(moved.id)) == (
        [first],
        [first, second],
    )
    assert total(store) == Marks(2, 1)


@pytest.mark.parametrize(
    "wrong",
    [
        {"step": -1},
        {"seat": 2},
        {"seat": -1},
        {"mistakes": -1},
        {"question": Question(Level.PRODUCT, 3, 5)},
        {"question": Question(Level.SUM, 0, 5)},
        {"question": Question(Level.SUM, 3, 11)},
    ],
)
def test_an_answer_that_cannot_exist_is_refused(store, wrong):
    game = begin_level(store)
    with pytest.raises(ValueError, match="cannot"):
        store.classwork.save_answer(
            game, Answer(1, 0, Question(Level.SUM, 3, 5), 0, True)._replace(**wrong)
        )
    assert store.classwork.answers(game.id) == []


def test_progress_is_by_level_and_by_pair_in_either_order(store, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    times, one, two = (begin_level(store, level) for level in (Level.PRODUCT, Level.SUM, Level.SUM))
    tried(store, times, 1, (9, 7), mistakes=1, solved=False)
    tried(store, one, 1, (3, 5), mistakes=3)
    tried(store, one, 2, (2, 2))
    tried(store, one, 3, (10, 1), mistakes=1)
    tried(store, one, 4, (4, 4), solved=False)
    monkeypatch.setattr(time, "time", lambda: 2000.0)
    for step, (pair, mistakes) in enumerate([((5, 3), 1), ((5, 3), 0), ((1, 10), 0), ((6, 7), 1)]):
        tried(store, two, step, pair, mistakes)
    progress = store.classwork.progress(FIRST.id)
    assert list(progress) == [Level.SUM, Level.PRODUCT]
    missed = {Question(Level.PRODUCT, 7, 9): Marks(1, 0)}
    assert progress[Level.PRODUCT] == Progress(1, Marks(1, 0), 1000.0, missed)
    sums = progress[Level.SUM]
    assert (sums.games, sums.total, sums.recent, sums.played_at) == (2, (7, 3), (7, 3), 2000.0)
    assert [pair.ranks for pair in sums.pairs] == [(1, 10), (2, 2), (3, 5), (6, 7)]
    most = [(pair.ranks, marks.missed, marks.asked) for pair, marks in sums.most_missed]
    assert most == [((3, 5), 2, 3), ((6, 7), 1, 1), ((1, 10), 1, 2)]


def test_the_recent_questions_are_the_last_asked_whatever_the_clock_does(store, monkeypatch):
    game = begin_level(store)
    for step in range(RECENT + 10):
        monkeypatch.setattr(time, "time", lambda step=step: 5000.0 - step)
        tried(store, game, step, mistakes=int(step < 13))
    sums = store.classwork.progress(FIRST.id)[Level.SUM]
    assert (sums.total, sums.recent) == (Marks(RECENT + 10, RECENT - 3), Marks(RECENT, RECENT - 3))


def test_each_answer_is_in_the_progress_of_its_own_seat_and_a_guest_has_none(store):
    second = store.add_player("bard")
    shared = begin_level(store, players=(FIRST, second))
    tried(store, shared, 1, seat=0), tried(store, shared, 2, mistakes=1, seat=1)
    visit = begin_level(store, players=(Player("king"), FIRST))
    guests = tried(store, visit, 1)
    assert (total(store), total(store, second)) == (Marks(1, 1), Marks(1, 0))
    assert (store.classwork.answers(visit.id), store.classwork.progress(None)) == ([guests], {})


def test_deleting_a_game_keeps_the_progress_and_erasing_does_not(store, data_dir):
    game = begin_level(store, players=(FIRST, Player("king")))
    tried(store, game, 1), tried(store, game, 2, seat=1)
    before = store.classwork.progress(FIRST.id)
    store.delete(game.id)
    assert (store.classwork.progress(FIRST.id), sql(data_dir, "SELECT step FROM answers")) == (
        before,
        [(1,)],
    )
    store.erase_games()
    assert (store.classwork.progress(FIRST.id), sql(data_dir, "SELECT * FROM answers")) == ({}, [])


def test_removing_a_player_removes_their_progress_and_leaves_a_guests_answers(store, launch):
    second = store.add_player("bard")
    kept, deleted = (begin_level(store, players=(FIRST, second)) for _ in range(2))
    given = [tried(store, kept, 1), tried(store, kept, 2, seat=1)]
    tried(store, deleted, 1, seat=1)
    store.delete(deleted.id)
    launch().remove_player(second.id)
    given.append(tried(store, kept, 3, seat=1))
    assert (store.classwork.progress(second.id), total(store)) == ({}, Marks(1, 1))
    assert (store.classwork.answers(kept.id), store.classwork.answers(deleted.id)) == (given, [])
    assert store.last_played().seating == Seating((FIRST, Player("bard")))


@pytest.mark.parametrize(
    "damage",
    [
        "level = 'roots'",
        "level = NULL",
        "first = 0",
        "second = 11",
        "second = 'five'",
        "first = CAST(x'ff' AS TEXT)",
        "mistakes = -1",
        "mistakes = NULL",
        "solved = 2",
    ],
)
def test_a_damaged_answer_is_skipped_kept_and_told_of_once(store, launch, data_dir, damage):
    game = begin_level(store)
    sound = tried(store, game, 1)
    tried(store, game, 2)
    sql(data_dir, f"UPDATE answers SET {damage} WHERE step = 2")
    for window, notices in ((store, 1), (launch(), 0)):
        (sums,) = window.classwork.progress(FIRST.id).values()
        assert (sums.total, sums.recent, window.classwork.answers(game.id)) == (
            (1, 1),
            (1, 1),
            [sound],
        )
        assert len(window.take_notices()) == notices
    assert sql(data_dir, "SELECT count(*) FROM answers") == [(2,)]
    again = tried(store, game, 2, mistakes=1)
    assert (store.classwork.answers(game.id), total(store)) == ([sound, again], Marks(2, 1))


@pytest.mark.parametrize("damage", ["NULL", "'noon'", "1e300", "-1"])
def test_a_damaged_time_costs_only_the_date(store, data_dir, damage):
    tried(store, begin_level(store, players=(FIRST, ROBOT)), 1)
    sql(data_dir, f"UPDATE answers SET answered_at = {damage}")
    sums = store.classwork.progress(FIRST.id)[Level.SUM]
    assert (sums.total, sums.played_at) == (Marks(1, 1), None)
