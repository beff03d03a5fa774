"""A blind player is never left in silence, nor made to listen to what is of no use."""

import os
import re
import signal
import subprocess
from tempfile import TemporaryDirectory
from threading import Event

import pytest

from tests.speech import speech_service
from tests.ui.driver import typed_game
from tests.ui.real import saved
from tests.ui.tour import settle
from tests.xserver import need, running, wait_for
from war import Rules
from war.core.setup import Setup

LOCKED = "The child lock is on. To open it, hold Escape for three seconds."
HINT = "Tab goes to the next button"
ORCA = "/usr/libexec/at-spi-bus-launcher --launch-immediately & sleep 1; orca --disable braille"


@pytest.fixture
def reader(monkeypatch):
    """A screen reader, which is found once the event is set."""
    answered = Event()
    monkeypatch.setattr("war.desktop.screen_reader.is_running", lambda: answered.wait(60))
    yield answered
    answered.set()


def after_the_search(game):
    game.app._reader_search.join()
    game.wait(0.2)


@pytest.mark.install
def test_beside_a_real_orca_the_first_launch_speaks(launch, display):
    """Alone, since every game that the same user starts meanwhile would find this Orca."""
    need("orca", "dbus-run-session", "openbox")
    with speech_service() as service, TemporaryDirectory() as home, running("openbox", env=display):
        env = {**os.environ, **display, "HOME": home, "XDG_RUNTIME_DIR": home}
        env |= {"GSETTINGS_BACKEND": "memory", "PATH": "/usr/bin:/bin"}
        command = ["dbus-run-session", "--", "sh", "-c", ORCA]
        with subprocess.Popen(command, env=env, start_new_session=True) as session:
            try:
                wait_for(lambda: "Screen reader on" in " ".join(service.heard()), "Orca")
                with launch("--mute"):
                    wait_for(lambda: "Title screen" in " ".join(service.heard()), "the game")
            finally:
                os.killpg(session.pid, signal.SIGKILL)
        assert " ".join(service.heard()).count("Speech is on. V turns it off") == 1
    assert saved()[1].speech is False


def test_speech_starts_beside_a_screen_reader_and_no_frame_waits_for_it(start, voice, reader):
    game = start()
    game.wait(1)
    assert "Deal" in game.words and voice.take() == ""
    reader.set()
    after_the_search(game)
    assert voice.take().startswith("Speech is on. V turns it off, and J repeats. War. Title")


def test_whoever_turned_it_off_is_left_in_peace(start, voice, reader):
    reader.set()
    after_the_search(game := start())
    game.key("v")
    assert voice.take().endswith("Speech is off. V turns it on.")
    after_the_search(game := start())
    assert (voice.take(), game.settings.speech) == ("", False)


def test_without_a_screen_reader_it_stays_off(start, voice):
    after_the_search(game := start())
    assert (voice.take(), game.settings.speech) == ("", False)


def test_the_lock_is_said_on_arrival_and_on_escape(start, voice):
    game = start(setup=Setup(Rules(), 1), speech=True, child_lock=True)
    assert LOCKED in voice.take()
    game.key("enter")
    settle(game)
    assert LOCKED not in voice.take()
    game.key("escape")
    assert voice.take() == LOCKED


@pytest.mark.parametrize(("shown", "best"), [(True, "Ace, Queen, Jack"), (False, "9")])
def test_the_best_spoils_are_said_if_they_are_shown(start, voice, shown, best):
    setup = typed_game("9C 2C 3C 4C KC 5C", "9D JD AD QD 2D 5D")
    game = start(setup=setup, speech=True, show_spoils=shown)
    for _ in range(5):
        game.key("enter")
        settle(game)
    assert f"You take 10 cards. Best cards captured: {best}." in voice.take()


def test_the_hint_about_tab_ends_once_tab_has_been_used(start, voice):
    game = start(speech=True)
    assert HINT in voice.take()
    game.key("tab")
    game.press("computer")
    said = voice.take()
    assert "Play the computer" in said and HINT not in said


def test_a_choice_is_named_and_the_others_are_explained_too(start, voice):
    game = start(speech=True)
    game.press("computer", "house-rules")
    about = {each.id: each.about for each in game.app.compose().controls}
    assert about["jokers:2"] == "A joker beats every other card."
    while game.scene.controls.focused != "jokers:2":
        game.key("tab")
    voice.take()
    game.key("enter")
    assert voice.take().startswith("Jokers: 2. Chosen.")


def test_a_deal_number_is_said_only_when_it_is_asked_for(start, voice):
    game = start(setup=Setup(Rules(limit=1), 1234567890), speech=True)
    game.finish()
    game.watch_finale()
    game.press("more")
    assert not re.search(r"\d{7}", voice.take())
    game.press("deal-number")
    assert "1234567890" in voice.take()
