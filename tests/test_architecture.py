"""The order of the folders, as docs/architecture.md gives it."""

import ast
import doctest
import subprocess
import sys
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from pkgutil import resolve_name

import pytest

import war
from war.ui import kinds
from war.ui.table.variant import Kind

PACKAGE = Path(war.__file__).parent
# Each may import only those before it.
ORDER = [
    "war.resources",
    "war.decoding",
    "war.core",
    "war.words",
    "war.luck",
    "war.hands",
    "war.odds",
    "war.storage",
    "war.desktop",
    "war.ui.actions",
    "war.ui.geometry",
    "war.ui.motion",
    "war.ui.play",
    "war.ui.render",
    "war.ui.audio",
    "war.ui.pads",
    "war.ui.widgets",
    "war.ui.scenes",
    "war.ui.table",
    "war.ui.games",
    "war.ui.classroom",
    "war.ui.kinds",
    "war.ui.lab",
    "war.ui.menus",
    "war.ui.finale",
    "war.ui.shell",
    "war.cli",
]
# The public API, the entry point, and a package that holds only folders.
OUTSIDE = {"war", "war.__main__", "war.ui"}
# What only one kind of game uses, outside its folder.
OF_ONE_KIND = {
    "war.core.number_games",
    *(f"war.storage.{name}" for name in ("answers", "classwork", "progress")),
    *(f"war.words.{name}" for name in ("levels", "number_games", "picking", "progress", "pupils")),
    "war.core.solver",
    "war.words.puzzles",
}


def name_of(path):
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


TREES = {name_of(path): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


@cache
def imports(module):
    return tuple(_imports(module))


def _imports(module):
    """Wherever they stand: in a function and under TYPE_CHECKING too."""
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in TREES else node.module
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "_later":
            yield f"war.ui.{node.args[0].value.partition(':')[0]}"


def folder_of(module):
    (folder,) = (each for each in ORDER if f"{module}.".startswith(f"{each}."))
    return folder


def importers_of(package):
    return {
        name for name in TREES for used in imports(name) if f"{used}.".startswith(f"{package}.")
    }


@pytest.mark.parametrize("module", sorted(TREES.keys() - OUTSIDE))
def test_a_folder_imports_only_those_before_it(module):
    used = {folder_of(name) for name in imports(module) if name in TREES.keys() - OUTSIDE}
    assert used <= set(ORDER[: ORDER.index(folder_of(module)) + 1])


def test_there_is_no_import_circle():
    graph = {module: set(imports(module)) & TREES.keys() for module in TREES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(TREES)


GAMES = sorted({name.split(".")[3] for name in TREES if name.startswith("war.ui.games.")})
SHARED = ("war.ui.table", "war.ui.finale", "war.ui.shell", "war.ui.menus", "war.ui.scenes")


@pytest.mark.parametrize("game", GAMES)
def test_only_the_list_of_kinds_imports_a_game(game):
    folder = f"war.ui.games.{game}"
    outside = {name for name in importers_of(folder) if not name.startswith(folder)}
    allowed = {"war.ui.kinds", "war.ui.classroom"} if game == "numbers" else {"war.ui.kinds"}
    assert set(map(folder_of, outside)) == allowed


def test_only_the_list_of_kinds_imports_the_classroom():
    assert set(map(folder_of, importers_of("war.ui.classroom"))) == {
        "war.cli",  # To read the file of `--class`.
        "war.ui.kinds",
        "war.ui.classroom",
    }


@pytest.mark.parametrize("folder", SHARED)
def test_the_shared_code_names_no_kind(folder):
    rows = {name for name, value in vars(kinds).items() if isinstance(value, Kind)}
    for module in (name for name in TREES if name.startswith(folder)):
        assert not OF_ONE_KIND & set(imports(module)), module
        for node in ast.walk(TREES[module]):
            assert not (isinstance(node, ast.Attribute) and node.attr == "level"), module
            assert not (isinstance(node, ast.alias) and node.name in rows), module


def test_all_that_the_list_of_kinds_loads_later_is_there():
    calls = (node for node in ast.walk(TREES["war.ui.kinds"]) if isinstance(node, ast.Call))
    names = [call.args[0].value for call in calls if getattr(call.func, "id", "") == "_later"]
    assert names and all(callable(resolve_name(f"war.ui.{name}")) for name in names)


CLASSIC_GAME = """
import os, sys
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
import war.cli.window
from war.ui.shell import launch
launch.load_pygame()
from war.ui.shell.loop import Loop

def play(loop):
    navigator = loop.app.navigator
    loop.frame(0, [])
    navigator.play_usual()
    navigator.table(skip=True)
    while type(loop.app.stack.top).__name__ != "FinaleScene":
        loop.frame(0.5, [])
    loop.frame(9, [])
    print(*sys.modules)

Loop.run = play
war.cli.window.main([])
"""


TITLE = CLASSIC_GAME.replace(
    "Loop.run = play", "Loop.run = lambda loop: (loop.frame(0, []), print(*sys.modules))"
)


def test_the_title_screen_waits_for_neither_the_machine_nor_the_table():
    printed = subprocess.check_output([sys.executable, "-c", TITLE], cwd=PACKAGE.parent)
    loaded = set(printed.decode().split())
    assert "war.ui.menus.title" in loaded
    assert not loaded & {"war.core.events", "war.ui.motion.layout", "war.words.table", "hashlib"}


def test_a_classic_game_loads_nothing_of_the_others_nor_the_classroom_or_the_lab():
    printed = subprocess.check_output([sys.executable, "-c", CLASSIC_GAME], cwd=PACKAGE.parent)
    loaded = set(printed.decode().split())
    unwanted = ("war.ui.games", "war.ui.classroom", "war.ui.lab", "war.core.sharp", *OF_ONE_KIND)
    assert "war.ui.finale.scene" in loaded
    assert not [name for name in loaded if name.startswith(unwanted)]


def test_the_fast_loops_are_reached_only_by_way_of_their_listings():
    loops = ("war.odds.two_seats", "war.odds.any_seats")
    assert {name for loop in loops for name in importers_of(loop)} == {"war.odds.playout"}


def test_pygame_stays_with_pixels_sound_and_the_desktop():
    folders = set(map(folder_of, importers_of("pygame")))
    assert folders == {"war.ui.render", "war.ui.audio", "war.ui.pads", "war.ui.shell"}


def test_the_core_has_no_clock_files_or_global_randomness():
    used = {name for module in TREES if module.startswith("war.core") for name in imports(module)}
    assert not used & {"os", "io", "pathlib", "time", "datetime", "random", "secrets"}


def test_no_two_types_share_a_name():
    homes = defaultdict(list)
    for module, tree in TREES.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(module)
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                name = node.targets[0].id
                if name[0].isupper() and not name.isupper():
                    homes[name].append(module)
    assert {name: found for name, found in homes.items() if len(found) > 1 and name[0] != "_"} == {}


def test_the_manual_lists_the_folders_in_this_order():
    page = (PACKAGE.parent / "docs" / "architecture.md").read_text(encoding="utf-8")
    names = [folder.removeprefix("war.").replace(".", "/") for folder in ORDER]
    rows = [page.index(f"| `{name}") for name in names]
    assert rows == sorted(rows)


def test_the_example_in_the_manual_runs():
    page = PACKAGE.parent / "docs" / "command-line.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)
