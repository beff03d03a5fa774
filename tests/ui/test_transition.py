import pygame
import pytest

from war.ui.shell import transition

pytestmark = pytest.mark.painted


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_a_screen_melts_in_from_the_middle_and_then_rests(start):
    game = start((640, 480))
    game.wait(10, 5)
    before = game.surface.copy()
    game.key("escape")
    edge, middle = (0, 0, 640, 8), (0, 236, 640, 8)
    assert pixels(game.surface.subsurface(edge)) == pixels(before.subsurface(edge))
    assert pixels(game.surface.subsurface(middle)) != pixels(before.subsurface(middle))
    game.wait(transition.SECONDS + 0.05, 0.02)
    assert not game.send()
    assert game.loop.painter.sprites == game.app.compose().sprites


def test_it_delays_no_input(start):
    game = start((640, 480))
    game.key("escape", "s")
    assert game.screen == "Settings"
    game.press("back")
    assert game.screen == "Menu"


def test_with_reduced_motion_there_is_none(start):
    game = start((640, 480), reduced_motion=True)
    game.key("escape")
    assert game.loop.painter.sprites == game.app.compose().sprites
    assert not game.send()


def test_a_new_size_ends_it(start):
    game = start((640, 480))
    game.key("escape")
    game.resize((800, 600))
    assert game.loop.painter.sprites == game.app.compose().sprites
