"""Runs the tests that depend on `sys.platform` again, with the game told that it is elsewhere.

    pytest --platform-list FILE                      notes in FILE each test in which the game asks
    pytest --platform-list FILE --platform darwin    runs those tests as on a Mac
    pytest --platform win32 [TESTS]                  runs any tests as on Windows

A test in which the game never asks runs alike on every system, so the list needs no upkeep.
The tour and the slow tests are left off it, to keep it short.
Programs that a test starts are told the truth, and so are the modules in `CALL_THE_SYSTEM`.

PYTEST_DONT_REWRITE: it is imported before it is loaded as a plugin, and asserts nothing.
"""

import linecache
import re
import sys
from pathlib import Path

import pytest

SYSTEMS = ("darwin", "win32")
CALL_THE_SYSTEM = (
    "war.desktop.",
    "war.odds.workers",
    "war.ui.audio.sound_card",
    "war.ui.audio.speech.process",
    "war.ui.audio.speech.queue",
    "war.ui.render.scripts.",
)
"""They go on to use that system's libraries, fonts or programs, which are not here."""

# A copy, so that `is` tells it from the same name put there by a test.
_REAL = sys.platform = "".join(list(sys.platform))


class _Sys:
    """Takes the place of `sys` in the game's modules. Tests may ask it too."""

    def __init__(self):
        self.pretended = None
        self.matters_on = set()
        """The systems on which the test that is running could go differently."""

    def __getattr__(self, name):
        return getattr(sys, name)

    @property
    def platform(self):
        asker = sys._getframe(1)
        line = linecache.getline(asker.f_code.co_filename, asker.f_lineno)
        self.matters_on |= systems_set_apart(line)
        # A test that sets the platform itself has its way.
        return self.pretended if self.pretended and sys.platform is _REAL else sys.platform


game_sys = _Sys()


def systems_set_apart(line):
    """The systems for which a line that reads `sys.platform` may not do what it does on Linux.

    >>> systems_set_apart('if sys.platform == "darwin":')
    {'darwin'}
    >>> sorted(systems_set_apart('if sys.platform != "linux":'))
    ['darwin', 'win32']
    """
    named = re.findall(r'sys\.platform(?: [!=]= "(\w+)")?', line)
    return set(named) if named and set(named) <= set(SYSTEMS) else set(SYSTEMS)


def pytest_addoption(parser):
    parser.addoption("--platform", choices=SYSTEMS, help="tell the game that it is on this system")
    parser.addoption(
        "--platform-list",
        type=Path,
        metavar="FILE",
        help="note here the tests that depend on the platform; with --platform, run only those",
    )


def pytest_configure(config):
    game_sys.pretended = config.getoption("--platform")


def pytest_collection_modifyitems(config, items):
    system, listing = config.getoption("--platform"), config.getoption("--platform-list")
    if system and listing:
        noted = set(listing.read_text(encoding="utf-8").splitlines())
        items[:] = [item for item in items if f"{system} {item.nodeid}" in noted]


@pytest.fixture(scope="session", autouse=True)
def _told_platform(pytestconfig):
    """Collection has loaded every module of the game by now."""
    if game_sys.pretended or pytestconfig.getoption("--platform-list"):
        for name, module in list(sys.modules.items()):
            told = name.startswith("war.") and not name.startswith(CALL_THE_SYSTEM)
            if told and vars(module).get("sys") is sys:
                module.sys = game_sys


def pytest_collection_finish():
    game_sys.matters_on.clear()


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(item):
    """Last, when whatever the test has patched, such as opening a file, is restored."""
    systems, game_sys.matters_on = game_sys.matters_on, set()
    listing = item.config.getoption("--platform-list")
    long = item.get_closest_marker("slow") or item.path.name == "test_tour.py"
    if listing and not game_sys.pretended and not long:
        with listing.open("a", encoding="utf-8") as file:
            file.writelines(f"{system} {item.nodeid}\n" for system in systems)
