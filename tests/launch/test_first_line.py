"""Which Python a double-click on play.pyw starts."""

import os
import re
import shutil

import pytest

from tests.desktop.programs import Recorder, linux_only
from tests.launch.machine import ROOT, require

SYSTEM_PYTHON = "/usr/bin/python3"


@pytest.fixture
def alone(machine):
    """A copy that stops with a message before any set-up, whichever Python runs it."""
    require(SYSTEM_PYTHON)
    return shutil.copy(machine.download / "play.pyw", machine.home)


def test_the_py_launcher_is_not_sent_to_search_the_path():
    # It takes these for its own choice of Python, and searches PATH only after /usr/bin/env.
    assert re.match(rb"#!/usr/(local/)?bin/python3( -\S+)?\n", (ROOT / "play.pyw").read_bytes())


@linux_only
def test_the_first_python3_on_the_path_takes_over(machine, alone, tmp_path):
    (tmp_path / "folder/python3").mkdir(parents=True)
    first, second = Recorder(tmp_path / "a/python3"), Recorder(tmp_path / "b/python3")
    path = os.pathsep.join(str(tmp_path / name) for name in ("absent", "folder", "a", "b"))
    machine.run(alone, "--hands", "my deal é.txt", PATH=path)
    assert first.arguments == [alone, "--hands", "my deal é.txt"]
    assert second.arguments is None


@linux_only
@pytest.mark.parametrize("first", ["/usr/bin", "absent"])
def test_the_systems_python_goes_on_if_no_other_comes_first(machine, alone, first):
    assert re.match(r"(War|play\.pyw) needs ", machine.run(alone, status=1, PATH=first).stderr)


@linux_only
def test_a_python_that_was_asked_for_by_name_goes_on(machine, alone, tmp_path):
    other = Recorder(tmp_path / "bin/python3")
    machine.run(SYSTEM_PYTHON, alone, status=1, PATH=str(other.path.parent))
    assert other.arguments is None
