import ast
import doctest
import sys
from pathlib import Path

import pytest

import war

PACKAGE = Path(war.__file__).parent
MAY_IMPORT = {
    "core": {"core"},
    "odds": {"core", "odds"},
    "storage": {"core", "storage", "platformdirs"},
    "ui": {"core", "odds", "storage", "desktop", "inputs", "resources", "ui", "pygame"},
}
WITHOUT_PYGAME = ("geometry", "spots", "layout", "easing", "timeline", "motion", "pacing", "game")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def layer_of(module):
    parts = module.split(".")
    return parts[1] if parts[0] == "war" and len(parts) > 1 else parts[0]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    used = {layer_of(name) for path in (PACKAGE / layer).rglob("*.py") for name in imports(path)}
    assert layer in used
    assert used - sys.stdlib_module_names <= MAY_IMPORT[layer]


def test_only_the_window_imports_pygame():
    users = [path for path in PACKAGE.rglob("*.py") if "pygame" in map(layer_of, imports(path))]
    assert {path.relative_to(PACKAGE).parts[0] for path in users} == {"ui"}


@pytest.mark.parametrize("module", WITHOUT_PYGAME)
def test_geometry_and_timing_know_nothing_of_pixels(module):
    drawing = ("pygame", "war.ui.art", "war.ui.widgets", "war.ui.scenes")
    assert not [name for name in imports(PACKAGE / f"ui/{module}.py") if name.startswith(drawing)]


def test_the_core_has_no_clock_files_or_global_randomness():
    used = {name for path in (PACKAGE / "core").glob("*.py") for name in imports(path)}
    assert not used & {"os", "io", "pathlib", "time", "datetime", "random", "secrets"}


def test_the_public_api_only_ever_grows():
    promised = (
        "PRESETS Card Collected Dealt Ended Event InputError Outcome Phase Pickup Played Reason "
        "Rules Seat Short State Tied Won new_game parse_hands play step"
    )
    assert set(promised.split()) <= set(war.__all__) <= set(dir(war))


def test_the_example_in_the_manual_runs():
    page = Path(__file__).parents[1] / "docs" / "command-line.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)
