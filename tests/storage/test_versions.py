"""Stores from earlier and later releases."""

import pytest

from tests.storage.helpers import (
    QUICK,
    ROBOT,
    ROBOT_2,
    advanced,
    child,
    classic,
    contents,
    copy_fixture,
    counted,
    facts,
    play,
    sql,
    wins_among,
)
from war import PRESETS, Rules, Seat, parse_hands
from war.core.cards import JOKERS, Card
from war.core.history import History
from war.core.match import Match, MatchScore
from war.core.number_games import Level, Question
from war.core.seating import Player, Seating
from war.core.setup import Setup
from war.storage import Records, Settings, schema
from war.storage.answers import Answer
from war.storage.plans import Plan
from war.storage.progress import Marks
from war.storage.pupils import Listed
from war.storage.puzzles import Star

HOUSE = Rules(face_down=2, pickup="shuffled", short="draw", limit=None, ranks=(2, 6))
FAMILY = Rules(
    seats=4, fight="all", pickup="side-pile", jokers=2, ranks=(1, 13), underdog=True, wars_to_win=3
)
NEWER = f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}"


@pytest.fixture
def version_1(data_dir):
    copy_fixture(1, data_dir)


def test_version_1_opens_with_all_that_it_holds(version_1, launch):
    store = launch()
    assert store.settings() == Settings(
        HOUSE, "2", 35, True, "crimson", "blue", True, True, False, False, (1024, 700), True
    )
    zoe = Player("knight", 1, "Zoë")
    assert (store.players(), store.named_rules()) == ([zoe], {})
    assert {game.seating for game in store.games(0, 10)} == {Seating((zoe, ROBOT))}
    assert wins_among(store, zoe, ROBOT) == (1, 3)
    hands = Setup(PRESETS["classic"], hands=parse_hands("9C 2C 3C 4C KC\n9D 5C 6C 7C JC"))
    assert [facts(game) for game in store.games(0, 10)] == [
        (classic(77), (3, 1, 1, (26, 26)), (False, None, False)),
        (hands, (5, 1, 1, (10, 0)), (True, Seat.PLAYER, False)),
        (Setup(HOUSE, 4294967295), (11, 6, 2, (18, 2)), (True, None, False)),
        (Setup(QUICK, 2), (3, 3, 0, (23, 29)), (True, Seat.COMPUTER, False)),
        (classic(2), (66, 38, 7, (52, 0)), (True, Seat.PLAYER, False)),
        (classic(50), (12, 8, 1, (18, 34)), (True, Seat.COMPUTER, True)),
        (classic(1), (244, 188, 14, (0, 52)), (True, Seat.COMPUTER, False)),
    ]
    for game in store.games(0, 10):
        state = History(game.setup, game.steps).state
        assert (state.rounds, state.wars, state.counts) == (game.rounds, game.wars, game.counts)
    assert store.records(1) == Records(1, 3, 1, 1, 188, 18, 23, beat_tock=True)
    assert (store.count(), store.saving, store.take_notices()) == (7, True, [])


def test_version_1_can_be_played_on_and_knows_what_it_counted(version_1, launch):
    store = launch()
    game = store.last_played()
    assert store.save(game, advanced(game.setup)).id == game.id
    play(store, classic(1))
    assert (store.count(), sum(counted(store))) == (8, 6)


def test_version_2_opens_with_all_that_it_holds(launch, data_dir):
    copy_fixture(2, data_dir)
    store = launch()
    zoe, li, bond = store.players()
    assert (zoe, li, bond) == (
        Player("knight", 1, "Zoë"),
        Player("archer", 20109057171283, "李雷"),
        Player("scholar", 67996797629091, "007"),
    )
    assert store.settings() == Settings(FAMILY, volume=35, felt="wine")
    assert store.seating() == Seating((li, zoe, Player("wizard"), ROBOT))
    named = [("Sunday", FAMILY), ("007", Rules(face_down=0, limit=25))]
    assert list(store.named_rules().items()) == named

    red, black = JOKERS
    piles = ((black, Card(1, "C")), (red, Card(2, "C")), (Card(1, "D"),), (Card(3, "C"),))
    games = store.games(2, 10)
    assert {game.level for game in games} == {None}
    assert [facts(game) for game in games] == [
        (classic(77), (2, 1, 1, (26, 26)), (False, None, False)),
        (Setup(FAMILY, hands=piles), (1, 1, 1, (2, 2, 1, 1)), (False, None, False)),
        (Setup(Rules(seats=3), 6), (10, 10, 0, (16, 23, 13)), (True, 1, False)),
        (Setup(Rules(seats=3), 5), (12, 12, 0, (27, 14, 11)), (True, 0, True)),
        (Setup(FAMILY, 4), (95, 71, 6, (14, 1, 39, 0)), (True, 2, False)),
        (classic(3), (216, 172, 11, (52, 0)), (True, 0, False)),
        (classic(2), (66, 38, 7, (52, 0)), (True, 0, False)),
        (classic(1), (244, 188, 14, (0, 52)), (True, 1, False)),
    ]
    assert [game.setup.deal for game in games if game.time_called] == [77, 6]
    assert [game.seating.players for game in games] == [
        (zoe, li),
        (zoe, li, bond, ROBOT),
        (zoe, li, bond),
        (ROBOT, bond, ROBOT_2),
        (zoe, li, Player("wizard"), ROBOT),
        (Player("king"), zoe),
        (li, zoe),
        (zoe, ROBOT),
    ]
    for game in games:
        state = History(game.setup, game.steps).state
        assert (state.rounds, state.wars, state.counts) == (game.rounds, game.wars, game.counts)

    assert [counted(store, each) for each in (zoe, bond)] == [(0, 5, 0), (0, 2, 0)]
    assert store.records(li.id) == Records(2, 1, 0, 2, 71, 20, 18, together=True)
    assert (wins_among(store, zoe, li), wins_among(store, zoe, li, bond)) == ((0, 1), (0, 1, 0))
    assert (store.count(), store.saving, store.take_notices()) == (10, True, [])


def test_version_2_opens_with_its_number_games(launch, data_dir):
    copy_fixture(2, data_dir)
    store = launch()
    zoe, li, bond = store.players()
    sums, more = store.games(0, 2)
    assert [(game.level, game.seating.players, *facts(game)) for game in (sums, more)] == [
        (
            Level.MORE,
            (zoe, li),
            Setup(Level.SUM.rules, 1),
            (3, 3, 0, (19, 21)),
            (False, None, False),
        ),
        (
            Level.MORE_TO_5,
            (Player("king"), bond),
            Setup(Level.MORE_TO_5.rules, 2),
            (21, 21, 0, (11, 9)),
            (True, 0, False),
        ),
    ]
    assert store.classwork.answers(sums.id) + store.classwork.answers(more.id) == [
        Answer(1, 0, Question(Level.SUM, 4, 8), 0, True),
        Answer(2, 1, Question(Level.SUM, 8, 10), 2, True),
        Answer(1, 0, Question(Level.MORE_TO_5, 4, 1), 0, True),
        Answer(2, 1, Question(Level.MORE_TO_5, 3, 2), 1, True),
    ]
    assert [
        {level: progress.total for level, progress in store.classwork.progress(each.id).items()}
        for each in (zoe, li, bond)
    ] == [{Level.SUM: Marks(2, 1)}, {Level.SUM: Marks(1, 0)}, {Level.MORE_TO_5: Marks(1, 0)}]
    assert store.take_notices() == []


def test_version_2_can_be_played_on_and_knows_what_it_counted(launch, data_dir):
    copy_fixture(2, data_dir)
    store = launch()
    zoe, li, _bond = store.players()
    waiting, from_hands = store.games(2, 2)
    ended = store.save(waiting, advanced(waiting.setup, 5))
    assert (ended.id, ended.finished, ended.time_called) == (waiting.id, True, True)
    assert store.save(from_hands, advanced(from_hands.setup)).id == from_hands.id
    play(store, classic(2), players=(zoe, li))
    assert (store.count(), sum(counted(store)), sum(wins_among(store, zoe, li))) == (11, 6, 2)


def test_version_3_opens_with_its_choices_and_answers(launch, data_dir):
    copy_fixture(3, data_dir)
    store = launch()
    zoe = Player("knight", 1, "Zoë")
    picking, sums, won = store.games(0, 10)
    assert (store.players(), store.classwork.levels()) == ([zoe], {zoe.id: Level.ADD_TO_20})
    assert store.settings() == Settings(felt="wine")
    assert [facts(game) for game in (picking, sums, won)] == [
        (
            Setup(Rules(face_down=1, pickup="score-pile", choose=3), 2),
            (3, 2, 0, (25, 27)),
            (False, None, False),
        ),
        (Setup(Level.SUM.rules, 1), (1, 1, 0, (19, 21)), (False, None, False)),
        (classic(2), (66, 38, 7, (52, 0)), (True, 0, False)),
    ]
    assert (picking.choices, picking.seating.players) == ((2, 1, 0), (zoe, ROBOT_2))
    assert {(game.minutes, game.seconds) for game in (picking, sums, won)} == {(0, 0)}
    assert store.classwork.answers(sums.id) == [Answer(1, 0, Question(Level.SUM, 4, 8), 1, True)]
    assert (counted(store), store.take_notices()) == ((1, 0, 0), [])


def test_version_4_opens_with_its_finish_line_and_its_class(launch, data_dir):
    copy_fixture(4, data_dir)
    store = launch()
    zoe, li = Player("knight", 1, "Zoë"), Player("knight", 77922330199178, "李雷", colour=1)
    family = Plan(Seating((zoe, li, ROBOT)), Rules(seats=3, jokers=2), 10)
    assert store.players() == [zoe, li]
    assert store.classwork.levels() == {zoe.id: Level.ADD_TO_20, li.id: Level.FRACTIONS}
    plan = store.plan("together")
    assert plan._replace(seating=family.seating) == family
    assert [player.id for player in plan.seating.players] == [zoe.id, li.id, ROBOT.id]
    sums, timed = store.games(0, 10)
    assert facts(timed) == (Setup(family.rules, 5), (12, 8, 1, (29, 15, 10)), (False, None, False))
    assert (timed.seating, timed.minutes, timed.seconds) == (family.seating, 10, 95)
    assert store.classwork.answers(sums.id) == [
        Answer(1, 0, Question(Level.ADD_TO_20, 4, 8), 0, True),
        Answer(1, 1, Question(Level.ADD_TO_20, 8, 10), 2, True, 1),
        Answer(1, 0, Question(Level.ADD_TO_20, 4, 8, (8, 10)), 1, False, 2),
    ]
    assert store.take_notices() == []


def test_version_5_opens_with_its_match_its_puzzles_and_its_pupils(launch, data_dir):
    copy_fixture(5, data_dir)
    store = launch()
    zoe, li, ada, ben, chloe = store.players()
    assert (zoe.name, li.name) == ("Zoë", "李雷")
    assert store.classwork.pupils() == {each.id: Listed(each.name) for each in (ada, ben, chloe)}
    assert store.classwork.progress(ben.id)[Level.ADD_TO_20].total == Marks(10, 6)
    assert store.classwork.answers(80378452754563)[6].wrong == ("19", "19")
    assert store.puzzles(zoe.id) == ({"1-1": Star.GOLD, "3-1": Star.SILVER}, {"3-1": 3})
    second, first, picked, silver, gold = store.games(0, 10)
    scores = (
        MatchScore(1, 22, 8, 1, 22),
        MatchScore(0, 18, 0, 2, 18),
        MatchScore(0, 12, 0, 2, 12),
    )
    assert (first.match, second.match) == (Match(3), Match(3, 1, 0, scores))
    assert (store.last_played(), wins_among(store, zoe, li, ROBOT)) == (second, (1, 0, 0))
    assert (picked.setup.rules, picked.aided) == (PRESETS["pick-a-card"], {0})
    assert History(picked.setup, picked.steps, picked.choices).state.scores == picked.scores
    assert (picked.scores, silver.level, gold.level) == ((12, 2), "puzzle:3-1", "puzzle:1-1")
    assert store.take_notices() == []


def test_migrations_run_once_and_in_order(version_1, launch, data_dir, monkeypatch):
    added = [("CREATE TABLE later (x)",), ("INSERT INTO later VALUES (1)",)]
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + added)
    assert launch().count() == launch().count() == 7
    assert sql(data_dir, "SELECT x FROM later") == [(1,)]
    assert sql(data_dir, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


@pytest.mark.parametrize("crashed", [False, True])
def test_a_newer_store_is_left_byte_for_byte(version_1, launch, data_dir, crashed):
    if crashed:
        with child("crash_after", data_dir, NEWER):
            pass
    else:
        sql(data_dir, NEWER)
    before = contents(data_dir)
    assert len(before) == (2 if crashed else 1)

    store = launch()
    (notice,) = store.take_notices()
    assert "newer version" in notice
    assert (store.saving, store.count(), store.settings()) == (False, 0, Settings())
    store.erase_games()
    store.save_settings(volume=1)
    game = play(store, classic(1))
    assert (store.last_played(), store.settings().volume, sum(counted(store))) == (game, 1, 1)
    store.close()
    assert contents(data_dir) == before


def test_writing_stops_when_a_newer_release_takes_over(store, data_dir):
    store.save_settings(felt="wine")
    settings, game = store.settings(), play(store, classic(1), steps=5)
    sql(data_dir, NEWER)
    game = store.save(game, advanced(game.setup, 6))
    assert (store.saving, store.last_played(), store.settings()) == (False, game, settings)
    assert "newer version" in store.take_notices()[0]
    assert sql(data_dir, "SELECT steps FROM games") == [(5,)]
