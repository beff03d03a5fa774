"""What is said on each screen, and when."""

import pygame
import pytest

from tests.platforms import game_sys
from tests.ui.driver import FRAME, typed_game
from tests.ui.tour import TRIPLE_WAR, settle
from tests.xserver import wait_for
from war import PRESETS, Rules
from war.core.setup import Setup
from war.odds import lengths
from war.ui.menus.language import LanguageScene
from war.ui.menus.settings import SettingsScene
from war.words import dialogs


def test_the_first_launch_offers_speech_in_its_title_and_v_turns_it_on_for_good(start, voice):
    game = start()
    assert game.title == "War - Round 0 - You 0, Computer 0 - Press V for speech"
    assert voice.take() == ""
    game.key("v")
    assert voice.take().startswith(
        "Speech is on. V turns it off, and J repeats. War. Title screen."
    )
    assert game.title == "War - Round 0 - You 0, Computer 0"
    game = start()
    assert "Press Enter for: Deal." in voice.take()
    game.press("speech")
    game.key("tab", "enter")
    assert (voice.take(), game.store.settings().speech) == ("Speech is off. V turns it on.", False)


def test_a_later_launch_keeps_the_usual_title(start):
    start(setup=typed_game("AC", "2D")).finish()
    assert start().title == "War - Round 0 - You 0, Computer 0"


def test_a_control_is_said_with_its_state_and_then_only_what_changes(start, voice):
    game = start(speech=True)
    game.navigator.open(SettingsScene)
    while game.scene.controls.focused != "volume:up":
        voice.take()
        game.key("tab")
    assert voice.take() == "Volume: higher. 70%."
    game.key("enter")
    assert voice.take() == "80%."
    game.key("tab")
    assert voice.take() == "Sound. On. Key: M."
    game.key("enter")
    assert voice.take() == "Off."
    game.key("j")
    assert voice.take() == "Off."


def test_typed_text_and_its_refusal_are_read(start, voice):
    game = start(speech=True)
    game.key("c", "g", "0")
    assert voice.said[-1] == "Deal number. Text box: 0."
    game.key("0")
    assert voice.said[-1] == "00."
    game.key("enter")
    assert "must be a whole number from 1 to 4,294,967,295, not '00'" in voice.said[-1]


def test_a_dialog_a_row_of_history_and_the_rules_are_read(start, voice):
    game = start(setup=Setup(Rules(), 2), speech=True)
    game.key("ctrl+e")
    assert voice.said[-1] == (
        "Skip to the end? The rest of the game is played at once, and its result counts. "
        "Press Y for: Skip. Press Escape for: Cancel."
    )
    game.key("escape")
    game.finish()
    assert voice.said[-1].startswith("You win! You took all 52 cards. A medal for Knight!")
    assert "Standings: Knight 1, Tock 0." in voice.said[-1]
    game.key("c")
    assert "38 rounds. 7 wars. Biggest war: 18 cards." in voice.said[-1] and "52" in voice.said[-1]
    game.key("escape", "escape", "h")
    game.until(lambda: voice.said[-1].startswith("Replay") or game.key("tab"))
    assert voice.said[-1].startswith("Replay. You win: 38 rounds, 7 wars. Knight, Tock. Classic")
    game.key("escape", "r")
    assert "the higher takes both" in voice.said[-1]
    game.key("right")
    assert voice.said[-1].startswith("Page 2 of 2. Win the game.")


def test_resting_the_pointer_names_a_button_and_passing_over_it_does_not(start, voice):
    game = start(speech=True)
    voice.take()
    for name, seconds in (("shuffle", 0.2), ("together", 1)):
        game.send(pygame.event.Event(pygame.MOUSEMOTION, pos=game.middle_of(name)))
        game.wait(seconds)
    assert voice.take() == "Play together."


def test_a_war_is_called_click_by_click(start, voice):
    game = start(setup=typed_game("QH 9C 2C 3C 4C KC 5C", "8S 9D 2D 3D 4D AD 5D"), speech=True)
    assert "The table. You have 7 cards. Tock has 7 cards. Press Enter to play" in voice.take()
    calls = []
    for _ in range(6):
        game.key("enter")
        settle(game)
        calls.append(voice.take())
    assert calls == [
        "You play a queen. Tock plays an eight. You take 2 cards.",
        "You play a nine. Tock plays a nine. It’s a war! Lay 3 cards face down.",
        "Face down: 1 of 3.",
        "Face down: 2 of 3.",
        "8 cards at stake. Now face up!",
        "You play a king. Tock plays an ace. Tock takes 10 cards. Best cards captured: King.",
    ]
    game.key("j")
    assert voice.take() == calls[-1]
    game.key("c")
    assert voice.take() == "You have 3 cards. Tock has 11 cards. Round 2."


def test_a_new_text_size_is_said_and_the_table_is_not_introduced_again(start, voice):
    game = start((1280, 800), Setup(Rules(), 2), speech=True)
    game.key("enter")
    settle(game)
    voice.take()
    game.key("ctrl+=")
    assert voice.take() == "Text size: 125%"


def test_a_last_card_and_a_seat_that_is_out_are_called(start, voice):
    game = start(setup=typed_game("AC 5C 6C", "2D 3D", "4H"), speech=True)
    game.key("enter")
    settle(game)
    assert voice.take().endswith("Cog has no cards left. Tock has only one card left!")


@pytest.mark.slow
@pytest.mark.parametrize("rhythm", [0.4, 0.8, 2])
def test_no_card_is_named_before_it_has_turned_and_speech_never_falls_behind(start, voice, rhythm):
    names = {"queen": "Q", "king": "K", "jack": "J", "ace": "A", "nine": "9", "eight": "8"}
    game, voice.seconds, checked = start((640, 480), TRIPLE_WAR, speech=True), 3, 0
    while game.screen == "Table":
        game.key("enter")
        for _ in range(round(rhythm / (3 * FRAME))):
            voice.take()
            game.send(seconds=3 * FRAME)
            if game.screen != "Table":
                break
            playback, said = game.scene.pacer.playback, voice.take()
            layout = game.scene.view.layout(game.scene.bounds, game.settings)
            table = playback.timeline.sample(playback.time, layout).table
            up = {str(card)[0] for card, pose in table.items() if pose.turn == 1}
            named = {rank for name, rank in names.items() if f" {name}." in said}
            assert named <= up
            assert sum("You play" in text for text in voice.unfinished) <= 1
            checked += len(named)
    assert checked


def test_auto_play_waits_for_speech_at_the_usual_speed(start, voice):
    game, voice.seconds = start((640, 480), Setup(Rules(), 1), speech=True), 4
    game.key("space")
    game.wait(20, 0.25)
    rounds = voice.take().count("You play")
    assert 3 <= rounds <= game.history.state.rounds <= min(rounds + 1, 5)


@pytest.mark.slow
@pytest.mark.parametrize("keys", [("ctrl+e", "y"), ("escape", "e", "ctrl+e")])
def test_a_skip_is_followed_by_the_last_cards_and_the_result(start, voice, keys):
    game = start(setup=Setup(PRESETS["short"], 7), speech=True)
    game.key(*keys[:-1])
    voice.take()
    game.key(keys[-1])
    game.until(lambda: game.screen == "Finale")
    said = voice.take()
    assert "has 12 cards" not in said and "to play a card" not in said
    assert said.count("You play") == 1 and said.index("You play") < said.index(" win")


@pytest.mark.parametrize("key", ["c", "g"])
def test_a_game_that_is_ended_is_not_introduced_again(start, voice, key):
    game = start(setup=Setup(Rules(), 2), speech=True)
    game.key("enter", "escape", "e")
    voice.take()
    game.key(key)
    game.until(lambda: game.screen == "Finale")
    assert "to play a card" not in voice.take()


def test_only_a_screen_that_was_asked_for_interrupts(start, voice):
    game, voice.seconds = start(setup=typed_game("AC", "2D"), speech=True), 60
    game.key("enter")
    game.until(lambda: game.screen == "Finale")
    assert "You play an ace" in voice.unfinished[0] and "You win!" in voice.unfinished[-1]
    game.navigator.ask(dialogs.about_saving(["The disk is full."]))
    game.send()
    assert "You play an ace" in voice.unfinished[0] and "disk is full" in voice.unfinished[-1]
    game.key("escape")
    assert len(voice.unfinished) == 1


@pytest.mark.parametrize("change", ["screen", "controls"])
def test_a_control_that_comes_up_under_a_resting_pointer_is_not_named(start, voice, change):
    game = start(speech=True)
    game.key("escape", "s")
    game.send(pygame.event.Event(pygame.MOUSEMOTION, pos=game.middle_of("sound")))
    game.wait(1)
    assert voice.said[-1] == "Sound. On."
    if change == "screen":
        game.navigator.open(LanguageScene)
    else:
        game.key("tab", "tab", "tab", "enter")
    game.send()
    voice.take()
    game.wait(2)
    assert game.scene.controls.hovered.id != "sound" and voice.take() == ""


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["2", "4"])
def test_faster_only_wars_and_the_end_are_called(start, voice, speed):
    game = start((640, 480), Setup(Rules(), 2), speech=True, speed=speed)
    game.key("space")
    voice.take()
    game.until(lambda: game.screen == "Finale", 0.25)
    said = voice.take()
    assert said.count("war!") == game.history.state.wars == 7
    assert said.count("You play") <= 1 and "You win!" in said


def test_each_seat_is_heard_from_its_own_side(start, monkeypatch):
    game, heard = start(setup=typed_game("AC 2C 9C", "KD 3D 8D")), []
    monkeypatch.setattr(game.app.sounds, "play", lambda *sound: heard.append(sound))
    for _ in range(2):
        game.key("enter")
        settle(game)
    sides = dict(heard)
    assert sides["win-run-1"] < 0 < sides["give"] and heard[0] == ("flip", sides["win-run-1"])


@pytest.mark.slow
@pytest.mark.skipif(game_sys.platform != "linux", reason="the system's own voice would speak")
def test_with_no_voice_the_game_says_once_what_to_install_and_plays_on(start):
    game = start(setup=Setup(Rules(), 2), speech=True)
    wait_for(lambda: game.send() is None or game.app.toast.text, "the notice")
    assert "install" in game.words.lower()
    game.key("space")
    game.wait(40, 0.5)
    assert game.history.state.rounds > 10 and "install" not in game.words.lower()


@pytest.mark.parametrize("page", ["More games", "set-up"])
def test_a_length_that_is_worked_out_late_waits_for_the_voice(start, voice, monkeypatch, page):
    found = []
    monkeypatch.setattr(lengths, "duration", lambda *_: found[0] if found else None)
    game = start(speech=True)
    voice.seconds = 30
    game.key("c")
    if page == "More games":
        game.key("g", "tab", "tab")
    else:
        game.press("preset:quick")
    speaking = list(voice.unfinished)
    assert speaking
    found.append(lengths.Duration(0.1, 0.2, False))
    game.app.stack.changed = True
    game.send()
    assert voice.unfinished == [*speaking, "Under a minute."]
