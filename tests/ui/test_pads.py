"""Game controllers, by way of SDL's virtual ones."""

import sys

import pygame
import pytest

from tests.ui.driver import typed_game
from tests.ui.tour import settle
from tests.ui.tour_numbers import ask
from tests.ui.virtual_pads import VirtualPad, loaded_sdl
from war import PRESETS, Rules
from war.core.number_games import Level
from war.core.setup import Setup
from war.words.game import name_of

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="SDL is found through /proc"),
]

ONE_WAR = typed_game("9C 2C 3C 4C KC", "9D 5C 6C 7C JC")


@pytest.fixture
def sofa(start, monkeypatch):
    """Opens the game with controllers on, and plugs some in."""
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")

    def sofa(pads, **options):
        game = start(controllers=True, **options)
        return game, *(VirtualPad(game) for _ in range(pads))

    return sofa


def answer(game, *pads):
    """Each presses when its face is shown."""
    for pad in pads:
        game.wait(1)
        pad.press("a")


def sit(game, *pads):
    """At the table, in this order."""
    pads[0].press("a")
    answer(game, *pads)
    game.wait(1.1)
    assert game.screen == "Table"


def seats(game, *pads):
    return [game.app.pads.seats.get(pad.id) for pad in pads]


def steer(game, pad, control_id):
    """By the direction pad alone."""
    for _ in range(20):
        controls = game.app.ready().controls
        if controls.focused == control_id:
            return
        goal = next(each.box for each in controls.all if each.id == control_id)
        here = controls.in_focus.box if controls.in_focus else goal
        if abs(goal.cy - here.cy) > (goal.h + here.h) / 2 - 1:
            pad.press("dpad_down" if goal.cy > here.cy else "dpad_up")
        else:
            pad.press("dpad_right" if goal.cx > here.cx else "dpad_left")
    raise AssertionError(f"{control_id} cannot be reached")


def choose(game, pad, *control_ids):
    for control_id in control_ids:
        steer(game, pad, control_id)
        pad.press("a")


def test_they_start_only_when_asked_and_after_a_frame_and_are_remembered(start, monkeypatch):
    game = start()
    game.press("together")
    assert not pygame.joystick.get_init()
    game.wait(1)
    game.press("controllers")
    assert pygame.joystick.get_init() and "Press a button on each controller" in game.words

    order = []
    monkeypatch.setattr("tests.ui.driver.Driver._describe", lambda *_: order.append("frame"))
    monkeypatch.setattr("pygame._sdl2.controller.init", lambda: order.append("pads"))
    start()
    assert order == ["frame", "pads"]


def test_turned_off_they_do_nothing_and_turned_on_again_they_work(sofa):
    game, pad = sofa(1)
    game.press("together")
    game.wait(1)
    game.press("controllers")
    late = VirtualPad(game)
    pad.press("a")
    assert (game.screen, game.app.pads.seats) == ("SetUp", {})
    game.press("controllers")
    pad.press("a")
    late.press("a")
    assert game.app.pads.seats == {pad.id: 0, late.id: 1}


def test_a_system_that_refuses_is_named_and_the_switch_goes_off(start, monkeypatch):
    def refuse():
        raise pygame.error("no udev")

    monkeypatch.setattr("pygame._sdl2.controller.init", refuse)
    game = start(controllers=True)
    assert "Controllers cannot be used: no udev" in game.words and not game.settings.controllers


@pytest.mark.slow
def test_four_pads_play_from_the_title_to_the_finale_and_again(sofa):
    game, *pads = sofa(4)
    choose(game, pads[0], "together")
    for pad, button in zip(pads, "abxy", strict=True):
        pad.press(button, button, button)
    assert game.screen == "SetUp"
    assert [game.app.pads.seats[pad.id] for pad in pads] == [0, 1, 2, 3]
    choose(game, pads[2], "match:0", "deal")
    assert game.in_play.seating.people == (0, 1, 2, 3)
    settle(game)
    for pad in pads[:3]:
        pad.press("a", "b")
    assert (game.history.steps, game.scene.pacer.to_play()) == (0, [3])
    while game.screen == "Table":
        for pad, button in zip(pads, "yxba", strict=True):
            pad.press(button)
        game.wait(1.5, 0.5)
    assert game.store.last_played().finished and game.history.state.rounds > 1
    game.watch_finale()
    choose(game, pads[1], "more", "again")
    assert (game.screen, game.store.count()) == ("Table", 2)


def test_alone_any_face_button_deals_and_plays_and_a_nudged_stick_does_nothing(sofa):
    game, pad = sofa(1)
    pad.press("b")
    game.deal(Setup(Rules(), 1))
    for button in "abxy":
        pad.tilt(-1)
        pad.tilt(0)
        pad.press(button)
    assert (game.screen, game.history.steps) == ("Table", 4)
    pad.press("start")
    assert game.screen == "Menu"
    pad.press("back")
    assert game.screen == "Table"


def test_the_stick_steers_once_for_a_push_and_repeats_while_held(sofa):
    game, pad = sofa(1)
    steer(game, pad, "computer")
    for tremble in (0.7, 0.55, 0.7, 0.4, 0.9):
        pad.tilt(tremble)
    assert game.scene.controls.focused == "together"
    game.wait(0.5)
    assert game.scene.controls.focused == "number-games"


def test_one_childs_shoulder_button_does_not_take_the_others_cards_away(sofa):
    game, first, second = sofa(2, setup=Setup(Rules(), 1), people=2)
    sit(game, first, second)
    first.press("a", "rightshoulder")
    second.press("a")
    assert game.history.steps == 1 and not game.scene.pacer.auto


def test_only_the_pad_whose_turn_it_is_picks_a_card(sofa):
    game, *pads = sofa(2, setup=Setup(PRESETS["pick-a-card"], 2), people=2)
    sit(game, *pads)
    game.until(lambda: game.scene.pacer.picking)
    state, game.scene.controls.focused = game.history.state, None
    own, other = pads[state.chooser], pads[1 - state.chooser]
    other.press("dpad_right", "a", "a")
    assert game.history.steps == 0
    own.press("a", "dpad_right", "a")
    assert game.store.last_played().choices == (1,)


def test_a_pad_answers_a_question_under_the_lock_and_mashing_does_not(sofa):
    game, pad = sofa(1, child_lock=True)
    ask(game, Level.ADD_TO_10, "2C 3H AC AD", "4D 3S 2S 2D")
    pad.press("a", "a", "start")
    assert not game.store.classwork.answers(game.in_play.saved.id)
    choose(game, pad, "answer:5")
    assert game.in_play.questions.stars(0) == 1


def test_mashing_a_pad_does_not_answer_a_question_that_has_come_back(sofa):
    game, pad = sofa(1, child_lock=True)
    ask(game, Level.TIMES_2, "3C", "2D")
    game.key("1", "enter", "6", "enter")
    game.wait(15, 0.5)
    pad.press("a", "a", "a")
    choose(game, pad, "answer:6")
    assert game.in_play.questions.stars(0) == 1


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_war_rumbles_unless_motion_is_reduced(sofa, reduced_motion):
    game, pad, lying_about = sofa(2, setup=ONE_WAR, reduced_motion=reduced_motion)
    settle(game)
    pad.press("a")
    settle(game)
    assert (any(pad.rumbles), bool(pad.rumbles)) == (not reduced_motion,) * 2
    assert not lying_about.rumbles


@pytest.mark.parametrize("child_lock", [False, True])
def test_unplugging_pauses_and_says_whose_and_plugging_in_goes_on(sofa, child_lock):
    game, first, second, spare = sofa(3, setup=Setup(Rules(), 1), people=2, child_lock=child_lock)
    sit(game, first, second)
    first.press("a")
    second.press("a")
    spare.unplug()
    assert game.screen == "Table"
    game.scene.pacer.auto = True
    second.unplug()
    for _ in range(10):
        first.press("a")
        game.wait(0.3)
    assert "Controller unplugged: Princess" in game.words and game.history.steps == 1
    game.wait(1)
    second = VirtualPad(game)
    second.press("a", "a")
    assert (game.screen, game.app.pads.seats[second.id]) == ("Table", 1)


@pytest.mark.slow
@pytest.mark.parametrize("child_lock", [False, True])
def test_two_that_come_back_in_the_other_order_keep_their_seats(sofa, voice, child_lock):
    game, *pads = sofa(2, setup=Setup(Rules(), 1), people=2, child_lock=child_lock, speech=True)
    sit(game, *pads)
    for pad in reversed(pads):
        pad.unplug()
    game.wait(2)
    second, first = VirtualPad(game), VirtualPad(game)
    for _ in range(30):
        second.press("a")
        game.wait(0.3)
    name = name_of(game.in_play.seating.players[0])
    assert f"Only {name}: press" in game.words and f"Only {name}: press" in voice.take()
    assert seats(game, first, second) == [None, None]
    first.press("a", "a", "a")
    game.wait(0.2)
    assert "Controller unplugged: Princess" in game.words and "Princess" in voice.take()
    second.press("a")
    assert (game.screen, seats(game, first, second), game.history.steps) == ("Table", [0, 1], 0)


@pytest.mark.slow
@pytest.mark.parametrize("child_lock", [False, True])
def test_after_a_relaunch_the_quickest_to_press_does_not_get_the_first_seat(sofa, child_lock):
    game, *pads = sofa(3, setup=Setup(Rules(seats=3), 1), people=3, child_lock=child_lock)
    game.key("enter")
    game, *pads = sofa(3, child_lock=child_lock)
    pads[2].press("a", "a", "a")
    assert (game.screen, game.app.pads.seats) == ("WhosePad", {})
    answer(game, *pads)
    assert (game.screen, seats(game, *pads), game.history.steps) == ("Table", [0, 1, 2], 1)


def test_beside_someone_on_the_keyboard_a_pad_chooses_its_seat_and_gets_it_back(sofa):
    game, pad = sofa(1, setup=Setup(Rules(), 1), people=2, child_lock=True)
    pad.press("a", "dpad_right", "a")
    assert (game.screen, seats(game, pad)) == ("Table", [1])
    pad.unplug()
    game.press("ok")
    pad = VirtualPad(game)
    pad.press("a")
    assert (game.screen, seats(game, pad)) == ("Table", [1])


@pytest.mark.slow
@pytest.mark.parametrize("child_lock", [False, True])
def test_any_button_plays_one_card_on_a_pad_with_no_mapping(sofa, child_lock):
    (game,) = sofa(0, setup=Setup(Rules(), 1), child_lock=child_lock)
    pad = VirtualPad(game, mapped=False)
    assert game.app.pads.unmapped == {pad.id}
    for steps, button in enumerate(("a", "start", "dpad_up"), 1):
        pad.press(button)
        assert (game.screen, game.history.steps) == ("Table", steps)
    assert pad.rumbles
    pad.unplug()
    assert "Controller unplugged" in game.words


def test_with_no_mapping_the_hat_and_stick_steer_once_a_button_has_been_pressed(sofa):
    (game,) = sofa(0, setup=Setup(PRESETS["pick-a-card"], 2))
    pad = VirtualPad(game, mapped=False)
    game.until(lambda: game.scene.pacer.picking)
    pad.tilt(1)
    pad.tilt(0)
    assert game.scene.controls.focused is None
    pad.press("x")
    pad.hat("right")
    assert game.scene.controls.focused == "open:1"
    pad.tilt(1)
    pad.press("x")
    assert game.store.last_played().choices[0] == 2


def test_sdl_is_told_to_keep_a_pair_of_joy_cons_apart(sofa):
    sofa(0)
    assert not loaded_sdl().SDL_GetHintBoolean(b"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", True)


def test_under_the_lock_a_click_puts_the_notice_away(sofa):
    game, pad = sofa(1, setup=Setup(Rules(), 1), child_lock=True)
    pad.press("a")
    pad.unplug()
    game.press("ok")
    assert game.screen == "Table"


def test_the_screen_stays_awake_only_while_a_pad_is_in_use(sofa):
    game, pad = sofa(1)
    pad.press("dpad_down")
    assert not pygame.display.get_allow_screensaver()
    game.wait(310, 10)
    assert pygame.display.get_allow_screensaver()
