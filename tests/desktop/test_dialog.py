import ctypes
import os
import subprocess
import sys
from unittest.mock import ANY, Mock

import pytest

from tests.desktop.programs import Recorder, linux_only, posix_only
from tests.xserver import wait_for
from war.desktop.dialog import show_error

MESSAGE = '-<b>Zoë\'s "deck"</b> & $HOME\nsecond line'


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """A desktop with no Tk, whose only programs are those put in this folder."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("DISPLAY", "unused")
    monkeypatch.setitem(sys.modules, "tkinter", None)
    return tmp_path / "bin"


def show_with_stderr(stream, monkeypatch, message=MESSAGE):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stream)
        show_error(message)


@linux_only
@pytest.mark.parametrize(
    ("name", "in_journal", "dialog"),
    [
        ("captured.txt", False, False),
        (os.devnull, False, True),
        (".xsession-errors", False, True),
        ("wayland-session.log", False, True),
        ("journal", True, True),
    ],
)
def test_a_dialog_opens_only_where_output_is_lost(
    programs, tmp_path, monkeypatch, name, in_journal, dialog
):
    zenity = Recorder(programs / "zenity")
    with (tmp_path / name).open("w", encoding="utf-8") as stream:
        stat = os.fstat(stream.fileno())
        monkeypatch.setenv("JOURNAL_STREAM", f"{stat.st_dev}:{stat.st_ino if in_journal else 0}")
        show_with_stderr(stream, monkeypatch)
    assert (zenity.arguments is not None) == dialog


@posix_only
@pytest.mark.parametrize("connect", ["pipe", "openpty"])
def test_a_pipe_or_a_terminal_gets_the_message_and_no_dialog(programs, monkeypatch, connect):
    dialogs = [Recorder(programs / name) for name in ("zenity", "osascript")]
    read, write = getattr(os, connect)()
    with os.fdopen(write, "w") as stream, os.fdopen(read) as other_end:
        show_with_stderr(stream, monkeypatch, "no display")
        assert other_end.readline() == "no display\n"
    assert [dialog.arguments for dialog in dialogs] == [None, None]


@linux_only
@pytest.mark.parametrize("name", ["zenity", "kdialog", "xmessage", "notify-send"])
def test_whichever_program_is_installed_gets_the_message_whole(programs, monkeypatch, name):
    program = Recorder(programs / name)
    show_with_stderr(None, monkeypatch)
    assert program.arguments[-1].endswith(MESSAGE)


@linux_only
def test_only_one_dialog_opens(programs, monkeypatch):
    zenity, kdialog = Recorder(programs / "zenity"), Recorder(programs / "kdialog")
    show_with_stderr(None, monkeypatch, "caf\udce9\0")
    assert (zenity.arguments[-1], kdialog.arguments) == ("--text=caf?", None)


@linux_only
def test_no_dialog_is_tried_without_a_desktop(programs, monkeypatch):
    zenity = Recorder(programs / "zenity")
    monkeypatch.delenv("DISPLAY")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    show_with_stderr(None, monkeypatch)
    assert zenity.arguments is None


@posix_only
def test_macos_passes_the_message_as_an_argument_and_never_as_script(programs, monkeypatch):
    osascript = Recorder(programs / "osascript")
    monkeypatch.setattr(sys, "platform", "darwin")
    show_with_stderr(None, monkeypatch)
    *script, title, message = osascript.arguments
    assert (title, message) == ("War", MESSAGE)
    assert "display alert" in script[3]
    assert "deck" not in " ".join(script)


def test_windows_opens_a_message_box(monkeypatch):
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    show_with_stderr(None, monkeypatch)
    ctypes.windll.user32.MessageBoxW.assert_called_once_with(None, MESSAGE, "War", ANY)


def test_tk_shows_a_real_dialog_until_it_is_closed(display, tmp_path, pytestconfig):
    pytest.importorskip("tkinter")
    env = {**os.environ, **display}
    script = "from war.desktop.dialog import show_error; show_error('no network')"

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=env, capture_output=True).stdout.strip()

    with subprocess.Popen(
        [sys.executable, "-c", script],
        cwd=pytestconfig.rootpath,
        env={**env, "PATH": str(tmp_path)},
        stderr=subprocess.DEVNULL,
    ) as program:
        try:
            window = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", "^War$"), "it")
            assert program.poll() is None

            def closed():
                xdotool("windowfocus", window, "key", "Return")
                return program.poll() is not None

            wait_for(closed, "the dialog to close")
            assert program.returncode == 0
        finally:
            program.kill()
