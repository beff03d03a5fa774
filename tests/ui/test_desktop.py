"""Being a good window: keys on any layout, dense screens, minimising, and memory."""

import ctypes
import gc
import os
import struct
import sys
import weakref

import pygame
import pytest
from pygame.event import Event

from tests.ui.driver import wheel
from war import Rules
from war.core.setup import Setup
from war.ui.actions import Command
from war.ui.geometry import Viewport
from war.ui.menus.records import RecordsScene
from war.ui.shell.keys import key_name
from war.ui.shell.window import opening_size, waiting_events

LONG = Setup(Rules(), 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "key", "place", "held", "name"),
    [
        ("linux", pygame.K_KP_4, pygame.KSCAN_KP_4, 0, "left"),
        ("win32", pygame.K_KP_7, pygame.KSCAN_KP_7, 0, "home"),
        ("win32", pygame.K_KP_4, pygame.KSCAN_KP_4, pygame.KMOD_NUM, "4"),
        ("darwin", pygame.K_KP_4, pygame.KSCAN_KP_4, 0, "4"),
        ("darwin", pygame.K_q, pygame.KSCAN_Q, pygame.KMOD_LGUI, "ctrl+q"),
        # A French keyboard, whose letters have moved and whose digits need Shift.
        ("linux", pygame.K_a, pygame.KSCAN_Q, 0, "a"),
        ("linux", ord("é"), pygame.KSCAN_2, 0, "2"),
        # Dvorak has a full stop where E was, and an E elsewhere.
        ("linux", pygame.K_PERIOD, pygame.KSCAN_E, pygame.KMOD_LCTRL, "ctrl+."),
    ],
)
def test_a_key_is_named_as_its_user_would(start, monkeypatch, system, key, place, held, name):
    start()
    monkeypatch.setattr(sys, "platform", system)
    assert key_name(Event(pygame.KEYDOWN, key=key, scancode=place, mod=held)) == name


@pytest.mark.parametrize("screen", ["Menu", "Settings"])
def test_a_mac_s_key_only_leaves_our_full_screen_since_its_menu_enters_its_own(
    start, monkeypatch, screen
):
    game = start(fullscreen=True)
    monkeypatch.setattr(sys, "platform", "darwin")
    game.open(screen)
    held = pygame.KMOD_LCTRL | pygame.KMOD_LGUI
    assert game.app.window.fullscreen
    for _ in range(2):
        game.send(Event(pygame.KEYDOWN, key=pygame.K_f, scancode=pygame.KSCAN_F, mod=held))
        assert not game.app.window.fullscreen


def test_parts_of_a_line_add_up_in_a_list_and_move_a_page_smoothly(start):
    game = start((1280, 800))
    for deal in range(1, 30):
        game.deal(Setup(Rules(), deal))
    game.navigator.open(RecordsScene)
    game.send(*[wheel(-0.25)] * 3)
    assert game.scene.games.first == 0
    game.send(*[wheel(-0.25)] * 6)
    assert game.scene.games.first == 2
    game.app.live_settings.change(text_size=200)
    game.show(Command.SHOW_RULES)
    game.send(wheel(-0.25))
    assert game.scene.scroller.offset == 11


def test_a_mac_s_wheel_unit_is_ten_points(start, monkeypatch):
    game = start((1280, 800), text_size=200)
    game.show(Command.SHOW_RULES)
    game.send()
    monkeypatch.setattr(sys, "platform", "darwin")
    game.send(Event(pygame.MOUSEWHEEL, y=-3, precise_y=-3))
    assert game.scene.scroller.offset == pytest.approx(30)


def test_fingers_on_a_mac_s_trackpad_press_nothing(start, monkeypatch):
    game = start(setup=LONG)
    monkeypatch.setattr(sys, "platform", "darwin")
    game.send(Event(pygame.FINGERDOWN, x=0.33, y=0.5, finger_id=1))
    assert game.history.steps == 0
    game.send(Event(pygame.MOUSEBUTTONDOWN, pos=(320, 300), button=1, touch=True))
    assert game.history.steps == 1


def test_text_input_is_on_only_in_a_text_field(start, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    game = start()
    game.key("c", "g", "4", "escape", "escape")
    assert calls == ["off"]
    game.press("edit:0")
    assert calls == ["off", "on"]
    game.key("escape")
    assert calls == ["off", "on", "off"]


@pytest.mark.parametrize("size", [(640, 480), (700, 1000), (1280, 800)])
@pytest.mark.parametrize("density", [1.5, 2])
def test_density_changes_neither_the_layout_nor_where_a_click_lands(size, density):
    plain, dense = Viewport(size), Viewport(tuple(side * density for side in size), density)
    assert dense.bounds == pytest.approx(plain.bounds)
    assert dense.scale == pytest.approx(plain.scale * density)
    assert dense.to_units(123, 456) == pytest.approx(plain.to_units(123, 456))


@pytest.mark.parametrize(
    ("saved", "opened", "maximised"),
    [
        (None, (1081, 676), False),
        ((900, 600), (900, 600), False),
        ((1920, 1057), (1081, 676), True),
        ((1366, 745), (1081, 676), True),
    ],
)
def test_a_window_opens_wholly_on_a_small_screen(monkeypatch, saved, opened, maximised):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 768)])
    assert opening_size(saved) == (opened, maximised)


@pytest.mark.painted
def test_a_minimised_window_draws_nothing_and_plays_on(start, monkeypatch):
    game = start(setup=LONG)
    game.key("space")
    game.send(Event(pygame.WINDOWMINIMIZED))
    with monkeypatch.context() as patch:
        patch.setattr(game.app, "compose", lambda: pytest.fail("a frame was composed"))
        assert not any(game.send(seconds=0.1) for _ in range(50))
    assert game.history.steps > 2
    assert game.send(Event(pygame.WINDOWRESTORED))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' file names are always text")
def test_a_dropped_name_that_is_not_text_arrives_with_the_events_around_it(start):
    start()
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    drop = struct.pack("IIPI", pygame.DROPFILE, 0, sdl.SDL_strdup(b"/caf\xe9.txt"), 1)
    pygame.event.clear()
    pygame.event.post(Event(pygame.USEREVENT))
    sdl.SDL_PushEvent(ctypes.create_string_buffer(drop, 56))
    pygame.event.post(Event(pygame.USEREVENT))
    before, dropped, after = waiting_events()
    assert os.fsencode(dropped.file) == b"/caf\xe9.txt"
    assert before.type == after.type == pygame.USEREVENT


@pytest.mark.painted
@pytest.mark.parametrize("way_out", [("n",), ("c", "left", "escape", "d")])
def test_a_finished_game_is_let_go_without_waiting_for_the_collector(start, way_out):
    game = start(setup=LONG)
    history = weakref.ref(game.history)
    gc.disable()
    try:
        game.key("enter")
        game.finish()
        game.key(*way_out)
        assert history() is None
    finally:
        gc.enable()
