import random
from itertools import count

import pygame
import pytest
from pygame.event import Event

from tests.ui.driver import click_events, key_event, stroke, typed_game, wheel
from tests.ui.real import saved
from tests.ui.tour import settle
from tests.xserver import wait_for
from war import PRESETS, Rules
from war.core.number_games import Level
from war.core.setup import Setup
from war.ui.actions import Command, Dropped, SetSpeed, Shortcut, Typed
from war.ui.shell.lock import under_lock

KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789/-=", *(f"f{number}" for number in range(1, 13))]
KEYS += ["enter", "space", "escape", "tab", "left", "right", "up", "down", "home", "backspace"] * 3


def stray_input(chance, file):
    point, roll = (chance.randrange(640), chance.randrange(480)), chance.random()
    if roll < 0.4:
        return click_events(point, chance.choice((1, 1, 1, 2, 3)))
    if roll < 0.9:
        name = chance.choice(("", "", "ctrl+", "shift+")) + chance.choice(KEYS)
        return stroke("ctrl+e" if name == "ctrl+q" else name)
    others = (
        wheel(chance.choice((-1, 1))),
        Event(pygame.MOUSEMOTION, pos=point),
        Event(pygame.DROPFILE, file=str(file)),
    )
    return [chance.choice(others)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "people", "level", "inputs"),
    [
        (PRESETS["three-rounds"], 1, None, 5000),
        (Rules(seats=4, ranks=(2, 4)), 2, None, 700),
        (Level.MORE_TO_5.rules, 2, Level.MORE_TO_5, 700),
    ],
)
def test_random_input_only_ever_plays_cards(
    start, tmp_path, monkeypatch, rules, people, level, inputs
):
    monkeypatch.setattr("war.ui.shell.navigator.random_deal", count(2).__next__)
    (file := tmp_path / "hands.txt").write_text("AC\n2D")
    game, chance = start((640, 480), child_lock=True), random.Random(1)
    game.deal(Setup(rules, 1), people, level=level)
    settings, games, steps = game.settings, set(), 0
    for _ in range(inputs):
        before, played, screen, table = game.in_play, game.history.steps, game.screen, game.scene
        game.send(*stray_input(chance, file), seconds=chance.choice((0.02, 0.1, 0.7)))
        if game.screen == "Keys":
            game.key("enter")
        assert game.screen in ("Table", "Finale") and len(game.app.stack.scenes) == 1
        assert game.settings == settings and game.navigator.running
        if game.in_play is before:
            assert game.history.steps >= played and not (before.gave_up or before.time_called)
            assert screen == "Finale" or not (table.pacer.skipping or table.pacer.auto)
            steps += game.history.steps - played
        else:
            assert screen == "Finale" and before.history.state.outcome is not None
            assert (game.history.setup.rules, game.in_play.plan.level) == (rules, level)
        games.add(game.in_play.saved.id)
    assert game.store.settings() == settings and 10 < steps < inputs
    assert len(games) > 5 or inputs < 5000


def test_there_are_only_cards_portraits_and_counts_and_then_again(start):
    game = start(setup=Setup(PRESETS["three-rounds"], 1), child_lock=True, panel=True)
    game.key("enter")
    settle(game)
    assert game.words in ("27 You 25 Tock", "25 You 27 Tock")
    assert game.app.compose().controls == []
    while game.screen == "Table":
        game.key("enter")
        game.wait(1, 0.5)
    game.watch_finale()
    assert [control.label for control in game.app.compose().controls] == ["Again"]


def test_the_lock_from_the_menu_lasts_and_a_launch_deals_at_once(start):
    game = start()
    game.key("escape", "k", "y")
    assert game.screen == "Table"
    game.in_play.rush(None, float("inf"))
    game = start()
    assert (game.screen, game.settings.child_lock, game.history.steps) == ("Table", True, 0)


HOLDS = {
    "escape": lambda: (key_event("escape"), Event(pygame.KEYUP, key=pygame.K_ESCAPE)),
    "corner": lambda: click_events((20, 20)),
    "finger": lambda: [
        Event(kind, x=0.02, y=0.03, finger_id=3) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)
    ],
}


@pytest.mark.parametrize("way", HOLDS)
def test_three_seconds_unlock_it_and_less_does_not(start, touch_screen, way):
    game = start(setup=Setup(Rules(), 1), child_lock=True)
    down, up = HOLDS[way]()
    for seconds, locked in ((2.8, True), (2.8, True), (3.1, False)):
        game.send(down)
        game.wait(seconds)
        game.send(up)
        assert game.store.settings().child_lock is locked
    assert (game.screen, game.history.steps) == ("Table", 0)


def test_sliding_off_the_corner_or_leaving_the_window_lets_go(start):
    game = start(setup=Setup(Rules(), 1), child_lock=True)
    game.send(click_events((20, 20))[0], Event(pygame.MOUSEMOTION, pos=(200, 200)))
    game.send(key_event("escape"), Event(pygame.WINDOWFOCUSLOST))
    game.wait(5)
    assert game.settings.child_lock


@pytest.mark.parametrize("event", [lambda: key_event("ctrl+q"), lambda: Event(pygame.QUIT)])
def test_quitting_always_works(start, event):
    game = start(child_lock=True)
    game.send(event())
    assert not game.navigator.running


@pytest.mark.slow
def test_the_flag_locks_one_launch_and_a_held_escape_opens_it(launch):
    with launch("--child", "--mute", "--deal", "2") as window:
        wait_for(lambda: "Round 0" in window.title, "the table")
        window.key("m", "ctrl+e", "y", "Escape", "g", "y", "Return")
        wait_for(lambda: "Round 1 " in window.title, "a card")
        assert not saved()[1].child_lock
        window.xdotool("keydown", "Escape", "sleep", "3.6", "keyup", "Escape")
        window.key("ctrl+e", "y")
        wait_for(lambda: "You win" in window.title, "the skip")


def finger(kind, which, x, y):
    return Event(kind, x=x, y=y, finger_id=which)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("device", ["keys", "fingers"])
def test_a_resting_hand_does_not_open_it(start, touch_screen, device, order):
    game = start(setup=Setup(Rules(), 1), child_lock=True)
    hand = [key_event(name) for name in ("escape", "`", "1", "tab")]
    if device == "fingers":
        hand = [finger(pygame.FINGERDOWN, which, 0.02 + 0.1 * which, 0.03) for which in range(3)]
    for event in hand[::order]:
        game.send(event)
    game.wait(8)
    assert game.settings.child_lock


def test_a_child_s_clicks_do_not_keep_an_adult_from_opening_it(start):
    game = start(setup=Setup(Rules(), 1), child_lock=True)
    game.send(key_event("escape"))
    for _ in range(8):
        game.click()
        game.wait(0.4)
    assert not game.settings.child_lock


@pytest.mark.slow
@pytest.mark.parametrize("rhythm", [0.1, 0.5])
@pytest.mark.parametrize("way", ["click", "enter", "space"])
def test_again_works_for_a_child_who_never_pauses_once_the_finale_has_been_seen(start, way, rhythm):
    game = start(setup=typed_game("K", "2"), child_lock=True)
    game.key("enter")
    game.watch_finale()
    place, waited = game.middle_of("play-again"), 0
    game.deal(typed_game("K", "2"))
    game.key("enter")
    game.until(lambda: game.screen == "Finale")
    while game.screen == "Finale" and waited < 10:
        game.click(place) if way == "click" else game.key(way)
        game.wait(rhythm)
        waited += rhythm
    assert game.screen == "Table" and waited > 4


def test_no_action_but_playing_answering_listening_and_quitting_gets_through():
    others = [SetSpeed("2"), Shortcut("k"), Typed("a"), Dropped(["x"]), print]
    assert [action for action in others if under_lock(action)] == []
    assert {under_lock(command).name for command in Command if under_lock(command)} == {
        *("CONFIRM", "NEXT", "PREVIOUS", "LEFT", "RIGHT", "UP", "DOWN", "ERASE", "ERASE_ALL"),
        *("PLAY_AGAIN", "SAY_COUNTS", "SAY_AGAIN", "QUIT", "DELETE", "SHOW_KEYS"),
    }


@pytest.mark.slow
def test_a_very_long_game_is_opened_with_no_other_game_and_no_button(start):
    game = start(setup=Setup(Rules(pickup="player-first", limit=1_000_000), 3), child_lock=True)
    game.in_play.rush(6000, float("inf"))
    steps = game.history.steps
    game = start()
    assert (game.screen, game.app.compose().controls) == ("Loading", [])
    game.key("escape", "enter")
    game.until(lambda: game.screen == "Table")
    assert (game.history.steps, game.store.count()) == (steps, 1)
