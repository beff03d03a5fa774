"""Build an environment while the player watches, and explain it if that fails."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import closing, suppress
from importlib.util import find_spec
from pathlib import Path

from launcher import advice
from launcher.environment import STAMP, Environment
from launcher.lock import locked
from launcher.progress import Progress
from war.cli import COMMANDS
from war.desktop.dialog import show_error

ABANDONED_AFTER = 90 * 24 * 60 * 60

_NO_WINDOW = {*COMMANDS, "--test", "--benchmark", "--bundle", "--version", "--help", "-h"}
# Any of these would send pip's files somewhere other than the private environment.
_PIP_REDIRECTS = ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_PYTHON")


def set_up(environment: Environment, words: list[str]) -> int:
    """Make `environment` ready, and return an exit status."""
    if not (find_spec("venv") and find_spec("ensurepip")):
        show_error(advice.no_venv())
        return 1
    home = Path(environment.folder).parent
    log = home / "set-up.log"
    try:
        home.mkdir(parents=True, exist_ok=True)
        with (
            closing(Progress(on_desktop=not words or words[0] not in _NO_WINDOW)) as progress,
            locked(home / "set-up.lock", progress.pause) as lock,
        ):
            # Whoever held the lock may have done the work.
            if not environment.is_ready():
                _build(environment, log, lock, progress)
                _remove_abandoned(home)
    except subprocess.CalledProcessError:
        show_error(advice.failed(log))
    except OSError as error:
        show_error(advice.cannot_write(home, error))
    else:
        return 0
    return 1


def _build(environment: Environment, log: Path, lock: int, progress: Progress) -> None:
    log.write_bytes(b"")
    folder = Path(environment.folder)
    (folder / STAMP).unlink(missing_ok=True)
    _run([sys.executable, "-I", "-m", "venv", "--clear", folder], log, lock, progress)
    pip: list[str | Path] = [environment.python, "-I", "-m", "pip", "--no-input"]
    install = [*pip, "install", "--retries=2", f"--prefix={folder.resolve()}"]
    _run([*install, "--prefer-binary", *environment.requirements], log, lock, progress)
    with suppress(subprocess.CalledProcessError):
        _run([*install, "--only-binary=:all:", *environment.optional], log, lock, progress)
    _mark_ready(folder)


def _mark_ready(folder: Path) -> None:
    sites = ("Lib/site-packages/*", "lib/*/site-packages/*")
    found = {path for site in sites for path in folder.glob(site)}
    lines = sorted(f"{path.relative_to(folder)}\n" for path in found)
    draft = folder / f"{STAMP}.part"
    draft.write_text("".join(line for line in lines if "__pycache__" not in line), "utf-8")
    draft.replace(folder / STAMP)


def _run(command: list[str | Path], log: Path, lock: int, progress: Progress) -> None:
    env = {name: value for name, value in os.environ.items() if name not in _PIP_REDIRECTS}
    env |= {"PIP_USER": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    with log.open("ab") as output:
        child = subprocess.Popen(
            command,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            # If the launcher is killed, the child keeps the lock for as long as it writes.
            pass_fds=() if sys.platform == "win32" else (lock,),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    try:
        while child.poll() is None:
            progress.pause()
    finally:
        child.terminate()
        child.wait()
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)


def _remove_abandoned(home: Path) -> None:
    """Only old ones: another Python or another download may be using a newer one."""
    for config in home.glob("*/pyvenv.cfg"):
        stamp = config.with_name(STAMP)
        with suppress(OSError):
            if not stamp.exists() or time.time() - stamp.stat().st_mtime > ABANDONED_AFTER:
                stamp.unlink(missing_ok=True)
                shutil.rmtree(config.parent)
