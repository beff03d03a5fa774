"""What is made of a bundle for Windows and macOS. .ci/wine runs setup.exe itself."""

import os
import subprocess

import pytest

from installers import macos, windows
from tests.desktop.programs import posix_only
from tests.launch.machine import require


@pytest.fixture
def bundle(tmp_path):
    folder = tmp_path / "Zoë's $HOME 战争" / "War-1.1.0"
    (folder / "licences").mkdir(parents=True)
    (folder / "licences/README.txt").write_text("licences")
    return folder


@pytest.fixture
def scratch(tmp_path):
    (tmp_path / "scratch").mkdir()
    return tmp_path / "scratch"


@pytest.mark.slow
def test_setup_exe_compiles_with_no_warning_and_asks_for_no_administrator(bundle, scratch):
    require("makensis")
    setup = windows.make(bundle, scratch)
    assert setup == bundle.with_name("War-1.1.0-setup.exe")
    assert b'level="asInvoker"' in setup.read_bytes()
    words = (scratch / "words.nsh").read_text("utf-8-sig")
    assert 'LangString name ${LANG_RUSSIAN} "Война"' in words


def test_a_missing_nsis_is_named(monkeypatch):
    monkeypatch.setattr(windows.shutil, "which", lambda *_, **__: None)
    with pytest.raises(FileNotFoundError, match="needs NSIS"):
        windows.compiler()


@pytest.fixture
def hdiutil(bundle, tmp_path, monkeypatch):
    """Call it with how often `hdiutil` is to fail. Its image is a list of its arguments."""
    (bundle / "War.app/Contents").mkdir(parents=True)
    (bundle / "War.app/Contents/link").symlink_to("../elsewhere")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.defpath}")
    monkeypatch.setattr(macos, "_SECONDS_BETWEEN", 0)

    def fail(times):
        (tmp_path / "hdiutil").write_text(
            f'#!/bin/sh\necho >> "$0.tries"; [ $(wc -l < "$0.tries") -gt {times} ] || exit 1\n'
            'for image; do :; done; printf "%s\\n" "$@" > "$image"\n'
        )
        (tmp_path / "hdiutil").chmod(0o755)

    return fail


@posix_only
@pytest.mark.parametrize("failures", [0, 2])
def test_the_disk_image_has_war_beside_applications(bundle, scratch, hdiutil, failures):
    hdiutil(failures)
    image = macos.make(bundle, scratch)
    arguments = image.read_text("utf-8").splitlines()
    volume = scratch / arguments[arguments.index("-srcfolder") + 1]
    assert (image.name, arguments[0]) == ("War-1.1.0.dmg", "create")
    shown = {"War.app", "Applications", "Licences", "If War does not open.txt"}
    assert {path.name for path in volume.iterdir()} == shown
    assert str((volume / "Applications").readlink()) == "/Applications"
    assert (volume / "War.app/Contents/link").is_symlink()


@posix_only
def test_a_disk_image_that_is_never_made_is_an_error(bundle, scratch, hdiutil):
    hdiutil(100)
    with pytest.raises(subprocess.CalledProcessError, match="hdiutil"):
        macos.make(bundle, scratch)
