"""A private environment: what belongs in it, where it is, and whether it is ready.

It holds only the dependencies, and lies outside the download, so that the download can be moved,
replaced or read-only. Its name is a digest of the Python and the requirements: when either
changes, the launcher finds no environment and makes one.
"""

import os
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).parents[2]

# Written last, so a set-up that was cut short leaves none.
STAMP = "ready.txt"


def requirements(pyproject: str, name: str) -> list[str]:
    """The list called `name` in the text of pyproject.toml. Python 3.10 has no TOML parser."""
    lines = [line.strip() for line in pyproject.splitlines()]
    first = lines.index(f"{name} = [") + 1
    listed = lines[first : lines.index("]", first)]
    return [line.split('"')[1] for line in listed if line.startswith('"')]


def environments_folder() -> Path:
    """Among the user's data, not in a cache: emptying a cache must not call for a network."""
    if sys.platform == "win32":
        data = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    elif sys.platform == "darwin":
        data = Path.home() / "Library" / "Application Support"
    else:
        chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
        data = chosen if chosen.is_absolute() else Path.home() / ".local" / "share"
    return data / "war-card-game" / "environments"


class Environment:
    def __init__(self, extra: str | None = None) -> None:
        pyproject = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
        self.requirements = requirements(pyproject, "dependencies")
        if extra is not None:
            self.requirements += requirements(pyproject, extra)
        # A patch release replaces a Python in place and keeps its packages working.
        version = f"{sys.version_info[0]}.{sys.version_info[1]}"
        identity = [os.path.realpath(sys.base_prefix), sys.maxsize, sorted(self.requirements)]
        digest = zlib.crc32(ascii(identity).encode())
        self.folder = environments_folder() / f"{extra or 'play'}-{version}-{digest:08x}"

    @property
    def python(self) -> Path:
        if sys.platform == "win32":
            # The Microsoft Store's Python keeps its files elsewhere than their paths say.
            return self.folder.resolve() / "Scripts" / "python.exe"
        return self.folder / "bin" / "python"

    def is_ready(self) -> bool:
        """Whether set-up finished, and its Python and its packages are still there."""
        try:
            packages = (self.folder / STAMP).read_text(encoding="utf-8").splitlines()
        except (OSError, ValueError):
            return False
        present = all((self.folder / package).exists() for package in packages)
        return bool(packages) and present and self.python.exists()

    def mark_ready(self) -> None:
        sites = ("Lib/site-packages/*", "lib/*/site-packages/*")
        found = {path for site in sites for path in self.folder.glob(site)}
        lines = sorted(f"{path.relative_to(self.folder)}\n" for path in found)
        draft = self.folder / f"{STAMP}.part"
        draft.write_text("".join(line for line in lines if "__pycache__" not in line), "utf-8")
        draft.replace(self.folder / STAMP)

    def mark_used(self) -> None:
        """The stamp's date tells a later set-up which environments are abandoned."""
        try:  # noqa: SIM105 - contextlib is not worth its import at every start
            (self.folder / STAMP).touch()
        except OSError:
            pass
