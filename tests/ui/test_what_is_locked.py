"""Which game the lock keeps, now and after a relaunch."""

import pytest

from war import PRESETS, Rules
from war.core.number_games import Level
from war.core.setup import Setup


def take_turns(game):
    game.navigator.home()
    game.press("number-games", "class", "turns", "agree")


def test_a_level_that_was_only_looked_at_is_not_what_a_class_opens_to(start):
    game = start()
    game.app.household.add()
    game.press("number-games", "deal")
    take_turns(game)
    assert start().screen == "WhoIsNext"


def test_a_pupil_finds_their_own_game_again_by_their_face(start):
    game = start()
    other = game.app.household.add()
    take_turns(game)
    game.wait(2)
    game.press("player:1")
    game.key("enter")
    game.until(lambda: game.scene.pacer.asking)
    left = game.in_play.saved.id
    for player, resumed in ((other.id, False), (1, True)):
        game = start()
        game.wait(2)
        game.press(f"player:{player}")
        assert (game.in_play.saved.id == left, game.history.steps) == (resumed, resumed)


@pytest.mark.parametrize("finished", [False, True])
def test_from_the_title_the_lock_names_and_locks_the_game_last_played(start, finished):
    game = start()
    game.deal(Setup(Level.ADD_TO_10.rules, 1), people=2, level=Level.ADD_TO_10)
    left = game.in_play.saved
    if finished:
        game.finish()
    game.navigator.home()
    game.key("escape", "k")
    assert "The game is Adding to 10. Players: Knight, Princess." in game.words
    game.press("agree")
    locked = game.in_play.saved
    assert (game.screen, locked.level, locked.seating) == ("Table", left.level, left.seating)
    assert (locked.id == left.id) != finished


def test_with_no_game_yet_it_is_the_one_that_is_set_up(start):
    game = start(rules=PRESETS["short"])
    game.key("escape", "k")
    assert "The game is Short. Players: Knight, Tock." in game.words
    game.press("agree")
    assert game.history.setup.rules == PRESETS["short"]


def test_a_locked_relaunch_deals_another_game_with_the_same_finish_line(start):
    game = start()
    game.deal(Setup(Rules(), 2), minutes=5)
    game.finish()
    game = start(child_lock=True)
    assert (game.history.steps, game.in_play.saved.minutes) == (0, 5)


def test_piles_too_short_for_a_game_of_pairs_are_refused_by_name(start, tmp_path):
    game = start()
    game.deal(Setup(Level.ADD_TO_10.rules, 1), level=Level.ADD_TO_10)
    (path := tmp_path / "short.txt").write_text("AH\nAS")
    game.drop(path)
    assert "each pile needs at least two" in game.words
