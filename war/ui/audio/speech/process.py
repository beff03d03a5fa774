"""The announcer's process: a line of JSON for each order and report, on the standard streams."""

import ctypes
import json
import os
import sys
import time
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import IO, Any, NoReturn

from war.ui.audio.speech.announcer import Announcer

_HUNG_AFTER = 30.0
_SECONDS_TO_HUSH = 2.0


def main() -> NoReturn:
    # Native code prints, and on Windows a library cannot load while standard input is being read.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    if getattr(sys, "frozen", False) and sys.platform == "linux":
        # A speech service that is started from here must not load the bundle's libraries.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

    orders: SimpleQueue[list[Any] | None] = SimpleQueue()
    announcer = Announcer(orders, partial(_report, outgoing))
    game_over = Event()
    Thread(target=_listen, args=(incoming, orders, game_over), daemon=True).start()
    Thread(target=_watch, args=(announcer, game_over), daemon=True).start()
    if sys.platform == "darwin":
        announcer.run(_turn_run_loop)
    else:
        announcer.run()
    # A library's own clean-up could wait for a service that has gone.
    os._exit(0)


def _report(outgoing: int, report: list[Any]) -> None:
    with suppress(OSError):
        os.write(outgoing, json.dumps(report).encode() + b"\n")


def _listen(incoming: IO[bytes], orders: SimpleQueue[list[Any] | None], game_over: Event) -> None:
    """However the game ends, its end of the pipe closes, perhaps in the middle of a line."""
    with suppress(OSError, ValueError):
        for line in incoming:
            orders.put(json.loads(line))
    orders.put(None)
    game_over.set()


def _watch(announcer: Announcer, game_over: Event) -> NoReturn:
    """End the process even if the announcer is stuck in a call."""
    while not game_over.wait(_HUNG_AFTER / 6):
        since = announcer.busy_since
        if since is not None and time.monotonic() - since > _HUNG_AFTER:
            os._exit(1)
    time.sleep(_SECONDS_TO_HUSH)
    os._exit(1)


def _turn_run_loop() -> None:
    """Apple's synthesiser does its work on the main thread's run loop."""
    core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    mode = ctypes.c_void_p.in_dll(core, "kCFRunLoopDefaultMode")
    core.CFRunLoopRunInMode(mode, ctypes.c_double(0.01), ctypes.c_bool(False))
