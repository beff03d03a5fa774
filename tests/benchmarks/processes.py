"""The game and its baselines as real processes in real windows. Linux only: it reads /proc."""

import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

from tests.xserver import xvfb
from war.ui.shell.launch import load_pygame

ROOT = Path(__file__).parents[2]

# Each prints a line when its first frame has been presented.
GAME = """
import sys
from war.cli import main
from war.ui.shell import launch

def load_and_watch(load=launch.load_pygame):
    load()
    from war.ui.shell.window import Window
    present = Window.present
    def first(window, areas):
        present(window, areas)
        Window.present = present
        print(flush=True)
    Window.present = first

launch.load_pygame = load_and_watch
main(sys.argv[1:])
"""
# It is as light as the game makes itself: no OpenGL, and none of pygame's optional imports.
BARE = """
import os, sys
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
sys.modules.update(dict.fromkeys(("pkg_resources", "importlib.resources", "numpy")))
import pygame
pygame.display.init()
pygame.display.set_mode((1280, 800)).fill("darkgreen")
pygame.display.flip()
print(flush=True)
clock = pygame.time.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    clock.tick(60)
"""


def environment(display, home):
    """Saved data goes in `home`, found the way it is for a player."""
    env = {**os.environ, **display, "XDG_DATA_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    env["LANGUAGE"] = "en"
    for name in ("WAR_DATA_DIR", "PYTHONDONTWRITEBYTECODE"):
        env.pop(name, None)
    return env


def data_folder(env):
    program = "from war.storage import data_dir; print(data_dir())"
    found = subprocess.check_output([sys.executable, "-c", program], env=env, cwd=ROOT, text=True)
    return Path(found.strip())


@contextmanager
def started(env, program, *words):
    """Yields the process id, and the milliseconds from its start to its first frame."""
    command = [sys.executable, "-c", program, *words]
    begun = time.perf_counter()
    with subprocess.Popen(command, env=env, cwd=ROOT, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline(), "it ended before its first frame"
            yield process.pid, (time.perf_counter() - begun) * 1000
        finally:
            process.terminate()


def start_times(launches, repeats=21):
    """The median time to the first frame of each (env, program, *words), taken in turn."""
    times = [[] for _ in launches]
    for _ in range(repeats):
        for launch, taken in zip(launches, times, strict=True):
            with started(*launch) as (_, milliseconds):
                taken.append(milliseconds)
    return [statistics.median(taken) for taken in times]


def in_real_windows(measure, screen):
    """What `measure` yields in a process of its own, where each `Driver` has a window on Xvfb."""
    with (
        xvfb(screen) as display,
        patch.dict(os.environ, display),
        ProcessPoolExecutor(1, get_context("spawn")) as pool,
    ):
        return pool.submit(_connected, measure).result()


def _connected(measure):
    os.environ.pop("SDL_VIDEODRIVER", None)  # Importing the driver asks for an unseen window.
    load_pygame()
    from war.ui.shell.window import connect

    connect()
    return list(measure())


def megabytes(pid, field="VmRSS"):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def processor_milliseconds(pid):
    """Of all its threads."""
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e6
