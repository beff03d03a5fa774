#!/usr/bin/python3 -Xshebang
"""Double-click this file to play War. The first start downloads what the game needs.

    python3 play.pyw [ARGUMENTS]            the game; the arguments are those of `war`
    python3 play.pyw --test [ARGUMENTS]     the quick tests, or --all; other arguments are pytest's
    python3 play.pyw --benchmark [NAMES]    the benchmarks
    python3 play.pyw --bundle [--out DIR]   this system's installer, which needs no Python

Every Python back to 2.7 can run this file, so that an old one can say that it is too old.

The first line avoids `/usr/bin/env python3`, which some versions of Windows' `py` launcher resolve
to the Microsoft Store's stub, so that a double-click does nothing. They all read `/usr/bin/python3`
as "the installed Python 3". Elsewhere, -Xshebang tells this file to do what `env` would have done.
"""

import os
import sys

ROOT = os.path.dirname(os.path.realpath(__file__))
PACKAGING = os.path.join(ROOT, "packaging")

if __name__ == "__main__":
    if sys.platform != "win32" and "shebang" in getattr(sys, "_xoptions", {}):
        for folder in os.environ.get("PATH", os.defpath).split(os.pathsep):
            python = os.path.join(folder, "python3")
            if os.path.isfile(python) and os.access(python, os.X_OK):
                if not os.path.samefile(python, sys.executable):
                    os.execv(python, [python] + sys.argv)  # noqa: RUF005
                break

    if sys.version_info < (3, 10):
        import platform

        problem = (
            "War needs Python 3.10 or later, and this is Python %s.\n"
            "Install a newer one from https://www.python.org/downloads/ and start War again."
        ) % platform.python_version()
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
