"""The way into a game, counted in clicks."""

from dataclasses import replace

import pytest

from tests.storage.helpers import sql
from tests.ui.driver import typed_game
from war import PRESETS, Rules
from war.core.seating import COMPUTERS, MOST_PLAYERS
from war.core.setup import Setup
from war.ui.menus import logo


def names(game):
    return [player.name or player.portrait for player in game.in_play.seating.players]


def ids(game):
    return [control.id for control in game.app.compose().controls]


def family_game(game):
    """Three named players, ten minutes, and rules with jokers under a name of their own."""
    game.press("together", "edit:0")
    game.type("Ann")
    game.press("done", "edit:1")
    game.type("Bo")
    game.press("done", "add-seat", "new-player")
    game.type("Cy")
    game.press("done", "preset:classic", "house-rules", "jokers:2", "name")
    game.type("Nana's War")
    game.press("keep", "minutes:10", "deal")


def is_the_family_game(game):
    saved = game.in_play.saved
    wanted = (["Ann", "Bo", "Cy"], Rules(seats=3, jokers=2), 10)
    return (names(game), saved.setup.rules, saved.minutes) == wanted


def test_a_first_card_takes_two_clicks(start):
    game = start()
    game.click((20, 300))
    game.click((20, 300))
    assert (game.clicks, game.history.steps, game.history.setup.rules) == (2, 1, Rules())


def test_a_new_family_game_under_rules_of_its_own_takes_fifteen_clicks(start):
    game = start()
    family_game(game)
    assert is_the_family_game(game) and game.clicks == 15
    assert "Nana's War" in game.words
    game.key("escape", "h")
    assert "Nana's War" in game.words


@pytest.mark.slow
def test_last_nights_family_game_takes_two_clicks_even_after_a_game_alone(start):
    game = start()
    family_game(game)
    game.navigator.home()
    game.press("computer", f"player:{game.store.players()[2].id}", "preset:quick", "deal")
    game.finish()
    game = start()
    game.press("together", "deal")
    assert is_the_family_game(game) and game.clicks == 2
    game.navigator.home()
    game.press("computer", "deal")
    assert (names(game), game.history.setup.rules) == (["Cy", "robot-1"], PRESETS["quick"])


def test_enter_deals_the_last_game_and_not_one_that_was_only_looked_at(start):
    game = start()
    game.press("together", "preset:pick-a-card", "back")
    game.key("enter")
    assert (names(game), game.history.setup.rules) == (["knight", "robot-1"], Rules())
    game.navigator.home()
    game.press("together", "deal")
    assert game.history.setup.rules == PRESETS["pick-a-card"]


def test_a_double_click_on_a_door_chooses_nothing_behind_it(start):
    game = start()
    game.press("together", "preset:classic")
    quick = game.middle_of("preset:quick")
    game.press("back")
    game.click(quick)
    game.click(quick)
    assert (game.screen, game.scene.plan.rules) == ("SetUp", Rules())
    game.wait(0.5)
    game.click(quick)
    assert game.scene.plan.rules == PRESETS["quick"]


def test_anyone_in_a_class_can_play_the_computer(start):
    game = start()
    for _ in range(MOST_PLAYERS - 1):
        last = game.app.household.add()
    game.press("computer")
    assert sum(each.startswith("player:") for each in ids(game)) < 10
    game.press("someone-else", f"player:{last.id}", "seat:1", "computer:robot-3", "deal")
    assert game.in_play.seating.players == (last, COMPUTERS[2])


def test_no_seat_can_be_changed_so_that_a_game_leaves_its_door(start):
    game = start()
    game.press("together", "seat:1")
    assert not {"remove-seat", "computer:robot-1"} & set(ids(game))
    game.press("back", "back", "computer", "seat:1")
    assert not {"remove-seat", "new-player", "player:1"} & set(ids(game))


def test_a_door_passes_over_someone_who_has_left(start):
    game = start()
    family_game(game)
    game.navigator.home()
    game.press("computer", "deal")
    game.app.household.remove(game.store.players()[1])
    game.navigator.home()
    game.press("together", "deal")
    assert (names(game), game.in_play.saved.minutes) == (["Ann", "Cy"], 10)


@pytest.mark.parametrize("text", ["'rubbish'", "x'ff'", "NULL", "'robot-1 robot-2|x|5'"])
def test_a_door_whose_answers_cannot_be_read_starts_afresh(start, data_dir, text):
    start().close()
    sql(data_dir, f"INSERT INTO settings VALUES ('door together', {text})")
    game = start()
    game.press("together", "deal")
    assert (names(game), game.history.setup.rules) == (["knight", "princess"], PRESETS["quick"])


def test_the_deck_shuffles_and_what_it_holds_is_dealt(start):
    game = start()
    before = game.scene.about.setup
    game.press("shuffle")
    shuffled = game.scene.about.setup
    assert shuffled != before
    game.press("deal")
    assert game.history.setup == shuffled


def test_the_title_breathes_and_then_rests(start):
    game = start()
    game.wait(3)
    before = game.app.compose().sprites
    game.wait(0.5)
    assert game.app.compose().sprites != before
    game.wait(logo.BREATHING)
    assert not game.scene.update(0.1)


def test_a_game_left_for_the_title_is_one_click_away(start):
    game = start(setup=Setup(Rules(), 1))
    game.key("enter")
    game.press("menu", "title", "resume")
    assert (game.screen, game.history.steps) == ("Table", 1)
    game.finish()
    game.navigator.home()
    assert "resume" not in ids(game)


def test_the_menu_never_has_more_than_eight_entries(start):
    game = start()

    def entries():
        game.key("escape")
        found = ids(game)
        game.key("escape")
        assert len(set(found) - {"back", "quit"}) <= 8
        return set(found)

    assert "quit" in entries()
    game.deal(Setup(replace(Rules(), limit=3), 1), dealt=True)
    game.key("enter")
    assert {"rewind", "end", "title"} <= entries()
    game.finish()
    assert {"title", "quit"} <= entries()


def test_end_the_game_holds_the_four_ways_and_enter_takes_none(start):
    game = start(setup=typed_game("KC 2C 9C", "QD 3D 4D"))
    game.key("enter", "escape", "e")
    assert ids(game) == ["back", "call-time", "skip", "again", "give-up"]
    game.key("enter")
    assert (game.screen, game.in_play.over) == ("Menu", False)
    game.press("end", "again")
    assert (game.history.steps, game.store.count()) == (0, 2)
    game.press("menu", "end", "give-up")
    assert game.in_play.gave_up
