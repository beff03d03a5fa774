"""Every key is answered aloud, and F1 or ? lists those that work."""

import random
from string import ascii_lowercase

import pygame
import pytest

from tests.ui.driver import key_event
from tests.ui.tour import settle
from tests.ui.tour_numbers import ask
from war import PRESETS, Rules
from war.core.number_games import Level
from war.core.setup import Setup
from war.ui.classroom.who_is_next import WhoIsNextScene
from war.ui.games.numbers import children as pupils

# V would turn speech off, and O would start the odds lab's work.
KEYS = [*sorted(set(ascii_lowercase) - set("vo")), *"0124", "f1", "f5", "space", "shift+tab"]
KEYS += ["home", "end", "pageup", "pagedown", "backspace", "delete"]
KEYS += ["enter", "escape", "tab", "left", "right", "up", "down"] * 3
GAMES = {
    "classic": lambda game: game.deal(Setup(Rules(), 2)),
    "family": lambda game: game.deal(Setup(Rules(seats=3), 2), people=3),
    "picking": lambda game: game.deal(Setup(Rules(choose=3, pickup="score-pile"), 2)),
    "numbers": lambda game: ask(game, Level.TIMES, "10S 9D AC AD", "7C 6H AH AS"),
    "ending": lambda game: game.deal(Setup(PRESETS["three-rounds"], 2)),
}


def listed(game):
    game.key("f1")
    keys = {key: does for does, keys in game.scene.keys.items() for key in keys}
    game.key("f1")
    return keys


@pytest.mark.parametrize("locked", [False, True])
@pytest.mark.parametrize("kind", GAMES)
def test_no_key_is_met_with_silence(start, voice, kind, locked):
    game, luck = start(speech=True, child_lock=locked), random.Random(kind)
    GAMES[kind](game)
    for key in luck.choices(KEYS, k=100):
        if game.scene.controls.focused == "speech" and key in ("enter", "space"):
            continue  # As V would.
        screen, _ = game.screen, voice.take()
        typing = game.scene.controls.typing and (len(key) == 1 or key == "space")
        game.type(key[0]) if typing else game.key(key)
        for _ in range(4):
            if not voice.said:
                game.send(seconds=0.5)
        assert voice.said, (screen, key)


def test_the_chances_page_answers_and_says_how_to_leave(start, voice):
    game, voice.seconds = start(setup=Setup(Rules(), 2), speech=True), 60
    game.key("p")
    game.until(lambda: "chance" in voice.said[-1])
    assert voice.unfinished[0].endswith("Press Escape for: Back.")
    heard = " ".join(voice.unfinished)
    for key in ("enter", "c", "space"):
        voice.take()
        game.key(key)
        assert voice.take() == (
            "That key does nothing here. Press Escape for: Back. F1 lists the keys."
        )
    game.key("j")
    assert voice.take() == heard


def test_shift_and_a_screen_reader_s_own_keys_cut_nothing_short(start, voice):
    game = start(speech=True)
    voice.take()
    game.key("left shift", "caps lock", "insert")
    game.wait(2)
    assert voice.take() == ""


def test_mute_is_said_where_it_has_no_button(start, voice):
    game = start(speech=True)
    game.key("r", "m")
    assert voice.said[-1] == "Sound. Off."


@pytest.mark.parametrize("key", ["f1", "shift+/", "shift+,"])
def test_the_keys_are_shown_and_said(start, voice, key):
    game = start(setup=Setup(Rules(), 2), speech=True)
    game.key(key)
    assert voice.said[-1].startswith("Keys. Enter: Play a card.")
    assert "Escape: Menu." in voice.said[-1] and "C: Say the counts." in voice.said[-1]
    assert "Enter Play a card" in game.words


def test_a_question_mark_is_found_on_a_german_keyboard(start):
    game = start()
    game.send(pygame.event.Event(pygame.KEYDOWN, key_event("shift+-").dict | {"key": ord("ß")}))
    assert game.screen == "Keys"


def test_only_keys_that_work_are_listed(start):
    game = start(setup=Setup(Rules(seats=4), 2), people=4)
    keys = listed(game)
    assert keys["z"] == "Knight: Play a card" and keys["space"] == "Auto-play"
    assert not {"c", "j", "left"} & set(keys)
    game.navigator.home()
    game.key("c", "g", "1")
    keys = listed(game)
    assert (keys["escape"], keys["home"]) == ("Undo the typing", "Move in the text")
    assert "m" not in keys and game.scene.number.text == "1"


def test_under_the_lock_only_what_it_allows_is_listed(start):
    game = start(setup=Setup(Rules(), 2), child_lock=True, speech=True)
    assert set(listed(game)) == {"enter", "c", "j", "ctrl+q", "escape"}
    GAMES["numbers"](game)
    keys = listed(game)
    assert (keys["digits"], keys["enter"]) == ("Type the answer", "Give the answer")
    assert keys["escape"] == "Hold to open the child lock"


@pytest.mark.parametrize("way", ["enter", "space", "a", "click"])
def test_a_locked_in_child_closes_the_list_by_playing(start, way):
    game = start(setup=Setup(Rules(), 2), people=2, child_lock=True)
    settle(game)
    game.key("f1")
    game.click() if way == "click" else game.key(way)
    assert (game.screen, game.history.steps) == ("Table", 0)


@pytest.fixture
def faces(start, voice):
    game = start(speech=True, child_lock=True, name="Ann")
    for name in ("Bob", "Cy", "Di", "Eve"):
        game.app.household.add(name=name)
    pupils.remember(game.app.live_settings, game.app.household.players[:2])
    game.navigator.open(WhoIsNextScene)
    game.wait(1)
    voice.take()
    return game


@pytest.mark.parametrize("key", ["tab", "right", "left", "down", "up"])
def test_each_move_among_the_faces_says_another_child_s_own_name(faces, voice, key):
    names = {f"player:{each.id}": each.name for each in faces.app.household.players}
    heard = []
    for _ in names:
        faces.key(key)
        heard.append(voice.take())
        assert heard[-1] == f"{names[faces.scene.controls.focused]}."
    assert sorted(heard) == ["Ann.", "Bob.", "Cy.", "Di.", "Eve."]


def test_a_face_under_the_pointer_is_not_named_in_answer_to_a_key(faces, voice):
    first = f"player:{faces.app.household.players[0].id}"
    faces.send(pygame.event.Event(pygame.MOUSEMOTION, pos=faces.middle_of(first)))
    faces.key("tab", "tab")
    faces.wait(1)
    assert voice.said[-1] == "Bob."


@pytest.mark.parametrize("key", ["tab", "right"])
def test_after_a_click_on_one_face_a_key_goes_on_to_the_next(faces, voice, key):
    faces.press(f"player:{faces.app.household.players[0].id}")
    assert voice.take() == "Ann. Chosen."
    faces.key(key)
    assert voice.take() == "Bob."
    faces.key("shift+tab", "enter")
    assert voice.said[-1] == "Ann. Not chosen."
