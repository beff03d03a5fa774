"""Start-up, memory and idle cost of the real window, against a bare pygame window."""

import tempfile
import time

from tests.benchmarks import Ratio
from tests.benchmarks.processes import (
    BARE,
    GAME,
    data_folder,
    environment,
    megabytes,
    processor_milliseconds,
    start_times,
    started,
)
from tests.xserver import Window, xvfb
from war import Rules
from war.core.history import History
from war.core.seating import seated
from war.core.setup import Setup
from war.storage import Plan, Store
from war.ui.audio.sounds import QUIET

IDLE_SECONDS = 15


def measure():
    # On this desktop the game opens at 1280x800, with no flag.
    with xvfb("1920x1080") as display, tempfile.TemporaryDirectory() as home:
        yield from _start(environment(display, f"{home}/new"), environment(display, f"{home}/used"))
        yield from _running(environment(display, f"{home}/played"))


def _start(new, used):
    store = Store(data_folder(used))
    setup = Setup(Rules(), 1)
    store.save(store.begin(Plan.of(setup, seated(2))), History(setup, 120))
    store.close()
    bare, title, resumed = start_times([(new, BARE), (new, GAME), (used, GAME)])
    yield Ratio("Start to first frame: the title screen", title, bare, "ms", at_most=2.3)
    yield Ratio("Start to first frame: a resumed game", resumed, bare, "ms", at_most=2.7)


def _running(env):
    with started(env, BARE) as (pid, _):
        time.sleep(1)
        bare_memory = megabytes(pid, "VmHWM")
    with started(env, GAME) as (game, _):
        time.sleep(3)
        before_play = megabytes(game, "VmHWM")
    with started(env, GAME, "--deal", "1") as (game, _):
        window = Window(env, game)
        window.click(400, 400, times=80, gap_ms=500)
        peak = megabytes(game, "VmHWM")
        # Until the sound card has been closed.
        time.sleep(QUIET + 5)
        with started(env, BARE) as (bare, _):
            time.sleep(3)
            before = [processor_milliseconds(pid) for pid in (game, bare)]
            time.sleep(IDLE_SECONDS)
            used = [processor_milliseconds(pid) for pid in (game, bare)]
    yield Ratio("Memory before the first card", before_play, bare_memory, "MB", at_most=2)
    yield Ratio("Memory at its peak over 80 steps", peak, bare_memory, "MB", at_most=3)
    idle = [(end - start) / IDLE_SECONDS for start, end in zip(before, used, strict=True)]
    yield Ratio("Processor time at rest", *idle, "ms/s", at_most=1.2)
