import sys

import pytest

from war.desktop import command
from war.desktop.command import LAUNCHER_PYTHON, launch_command


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Holds the running Python, with the twins that open no console on Windows."""
    for name in ("python", "pythonw.exe", "War.exe"):
        (tmp_path / name).touch()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    monkeypatch.delenv(LAUNCHER_PYTHON, raising=False)
    return tmp_path


def command_on(platform, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        return launch_command()


def test_a_download_starts_with_the_python_that_ran_play_pyw(folder, monkeypatch, pytestconfig):
    monkeypatch.setenv(LAUNCHER_PYTHON, "/usr/bin/python3")
    play = str(pytestconfig.rootpath / "play.pyw")
    assert command_on("linux", monkeypatch) == ["/usr/bin/python3", play]


@pytest.mark.parametrize(("platform", "program"), [("linux", "python"), ("win32", "pythonw.exe")])
def test_an_installed_game_starts_its_gui_entry_point(folder, monkeypatch, platform, program):
    monkeypatch.setattr(command, "_PLAY", folder / "absent")
    assert command_on(platform, monkeypatch) == [str(folder / program), "-m", "war.cli.gui"]


@pytest.mark.parametrize(("platform", "program"), [("linux", "python"), ("win32", "War.exe")])
def test_a_bundle_starts_itself(folder, monkeypatch, platform, program):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert command_on(platform, monkeypatch) == [str(folder / program)]
