"""The `war` command in a real window, worked with a real pointer and real keys."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.ui.real import ROOT, WAR, saved
from tests.xserver import need, wait_for
from war import Played, Rules
from war.core.history import History
from war.core.setup import Setup
from war.storage import Settings

QUIET_DEAL = 1
YOU_WIN = "War - Round 2 - You 12, Computer 0 - You win"


@pytest.fixture
def hands(tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text("AH 9C 2C 3C 4C KC\n2H 9D 5C 6C 7C JC")
    return str(path)


def test_a_game_with_a_war_by_mouse(launch, hands):
    with launch("--hands", hands) as window:
        for button in (2, 3, 4, 5):
            window.click(300, 300, button)
        window.click(300, 300, times=5)
        window.wait_for_title("War - Round 2 - You 7, Computer 5")
        wait_for(lambda: saved()[0].steps == 5, "five steps")
        window.click(300, 300, times=12)
        window.wait_for_title(YOU_WIN)


@pytest.mark.slow
def test_a_game_with_a_war_by_space(launch, hands):
    with launch("--hands", hands) as window:
        window.key("2", "space")
        window.wait_for_title(YOU_WIN)


@pytest.mark.slow
def test_quick_real_clicks_all_count_and_the_next_launch_resumes(launch):
    # This deal has no war in its first 30 rounds.
    state = History(Setup(Rules(), QUIET_DEAL), 30).state
    assert state.wars == 0
    title = "War - Round {} - You {}, Computer {}".format(state.rounds, *state.counts)
    with launch("--deal", str(QUIET_DEAL)) as window:
        window.click(300, 300, times=30, gap_ms=60)
        window.wait_for_title(title)
        wait_for(lambda: saved()[0].steps == 30, "thirty steps")
    with launch() as window:
        assert window.title == title


@pytest.mark.slow
def test_two_people_and_two_computers_play_by_their_own_keys_across_a_kill(launch):
    setup = Setup(Rules(seats=4, ranks=(11, 14), face_down=1, limit=5), 3)
    history = History(setup)

    def play_a_step(window):
        taken = history.advance()
        laying = {event.seat for event in taken.events if isinstance(event, Played)}
        keys = [key for seat, key in enumerate(("z", "slash")) if seat in laying]
        window.key(*(keys or ["z"]))
        wait_for(lambda: saved()[0].steps == history.steps, f"step {history.steps}")
        if taken.before.depth and taken.events[0].face_up:
            window.key("z")  # In the held breath, so it only turns the cards.

    with launch(
        "--people=2",
        "--seats=4",
        "--ranks=J-A",
        "--face-down=1",
        "--limit=5",
        "--deal=3",
        killed=True,
    ) as window:
        assert window.title == "War - Round 0 - Knight 4, Princess 4, Tock 4, Cog 4"
        while history.steps < 3:
            play_a_step(window)
    with launch() as window:
        while history.state.outcome is None:
            play_a_step(window)
        end = history.state
        names = ("Knight", "Princess", "Tock", "Cog")
        counts = ", ".join(f"{name} {count}" for name, count in zip(names, end.counts, strict=True))
        window.wait_for_title(f"Round {end.rounds} - {counts} - {names[end.outcome.winner]} wins")
    assert end.wars >= 2


def test_flags_do_not_become_settings(launch):
    with launch("--preset", "short", "--mute", "--auto", "--size", "700x500") as window:
        window.key("x")
        wait_for(lambda: saved()[0].finished, "the end")
        assert "700x500" in window.xdotool("getwindowgeometry", window.id)
    assert saved()[1] == Settings(speed="max")


def test_a_real_resize_is_followed_and_remembered(launch):
    with launch("--deal", "1") as window:
        for width in range(700, 1000, 20):
            window.xdotool("windowsize", window.id, width, 1100)
        wait_for(lambda: saved()[1].window_size == (980, 1100), "the size")
        window.click(490, 900)
        window.wait_for_title("Round 1 ")


def test_it_plays_with_no_sound_card(launch):
    with launch("--deal", "1", SDL_AUDIODRIVER="no-such-driver") as window:
        window.key("Return")
        window.wait_for_title("Round 1 - You 27")


def test_it_plays_and_quits_while_a_sound_card_never_answers(launch, tmp_path):
    os.mkfifo(tmp_path / "card")
    stuck = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "card")}
    with launch("--deal", "1", **stuck) as window:
        window.key("Return")
        window.wait_for_title("Round 1 - You 27")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_exits(tmp_path, data_dir):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env["XDG_RUNTIME_DIR"] = str(tmp_path)
    done = subprocess.run(WAR, env=env, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "cannot open a window" in done.stderr and "war run" in done.stderr
    assert "Traceback" not in done.stderr
    assert not data_dir.exists()


def test_a_missing_picture_ends_the_game_with_status_1(display, tmp_path):
    for folder in ("war", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("source"))
    (tmp_path / "assets/felts/green.svg").unlink()
    env = {**os.environ, **display, "PYTHONPATH": str(tmp_path)}
    done = subprocess.run(WAR, env=env, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "green.svg" in done.stderr


@pytest.mark.slow
def test_pasting_three_hundred_times_does_no_harm(launch):
    with launch("--deal", "1") as window:
        window.key("--delay", "2", *["ctrl+v"] * 300, "Return")
        window.wait_for_title("Round 1 - You 27")


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["gr", "il", "ir", "ru", "fr"])
def test_keys_work_as_on_a_us_layout(launch, display, layout):
    need("setxkbmap")
    subprocess.run(["setxkbmap", layout], env={**os.environ, **display}, check=True)
    # X's key codes for the places of 4, 2, T, C, G, Q and A, and of the keypad's 7, 6 and 4.
    four, two, t, c, g, q, a = "13", "11", "28", "54", "42", "24", "38"
    home, right, left = "79", "85", "83"
    with launch("--deal", "1") as window:
        window.key("Escape", t, c, g, four, two, "Return")
        wait_for(lambda: saved()[0].setup.deal == 42, "deal 42")
        window.key("Return", "Return")
        window.wait_for_title("Round 2 ")
        window.key(left, home)
        window.wait_for_title("Round 0 ")
        window.key(right)
        window.wait_for_title("Round 1 ")
        window.xdotool("keydown", "37", "key", a if layout == "fr" else q, "keyup", "37")
        assert window.process.wait(60) == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "people", "codes"),
    [
        ("us", 4, ("52", "61", "32", "28")),
        # These have Q where a US keyboard has A, and W where it has Z.
        ("fr", 2, ("39", "46")),
        ("fr", 4, ("53", "61", "32", "28")),
    ],
)
def test_no_seat_has_a_key_that_closes_the_window(launch, display, layout, people, codes):
    need("setxkbmap")
    subprocess.run(["setxkbmap", layout], env={**os.environ, **display}, check=True)
    with launch("--deal", "1", "--people", str(people), "--child") as window:
        window.key("Shift_L")
        window.xdotool("keydown", "37", "key", *codes, "keyup", "37")
        window.wait_for_title("Round 1 ")
        wait_for(lambda: saved()[0].steps == 1, "every card")
