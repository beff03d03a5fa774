import threading
from unittest.mock import Mock

import pygame
import pytest

from tests.ui.driver import typed_game
from war import Rules
from war.core.setup import Setup
from war.ui.audio.sound_card import SoundCard, open_sound_card
from war.ui.audio.sounds import QUIET
from war.ui.shell import launch
from war.ui.shell.loop import Loop

pytestmark = pytest.mark.sdl

WON = Setup(Rules(), 2)


def heard(game, monkeypatch):
    names = []
    monkeypatch.setattr(game.app.sounds, "play", lambda name, _side=0: names.append(name))
    return names


@pytest.mark.slow
def test_a_game_makes_every_sound_and_each_has_a_file(start, monkeypatch):
    game = start((640, 480))
    names = heard(game, monkeypatch)
    game.key("s")
    game.deal(WON, auto=True)
    game.until(lambda: game.screen == "Finale", 0.25)
    game.watch_finale()
    game.deal(Setup(Rules(), 1))
    game.finish()
    assert set(names) == {
        *("shuffle", "deal", "flip", "sweep", "give", "callout", "win", "loss", "stamp"),
        *("strike", "clash", "stream", *(f"win-run-{place}" for place in range(1, 6))),
        *(f"{name}-{size}" for name in ("war", "roll", "crash") for size in (1, 2)),
        *("drum-1", "drum-2", "drum-3"),
    }

    game.close()
    sound_card = open_sound_card()
    assert set(names) <= sound_card.takes.keys()
    sound_card.close()


def test_a_draw_has_its_own_sound(start, monkeypatch):
    game = start(setup=typed_game("9C", "9D"))
    names = heard(game, monkeypatch)
    game.finish()
    assert names[-1] == "draw" and "loss" not in names


def card_is_open(game):
    # A frame starts nothing while the card is still opening or closing.
    assert game.app.sounds.settle(60)
    game.send()
    assert game.app.sounds.settle(60)
    return pygame.mixer.get_init() is not None


def test_the_sound_card_is_open_only_while_it_may_be_wanted(start):
    game = start(setup=WON)
    game.wait(3)
    assert not card_is_open(game)
    game.click()
    assert card_is_open(game)
    game.wait(QUIET - 1)
    assert card_is_open(game)
    game.wait(4)
    assert not card_is_open(game)
    game.click()
    assert card_is_open(game)
    game.key("m")
    assert not card_is_open(game)
    game.click()
    game.wait(2)
    assert not card_is_open(game)


def test_a_click_while_the_card_is_closing_opens_it_again(start, monkeypatch):
    may_close, close = threading.Event(), SoundCard.close
    game = start(setup=WON)
    game.click()
    assert card_is_open(game)
    with monkeypatch.context() as patch:
        patch.setattr(SoundCard, "close", lambda card: may_close.wait(60) and close(card))
        game.wait(QUIET + 3)
    game.click()
    assert not game.app.sounds.settle(0)
    may_close.set()
    assert card_is_open(game)


def test_muting_stops_every_sound_before_the_mixer_quits(start, monkeypatch):
    """In pygame-ce, a sound that ends while the mixer quits freezes the whole game."""
    game = start(setup=WON)
    game.click()
    assert card_is_open(game)
    busy, quit_mixer = [], pygame.mixer.quit
    monkeypatch.setattr(
        pygame.mixer, "quit", lambda: (busy.append(pygame.mixer.get_busy()), quit_mixer())
    )
    game.app.sounds.play("win")
    game.key("m")
    assert not card_is_open(game)
    assert busy == [False]


def test_quitting_in_mid_sound_does_not_leave_the_mixer_to_pygames_exit(monkeypatch):
    def run(loop):
        loop.app.sounds.play("win")
        for _ in range(2):
            loop.app.sounds.update(0)
            loop.app.sounds.settle(60)
        busy.append(pygame.mixer.get_busy())
        loop.app.window.close()

    busy = []
    monkeypatch.setattr(Loop, "run", run)
    monkeypatch.setattr(launch, "gc", Mock())
    monkeypatch.setattr(launch, "_AUDIO_PATIENCE", 60)
    assert launch.launch(launch.Flags()) == 0
    assert busy == [True] and pygame.mixer.get_init() is None


def test_the_first_sound_after_waking_is_not_lost(start):
    game = start()
    game.key("s")
    assert game.app.sounds.settle(60)
    assert not pygame.mixer.get_busy()
    game.send()
    assert pygame.mixer.get_busy()


def test_a_sound_card_that_is_plugged_in_later_is_found(start, monkeypatch):
    game = start(setup=WON)
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "none-yet")
        game.click()
        assert not card_is_open(game)
    game.wait(QUIET + 3)
    game.click()
    assert card_is_open(game)


def test_looking_for_a_sound_card_that_sdl_lacks_leaves_input_working(start, monkeypatch):
    start()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    assert [open_sound_card() for _ in range(5)] == [None] * 5
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    assert pygame.QUIT in [event.type for event in pygame.event.get()]


@pytest.mark.slow
def test_sounds_thin_out_at_speed(start, monkeypatch):
    counts = []
    for speed in ("1", "4", "max"):
        game = start((640, 480), WON, speed=speed)
        names = heard(game, monkeypatch)
        game.key("space")
        game.until(lambda game=game: game.screen == "Finale", 0.25)
        counts.append(len(names))
    assert counts[0] > 1.5 * counts[1] > 5 * counts[2]


def test_m_mutes_on_any_screen_but_not_while_typing(start):
    game = start()
    game.key("escape", "m")
    assert game.app.sounds.volume == 0
    game.press("back", "computer", "edit:0", "name")
    game.type("Emma")
    assert (game.app.sounds.volume, game.store.players()[0].name) == (0, "Emma")
