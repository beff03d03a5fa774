"""`war simulate` as a real process: its terminal, its signals and its workers."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and terminals")

ROOT = Path(__file__).parents[2]
FOR_EVER = ["--games", "100,000,000", "--jobs", "2"]
PATIENCE = 60


@contextmanager
def started(*words, python=(), stderr=subprocess.PIPE):
    command = [sys.executable, *python, "-m", "war", "simulate", *map(str, words)]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=stderr,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    """The status and the errors. Workers share its pipes, so this also waits until all are gone."""
    _, errors = process.communicate(timeout=PATIENCE)
    return process.returncode, errors


def wait_for_draft(folder, size):
    deadline = time.monotonic() + PATIENCE
    while not any(draft.stat().st_size >= size for draft in folder.glob(".*.part")):
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("send", "name", "written"),
    [
        ("killpg", "SIGINT", 0),
        ("killpg", "SIGINT", 1),
        ("kill", "SIGINT", 1),
        ("kill", "SIGTERM", 1),
        ("killpg", "SIGTERM", 1),
        ("killpg", "SIGHUP", 1),
    ],
)
def test_an_interruption_is_quiet_and_keeps_the_old_file(send, name, written, tmp_path):
    path, number = tmp_path / "games.csv", signal.Signals[name]
    path.write_text("kept")
    with started(*FOR_EVER, "--csv", path) as process:
        wait_for_draft(tmp_path, written)
        getattr(os, send)(process.pid, number)
        assert ending(process) == (128 + number, b"")
    assert path.read_text() == "kept"
    assert list(tmp_path.iterdir()) == [path]


def test_workers_do_not_outlive_a_killed_parent(tmp_path):
    path = tmp_path / "games.csv"
    with started(*FOR_EVER, "--csv", path) as process:
        wait_for_draft(tmp_path, 1)
        process.kill()
        status, errors = ending(process)
    # Python says that it has tidied away the executor's semaphores.
    assert (status, b"Traceback" in errors) == (-signal.SIGKILL, False)
    assert not path.exists()


@pytest.mark.parametrize("words", [["--games", "10"], [*FOR_EVER, "--csv", "-"]])
def test_a_closed_pipe_is_quiet(words):
    with started(*words) as process:
        process.stdout.close()
        assert ending(process) == (141, b"")


def test_off_a_terminal_nothing_heavy_is_imported_and_no_data_is_touched(data_dir):
    with started("--games", 2000, "--jobs", 2, python=["-X", "importtime"]) as process:
        status, imports = ending(process)
    assert status == 0
    assert b"war.odds.playout" in imports
    assert not [name for name in (b"tqdm", b"pygame", b"war.storage") if name in imports]
    assert not data_dir.exists()


def test_a_terminal_gets_a_progress_bar_and_the_output_stays_clean():
    import fcntl
    import struct
    import termios

    screen, terminal = os.openpty()
    try:
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        with started("--games", 100, "--json", stderr=terminal) as process:
            printed, _ = process.communicate(timeout=PATIENCE)
        os.set_blocking(screen, False)
        assert b"games/s" in os.read(screen, 4096)
    finally:
        os.close(screen)
        os.close(terminal)
    assert printed.startswith(b'{"games": 100,')
