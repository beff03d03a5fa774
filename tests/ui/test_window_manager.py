"""Full screen, maximising and minimising under a real window manager."""

import os
import re
import subprocess
import time
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

from tests.ui.real import saved
from tests.xserver import need, running, wait_for, xvfb
from war.storage import Settings

pytestmark = pytest.mark.usefixtures("managed")


def run(env, *command):
    return subprocess.run(command, env={**os.environ, **env}, capture_output=True, text=True).stdout


@contextmanager
def openbox(env):
    need("openbox", "wmctrl", "xwininfo", "xprop")
    with running("openbox", env=env):
        wait_for(lambda: run(env, "xdotool", "get_num_desktops"), "openbox")
        yield


@pytest.fixture
def managed(display):
    with openbox(display):
        yield


def place(window):
    """Left, top, width and height."""
    said = run(window.env, "xwininfo", "-id", window.id)
    names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
    return tuple(int(re.search(rf"{name}: +(-?\d+)", said)[1]) for name in names)


def state(window):
    return run(window.env, "xprop", "-id", window.id, "_NET_WM_STATE")


def maximise(window):
    run(window.env, "wmctrl", "-ir", window.id, "-b", "add,maximized_vert,maximized_horz")
    wait_for(lambda: saved()[1].maximised, "it to be saved")


@pytest.mark.slow
@pytest.mark.parametrize("maximised", [False, True])
def test_full_screen_and_back_leaves_the_window_as_it_was(launch, maximised):
    with launch("--deal", "1", "--size", "900x600") as window:
        if maximised:
            maximise(window)
        before = place(window), "MAXIMIZED" in state(window)
        for rounds in (1, 2):
            window.key("F11")
            wait_for(lambda: place(window) == (0, 0, 1600, 1300), "full screen")
            window.click(500, 1100)
            window.wait_for_title(f"Round {rounds} ")
            window.key("F11")
            wait_for(
                lambda: (place(window), "MAXIMIZED" in state(window)) == before, "its place", 10
            )
        time.sleep(0.5)
    assert saved()[1] == Settings(maximised=maximised)


@pytest.mark.slow
def test_full_screen_stays_when_another_window_takes_the_focus(launch):
    with launch("--deal", "1") as window, launch("--deal", "2") as other:
        window.key("F11")
        wait_for(lambda: "FULLSCREEN" in state(window), "full screen")
        other.xdotool("windowactivate", "--sync", other.id)
        other.key("Return")
        other.wait_for_title("Round 1 ")
        time.sleep(0.5)
        assert "FULLSCREEN" in state(window) and "HIDDEN" not in state(window)


@contextmanager
def two_monitors():
    """They are there before the window manager, which reads them as it starts."""
    need("xrandr")
    with xvfb() as env:
        run(env, "xrandr", "--setmonitor", "left", "900/240x1300/340+0+0", "screen")
        run(env, "xrandr", "--setmonitor", "right", "700/190x1000/260+900+0", "none")
        with openbox(env):
            yield env


def test_full_screen_fills_the_monitor_that_the_window_is_on(launch):
    with two_monitors() as env, launch("--deal", "1", "--size", "640x480", **env) as window:
        window.xdotool("windowmove", "--sync", window.id, 930, 100)
        window.key("F11")
        wait_for(lambda: place(window) == (900, 0, 700, 1000), "the second monitor", 10)
        window.click(350, 800)
        window.wait_for_title("Round 1 ")


def test_a_window_maximised_on_a_large_screen_opens_maximised_on_a_small_one(launch):
    with launch("--deal", "1") as window:
        maximise(window)
    with xvfb("1366x768") as small, openbox(small), launch(**small) as window:
        wait_for(lambda: "MAXIMIZED" in state(window), "it to be maximised", 10)
        left, top, width, height = place(window)
        assert (left, width, top + height) == (0, 1366, 768)
        assert top > 0, "the title bar is off the screen"


@pytest.mark.slow
@pytest.mark.parametrize("size", ["3000x2000", "1600x1300", "700x2000"])
def test_a_size_too_large_for_the_screen_leaves_the_title_bar_on_it(launch, size):
    with launch("--deal", "1", "--size", size) as window:
        left, top, width, height = place(window)
        assert 0 <= left < left + width <= 1600
        assert 20 <= top < top + height <= 1300
        time.sleep(0.5)
    assert saved()[1] == Settings()


@pytest.mark.slow
def test_a_minimised_window_comes_back_drawn_and_still_maximised(launch, display):
    with launch("--deal", "1") as window:
        maximise(window)
        window.key("space")
        window.xdotool("windowminimize", "--sync", window.id)
        window.wait_for_title("Round 3 ")
        window.xdotool("windowactivate", "--sync", window.id)

        def shows_felt():
            red, green, blue = ImageGrab.grab(xdisplay=display["DISPLAY"]).getpixel((9, 650))
            return green > red + 15 and green > blue

        wait_for(shows_felt, "the felt", 10)
        for wanted in ("FULLSCREEN", "MAXIMIZED"):
            window.key("F11")
            wait_for(lambda wanted=wanted: wanted in state(window), wanted, 10)
