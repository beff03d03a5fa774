"""A window whose surface has an alpha channel, as on every Mac. X11's 32-bit visuals give one."""

import os
import pickle
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageChops

from tests.ui.driver import Driver
from tests.ui.real import ROOT
from tests.ui.tour import tour
from tests.xserver import need
from war.ui.kinds import NUMBERS
from war.ui.render.painter import Painter
from war.ui.shell.window import connect

SIZE, BEFORE_DRAG = (800, 560), (760, 540)


def picture_of(surface):
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def stops(game):
    yield from tour(game)
    game.app.live_settings.change(high_contrast=True)
    game.navigator.open(NUMBERS.door.scene)
    yield "high-contrast"


def record(game, folder):
    """Keep each stop's sprites beside its pixels, as dates and odds differ from tour to tour."""
    assert game.surface.get_masks()[3], "the window has no alpha channel"
    for number, stop in enumerate(stops(game)):
        game.send(seconds=0)
        # It cuts short the transition, whose picture of the last screen cannot be kept.
        game.send(pygame.event.Event(pygame.WINDOWEXPOSED), seconds=0)
        frame = SIZE, game.loop.painter.sprites, picture_of(game.surface)
        (folder / f"{number:02}-{stop}").write_bytes(pickle.dumps(frame))
    game.app.live_settings.change(high_contrast=False)
    game.resize(BEFORE_DRAG)
    sprites = game.loop.painter.sprites
    game.resize(SIZE)
    frame = BEFORE_DRAG, sprites, picture_of(game.surface)
    (folder / "stretched-in-a-drag").write_bytes(pickle.dumps(frame))


@pytest.mark.slow
def test_the_whole_tour_has_the_same_pixels_with_an_alpha_channel(display, start, tmp_path):
    need("xdpyinfo")
    env = {**os.environ, **display}
    visuals = subprocess.check_output(["xdpyinfo"], env=env, text=True)
    visual = re.search(r"visual id: +(\w+)\s+class: +TrueColor\s+depth: +32", visuals)[1]
    frames = tmp_path / "frames"
    frames.mkdir()
    command = [sys.executable, "-m", "tests.ui.test_pixel_format", frames]
    subprocess.run(command, env=env | {"SDL_VIDEO_X11_VISUALID": visual}, cwd=ROOT, check=True)

    assert not start().surface.get_masks()[3]
    same = {}
    for path in sorted(frames.iterdir()):
        size, sprites, with_alpha = pickle.loads(path.read_bytes())
        screen = pygame.Surface(size)
        Painter().paint(screen, sprites)
        without = picture_of(pygame.transform.scale(screen, SIZE))
        same[path.name] = ImageChops.difference(without, with_alpha).getbbox() is None
    assert len(same) > 50
    assert [stop for stop in same if not same[stop]] == []


if __name__ == "__main__":
    del os.environ["SDL_VIDEODRIVER"]  # The driver asks for an unseen window.
    connect()
    with closing(Driver(SIZE)) as driver:
        record(driver, Path(sys.argv[1]))
