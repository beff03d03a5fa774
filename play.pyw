#!/usr/bin/env python3
"""Double-click this file to play War. The first start downloads what the game needs.

    python3 play.pyw [ARGUMENTS]            the game; the arguments are those of `war`
    python3 play.pyw --test [ARGUMENTS]     the tests; the arguments are pytest's
    python3 play.pyw --benchmark [NAMES]    the benchmarks
    python3 play.pyw --bundle [--out DIR]   a copy of the game that needs no Python

Every Python back to 2.7 can run this file, so that an old one can say that it is too old.
"""

import os
import sys

ROOT = os.path.dirname(os.path.realpath(__file__))
PACKAGING = os.path.join(ROOT, "packaging")

if __name__ == "__main__":
    if sys.version_info < (3, 10):
        problem = (
            "War needs Python 3.10 or later, and this is Python %d.%d.\n"
            "Install a newer one from https://www.python.org/downloads/ and start War again."
        ) % sys.version_info[:2]
    elif not os.path.isdir(os.path.join(PACKAGING, "launcher")):
        problem = (
            "play.pyw needs the rest of its folder.\n"
            "Extract the whole download, and start play.pyw from the extracted folder."
        )
    else:
        sys.path[:0] = [ROOT, PACKAGING]
        from launcher.start import main

        sys.exit(main(sys.argv[1:]))

    import runpy

    try:
        dialog = runpy.run_path(os.path.join(ROOT, "war", "desktop", "dialog.py"))
    except Exception:
        # The file is missing, or this Python is too old even for that.
        if sys.platform == "win32" and sys.executable.lower().endswith("pythonw.exe"):
            import ctypes

            ctypes.windll.user32.MessageBoxA(None, problem.encode("ascii"), b"War", 0x10)
        sys.exit(problem)
    dialog["show_error"](problem)
    sys.exit(1)
