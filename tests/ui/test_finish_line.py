"""The sand-glass."""

import pytest

from tests.storage.helpers import sql
from tests.ui.driver import typed_game
from tests.ui.real import saved
from tests.xserver import wait_for
from war import Rules
from war.cli import main
from war.core.setup import Setup
from war.ui.kinds import NUMBERS

ENDLESS = Setup(Rules(pickup="player-first", limit=1_000_000), 3)


def timed(game, setup=ENDLESS):
    game.deal(setup, dealt=True, minutes=5)
    game.send()
    return game.in_play.finish_line


def test_it_runs_only_while_cards_are_being_played(start):
    game = start()
    glass = timed(game)
    game.wait(20, 1)
    assert glass.seconds == 0
    game.key("enter")
    game.wait(10, 1)
    game.key("escape")
    game.wait(100, 10)
    assert glass.seconds == pytest.approx(10, abs=0.1)
    game.key("escape")
    game.wait(600, 10)
    assert glass.seconds == pytest.approx(30) and not game.scene.update(10)


def test_it_survives_a_relaunch(start):
    game = start()
    timed(game)
    for _ in range(7):
        game.key("enter")
        game.wait(10, 1)
    glass = start().in_play.finish_line
    assert (glass.minutes, glass.minutes_left, glass.seconds) == (5, 4, 70)


@pytest.mark.slow
def test_it_warns_of_the_last_minute_and_calls_time(start, voice, monkeypatch):
    game, heard = start(speech=True), []
    glass = timed(game)
    monkeypatch.setattr(game.app.sounds, "play", lambda name, *_: heard.append(name))
    game.key("space")
    game.until(lambda: "last-minute" in heard, 1)
    assert 240 <= glass.seconds < 241
    assert "1 minute left" in game.words and "1 minute left" in voice.take()
    game.wait(5, 1)
    assert "1 minute left" not in game.words
    game.until(lambda: game.screen == "Finale", 1)
    assert (heard.count("last-minute"), heard.count("time"), glass.left) == (1, 1, 0)
    counts, kept = game.history.state.counts, game.store.last_played()
    leader = None if counts[0] == counts[1] else counts.index(max(counts))
    assert (kept.time_called, kept.finished, kept.winner) == (True, True, leader)


def test_the_last_round_is_played_out_war_and_all_even_after_a_relaunch(start):
    game = start()
    timed(game, typed_game("KC 9C 2C AC 5C", "2D 9D 3D 4D 6D", face_down=1)).seconds = 299
    game.key("enter")
    game.wait(3, 1)
    game = start()
    assert "Time! Last round." in game.words
    for _ in range(3):
        assert not game.in_play.over
        game.key("enter")
        game.wait(4, 0.5)
    assert (game.in_play.over, game.history.state.counts) == (True, (9, 1))


def test_playing_again_turns_the_glass_over(start):
    game = start()
    timed(game, Setup(Rules(), 2)).seconds = 100
    game.finish()
    game.press("play-again")
    assert game.in_play.finish_line.left == 300


def test_games_that_end_soon_and_number_games_have_none(start):
    game = start(minutes=5)
    game.press("computer", "preset:quick")
    assert "5 minutes" not in game.words
    game.press("deal")
    assert game.in_play.finish_line is None
    game.navigator.open(NUMBERS.door.scene)
    game.press("deal")
    assert game.in_play.plan.level is not None and game.in_play.finish_line is None
    assert game.settings.minutes == 5


@pytest.mark.slow
def test_the_flag_calls_time_in_a_real_window_and_is_no_setting(launch):
    with launch("--deal", "1", "--minutes", "0.05", "--auto", "--size", "640x480") as window:
        wait_for(lambda: "win" in window.title or "raw" in window.title, "the end")
    game, settings = saved()
    assert (game.time_called, game.minutes, game.seconds, settings.minutes) == (True, 0.05, 3, 0)


@pytest.mark.parametrize("typed", ["0", "0.0", "-1", "120.5", "1,5", "nan", "inf", "1e1", ""])
def test_minutes_that_cannot_be_are_refused(typed, capsys):
    assert main([f"--minutes={typed}"]) == 2
    assert "minutes must be a number above 0 and up to 120" in capsys.readouterr().err


def test_a_number_game_is_refused_a_finish_line(capsys):
    assert main(["--ranks", "A-5", "--practice", "sum", "--minutes", "5"]) == 2
    assert "a number game is never timed" in capsys.readouterr().err


@pytest.mark.parametrize("damage", ["minutes = -1", "minutes = 'x'", "seconds = NULL"])
def test_a_damaged_glass_costs_only_its_game(start, data_dir, damage):
    game = start(setup=Setup(Rules(), 1))
    timed(game)
    game.close()
    sql(data_dir, f"UPDATE games SET {damage} WHERE minutes = 5")
    assert start().history.setup.deal == 1
