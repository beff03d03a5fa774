"""What only Windows has, by way of stand-ins: its clipboard, and its signs of a screen reader."""

import ctypes
from types import SimpleNamespace

import pygame
import pytest

from tests.ui.test_voice import prism
from war.desktop import screen_reader
from war.desktop.screen_reader import is_flagged, is_running
from war.ui.audio.speech.reader_search import finds_screen_reader
from war.ui.shell import window

__all__ = ["prism"]

WINDOWS = SimpleNamespace(platform="win32")
NAMES = "Zoë\r\n小明\r\nĀnn 🙂"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-8"])
@pytest.mark.parametrize("beyond", [b"", b"\0\0\0", b"\xd8", "\r\nOld\0".encode("utf-16-le")])
def test_only_the_text_is_pasted(start, monkeypatch, encoding, beyond):
    game = start()
    monkeypatch.setattr(window, "sys", WINDOWS)
    with monkeypatch.context() as patch:
        patch.setattr(window, "_IS_CE", False)
        patch.setattr(window, "_open_clipboard", lambda: None)
        patch.setattr(pygame.scrap, "contains", lambda kind: encoding == "utf-8")
        patch.setattr(pygame.scrap, "get", lambda kind: f"{NAMES}\0".encode(encoding) + beyond)
        assert game.app.window.clipboard() == NAMES


@pytest.mark.parametrize(
    ("flag", "running", "found"),
    [
        (True, ["ONE_CORE"], False),
        (True, [], False),
        (True, ["ONE_CORE", "NVDA"], True),
        (False, ["ONE_CORE", "Narrator"], True),
        (False, ["ONE_CORE"], False),
    ],
)
def test_the_flag_counts_only_if_a_screen_reader_answers(prism, monkeypatch, flag, running, found):
    handles = []

    def read_flag(action, _size, answer, _options):
        answer._obj.value = flag and action == 0x46

    def open_mutex(_access, _inherit, name):
        if name == "NarratorRunning" and "Narrator" in running:
            handles.append(7)
        return sum(handles)

    windll = SimpleNamespace(
        user32=SimpleNamespace(SystemParametersInfoW=read_flag),
        kernel32=SimpleNamespace(OpenMutexW=open_mutex, CloseHandle=handles.remove),
    )
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    for name, real in (("sys", WINDOWS), ("is_running", is_running), ("is_flagged", is_flagged)):
        monkeypatch.setattr(screen_reader, name, real)
    prism.start(*running)
    assert (finds_screen_reader(), handles) == (found, [])
    assert not [call for call in prism.calls() if not call.endswith(" stops")]
    # With no flag, no process is started to look.
    assert flag or not (prism.folder / "pid").exists()
