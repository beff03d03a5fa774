"""Speech's own process, with a line of JSON for each order and report on its standard streams.

It is apart because loading prismatoid holds the interpreter lock for longer than a frame, and so
that native code can crash or hang without harm to the game.
"""

import ctypes
import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import IO, Any, NoReturn

from war.desktop import screen_reader
from war.ui.audio.speech.queue import SpeechQueue

_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[1:]; from war.ui.audio.speech.process import main; main()"
)
# A Mac's voice may wait two minutes for the player's answer about Personal Voice.
_HUNG_AFTER = 150.0 if sys.platform == "darwin" else 30.0
_SECONDS_TO_HUSH = 2.0


class SpeechProcess:
    """The game's end. Only `wait_for_report` waits: the rest happens on threads.

    Orders and reports are those of `queue.py`. The last report is always ["ended"].
    """

    def __init__(self) -> None:
        self._orders: SimpleQueue[list[Any] | None] = SimpleQueue()
        self._reports: SimpleQueue[list[Any]] = SimpleQueue()
        Thread(target=self._run, name="speech reports", daemon=True).start()

    def send(self, order: list[Any]) -> None:
        self._orders.put(order)

    def take_reports(self) -> list[list[Any]]:
        return [self._reports.get() for _ in range(self._reports.qsize())]

    def wait_for_report(self) -> list[Any]:
        return self._reports.get()

    def close(self) -> None:
        self._orders.put(None)

    def _run(self) -> None:
        try:
            with suppress(OSError):
                if _voiceover_is_running():
                    self._run_here()
                else:
                    self._run_apart()
        finally:
            self._orders.put(None)
            self._reports.put(["ended"])

    def _run_here(self) -> None:
        """VoiceOver takes announcements only from the process that has the window."""
        SpeechQueue(self._orders, self._reports.put).run()

    def _run_apart(self) -> None:
        child = subprocess.Popen(
            _command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C in a terminal would end it before it could hush.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert child.stdin and child.stdout
        Thread(target=self._write, args=(child.stdin,), name="speech orders", daemon=True).start()
        with child.stdout as lines:
            for line in lines:
                # Whatever Python runs as it starts may print too.
                with suppress(ValueError):
                    self._reports.put(json.loads(line))
        child.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for order in iter(self._orders.get, None):
                pipe.write(json.dumps(order).encode() + b"\n")
                pipe.flush()


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        # The bundle has no Python to run. Its packaging/entry.py knows this flag.
        return [sys.executable, "--announcer"]
    cache = ["-X", f"pycache_prefix={sys.pycache_prefix}"] if sys.pycache_prefix else []
    return [sys.executable, "-I", *cache, "-c", _PROGRAM, *sys.path]


def _voiceover_is_running() -> bool:
    return sys.platform == "darwin" and screen_reader.is_running()


def main() -> NoReturn:
    """The other end."""
    # Native code prints, and on Windows a library cannot load while standard input is being read.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    orders: SimpleQueue[list[Any] | None] = SimpleQueue()
    queue = SpeechQueue(orders, partial(_report, outgoing))
    game_over = Event()
    Thread(target=_listen, args=(incoming, orders, game_over), daemon=True).start()
    Thread(target=_watch, args=(queue, game_over), daemon=True).start()
    if sys.platform == "darwin":
        queue.run(_turn_run_loop)
    else:
        queue.run()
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


def _watch(queue: SpeechQueue, game_over: Event) -> NoReturn:
    """End the process even if the queue is stuck in a call."""
    while not game_over.wait(_HUNG_AFTER / 6):
        since = queue.busy_since
        if since is not None and time.monotonic() - since > _HUNG_AFTER:
            os._exit(1)
    time.sleep(_SECONDS_TO_HUSH)
    os._exit(1)


def _turn_run_loop() -> None:
    """Apple's synthesiser does its work on the main thread's run loop."""
    core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    mode = ctypes.c_void_p.in_dll(core, "kCFRunLoopDefaultMode")
    core.CFRunLoopRunInMode(mode, ctypes.c_double(0.01), ctypes.c_bool(False))
