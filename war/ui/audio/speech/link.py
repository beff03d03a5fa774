"""The game's end of the line to an announcer. All that can wait happens on threads.

The announcer has a process of its own, because loading prismatoid holds the interpreter lock for
longer than a frame, and so that native code can crash or hang without harm to the game.
"""

import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[1:]; from war.ui.audio.speech.process import main; main()"
)


class AnnouncerLink:
    """Orders and reports are those of `announcer.py`. The last report is always ["ended"]."""

    def __init__(self) -> None:
        self.orders: SimpleQueue[list[Any] | None] = SimpleQueue()
        self.reports: SimpleQueue[list[Any]] = SimpleQueue()
        Thread(target=self._run, name="speech reports", daemon=True).start()

    def _run(self) -> None:
        try:
            with suppress(OSError):
                if _voiceover_is_running():
                    self._run_here()
                else:
                    self._run_apart()
        finally:
            self.orders.put(None)
            self.reports.put(["ended"])

    def _run_here(self) -> None:
        """VoiceOver takes announcements only from the process that has the window."""
        from war.ui.audio.speech.announcer import Announcer

        Announcer(self.orders, self.reports.put).run()

    def _run_apart(self) -> None:
        import json
        import subprocess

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
        Thread(target=self._send, args=(child.stdin,), name="speech orders", daemon=True).start()
        with child.stdout as lines:
            for line in lines:
                # Whatever Python runs as it starts may print too.
                with suppress(ValueError):
                    self.reports.put(json.loads(line))
        child.wait()

    def _send(self, pipe: IO[bytes]) -> None:
        import json

        with suppress(OSError), pipe:
            for order in iter(self.orders.get, None):
                pipe.write(json.dumps(order).encode() + b"\n")
                pipe.flush()


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        # The bundle has no Python to run. Its packaging/entry.py knows this flag.
        return [sys.executable, "--announcer"]
    cache = ["-X", f"pycache_prefix={sys.pycache_prefix}"] if sys.pycache_prefix else []
    return [sys.executable, "-I", *cache, "-c", _PROGRAM, *sys.path]


def _voiceover_is_running() -> bool:
    import subprocess

    search = ["/usr/bin/pgrep", "-q", "-x", "VoiceOver"]
    return sys.platform == "darwin" and subprocess.call(search) == 0
