import os
import sys
from unittest.mock import Mock

import pytest

from war import cli
from war.cli import gui
from war.desktop import dialog


@pytest.fixture
def dialogs(monkeypatch):
    shown = []
    monkeypatch.setattr(dialog, "_show_dialog", shown.append)
    return shown


def double_click(words, monkeypatch):
    """As on Windows, with no streams at all."""
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return gui.main(words)


@pytest.mark.parametrize("command", [[], ["run"]])
def test_bad_input_with_no_console_opens_a_dialog(dialogs, monkeypatch, command):
    assert double_click([*command, "--deal", "seven"], monkeypatch) == 2
    [message] = dialogs
    assert "seven" in message


def test_bad_input_with_a_console_is_printed(dialogs, capsys):
    assert gui.main(["--deal", "seven"]) == 2
    assert "seven" in capsys.readouterr().err
    assert dialogs == []


def test_success_opens_no_dialog(dialogs, monkeypatch):
    assert double_click(["run", "--deal", "1"], monkeypatch) == 0
    assert dialogs == []


def test_a_crash_is_logged_and_shown(dialogs, monkeypatch, data_dir):
    monkeypatch.setattr(cli, "main", Mock(side_effect=ImportError("no pygame")))
    assert double_click([], monkeypatch) == 1
    [message] = dialogs
    assert "no pygame" in message
    assert str(data_dir / "war.log") in message
    assert "Traceback" in (data_dir / "war.log").read_text(encoding="utf-8")


def test_an_error_that_the_window_reports_opens_one_dialog(dialogs, monkeypatch):
    monkeypatch.setattr(cli, "main", lambda _: dialog.show_error("no display") or 1)
    assert double_click([], monkeypatch) == 1
    assert dialogs == ["no display"]


def test_a_script_that_discards_its_errors_is_not_stalled(dialogs, monkeypatch):
    with open(os.devnull, "w") as nowhere, monkeypatch.context() as patch:  # noqa: PTH123
        patch.setattr(sys, "stderr", nowhere)
        assert gui.main(["run", "--deal", "seven"]) == 2
    assert dialogs == []
