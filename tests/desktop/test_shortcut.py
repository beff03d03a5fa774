import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.desktop.programs import linux_only
from war.cli import main
from war.desktop import shortcut
from war.desktop.menus import freedesktop, macos, windows


@pytest.fixture(params=[freedesktop, macos, windows])
def every_menu(request, monkeypatch):
    monkeypatch.setattr(shortcut, "menu", request.param)
    if sys.platform != "win32":
        monkeypatch.setattr(windows, "save", lambda _, path: Path(path).touch())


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
