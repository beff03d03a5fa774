"""Each way to start the game ends with a card played in a real window. These use the index."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pytest

from tests.desktop.programs import linux_only
from tests.launch.machine import PATIENCE, PYTHON, ROOT, Machine, require, window_title
from tests.speech import speech_service
from tests.xserver import Window, wait_for
from war.desktop.identity import APP_ID

pytestmark = [pytest.mark.install, linux_only]

FIRST_TITLE = "War - Round 0 - You 0, Computer 0 - Press V for speech"


def play_a_card(machine, display, *command, patience=60, **settings):
    """Start the game with nothing saved, deal, play, and quit."""
    for saved in machine.home.glob(".local/share/war-card-game/war.*"):
        saved.unlink()
    with machine.started(*command, **display, **settings) as program:

        def shown():
            # A status of 0 is `gio launch`, which leaves the game running.
            assert not program.poll(), "the game did not start"
            return window_title(display) == FIRST_TITLE

        wait_for(shown, "the window", patience)
        window = Window(display)
        window.key("Return", "Return")
        window.wait_for_title("War - Round 1 ")
        window.key("ctrl+q")
        wait_for(lambda: not window.title, "the window to close")
        assert program.wait(patience) == 0


def play_from_the_menu(machine, display, *war, **settings):
    require("desktop-file-validate", "gio")
    machine.run(*war, "shortcut", **settings)
    entry = machine.home / f".local/share/applications/{APP_ID}.desktop"
    assert machine.run("desktop-file-validate", entry).stdout == ""
    play_a_card(machine, display, shutil.which("gio"), "launch", entry, **settings)
    return entry


def install(machine, source):
    """Install into a new environment, remove the download, and return the programs' folder."""
    machine.run(PYTHON, "-m", "venv", "my venv é")
    programs = machine.home / "my venv é/bin"
    machine.run(programs / "python", "-m", "pip", "install", source)
    shutil.rmtree(machine.download)
    return programs


def cards_and_catalogues():
    """As they lie in an installed copy."""
    cards = [path for path in (ROOT / "assets/cards").rglob("*") if path.is_file()]
    assert len(cards) >= 54
    catalogues = (ROOT / "war/words/languages").glob("*.mo")
    names = (path.relative_to(ROOT).as_posix() for path in (*cards, *catalogues))
    return {f"war/{name.removeprefix('war/')}" for name in names}


def hear_it_speak(machine, display, *command, **settings):
    with (
        speech_service() as service,
        machine.started(*command, "--speak", **display, **service.env, **settings),
    ):
        assert any(map(str.isalpha, wait_for(service.heard, "the game to speak")[0]))


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    """A machine with the bundle unpacked, and neither the download nor a Python in reach."""
    machine = Machine(tmp_path_factory.mktemp("bundle"))
    build = ["--bundle", "--out", machine.home / "dist", "--homepage", "https://example.org/war"]
    *_, archive, machine.package = machine.run(*machine.play, *build).stdout.splitlines()
    machine.run("tar", "-xzf", archive)
    for build_folder in (machine.download, *machine.environments):
        shutil.rmtree(build_folder)
    [machine.folder] = machine.home.glob("War-*")
    machine.bare = {"PATH": str(machine.home / "nothing")}
    return machine


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A machine with the wheel installed. The wheel is built from the sdist, which proves both."""
    machine = Machine(tmp_path_factory.mktemp("wheel"))
    machine.run(sys.executable, "-m", "build", "--outdir", machine.home, machine.download)
    machine.wheel = next(machine.home.glob("*.whl"))
    machine.programs = install(machine, machine.wheel)
    return machine


def test_play_pyw_in_a_fresh_download(machine, display):
    python = machine.home / "bin/python3"
    python.parent.mkdir()
    python.symlink_to(PYTHON)
    machine.env["PATH"] = f"{python.parent}:{os.defpath}"
    play = machine.download / "play.pyw"
    play_a_card(machine, display, play, patience=PATIENCE)
    entry = play_from_the_menu(machine, display, play, PIP_NO_INDEX="1")
    assert "environments" not in entry.read_text(encoding="utf-8")
    assert list(machine.environments[0].rglob("prismatoid-*"))
    hear_it_speak(machine, display, play)


@pytest.mark.parametrize("program", ["war", "war-gui"])
def test_an_install_from_the_wheel(installed, display, program):
    play_a_card(installed, display, installed.programs / program)


def test_an_install_from_the_wheel_speaks(installed, display):
    hear_it_speak(installed, display, installed.programs / "war")


def test_the_wheel_holds_the_game_and_its_art_only(installed):
    with ZipFile(installed.wheel) as wheel:
        names = [name for name in wheel.namelist() if ".dist-info/" not in name]
    assert {name.split("/")[0] for name in names} == {"war"}
    assert cards_and_catalogues() <= set(names)
    assert not [name for name in names if "/assets/source/" in name]


def test_the_menu_entry(installed, display):
    entry = play_from_the_menu(installed, display, installed.programs / "war")
    installed.run(installed.programs / "war", "shortcut", "--remove")
    assert not entry.exists()


def test_an_install_from_a_git_url(machine, display, tmp_path):
    require("git")
    repository = tmp_path / "war.git"
    git = ["git", f"--git-dir={repository}", f"--work-tree={machine.download}"]
    machine.run(*git, "init")
    machine.run(*git, "add", machine.download)
    machine.run(*git, "-c", "user.name=Zoe", "-c", "user.email=zoe@example.org", "commit", "-mWar")
    programs = install(machine, f"git+{repository.as_uri()}")
    play_a_card(machine, display, programs / "war")


def test_the_bundle_with_no_python(bundled, display):
    machine, folder, bare = bundled, bundled.folder, bundled.bare
    play_a_card(machine, display, folder / "war", **bare)
    play_from_the_menu(machine, display, folder / "war", **bare)
    simulate = ["simulate", "--games", "20000", "--jobs", "2", "--deal", "1", "--json"]
    # It has no OpenSSL, and must shuffle the same without it, and without a word about it.
    printed = machine.run(folder / "war", *simulate, **bare)
    expected = machine.run(sys.executable, "-m", "war", *simulate, PYTHONPATH=str(ROOT))
    assert (printed.stdout, printed.stderr) == (expected.stdout, "")
    assert not list(folder.rglob("_hashlib*"))

    licensed = {text.parent.name.removesuffix("-ce") for text in folder.glob("licences/*/*")}
    assert {"Python", "pygame", "platformdirs", "tqdm", "font-source-sans-pro"} <= licensed
    assert list(folder.glob("licences/pygame*/libraries/*sdl2*"))
    assert not list(folder.rglob("assets/source"))
    assert not list(folder.rglob("*.po"))
    assert [
        name for name in cards_and_catalogues() if not (folder / "_internal" / name).exists()
    ] == []


def test_the_bundle_reads_a_hand_file_in_a_windows_code_page(bundled):
    (bundled.home / "hands.txt").write_bytes("Zoë: K 2\nRené: 9 3\n".encode("cp1252"))
    bundled.run(bundled.folder / "war", "run", "--hands", "hands.txt", **bundled.bare)
    assert list(bundled.folder.glob("licences/chardet/*"))


def test_the_bundle_speaks(bundled, display):
    hear_it_speak(bundled, display, bundled.folder / "war", **bundled.bare)
    assert list(bundled.folder.rglob("libprism.so"))
    assert not list(bundled.folder.rglob("libspeechd.so*"))


def test_the_bundle_has_the_licences_and_sources_of_speech(bundled):
    licences = bundled.folder / "licences"
    assert b"Mozilla Public License" in (licences / "prismatoid/LICENSE").read_bytes()
    for text in ("prismatoid/NOTICE", "prismatoid/LICENSES/fmt/LICENSE", "cffi/LICENSE"):
        assert (licences / text).is_file()
    listing = (licences / "README.txt").read_text("utf-8")
    assert "https://pypi.org/project/prismatoid/" in listing


def test_the_bundle_leaves_the_systems_programs_their_own_libraries(bundled, tmp_path):
    busctl = tmp_path / "busctl"
    busctl.write_text('#!/bin/sh\necho "$LD_LIBRARY_PATH" > "$0.path"\n')
    busctl.chmod(0o755)
    desktop = {"PATH": str(tmp_path), "DISPLAY": "unused", "LD_LIBRARY_PATH": "/players/own"}
    bad_start = [bundled.folder / "war", "--deal", "seven"]
    with bundled.started(*bad_start, stream=subprocess.DEVNULL, **desktop) as game:
        assert game.wait() == 2
    assert busctl.with_suffix(".path").read_text() == "/players/own\n"


def test_the_debian_package_validates(bundled, tmp_path):
    require("lintian", "appstreamcli", "desktop-file-validate")
    bundled.run("lintian", "--fail-on=error", bundled.package)
    bundled.run("dpkg-deb", "--extract", bundled.package, tmp_path)
    [metainfo] = tmp_path.glob("usr/share/metainfo/*")
    [entry] = tmp_path.glob("usr/share/applications/*")
    bundled.run("appstreamcli", "validate", "--no-net", metainfo)
    assert bundled.run("desktop-file-validate", entry).stdout == ""
    assert '<name xml:lang="fr">Bataille</name>' in metainfo.read_text("utf-8")
    assert f">{entry.name}</launchable>" in metainfo.read_text("utf-8")


def test_the_debian_package_installs_plays_for_an_ordinary_user_and_goes(bundled, display):
    require("apt-get", "gio", "setpriv")
    entry = Path(f"/usr/share/applications/{APP_ID}.desktop")
    if os.geteuid() != 0 or entry.exists():
        pytest.skip("this installs the package: it needs root, and War not to be installed")
    apt = ["apt-get", "--yes", "--no-install-recommends", "-oDPkg::Lock::Timeout=300"]
    nobody = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]
    # pytest's own folders are closed to other users.
    with TemporaryDirectory() as home:
        shutil.chown(home, "nobody")
        bundled.run(*apt, "install", bundled.package)
        try:
            files = bundled.run("dpkg", "--listfiles", APP_ID).stdout.splitlines()
            play_a_card(bundled, display, *nobody, "gio", "launch", entry, HOME=home)
            refusal = bundled.run(*nobody, "/usr/games/war", "shortcut", status=1, HOME=home)
            assert "comes with installing" in refusal.stderr
        finally:
            bundled.run(*apt, "remove", APP_ID)
        assert [name for name in files if "war" in name and os.path.lexists(name)] == []
        assert Path(home, ".local/share", APP_ID, "war.sqlite3").owner() == "nobody"
