"""How frames reach an X server, when the game is started as a player starts it."""

from pathlib import Path

import pytest


def opengl_is_loaded(window):
    window.key("Return")
    window.wait_for_title("Round 1 ")
    return "libGL" in Path(f"/proc/{window.pid}/maps").read_text()


@pytest.mark.slow
def test_a_real_window_inherits_no_sdl_setting_but_the_dummy_sound_card(launch):
    with launch("--deal", "1") as window:
        given = Path(f"/proc/{window.pid}/environ").read_bytes().split(b"\0")
    assert [each for each in given if each.startswith(b"SDL_")] == [b"SDL_AUDIODRIVER=dummy"]


@pytest.mark.slow
@pytest.mark.parametrize("asked", [{}, {"SDL_FRAMEBUFFER_ACCELERATION": "1"}])
def test_opengl_is_used_only_if_the_player_asks(launch, asked):
    with launch("--deal", "1", **asked) as window:
        assert opengl_is_loaded(window) == bool(asked)
