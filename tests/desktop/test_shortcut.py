import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.desktop.programs import linux_only
from war.cli import main
from war.desktop import shortcut
from war.desktop.menus import freedesktop, macos, windows
from war.desktop.shortcut import LAUNCHER_PYTHON, launch_command


@pytest.fixture(params=[freedesktop, macos, windows])
def every_menu(request, monkeypatch):
    monkeypatch.setattr(shortcut, "menu", request.param)
    if sys.platform != "win32":
        monkeypatch.setattr(windows, "save", lambda _, path: Path(path).touch())


@pytest.mark.slow
def test_removing_undoes_adding(every_menu, home):
    assert not shortcut.installed()
    assert shortcut.add() == shortcut.add()
    assert shortcut.installed()
    assert shortcut.remove()
    assert not shortcut.installed()
    assert not shortcut.remove()
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_a_menu_that_cannot_be_written_is_explained(every_menu, home):
    home.rmdir()
    home.write_text("a file where the folder should be")
    with pytest.raises(shortcut.ShortcutError, match=r"^The menu could not be changed: .*Zoë"):
        shortcut.add()
    assert not shortcut.installed()


@linux_only
def test_a_path_that_is_not_text_is_explained(monkeypatch):
    monkeypatch.setattr(shortcut, "launch_command", lambda: ["/caf\udce9/war"])
    with pytest.raises(shortcut.ShortcutError, match="not valid text"):
        shortcut.add()
    assert not shortcut.installed()


@linux_only
def test_no_home_folder_is_explained(monkeypatch):
    monkeypatch.setattr(Path, "home", Mock(side_effect=RuntimeError))
    for change in (shortcut.add, shortcut.remove):
        with pytest.raises(shortcut.ShortcutError, match="no home folder"):
            change()


def test_the_command_says_what_it_did(capsys):
    statuses = [main(["shortcut", *flags]) for flags in ([], ["--remove"], ["--remove"])]
    added, removed, absent = capsys.readouterr().out.splitlines()
    assert statuses == [0, 0, 0]
    assert added.startswith("Added War")
    assert removed.startswith("Removed War")
    assert absent.startswith("War is not in")


def test_the_command_fails_with_one_line(home, capsys):
    home.rmdir()
    home.touch()
    assert main(["shortcut"]) == 1
    assert main(["shortcut", "--delete"]) == 2
    failed, refused = capsys.readouterr().err.splitlines()
    assert failed.startswith("war: The menu could not be changed")
    assert "--delete" in refused


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Holds the running Python, with the twin that opens no console on Windows."""
    for name in ("python", "pythonw.exe"):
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
    monkeypatch.setattr(shortcut, "_PLAY", folder / "absent")
    assert command_on(platform, monkeypatch) == [str(folder / program), "-m", "war.cli.gui"]


def test_an_unpacked_bundle_starts_itself(folder, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert command_on("linux", monkeypatch) == [str(folder / "python")]


@pytest.mark.parametrize(
    ("platform", "program"),
    [
        ("linux", "/usr/lib/war-card-game/war"),
        ("win32", "C:/Programs/war-card-game/War.exe"),
        ("darwin", "/Applications/War.app/Contents/MacOS/war"),
    ],
)
def test_an_installers_copy_adds_no_second_entry(home, monkeypatch, platform, program):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "frozen", True, raising=False)
        patch.setattr(sys, "executable", program)
        patch.setattr(sys, "platform", platform)
        with pytest.raises(shortcut.ShortcutError, match="comes with installing"):
            shortcut.add()
    assert list(home.iterdir()) == []
