"""play.pyw sets up real environments here, with a toy dependency and no index."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tarfile
from pathlib import Path

import chardet
import pytest

from launcher.environment import STAMP
from tests.desktop.programs import linux_only, posix_only
from tests.launch.machine import require
from tests.launch.toy import depend_on_toy, offer_wheel
from tests.xserver import wait_for

pytestmark = pytest.mark.install

GAME = ("run", "--deal", "1", "--json")


def sets_up(machine, *before, **settings):
    """Play a game through play.pyw, and return whether that took a set-up."""
    done = machine.run(*before, *machine.play, *GAME, **settings)
    assert json.loads(done.stdout)["deal"] == 1
    return "Setting up" in done.stderr


def test_later_starts_need_no_packages_even_from_a_moved_folder(toy):
    assert sets_up(toy)
    shutil.rmtree(toy.home.parent / "wheels")
    assert not sets_up(toy)
    toy.download = toy.download.rename(toy.home / "moved à côté")
    assert not sets_up(toy)


def test_the_game_gets_the_callers_arguments_and_folder_and_gives_its_status(toy):
    # A hand file needs one real dependency, which the toy's environment lacks.
    library = Path(chardet.__file__).parent
    shutil.copytree(
        library, toy.download / library.name, ignore=shutil.ignore_patterns("*.so", "*.pyd")
    )
    (toy.home / "my deal é.txt").write_text("A\n2\n")
    (toy.home / "json.py").write_text("raise SystemExit('a file of the player was imported')")
    done = toy.run(*toy.play, "run", "--hands", "my deal é.txt", "--json")
    assert json.loads(done.stdout)["winner"] == "player"
    assert "seven" in toy.run(*toy.play, "run", "--deal", "seven", status=2).stderr


def test_pip_settings_cannot_send_packages_out_of_the_environment(toy):
    (toy.home / "pip.ini").write_text("[install]\nuser = true\nprefix = elsewhere\n")
    assert sets_up(toy, PIP_CONFIG_FILE=str(toy.home / "pip.ini"), PIP_TARGET="target")
    [installed] = toy.home.rglob("toy.py")
    assert installed.is_relative_to(toy.environments[0])


@posix_only
@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT"])
def test_an_interrupted_set_up_is_redone(toy, stop):
    # Only the launcher is stopped, so after SIGKILL its child is still writing.
    with toy.started(*toy.play, *GAME, stream=subprocess.DEVNULL) as launcher:
        wait_for(lambda: toy.environments, "set-up to begin")
        launcher.send_signal(getattr(signal, stop))
        assert launcher.wait() != 0
        assert sets_up(toy)
    assert not sets_up(toy)


@posix_only
def test_two_starts_at_once_share_one_set_up(toy):
    def start():
        return toy.started(*toy.play, *GAME, stream=subprocess.PIPE)

    with start() as first, start() as second:
        games = [json.loads(launcher.communicate()[0]) for launcher in (first, second)]
    assert [game["deal"] for game in games] == [1, 1]
    assert len(toy.environments) == 1


@linux_only
def test_a_read_only_folder_works_and_is_still_compiled_only_once(toy):
    before = []
    if os.geteuid() == 0:
        require("setpriv")
        before = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    files = sorted(toy.download.rglob("*"))
    toy.run("chmod", "-R", "a-w", toy.download)
    try:
        assert sets_up(toy, *before)
    finally:
        toy.run("chmod", "-R", "u+w", toy.download)
    assert sorted(toy.download.rglob("*")) == files
    assert list(toy.environments[0].glob("compiled/**/war/core/machine*.pyc"))


@posix_only
def test_an_environment_that_lost_its_python_or_a_package_is_rebuilt(toy):
    assert sets_up(toy)
    python = toy.environments[0] / "bin/python"
    python.unlink()
    python.symlink_to(toy.home / "uninstalled")
    assert sets_up(toy)
    next(toy.environments[0].rglob("toy.py")).unlink()
    assert sets_up(toy)
    assert not sets_up(toy)


def test_changed_dependencies_are_installed_and_abandoned_ones_removed(toy):
    def installed():
        return sorted(path.name for path in toy.home.rglob("toy-*.dist-info"))

    assert sets_up(toy)
    [oldest] = toy.environments
    depend_on_toy(toy, "2")
    assert sets_up(toy)
    assert installed() == ["toy-1.dist-info", "toy-2.dist-info"]
    os.utime(oldest / STAMP, (0, 0))
    depend_on_toy(toy, "3")
    assert sets_up(toy)
    assert installed() == ["toy-2.dist-info", "toy-3.dist-info"]


def test_speech_is_installed_where_it_has_a_wheel(toy):
    offer_wheel(toy, "prismatoid", "0.18.3")
    assert sets_up(toy)
    assert list(toy.environments[0].rglob("prismatoid.py"))


def test_speech_with_no_wheel_is_left_out_and_never_compiled(toy):
    wheels = offer_wheel(toy, "prismatoid", "0.18.3", platform="manylinux_2_99_x86_64")
    tarfile.open(wheels / "prismatoid-0.18.3.tar.gz", "w:gz").close()
    assert sets_up(toy)
    log = toy.environments[0].with_name("set-up.log").read_text(encoding="utf-8", errors="replace")
    assert "No matching distribution found for prismatoid" in log
    assert not list(toy.environments[0].rglob("prismatoid*"))
    assert not sets_up(toy)


def test_no_network_is_explained_and_the_next_start_works(toy):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        offline = {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "0",
            "PIP_INDEX_URL": f"http://127.0.0.1:{closed.getsockname()[1]}/",
            "PIP_EXTRA_INDEX_URL": "",
            "PIP_FIND_LINKS": "",
            "no_proxy": "127.0.0.1",
        }
        message = toy.run(*toy.play, *GAME, status=1, **offline).stderr
    assert "needs the internet once" in message
    assert "Traceback" not in message
    assert sets_up(toy)
