"""Build War as a folder that needs no Python, and archive it with the licences of its contents."""

import argparse
import json
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import licences

ROOT = Path(__file__).parents[1]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def main() -> int:
    parser = argparse.ArgumentParser(prog="play.pyw --bundle", description=__doc__)
    parser.add_argument("--out", metavar="DIR", default="dist", help="default: dist")
    out = Path(parser.parse_args().out).absolute()
    folder = out / f"War-{_version()}-{SYSTEM}-{platform.machine().lower()}"
    try:
        out.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as scratch:
            _build(folder, Path(scratch))
        print(_archive(folder))
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"The bundle was not built: {error}", file=sys.stderr)
        return 1
    return 0


def _version() -> str:
    sys.path.insert(0, str(ROOT))
    from war import __version__

    return __version__


def _build(folder: Path, scratch: Path) -> None:
    work, built = scratch / "work", scratch / "built"
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={work}", f"--distpath={built}"]
    spec = str(ROOT / "packaging" / "war.spec")
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], check=True)
    result = built / "War"
    if sys.platform == "darwin":
        # The application holds its own copy of everything in the plain folder.
        shutil.rmtree(result)
        result.mkdir()
        (built / "War.app").rename(result / "War.app")
    contents = json.loads((work / "war" / "contents.json").read_text())
    licences.gather(result / "licences", contents["modules"], contents["libraries"], scratch)
    if (note := ROOT / "packaging" / "first-start" / f"{SYSTEM}.txt").is_file():
        # The system stops an unsigned program before it can say anything for itself.
        shutil.copyfile(note, result / "If War does not open.txt")
    if folder.exists():
        shutil.rmtree(folder)
    shutil.move(result, folder)


def _archive(folder: Path) -> str:
    """A tar file wherever there are symbolic links and executable bits to keep."""
    kind = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(folder), kind, folder.parent, folder.name)


if __name__ == "__main__":
    sys.exit(main())
