"""A private environment: what belongs in it, where it is, and whether it is ready.

It holds only the dependencies, and lies outside the download, so that the download can be moved,
replaced or read-only. Its name is a digest of the Python and the requirements: when either
changes, the launcher finds no environment and makes one.

Paths here are plain strings: importing pathlib would double what the launcher adds to a start.
"""

import os
import sys
import zlib
from os.path import basename, dirname, exists, expanduser, isabs, join, realpath

ROOT = dirname(dirname(dirname(__file__)))

# Written last, so a set-up that was cut short leaves none.
STAMP = "ready.txt"


def requirements(pyproject: str, name: str) -> list[str]:
    """The list called `name` in the text of pyproject.toml. Python 3.10 has no TOML parser."""
    lines = [line.strip() for line in pyproject.splitlines()]
    first = lines.index(f"{name} = [") + 1
    listed = lines[first : lines.index("]", first)]
    return [line.split('"')[1] for line in listed if line.startswith('"')]


def _read(folder: str, name: str) -> str:
    with open(join(folder, name), encoding="utf-8") as file:
        return file.read()


def environments_folder() -> str:
    """Among the user's data, not in a cache: emptying a cache must not call for a network."""
    home = expanduser("~")
    if sys.platform == "win32":
        data = os.environ.get("LOCALAPPDATA") or join(home, "AppData", "Local")
    elif sys.platform == "darwin":
        data = join(home, "Library", "Application Support")
    else:
        chosen = os.environ.get("XDG_DATA_HOME", "")
        data = chosen if isabs(chosen) else join(home, ".local", "share")
    if not isabs(data):
        raise RuntimeError("there is no home folder")
    return join(data, "war-card-game", "environments")


def _python_home() -> str:
    """What tells this Python from others, and stays the same through its patch releases."""
    home = realpath(sys.base_prefix)
    if basename(home).startswith("PythonSoftwareFoundation."):
        # The Microsoft Store's folder is NAME_RELEASE_PROCESSOR__PUBLISHER. An environment reaches
        # it through an alias that has no release in its path, and so outlives the folder.
        name, _, rest = basename(home).partition("_")
        _release, _, build = rest.partition("_")
        return f"{name}_{build}"
    return home


class Environment:
    def __init__(self, extra: str | None = None) -> None:
        pyproject = _read(ROOT, "pyproject.toml")
        self.requirements = requirements(pyproject, "dependencies")
        if extra is not None:
            self.requirements += requirements(pyproject, extra)
        # Installed where they have wheels, and done without elsewhere.
        self.optional = requirements(pyproject, "speech")
        # A patch release replaces a Python in place and keeps its packages working.
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        identity = [_python_home(), sys.maxsize, sorted(self.requirements), sorted(self.optional)]
        digest = zlib.crc32(ascii(identity).encode())
        self.folder = join(environments_folder(), f"{extra or 'play'}-{version}-{digest:08x}")

    @property
    def python(self) -> str:
        if sys.platform == "win32":
            # The Microsoft Store's Python keeps its files elsewhere than their paths say.
            return join(realpath(self.folder), "Scripts", "python.exe")
        return join(self.folder, "bin", "python")

    def is_ready(self) -> bool:
        """Whether set-up finished, and its Python and its packages are still there."""
        try:
            packages = _read(self.folder, STAMP).splitlines()
        except (OSError, ValueError):
            return False
        present = all(exists(join(self.folder, package)) for package in packages)
        return bool(packages) and present and exists(self.python)

    def mark_used(self) -> None:
        """The stamp's date tells a later set-up which environments are abandoned."""
        try:  # noqa: SIM105 - contextlib is not worth its import at every start
            os.utime(join(self.folder, STAMP))
        except OSError:
            pass
