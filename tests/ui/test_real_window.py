"""The `war` command in a real window, worked with a real pointer and real keys."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.xserver import Window, wait_for
from war import Rules
from war.core.history import History
from war.core.setup import Setup
from war.storage import Settings, Store

ROOT = Path(__file__).parents[2]
WAR = [sys.executable, "-m", "war"]
YOU_WIN = "War - Round 2 - You 12, Computer 0 - You win"


@pytest.fixture
def hands(tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text("AH 9C 2C 3C 4C KC\n2H 9D 5C 6C 7C JC")
    return str(path)


@pytest.fixture
def launch(display, tmp_path):
    @contextmanager
    def launch(*words, **env):
        env = {**os.environ, **display, "PYTHONPATH": str(ROOT), **env}
        with subprocess.Popen([*WAR, *words], env=env, cwd=tmp_path) as process:
            try:
                yield Window(env, process.pid)
            finally:
                process.terminate()
        assert process.returncode == 0

    return launch


def saved():
    store = Store()
    found = store.last_played(), store.settings()
    store.close()
    return found


def test_a_game_with_a_war_by_mouse(launch, hands):
    with launch("--hands", hands) as window:
        for button in (2, 3, 4, 5):
            window.click(300, 300, button)
        window.click(300, 300, times=5)
        window.wait_for_title("War - Round 2 - You 7, Computer 5")
        wait_for(lambda: saved()[0].steps == 5, "five steps")
        window.click(300, 300, times=12)
        window.wait_for_title(YOU_WIN)


def test_a_game_with_a_war_by_space(launch, hands):
    with launch("--hands", hands) as window:
        window.key("2", "space")
        window.wait_for_title(YOU_WIN)


def test_a_hundred_real_clicks_are_a_hundred_steps_and_the_next_launch_resumes(launch):
    state = History(Setup(Rules(), 1), 100).state
    title = "War - Round {} - You {}, Computer {}".format(state.rounds, *state.counts)
    with launch("--deal", "1") as window:
        window.click(300, 300, times=100, gap_ms=100)
        window.wait_for_title(title)
        wait_for(lambda: saved()[0].steps == 100, "a hundred steps")
    with launch() as window:
        assert window.title == title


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


@pytest.mark.skipif(shutil.which("openbox") is None, reason="full screen needs a window manager")
def test_f11_goes_to_full_screen_and_back_to_the_same_size(launch, display):
    def has_size(size):
        return lambda: size in window.xdotool("getwindowgeometry", window.id)

    env = {**os.environ, **display}
    desktops = ["xdotool", "get_num_desktops"]
    with subprocess.Popen("openbox", env=env, stderr=subprocess.DEVNULL) as manager:
        try:
            wait_for(
                lambda: subprocess.run(desktops, env=env, capture_output=True).stdout, "openbox"
            )
            with launch("--deal", "1", "--size", "900x600") as window:
                window.key("F11")
                wait_for(has_size("1600x1300"), "full screen")
                window.key("Return")
                window.wait_for_title("Round 1 - You 27")
                window.key("F11")
                wait_for(has_size("900x600"), "the window's own size", patience=10)
        finally:
            manager.terminate()
    assert saved()[1] == Settings()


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
