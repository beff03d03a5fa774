"""The voice, on a real Speech Dispatcher, and on a stand-in for what only other systems have."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import pytest

from tests.desktop.programs import linux_only
from tests.speech import NO_SPEECH, speech_service
from tests.ui.real import ROOT
from tests.xserver import wait_for
from war.ui.audio.speech import announcer, link
from war.ui.audio.speech.languages import best_voice
from war.ui.audio.speech.text import seconds_to_say
from war.ui.audio.voice import Voice
from war.words import voice as words

# Longer than any test, so that an utterance ends only by being cut short.
ENDLESS = 100


@pytest.fixture(autouse=True)
def no_speech(monkeypatch):
    for name, value in NO_SPEECH.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def new_voice():
    voices = []

    def new_voice():
        voices.append(Voice())
        return voices[-1]

    yield new_voice
    for voice in voices:
        voice.close()


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        shutil.copy(Path(__file__).with_name("stand_in_prism.py"), folder / "prism.py")
        (folder / "calls.txt").touch()

    def start(self, *names):
        for name in names:
            (self.folder / name).touch()

    def stop(self, name):
        (self.folder / name).unlink()

    def calls(self):
        return (self.folder / "calls.txt").read_text(encoding="utf-8").splitlines()

    def wait_for(self, call):
        wait_for(lambda: call in self.calls(), repr(call))


@pytest.fixture
def prism(tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path / "stand-in é")
    monkeypatch.syspath_prepend(stand_in.folder)
    monkeypatch.delitem(sys.modules, "prism", raising=False)
    yield stand_in
    sys.modules.pop("prism", None)


def until_said(voice):
    """With the clock stopped, so that only the engine's own word can end it."""
    wait_for(lambda: voice.update(0) or not voice.speaking, "the end of speech")


def problem(voice):
    return wait_for(voice.take_problem, "a problem")


def say_until(voice, text, heard):
    """A voice that has failed tries again only after a while."""
    voice.update(60)
    voice.say(text)
    wait_for(heard, "speech to come back")


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def test_what_is_asked_for_while_connecting_is_said_in_order(new_voice):
    with speech_service() as service:
        service.freeze()
        voice = new_voice()
        voice.say("Dropped.")
        voice.say("You turn a king.")
        voice.say("You take both.", interrupt=False)
        voice.update(5)
        assert voice.speaking
        service.thaw()
        until_said(voice)
        assert service.finished() == service.heard() == ["You turn a king.", "You take both."]
        assert voice.take_problem() is None


def test_quick_clicks_never_leave_it_behind(new_voice):
    with speech_service(seconds=ENDLESS) as service:
        voice = new_voice()
        for click in range(5):
            voice.say(f"Click {click}.")
            voice.say("Dropped.", interrupt=False)
            wait_for(lambda click=click: f"Click {click}." in service.heard(), "a click")
        assert service.heard() == [f"Click {click}." for click in range(5)]
        voice.update(seconds_to_say("Click 4. Dropped.") + 1)
        assert voice.speaking
        voice.hush()
        assert not voice.speaking
        voice.say("After the hush.", interrupt=False)
        wait_for(lambda: service.heard()[5:] == ["After the hush."], "the line to be clear")


def test_closing_stops_speech(new_voice):
    with speech_service(seconds=ENDLESS) as service:
        first = new_voice()
        first.say("First.")
        wait_for(service.heard, "speech")
        first.close()
        first.say("Too late.")
        assert not first.speaking
        # The service says one thing at a time.
        new_voice().say("Second.", interrupt=False)
        wait_for(lambda: service.heard() == ["First.", "Second."], "the first to stop")


def test_names_are_spoken_as_text(new_voice):
    unchanged = ["<b>", "&amp;", "<speak>a</speak>", "$(x) `y` 'z", ".", "..", "奶奶 é"]
    changed = {
        "[[slnc 9000]]": "[ [slnc 9000]]",
        "A\r\n.\r\nQUIT\r\n": "A . QUIT",
        "a\0b\x01c\udc80d": "a b c d",
    }
    with speech_service() as service:
        voice = new_voice()
        voice.set_language("en")
        for name in [*unchanged, " ", *changed]:
            voice.say(name, interrupt=False)
        until_said(voice)
        assert service.heard() == [*unchanged, *changed.values()]


def test_each_language_gets_its_voice_or_is_reported_once(new_voice):
    with speech_service(languages=["en", "pt", "pt-br", "cmn"]) as service:
        voice = new_voice()
        problems = []
        for code in ("pt-BR", "zh-Hans", "hi", "en", "hi"):
            voice.set_language(code)
            voice.say(code)
            until_said(voice)
            problems.append(voice.take_problem())
        assert problems == [None, None, words.no_voice_for_language("linux"), None, None]
        spoken = dict(zip(service.heard(), service.languages(), strict=True))
        assert [spoken[code] for code in ("pt-BR", "zh-Hans", "en")] == ["pt-br", "cmn", "en"]


def test_a_service_that_dies_is_reported_once_and_used_when_it_is_back(new_voice):
    with speech_service(seconds=3) as service:
        voice = new_voice()
        voice.set_language("fr")
        voice.say("Bataille !")
        wait_for(service.heard, "speech")
        service.kill()
        assert problem(voice) == words.stopped("linux")
        voice.say("Lost.")
        assert not voice.speaking
        service.start()
        say_until(voice, "Encore.", lambda: "Encore." in service.heard())
        assert (service.languages(), voice.take_problem()) == (["fr", "fr"], None)


def test_a_service_that_hangs_does_not_keep_auto_play_waiting(new_voice):
    with speech_service() as service:
        service.freeze()
        voice = new_voice()
        voice.say("War!")
        assert voice.speaking
        voice.update(15)
        assert not voice.speaking


@linux_only
def test_with_no_service_it_says_what_to_install(new_voice):
    voice = new_voice()
    voice.say("War!")
    assert "speech-dispatcher and espeak-ng" in problem(voice)
    assert (voice.speaking, voice.take_problem()) == (False, None)


def test_speech_dispatcher_needs_no_prismatoid(prism, new_voice):
    (prism.folder / "prism.py").write_text("raise ImportError('no wheel')")
    with speech_service() as service:
        voice = new_voice()
        voice.say("War!")
        until_said(voice)
        assert (service.heard(), voice.take_problem()) == (["War!"], None)


@pytest.mark.parametrize("error", ["ImportError", "OSError"])
def test_other_systems_say_that_they_need_prismatoid(prism, new_voice, monkeypatch, error):
    (prism.folder / "prism.py").write_text(f"raise {error}('no wheel')")
    monkeypatch.setattr(link, "_voiceover_is_running", lambda: True)
    monkeypatch.setattr(announcer, "_HAS_DISPATCHER", False)
    voice = new_voice()
    voice.say("War!")
    assert problem(voice) == words.no_library(sys.platform)
    assert (voice.speaking, voice.take_problem()) == (False, None)


@linux_only
def test_the_real_prismatoid_loads_and_finds_no_screen_reader():
    program = (
        "from importlib.util import find_spec; "
        "from war.ui.audio.speech.prism_engine import PrismBackends; "
        "print(PrismBackends().screen_reader() if find_spec('prism') else 'no wheel')"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    if printed == "no wheel\n" and not os.environ.get("WAR_REQUIRE_WINDOW"):
        pytest.skip("this test needs prismatoid")
    assert printed == "None\n"


@pytest.mark.parametrize("in_the_game", [False, True], ids=["apart", "as for VoiceOver"])
def test_a_screen_reader_comes_first_and_keeps_its_voice(prism, monkeypatch, in_the_game):
    monkeypatch.setattr(link, "_voiceover_is_running", lambda: in_the_game)
    prism.start("NVDA", "ONE_CORE")
    with closing(Voice()) as voice:
        voice.set_language("ja")
        voice.say("<b> wins.")
        voice.say("Well done.", interrupt=False)
        prism.wait_for("NVDA adds Well done.")
        # It cannot tell when it has finished, so the length of the text does.
        wait_for(lambda: voice.update(0.2) or not voice.speaking, "the estimate to run out")
        voice.say("You take both cards.")
        voice.update(1)
        assert voice.speaking
        voice.update(1)
        assert (voice.speaking, voice.take_problem()) == (False, None)
    prism.wait_for("NVDA stops")
    assert prism.calls()[:2] == ["NVDA interrupts with < b> wins.", "NVDA adds Well done."]


def test_a_system_voice_is_chosen_and_given_one_sentence_at_a_time(prism, new_voice):
    prism.start("ONE_CORE", "speaking")
    voice = new_voice()
    voice.set_language("pt-BR")
    voice.say("Um.")
    voice.say("Two.", interrupt=False)
    prism.wait_for("ONE_CORE interrupts with Um.")
    voice.set_language("en")
    prism.wait_for("ONE_CORE voice en-GB")
    prism.stop("speaking")
    until_said(voice)
    calls = ["voice pt-BR", "interrupts with Um.", "voice en-GB", "adds Two."]
    assert prism.calls() == [f"ONE_CORE {call}" for call in calls]


def test_a_screen_reader_may_come_and_go(prism, monkeypatch):
    monkeypatch.setattr(announcer, "_LOOK_FOR_READER_EVERY", -1)
    prism.start("ONE_CORE")
    orders = SimpleQueue()
    thread = Thread(target=announcer.Announcer(orders, lambda report: None).run, daemon=True)
    thread.start()
    for change, engine, text in [
        (prism.start, "NVDA", "Started."),
        (prism.stop, "ONE_CORE", "Closed."),
        (prism.start, "NVDA", "Started again."),
    ]:
        change("NVDA")
        orders.put(["say", 1, text, True])
        prism.wait_for(f"{engine} interrupts with {text}")
    orders.put(None)
    thread.join()
    assert prism.calls()[-1] == "NVDA stops"


def test_a_crash_in_the_library_leaves_the_game_running(prism, new_voice):
    prism.start("NVDA")
    voice = new_voice()
    voice.say("Crash.")
    assert problem(voice) == words.stopped(sys.platform)
    say_until(voice, "Back.", prism.calls)
    assert prism.calls() == ["NVDA interrupts with Back."]


@linux_only
@pytest.mark.parametrize("ending", ["voice.close()", "os.kill(os.getpid(), 9)"])
def test_even_a_hung_announcer_ends_with_the_game(prism, ending):
    prism.start("NVDA")
    program = (
        "import os, sys; sys.path[:0] = sys.argv[1:]; from war.ui.audio.voice import Voice; "
        f"voice = Voice(); voice.say('Hang.'); input(); {ending}"
    )
    command = [sys.executable, "-I", "-c", program, ROOT, prism.folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        prism.wait_for("NVDA interrupts with Hang.")
        pid = int((prism.folder / "pid").read_text())
        assert pid != game.pid
        assert is_running(pid)
        game.communicate(b"\n", timeout=60)
    wait_for(lambda: not is_running(pid), "the announcer to end")


def test_an_announcer_that_hangs_is_given_up(prism, new_voice, monkeypatch):
    impatient = link._PROGRAM.replace("; main()", "; main.__globals__['_HUNG_AFTER'] = 1.5; main()")
    monkeypatch.setattr(link, "_PROGRAM", impatient)
    prism.start("NVDA")
    voice = new_voice()
    voice.say("Hang.")
    assert problem(voice) in (words.stopped(sys.platform), words.no_voice(sys.platform))


@pytest.mark.parametrize(
    ("code", "voices", "usual", "best"),
    [
        ("en", ["en-029", "en-GB-scotland", "en-US-nyc", "en-US"], None, "en-US"),
        ("en", ["en-US", "en-AU"], 1, "en-AU"),
        ("es", ["en-US", "es-MX", "es-ES"], 0, "es-ES"),
        ("pt-BR", ["pt-PT", "pt-BR"], 0, "pt-BR"),
        ("pt-BR", ["en", "pt"], None, "pt"),
        ("zh-Hans", ["zh-HK", "zh-TW", "zh-CN"], None, "zh-CN"),
        ("zh-Hans", ["yue", "cmn", "cmn-LATN-PINYIN"], None, "cmn-LATN-PINYIN"),
        ("hi", ["en-IN", "hil", ""], 0, None),
    ],
)
def test_the_best_voice(code, voices, usual, best):
    index = best_voice(code, voices, usual)
    assert (None if index is None else voices[index]) == best


@pytest.mark.parametrize(
    ("system", "remedy"),
    [("win32", "Windows Settings"), ("darwin", "Spoken Content"), ("linux", "espeak-ng")],
)
def test_each_problem_names_this_systems_remedy(system, remedy):
    for sentence in (words.no_voice, words.no_voice_for_language, words.stopped):
        assert remedy in sentence(system)
