import ctypes
import os
import subprocess
import sys
from unittest.mock import Mock

from war.desktop import identity


def test_sdl_is_given_the_id_of_the_menu_entry(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    identity.claim()
    assert os.environ["SDL_VIDEO_X11_WMCLASS"] == identity.APP_ID
    assert os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] == identity.APP_ID


def test_windows_is_given_the_id_of_the_menu_entry(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    identity.claim()
    set_id = ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID
    set_id.assert_called_once_with(identity.APP_ID)


def test_what_every_start_imports_is_light(pytestconfig):
    script = "import sys, war.cli.gui, war.desktop.identity; print(*sys.modules)"
    command = [sys.executable, "-S", "-c", script]
    loaded = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).split()
    assert "war.desktop.dialog" in loaded
    assert not {"pygame", "tkinter", "ctypes", "subprocess", "platformdirs"} & set(loaded)
