"""Players, who sits where, and named rules."""

import pytest

from tests.storage.helpers import (
    FIRST,
    QUICK,
    ROBOT,
    ROBOT_2,
    advanced,
    begin,
    classic,
    counted,
    play,
    sql,
    wins_among,
)
from war import Rules
from war.core.seating import COLOURS, PORTRAITS, Player, Seating
from war.core.setup import Setup
from war.storage import MOST_NAMED_RULES, Records, Settings

GUEST = Player("wizard")


def test_a_new_store_has_a_first_player_against_a_computer(store):
    assert (store.players(), store.seating()) == ([FIRST], Seating((FIRST, ROBOT)))
    assert (store.named_rules(), store.records(1), store.settings().panel) == ({}, Records(), False)


def test_players_keep_the_order_added_up_to_the_most(store, launch):
    faces = [(portrait, colour) for colour in range(COLOURS) for portrait in PORTRAITS]
    added = [store.add_player(*face) for face in faces[1:]]
    with pytest.raises(ValueError, match="at most 40"):
        store.add_player("wizard")
    store.remove_player(added.pop(2).id)
    added.append(store.add_player("wizard"))
    added[0] = added[0]._replace(portrait="king", name="Jo")
    store.save_player(added[0])
    assert launch().players() == [FIRST, *added]


def test_removing_the_last_player_leaves_a_new_one_with_nothing_of_theirs(store):
    play(store, Setup(QUICK, 1))
    store.remove_player(1)
    store.save_player(FIRST._replace(name="Gone"))
    (new,) = store.players()
    assert new.id not in (None, 1)
    assert (new.portrait, new.name, store.seating()) == ("knight", "", Seating((new, ROBOT)))
    assert store.records(new.id) == store.records(1) == Records()
    assert store.last_played().seating == Seating((Player("knight"), ROBOT))


def test_games_show_todays_names_and_portraits(store):
    game = begin(store, classic(1), GUEST, FIRST)
    store.save_player(changed := Player("queen", 1, "Zoë"))
    assert store.last_played().seating == Seating((GUEST, changed))
    store.save(game, advanced(game.setup, 1))
    assert store.last_played().seating == Seating((GUEST, changed))


def test_a_removed_player_leaves_a_guest_and_no_records_or_scores(store, data_dir):
    jo = store.add_player("bard")._replace(name="Jo")
    store.save_player(jo)
    play(store, Setup(QUICK, 1), players=(FIRST, jo))
    left = play(store, Setup(QUICK, 2), steps=1, players=(FIRST, jo))
    store.remove_player(jo.id)
    store.save(left, advanced(left.setup))
    assert [game.seating for game in store.games(0, 9)] == [Seating((FIRST, Player("bard")))] * 2
    assert (sum(counted(store)), store.records(jo.id)) == (2, Records())
    assert sql(data_dir, "SELECT DISTINCT player FROM results") == [(1,)]
    store.save_player(FIRST._replace(portrait="bard"))
    assert store.last_played().seating == Seating((Player("bard", 1), Player("knight")))


def test_a_removed_players_seat_goes_to_a_computer_unless_no_person_is_left(store, launch):
    jo, kim = store.add_player("bard"), store.add_player("queen")
    store.save_seating(Seating((ROBOT, jo, kim)))
    assert launch().seating() == Seating((ROBOT, jo, kim))
    store.remove_player(kim.id)
    assert store.seating() == Seating((ROBOT, jo, ROBOT_2))
    store.remove_player(jo.id)
    assert store.seating() == Seating((ROBOT, FIRST, ROBOT_2))
    store.save_seating(Seating((jo, GUEST)))
    assert store.seating() == Seating((ROBOT, GUEST))


@pytest.mark.parametrize(
    "players",
    [(FIRST,), (FIRST, *[GUEST] * 4), (FIRST, FIRST), (FIRST, Player("cat")), (ROBOT, ROBOT_2)],
)
def test_an_impossible_seating_is_refused(store, players):
    with pytest.raises(ValueError, match=r"seat|person"):
        store.save_seating(Seating(players))
    assert store.seating() == Seating((FIRST, ROBOT))


def test_a_game_needs_one_player_for_each_seat_and_a_player_a_persons_portrait(store):
    with pytest.raises(ValueError, match="two seats"):
        begin(store, classic(1), FIRST, FIRST)
    with pytest.raises(ValueError, match="portrait"):
        store.add_player("robot-1")
    assert (store.count(), store.players()) == (0, [FIRST])
    assert begin(store, classic(1), FIRST, ROBOT, GUEST).setup.rules.seats == 3


def test_named_rules_keep_their_order_and_the_same_name_replaces(store, launch):
    names = ["007", "Zoë", "none", "%s'"]
    assert len(names) == MOST_NAMED_RULES
    for name in names:
        store.keep_rules(name, QUICK)
    store.keep_rules("Zoe\u0308\n", jokers := Rules(jokers=2, ranks=(1, 13)))
    with pytest.raises(ValueError, match="at most 4"):
        store.keep_rules("Fifth", QUICK)
    store.forget_rules("none")
    with pytest.raises(ValueError, match="without a name"):
        store.keep_rules(" \0", QUICK)
    store.keep_rules("1e5", QUICK)
    kept = [("007", QUICK), ("Zoë", jokers), ("%s'", QUICK), ("1e5", QUICK)]
    assert list(launch().named_rules().items()) == kept


def test_erasing_leaves_the_household(store):
    jo = store.add_player("bard")
    store.keep_rules("Ours", QUICK)
    store.save_seating(Seating((jo, FIRST)))
    store.save_settings(volume=1)
    play(store, Setup(QUICK, 1), players=(jo, FIRST))
    store.erase_games()
    assert (wins_among(store, jo, FIRST), store.count()) == ((0, 0), 0)
    assert store.records(jo.id) == Records()
    assert (store.players(), store.seating()) == ([FIRST, jo], Seating((jo, FIRST)))
    assert (store.named_rules(), store.settings()) == ({"Ours": QUICK}, Settings(volume=1))


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE players SET portrait = 'dragon'",
        "UPDATE players SET name = x'ff'",
        "INSERT INTO settings VALUES ('seating', 'robot-1 robot-2')",
        "INSERT INTO named_rules (name, rules) VALUES ('Later', 'later=on')",
    ],
)
def test_what_cannot_be_read_is_kept_and_mentioned_once(store, launch, data_dir, damage):
    sql(data_dir, damage)
    for window, notices in ((store, 1), (launch(), 0)):
        assert (window.players(), window.seating()) == ([FIRST], Seating((FIRST, ROBOT)))
        assert (window.named_rules(), len(window.take_notices())) == ({}, notices)


@pytest.mark.parametrize("damage", ["DELETE FROM players", "DROP TABLE players"])
def test_players_whose_rows_are_lost_keep_their_records(store, launch, data_dir, damage):
    jo = store.add_player("bard")
    play(store, Setup(QUICK, 2), players=(FIRST, jo))
    store.close()
    sql(data_dir, damage)
    later = launch()
    assert [player.id for player in later.players()] == [1, jo.id]
    assert (counted(later, jo), wins_among(later, jo, FIRST)) == ((1, 0, 0), (1, 0))


def test_a_rescue_keeps_the_household_and_brings_nobody_back(store, launch, data_dir):
    household = [store.add_player("bard"), store.add_player("queen")]
    store.remove_player(1)
    store.keep_rules("Ours", QUICK)
    store.close()
    sql(data_dir, "PRAGMA user_version = -1")
    later = launch()
    assert (later.players(), later.named_rules()) == (household, {"Ours": QUICK})
    assert later.settings() == Settings()
