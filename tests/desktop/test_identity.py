import ctypes
import os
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
