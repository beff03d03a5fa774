"""Speech, on a real Speech Dispatcher, and on a stand-in for what only other systems have."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from types import SimpleNamespace

import pytest

from tests.desktop.programs import linux_only
from tests.platforms import game_sys
from tests.speech import speech_service
from tests.ui.real import ROOT
from tests.xserver import wait_for
from war.ui.audio.speech import Speech, process, queue
from war.ui.audio.speech.voices import best_voice
from war.words import voice as words

# Longer than any test, so that an utterance ends only by being cut short.
ENDLESS = 100


@pytest.fixture
def new_speech():
    made = []

    def new_speech(language="en"):
        made.append(Speech())
        made[-1].turn(True, language)
        return made[-1]

    yield new_speech
    for speech in made:
        speech.close()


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


def until_said(speech):
    """With the clock stopped, so that only the process's word can end it. Returns any problems."""
    problems = []
    wait_for(lambda: problems.append(speech.update(0)) or not speech.speaking, "the end of speech")
    return list(filter(None, problems))


def problem(speech):
    return wait_for(lambda: speech.update(0), "a problem")


def say_until(speech, text, heard):
    """Speech that has failed tries again only after a while."""
    speech.update(60)
    speech.say(text)
    wait_for(heard, "speech to come back")


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def test_what_is_asked_for_while_connecting_is_said_in_order(new_speech):
    with speech_service() as service:
        service.freeze()
        speech = new_speech()
        speech.say("Dropped.")
        speech.say("You turn a king.")
        speech.say("You take both.", interrupt=False)
        speech.update(3)
        assert speech.speaking
        service.thaw()
        assert until_said(speech) == []
        assert service.finished() == service.heard() == ["You turn a king.", "You take both."]


def test_quick_clicks_never_leave_it_behind(new_speech):
    with speech_service(seconds=ENDLESS) as service:
        speech = new_speech()
        for click in range(5):
            speech.say(f"Click {click}.")
            speech.say("Dropped.", interrupt=False)
            wait_for(lambda click=click: f"Click {click}." in service.heard(), "a click")
        assert service.heard() == [f"Click {click}." for click in range(5)]
        assert speech.speaking
        speech.hush()
        assert not speech.speaking
        speech.say("After the hush.", interrupt=False)
        wait_for(lambda: service.heard()[5:] == ["After the hush."], "the line to be clear")


def test_closing_stops_speech(new_speech):
    with speech_service(seconds=ENDLESS) as service:
        first = new_speech()
        first.say("First.")
        wait_for(service.heard, "speech")
        first.close()
        first.say("Too late.")
        assert not first.speaking
        # The service says one thing at a time.
        new_speech().say("Second.", interrupt=False)
        wait_for(lambda: service.heard() == ["First.", "Second."], "the first to stop")


def test_names_are_spoken_as_text(new_speech):
    unchanged = ["<b>", "&amp;", "<speak>a</speak>", "$(x) `y` 'z", ".", "..", "奶奶 é"]
    changed = {
        "[[slnc 9000]]": "[ [slnc 9000]]",
        "A\r\n.\r\nQUIT\r\n": "A . QUIT",
        "a\0b\x01c\udc80d": "a b c d",
    }
    with speech_service() as service:
        speech = new_speech()
        for name in [*unchanged, " ", *changed]:
            speech.say(name, interrupt=False)
        until_said(speech)
        assert service.heard() == [*unchanged, *changed.values()]


def test_each_language_gets_its_voice_or_is_reported_once(new_speech):
    with speech_service(languages=["en", "pt", "pt-br", "cmn"]) as service:
        speech = new_speech()
        problems = []
        for code in ("pt-BR", "zh-Hans", "hi", "en", "hi"):
            speech.turn(True, code)
            speech.say(code)
            problems.append(until_said(speech))
        assert problems == [[], [], [words.no_voice_for_language("linux")], [], []]
        spoken = dict(zip(service.heard(), service.languages(), strict=True))
        assert [spoken[code] for code in ("pt-BR", "zh-Hans", "en")] == ["pt-br", "cmn", "en"]


def test_a_service_that_dies_is_reported_once_and_used_when_it_is_back(new_speech):
    with speech_service(seconds=3) as service:
        speech = new_speech("fr")
        speech.say("Bataille !")
        wait_for(service.heard, "speech")
        service.kill()
        assert problem(speech) == words.stopped("linux")
        speech.say("Lost.")
        assert not speech.speaking
        service.start()
        say_until(speech, "Encore.", lambda: "Encore." in service.heard())
        assert (service.languages(), speech.update(0)) == (["fr", "fr"], None)


def test_a_service_that_hangs_is_waited_for_once_and_then_says_only_the_latest(new_speech):
    with speech_service() as service:
        service.freeze()
        speech = new_speech()
        speech.say("Round 1.")
        assert speech.speaking
        speech.update(5)
        for number in (2, 3):
            speech.say(f"Round {number}.", interrupt=False)
            assert not speech.speaking
        service.thaw()
        wait_for(lambda: "Round 3." in service.heard(), "the latest")
        assert service.heard() == ["Round 3."]


def test_a_long_sentence_is_waited_for_while_the_service_answers(new_speech):
    with speech_service(seconds=ENDLESS) as service:
        speech = new_speech()
        speech.say("You have 26 cards. Tock has 26 cards.")
        wait_for(service.heard, "speech")
        for _ in range(5):
            speech.update(30)
            wait_for(lambda: speech.update(0) or speech.speaking, "word that it is speaking", 10)


@linux_only
def test_with_no_service_it_says_what_to_install(new_speech):
    speech = new_speech()
    speech.say("War!")
    assert "speech-dispatcher and espeak-ng" in problem(speech)
    assert (speech.speaking, speech.update(0)) == (False, None)


def test_speech_dispatcher_needs_no_prismatoid(prism, new_speech):
    (prism.folder / "prism.py").write_text("raise ImportError('no wheel')")
    with speech_service() as service:
        speech = new_speech()
        speech.say("War!")
        assert (until_said(speech), service.heard()) == ([], ["War!"])


@pytest.mark.parametrize("error", ["ImportError", "OSError"])
def test_other_systems_say_that_they_need_prismatoid(prism, new_speech, monkeypatch, error):
    (prism.folder / "prism.py").write_text(f"raise {error}('no wheel')")
    monkeypatch.setattr(process, "_voiceover_is_running", lambda: True)
    monkeypatch.setattr(queue, "_HAS_DISPATCHER", False)
    speech = new_speech()
    speech.say("War!")
    assert problem(speech) == words.no_library(game_sys.platform)
    assert (speech.speaking, speech.update(0)) == (False, None)


@linux_only
def test_the_real_prismatoid_loads_and_finds_no_screen_reader():
    program = (
        "from importlib.util import find_spec; "
        "from war.ui.audio.speech.prismatoid import PrismBackends; "
        "print(PrismBackends().screen_reader() if find_spec('prism') else 'no wheel')"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    if printed == "no wheel\n" and not os.environ.get("WAR_REQUIRE_WINDOW"):
        pytest.skip("this test needs prismatoid")
    assert printed == "None\n"


@pytest.mark.parametrize("in_the_game", [False, True], ids=["apart", "as for VoiceOver"])
def test_a_screen_reader_comes_first_and_keeps_its_voice(
    prism, new_speech, monkeypatch, in_the_game
):
    monkeypatch.setattr(process, "_voiceover_is_running", lambda: in_the_game)
    prism.start("NVDA", "ONE_CORE")
    speech = new_speech("ja")
    speech.say("<b> wins.")
    speech.say("Well done.", interrupt=False)
    assert until_said(speech) == []
    speech.close()
    prism.wait_for("NVDA stops")
    assert prism.calls()[:2] == ["NVDA interrupts with < b> wins.", "NVDA adds Well done."]


@pytest.mark.parametrize(("reader", "at_once"), [("NVDA", 2), ("VOICE_OVER", 1)])
def test_readers_that_report_no_end_go_by_the_length_of_the_text(
    prism, monkeypatch, reader, at_once
):
    """VoiceOver has no queue, so it is given a sentence only when the last should have ended."""
    prism.start(reader)
    orders, said, seen = SimpleQueue(), [], []
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(queue, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def note(report):
        if report[0] == "said":
            said.append(report[1])

    def a_second_passes():
        seen.append((len(prism.calls()), 2 in said))
        clock.now += 1
        if 2 in said:
            orders.put(None)

    for number in (1, 2):
        orders.put(["say", number, "You take both cards.", False])  # 1.6 seconds
    queue.SpeechQueue(orders, note).run(a_second_passes)
    assert seen == [(at_once, False), (at_once, False), (2, False), (2, False), (2, True)]


@pytest.mark.parametrize(
    ("language", "name"),
    [("en", "Daniel"), ("de", "Anna (Enhanced)"), ("zh-Hans", "婷婷"), ("es", "Mónica")],
)
def test_a_mac_speaks_at_full_volume_in_a_standard_voice(prism, new_speech, language, name):
    prism.start("AV_SPEECH")
    speech = new_speech(language)
    speech.say("War!")
    assert until_said(speech) == []
    assert prism.calls()[:2] == ["AV_SPEECH volume 1.0", f"AV_SPEECH voice {name}"]


def test_a_system_voice_is_chosen_and_given_one_sentence_at_a_time(prism, new_speech):
    prism.start("ONE_CORE", "speaking")
    speech = new_speech("pt-BR")
    speech.say("Um.")
    speech.say("Two.", interrupt=False)
    prism.wait_for("ONE_CORE interrupts with Um.")
    speech.turn(True, "en")
    prism.wait_for("ONE_CORE voice Hazel")
    prism.stop("speaking")
    until_said(speech)
    calls = ["voice Maria", "interrupts with Um.", "voice Hazel", "adds Two."]
    assert prism.calls() == [f"ONE_CORE {call}" for call in calls]


def test_a_screen_reader_may_come_and_go(prism, monkeypatch):
    monkeypatch.setattr(queue, "_LOOK_FOR_READER_EVERY", -1)
    prism.start("ONE_CORE")
    orders = SimpleQueue()
    thread = Thread(target=queue.SpeechQueue(orders, lambda report: None).run, daemon=True)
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


def test_a_crash_in_the_library_leaves_the_game_running(prism, new_speech):
    prism.start("NVDA")
    speech = new_speech()
    speech.say("Crash.")
    assert problem(speech) == words.stopped(game_sys.platform)
    say_until(speech, "Back.", prism.calls)
    assert prism.calls() == ["NVDA interrupts with Back."]


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize("ending", ["speech.close()", "os.kill(os.getpid(), 9)"])
def test_even_a_hung_process_ends_with_the_game(prism, ending):
    prism.start("NVDA")
    program = (
        "import os, sys; sys.path[:0] = sys.argv[1:]; from war.ui.audio.speech import Speech; "
        f"speech = Speech(); speech.turn(True, 'en'); speech.say('Hang.'); input(); {ending}"
    )
    command = [sys.executable, "-I", "-c", program, ROOT, prism.folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        prism.wait_for("NVDA interrupts with Hang.")
        pid = int((prism.folder / "pid").read_text())
        assert pid != game.pid
        assert is_running(pid)
        game.communicate(b"\n", timeout=60)
    wait_for(lambda: not is_running(pid), "the process to end")


def test_a_process_that_hangs_is_given_up(prism, new_speech, monkeypatch):
    impatient = process._PROGRAM.replace(
        "; main()", "; main.__globals__['_HUNG_AFTER'] = 1.5; main()"
    )
    monkeypatch.setattr(process, "_PROGRAM", impatient)
    prism.start("NVDA")
    speech = new_speech()
    speech.say("Hang.")
    assert problem(speech) in (words.stopped(game_sys.platform), words.no_voice(game_sys.platform))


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
