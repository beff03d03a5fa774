"""Larger text, small windows, pages that scroll, and high contrast."""

from dataclasses import replace
from statistics import median

import pygame
import pytest
from pygame import Rect
from pygame.event import Event

from tests.ui.driver import click_events, typed_game, wheel
from tests.ui.test_screens import faults, within
from tests.ui.tour import play_until, settle
from tests.ui.tour_numbers import HARDEST, ask, miss
from war import PRESETS, Rules, parse_hands
from war.core.rules import once_through
from war.core.setup import Setup
from war.ui.render import text
from war.words.number_games import hint


def test_ctrl_with_plus_and_minus_sets_the_size_from_100_to_200(start):
    game, sizes = start((1280, 800)), []
    for key in ["ctrl+-", *["ctrl+="] * 5, "ctrl+-", "ctrl+0"]:
        game.key(key)
        sizes.append(game.app.stack.viewport.zoomed)
        assert game.store.settings().text_size == sizes[-1]
    assert sizes == [100, 125, 150, 175, 200, 200, 175, 100]


def test_a_small_window_says_how_much_it_has_room_for(start):
    game = start((640, 480), text_size=175)
    game.key("ctrl+=")
    assert "Text size: 200%. This window has room for 133%." in game.words


@pytest.mark.parametrize(
    "page",
    ["Title", "Menu", "Rules", "SetUp", "NumberGames", "Records", "Class", "Odds", "Settings"],
)
def test_at_200_text_is_twice_as_tall(start, page):
    game, heights = start((1280, 800)), []
    game.open(page)
    for size in (100, 200):
        game.app.live_settings.change(text_size=size)
        canvas = game.app.compose()
        heights.append({label.text: label.ink.h * canvas.scale for label in canvas.labels})
    usual, large = heights
    growth = [large[words] / usual[words] for words in usual.keys() & large.keys()]
    assert median(growth) >= 1.75 and min(growth) >= 1.45


def test_a_tall_page_scrolls_by_wheel_keys_bar_and_focus(start):
    game = start((1280, 800), text_size=200)
    game.open_set_up()

    def in_view(name):
        canvas = game.app.compose()
        (box,) = (control.box for control in canvas.controls if control.id == name)
        return box.y >= 0 and box.bottom <= canvas.window.bottom

    assert in_view("back") and not in_view("deal")
    game.send(wheel(-30))
    assert in_view("deal") and not in_view("back")
    game.key("pageup", "pageup", "pageup")
    assert in_view("back")
    down, up = click_events((1270, 100))
    game.send(down, Event(pygame.MOUSEMOTION, pos=(1200, 790)), up)
    assert in_view("deal")
    for _ in game.app.compose().controls:
        game.key("tab")
        assert in_view(game.scene.controls.focused)
    game.click(game.middle_of("deal"))
    assert game.screen == "Table"


@pytest.mark.parametrize("size", [(640, 480), (1024, 768), (1280, 800), (1920, 1080), (800, 1280)])
def test_at_200_the_titles_doors_and_buttons_are_in_view(start, size):
    game = start(size, text_size=200)
    game.key("enter", "enter")
    game.navigator.home()
    canvas = game.app.compose()
    in_view = {each.id for each in canvas.controls if within(each.box, canvas.window, 0)}
    assert in_view >= {"computer", "together", "number-games", "deal", "resume", "shuffle"}


@pytest.mark.parametrize("level", HARDEST)
def test_at_200_the_help_keeps_its_sentence(start, level):
    game = start((1280, 800), text_size=200)
    first, second = HARDEST[level]
    ask(game, level, f"{first} AC AD", f"{second} AH AS")
    questions = game.in_play.questions
    game.app.do(miss(questions))
    assert hint(questions.asked.question) in game.words


@pytest.mark.parametrize(("size", "text_size"), [((640, 480), 100), ((1280, 800), 200)])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_key_covers_a_count(start, size, text_size, seats):
    game, quick = start(size, text_size=text_size), PRESETS["quick"]
    pairs = replace(quick, value="sum", ranks=(1, 10))
    for rules in (Rules(), Rules(pickup="side-pile"), quick, pairs, PRESETS["pick-a-card"]):
        # Every first card is a 2. Those who pick have their keys only in a war.
        piles = [" ".join(f"{rank}{suit}" for rank in range(2, 11)) for suit in "CDHS"[:seats]]
        rules = replace(rules, seats=seats)
        game.deal(Setup(rules, hands=parse_hands("\n".join(piles), rules)), seats, dealt=True)
        if rules.choose > 1:
            play_until(game, lambda state: state.chooser is None)
        settle(game)
        canvas = game.app.compose()
        caps = game.scene._caps.values()
        keys = [Rect(canvas.pixels(each.room)) for each in canvas.labels if each.text in caps]
        counts = [
            Rect(0, 0, text.width_of(*each.recipe[1:4]), each.recipe[3]).move(each.x, each.y)
            for each in canvas.sprites
            if each.recipe[0] is text.render and each.centred and each.recipe[1].isdigit()
        ]
        counts = [each.move(-each.w // 2, -each.h // 2) for each in counts]
        counts += [Rect(canvas.pixels(each.ink)) for each in canvas.labels if each.text.isdigit()]
        assert len(keys) == seats and len(counts) >= seats * (2 if once_through(rules) else 1)
        assert not any(key.collidelistall(counts) for key in keys), rules
        assert list(faults(canvas)) == []


def test_high_contrast_has_its_own_deck(start):
    game = start(setup=typed_game("QH 2C", "8S 3D"), high_contrast=True)
    game.key("enter")
    settle(game)
    assert game.faces == {"large/QH", "large/8S"}
