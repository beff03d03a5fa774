import os
import plistlib
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.desktop.programs import AWKWARD_NAMES, Recorder, linux_only, posix_only
from tests.launch.machine import require
from tests.xserver import wait_for
from war.desktop.identity import APP_ID
from war.desktop.menus import ShortcutError, freedesktop, macos, windows
from war.resources import ASSETS


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_desktop_entry_validates_and_launches_from_any_folder(tmp_path, name):
    require("desktop-file-validate", "gio")
    program = Recorder(tmp_path / name / "python")
    entry = freedesktop.write([str(program.path), name, "-m"])
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    subprocess.run(["gio", "launch", entry], check=True)
    assert wait_for(lambda: program.arguments, "the program") == [name, "-m"]


@posix_only
def test_a_desktop_entry_has_the_name_icon_and_class_of_the_window():
    entry = freedesktop.write(["/opt/war"])
    keys = dict(line.split("=", 1) for line in entry.read_text(encoding="utf-8").splitlines()[1:])
    assert (keys["Name"], keys["StartupWMClass"], entry.stem) == ("War", APP_ID, APP_ID)
    assert Path(keys["Icon"]).read_bytes() == (ASSETS / "icon.png").read_bytes()


@posix_only
def test_xdg_data_home_counts_only_if_it_is_absolute(home, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    assert freedesktop.write(["/opt/war"]).parent == tmp_path / "share/applications"
    monkeypatch.setenv("XDG_DATA_HOME", "share")
    assert freedesktop.write(["/opt/war"]).parent == home / ".local/share/applications"


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_macos_app_runs_its_command_from_any_folder(tmp_path, name):
    program = Recorder(tmp_path / name / "python")
    contents = macos.write([str(program.path), name, "-m"]) / "Contents"
    start = ["open", "-n", contents.parent] if sys.platform == "darwin" else ["sh", "start.sh"]
    subprocess.run(start, cwd=contents / "Resources", check=True)
    assert wait_for(lambda: program.arguments, "the program") == [name, "-m"]


def test_a_macos_app_is_no_shell_script_and_has_our_icon_and_advice():
    contents = macos.write(["/opt/war"]) / "Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert info["CFBundleExecutable"] == "applet"
    assert (contents / "Resources" / info["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    assert "CFBundleIconName" not in info
    assert not (contents / "Resources/Assets.car").exists()
    strings = plistlib.loads((contents / "Resources/en.lproj/Localizable.strings").read_bytes())
    assert "Privacy & Security" in strings["refused"]


def test_a_macos_app_that_is_a_shell_script_is_replaced(home):
    script = home / "Applications/War.app/Contents/MacOS/war-card-game"
    script.parent.mkdir(parents=True)
    script.touch()
    info = {"CFBundleIdentifier": "local.war-card-game.shortcut"}
    script.parent.with_name("Info.plist").write_bytes(plistlib.dumps(info))
    assert macos.exists()
    macos.write(["/opt/war"])
    assert macos.exists()
    assert not script.exists()


def test_a_macos_app_that_cannot_be_made_leaves_the_one_before(monkeypatch):
    app = macos.write(["/opt/before"])
    monkeypatch.setattr(macos, "_run", Mock(side_effect=OSError("no room")))
    with pytest.raises(OSError, match="no room"):
        macos.write(["/opt/after"])
    assert list(app.parent.iterdir()) == [app]
    assert "before" in (app / "Contents/Resources/start.sh").read_text()


def test_another_war_app_is_left_alone(home):
    other = home / "Applications/War.app/Contents/Info.plist"
    other.parent.mkdir(parents=True)
    other.write_text("another program's")
    assert not macos.exists()
    with pytest.raises(ShortcutError, match="already there"):
        macos.write(["/opt/war"])
    assert other.read_text() == "another program's"


def test_a_start_menu_shortcut_is_quoted_for_windows(home, monkeypatch):
    saved = []
    monkeypatch.setattr(windows, "save", lambda *arguments: saved.append(arguments))
    path = windows.write(["C:/Program Files/pythonw.exe", "C:\\Zoë's games\\play.pyw", "-m"])
    [(link, target)] = saved
    assert Path(target) == path == home / "Microsoft/Windows/Start Menu/Programs/War.lnk"
    assert link.program == "C:/Program Files/pythonw.exe"
    assert link.arguments == '"C:\\Zoë\'s games\\play.pyw" -m'
    assert link.app_id == APP_ID
    assert Path(link.icon).read_bytes() == (ASSETS / "icon.ico").read_bytes()


@posix_only
def test_the_store_pythons_private_start_menu_is_explained_and_left_empty(home, monkeypatch):
    private = (
        home / "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Roaming"
    )
    private.mkdir(parents=True)
    # A link stands in for the redirection, which also shows only in a file's real path.
    (home / "Roaming").symlink_to(private)
    monkeypatch.setenv("APPDATA", str(home / "Roaming"))
    monkeypatch.setattr(windows, "save", lambda _, path: Path(path).touch())
    with pytest.raises(ShortcutError, match="Microsoft Store"):
        windows.write(["pythonw.exe"])
    assert [path for path in private.rglob("*") if path.is_file()] == []
    (private / "Microsoft/Windows/Start Menu/Programs/War.lnk").touch()
    assert not windows.exists()


@pytest.mark.skipif(sys.platform != "win32", reason="needs the Windows shell")
def test_a_start_menu_shortcut_runs_its_command(tmp_path):
    script = tmp_path / "Zoë 战争.py"
    script.write_text("open(__file__ + '.ran', 'w').close()")
    os.startfile(windows.write([sys.executable, str(script)]))
    assert wait_for(Path(f"{script}.ran").exists, "the script")


@pytest.mark.skipif(sys.platform != "win32", reason="needs the Windows shell")
def test_the_shells_refusal_is_an_ordinary_error(tmp_path):
    link = windows.Link(sys.executable, "", "", "", "", APP_ID)
    with pytest.raises(OSError, match="absent"):
        windows.save(link, str(tmp_path / "absent/War.lnk"))
