"""No test that depends on the platform can slip past `tests/platforms.py`."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from tests.platforms import CALL_THE_SYSTEM

ROOT = Path(__file__).parents[1]
OTHER_WAYS_TO_ASK = ("os.name", "import platform", "from platform ", "from sys ")


def test_the_game_asks_for_the_platform_afresh_each_time_that_it_matters():
    """An answer that was kept, at import or in a cache, would be used unseen by later tests."""
    for path in (ROOT / "war").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if ".".join(path.relative_to(ROOT).parts).startswith(CALL_THE_SYSTEM):
            continue
        assert not [way for way in OTHER_WAYS_TO_ASK if way in source], path
        if "sys.platform" not in source:
            continue
        tree = ast.parse(source)
        bodies = [
            statement
            for node in ast.walk(tree)
            if isinstance(node, ast.FunctionDef)
            and not any("cache" in ast.unparse(each) for each in node.decorator_list)
            for statement in node.body
        ]
        assert asks(tree) == set().union(*map(asks, bodies)), path


def asks(tree):
    attributes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return {node.lineno for node in attributes if ast.unparse(node) == "sys.platform"}


@pytest.mark.slow
def test_a_test_that_asks_is_noted_and_run_again_as_that_system(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "from war.ui.shell.input import _has_touch_screens\n"
        "def test_asks(): assert _has_touch_screens()\n"
        "def test_does_not(): pass\n"
    )
    listing = tmp_path / "list"

    def run(*options):
        command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.platforms", str(tmp_path)]
        command += [f"--rootdir={tmp_path}", f"--platform-list={listing}", *options]
        command += ["-p", "no:warnings"]  # A library's warning would change the last line.
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout

    run()
    assert listing.read_text() == "darwin test_it.py::test_asks\n"
    assert "\n1 failed in " in run("--platform=darwin")
