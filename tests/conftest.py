import os
import signal
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from unittest.mock import Mock

import pytest
from hypothesis import HealthCheck, settings

import war
from tests.speech import NO_SPEECH
from tests.xserver import need, xvfb
from war.desktop.language import _from_environment
from war.ui.shell.launch import load_pygame
from war.words import catalogue

pytest_plugins = ["tests.platforms"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Or each of the many programs that the tests start would compile the game anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A run in the background or under nohup ignores these, and so would each program that it starts.
# A handler is not passed on.
for number in (getattr(signal, name) for name in ("SIGINT", "SIGHUP") if hasattr(signal, name)):
    if signal.getsignal(number) is signal.SIG_IGN:
        signal.signal(number, lambda _number, _frame: None)


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test touches the saved games of whoever runs it."""
    folder = tmp_path / "data"
    monkeypatch.setenv("WAR_DATA_DIR", str(folder))
    monkeypatch.setenv("WAR_EXPORT_DIR", str(tmp_path / "exports"))
    return folder


@pytest.fixture(autouse=True)
def no_speech_service(monkeypatch):
    """Nor does one speak through theirs."""
    for name, value in NO_SPEECH.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("war.desktop.screen_reader.is_running", lambda: False)
    monkeypatch.setattr("war.desktop.screen_reader.is_flagged", lambda: False)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever language their system is in. A window chooses one, and the terminal has none."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("war.ui.shell.app.preferred_languages", _from_environment)
    monkeypatch.setattr("war.desktop.language._region", lambda: (",", "."))
    with catalogue.using(catalogue.English(chosen=False)):
        yield


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch, request):
    """A test that names no deal gets the same ones at every run, unless it starts a program."""
    monkeypatch.setattr("war.luck.os", Mock(urandom=Random(request.node.nodeid).randbytes))


@pytest.fixture
def display():
    """The environment for a program on a private X server."""
    need("Xvfb", "xdotool")
    with xvfb() as env:
        yield env


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Leave out the slow tests, unless `--all`, `-m` or the name of their file asks for them."""
    for item in items:
        if item.get_closest_marker("painted") or "display" in getattr(item, "fixturenames", ()):
            item.add_marker("sdl")
    if config.getoption("--all") or config.option.markexpr != "not install":
        return
    named = {Path(argument.partition("::")[0]).resolve() for argument in config.args}
    slow = {item for item in items if item.get_closest_marker("slow")}
    left_out = {item for item in slow if item.path.resolve() not in named}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    """Hypothesis draws on the constants of loaded modules, so load all, in every worker alike."""
    load_pygame()
    for module in walk_packages(war.__path__, "war."):
        if module.name != "war.__main__":
            import_module(module.name)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Two for each core, since many tests spend their time waiting for a real window.

    The tests that install get none, as each worker would have to make their installs again.
    """
    return 0 if config.option.markexpr == "install" else min(2 * (os.cpu_count() or 1), 8)
