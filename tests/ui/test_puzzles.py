"""The puzzles in the window."""

import random

import pytest

from tests.ui.test_warning import disk as disk
from tests.ui.tour_picking import PICK, at_rest, solve
from war.storage.puzzles import Star
from war.ui.actions import Command
from war.ui.games.pick.puzzles import ALL, Puzzle
from war.ui.play.medals import Medal, shelf_of

FIRST = ALL[0]


def begin(game, puzzle=FIRST):
    game.navigator.play(puzzle.plan(game.app.household.players[0]))
    at_rest(game)
    return game


def star(game, puzzle=FIRST):
    return game.store.puzzles(1).stars.get(puzzle.name, Star.NONE)


def hint(game):
    game.key("h")
    game.wait(0.6)


@pytest.mark.parametrize("answer", ["enter", "escape"])
def test_the_first_game_offers_the_first_puzzle_once(start, answer):
    game = start(rules=PICK)
    game.key("enter")
    assert game.screen == "FirstPuzzle"
    game.key(answer)
    assert (game.screen, game.in_play.plan.level) == ("Table", {"enter": "puzzle:1-1"}.get(answer))
    game = start()
    game.open("Title")
    game.key("enter")
    assert (game.screen, game.history.setup.rules) == ("Table", PICK)


def test_a_puzzle_is_reached_from_the_door_and_counts_in_no_records(start):
    game = start()
    game.press("computer", "preset:pick-a-card", "puzzles", "puzzle:6-5")
    solve(game)
    assert (star(game, ALL[-1]), game.store.records(1).wins) == (Star.GOLD, 0)
    game.key("enter")
    assert game.in_play.plan.level == "puzzle:1-1"


@pytest.mark.parametrize("then", ["on", "again", "relaunch", "relaunch and again"])
def test_a_hint_makes_it_silver_whatever_comes_next(start, then):
    game = begin(start())
    hint(game)
    if "relaunch" in then:
        game = start()
    if "again" in then:
        game.key("t")
    solve(game)
    assert star(game) is Star.SILVER and "solve 3 other puzzles" in game.words


def test_gold_can_be_had_after_three_other_puzzles(start):
    game = start()
    solve(begin(game), hints=True)
    for puzzle in (*ALL[1:3], ALL[5], FIRST):
        assert star(game) is Star.SILVER
        solve(begin(game, puzzle))
    assert star(game) is Star.GOLD


def test_nothing_but_the_player_s_own_picks_earns_gold(start):
    game = begin(start(helped=frozenset("1")))
    game.key("space", "space")
    game.wait(2)
    assert (game.history.steps, game.scene.variant.advice) == (0, None)
    game.key("ctrl+e", "y")
    game.until(lambda: game.screen == "PuzzleEnding")
    assert star(game) is not Star.GOLD
    solve(begin(game))
    assert star(game) is Star.SILVER


def test_calling_time_on_a_lead_solves_nothing(start):
    game = begin(start(), Puzzle(2, 1))
    game.key("2")
    game.until(lambda: game.history.steps == 2)
    game.key("escape", "e", "c")
    game.until(lambda: game.screen == "PuzzleEnding")
    assert game.in_play.winner == 0 and star(game, Puzzle(2, 1)) is Star.NONE


def test_a_hint_says_when_it_is_lost_and_one_click_starts_again(start, voice):
    game = begin(start(speech=True))
    game.key("3")
    at_rest(game)
    hint(game)
    assert "This can no longer be won" in game.words
    assert voice.take().endswith("This can no longer be won. Press T for: Try again.")
    game.press("again")
    assert (game.history.steps, game.store.count()) == (0, 1)


def test_by_ear_the_opponent_s_answers_and_the_face_down_cards_are_told(start, voice):
    game = begin(start(speech=True), Puzzle(5, 1))
    assert "If you play 3, Cog plays 4. If you play 5, Cog plays 10." in voice.take()
    begin(game, Puzzle(3, 2))
    said = voice.take()
    assert "Tock always plays the first card" in said and "ends level" not in said
    assert "A war lays your 8 face down, and the 10 of Tock." in said
    game.key("2")
    at_rest(game)
    game.key("enter")
    assert [row[1].card.rank for row in game.history.state.table] == [8, 10]


def test_under_the_lock_puzzles_are_hinted_chosen_and_come_back_after_a_relaunch(start):
    game = begin(start(child_lock=True))
    hint(game)
    game.press("again")
    solve(game)
    assert star(game) is Star.SILVER
    game.key("p")
    game.press("back", "puzzles", "puzzle:2-1")
    solve(game)
    game = start()
    assert (game.history.setup.hands, game.history.steps) == (ALL[5].plan(None).hands, 0)


def test_with_a_full_disk_a_hint_and_a_star_are_kept_until_there_is_room(start, disk):
    game = begin(start(child_lock=True))
    disk.full = True
    hint(game)
    game.key("t")
    solve(game)
    assert star(game) is Star.SILVER and not game.store.saving
    disk.full = False
    assert star(start()) is Star.SILVER


def test_a_pad_reaches_the_hint_and_plays_its_card(start):
    game = begin(start())
    for command in (Command.CONFIRM, Command.UP, Command.CONFIRM, *[Command.CONFIRM] * 2):
        game.app.do(game.app.ready().from_pad(0, command))
        game.wait(0.5)
    assert str(game.history.taken(1).played[0].card).startswith("2")


def test_the_thirtieth_gold_brings_the_medal(start):
    game = start()
    for puzzle in ALL[1:]:
        game.store.note_puzzle(1, puzzle.name, Star.GOLD)
    player = game.app.household.players[0]
    assert Medal.PUZZLES not in shelf_of(game.store, player).medals
    solve(begin(game))
    assert "Puzzle master" in game.words and Medal.PUZZLES in shelf_of(game.store, player).medals


@pytest.mark.parametrize("locked", [False, True])
def test_a_masher_breaks_nothing(start, locked):
    game, chance = begin(start(child_lock=locked), Puzzle(3, 1)), random.Random(3)
    screens = set()
    for _ in range(120):
        game.key(chance.choice([*"1112223hnp", "enter", "enter", "space", "up", "left"]))
        game.wait(0.7, 0.7)
        screens.add(game.screen)
    assert {"Table", "PuzzleEnding"} <= screens and not game.store.records(1).wins
