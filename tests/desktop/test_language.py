"""The system's language, and the menu entry in each language."""

import os
import plistlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.desktop.programs import linux_only
from tests.launch.machine import require
from war.desktop.language import list_separator, preferred_languages
from war.desktop.log import log_and_locate
from war.desktop.menus import freedesktop, macos, windows
from war.words import catalogue
from war.words.languages import switch

FRENCH = {"War": "Bataille", "Play the card game War": "Jouer à la bataille"}


@linux_only
@pytest.mark.parametrize(
    ("variables", "tags"),
    [
        ("", []),
        ("LANG=es_MX.UTF-8", ["es_MX.UTF-8"]),
        ("LANG=es LC_MESSAGES=de LC_ALL=", ["de"]),
        ("LANG=es LC_MESSAGES=de LC_ALL=pl", ["pl"]),
        ("LANGUAGE=nl::fr LC_ALL=de", ["nl", "fr", "de"]),
        ("LANGUAGE=fr LANG=C.UTF-8", ["fr"]),
        ("LANGUAGE=fr LANG=de LC_ALL=C", []),
    ],
)
def test_linux_is_asked_in_gettexts_order(monkeypatch, variables, tags):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    assert preferred_languages() == tags


@pytest.mark.skipif(sys.platform not in ("win32", "darwin"), reason="needs Windows or macOS")
def test_windows_and_macos_name_a_language_without_the_environment(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    assert re.fullmatch(r"[a-z]{2,3}(-\w+)*", preferred_languages()[0])


@pytest.mark.parametrize(
    ("region", "separator"),
    [((",", "."), ","), ((";", ","), ";"), ((";", "."), ";"), ((",", ","), ";")],
    ids=["United States", "Germany", "Switzerland", "a German Mac"],
)
def test_the_list_separator_is_never_the_decimal_mark(monkeypatch, region, separator):
    monkeypatch.setattr("war.desktop.language._region", lambda: region)
    assert list_separator() == separator


@linux_only
@pytest.mark.parametrize(("name", "separator"), [("commas", ";"), ("C", ","), ("absent", ",")])
def test_linux_is_asked_for_its_decimal_mark(tmp_path, name, separator):
    require("localedef")
    numbers = 'LC_NUMERIC\ndecimal_point "<U002C>"\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n'
    # It complains of the parts that are missing, and writes this one all the same.
    command = ["localedef", "--force", tmp_path / "commas"]
    subprocess.run(command, input=numbers.encode(), capture_output=True)
    env = {**os.environ, "LOCPATH": str(tmp_path), "LC_ALL": "", "LC_NUMERIC": name}
    code = "import locale, war.desktop.language as it; print(it.list_separator(), locale.str(0.5))"
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert printed.split() == [separator, "0.5"]


@pytest.mark.slow
@linux_only
def test_a_desktop_entry_has_every_language_whichever_is_in_use(add_language):
    require("desktop-file-validate")
    add_language("fr", FRENCH)
    add_language("pt-BR", {"War": "Guerra"})
    add_language("zh-Hans", {"War": "战争"})
    add_language("de").with_suffix(".mo").write_text("damaged")
    switch("fr")
    entry = freedesktop.write(["/opt/war"])
    keys = dict(line.split("=", 1) for line in entry.read_text(encoding="utf-8").splitlines()[1:])
    assert {key: name for key, name in keys.items() if key.startswith("Name")} == {
        "Name": "War",
        "Name[fr]": "Bataille",
        **dict.fromkeys(("Name[pt]", "Name[pt_BR]"), "Guerra"),
        **dict.fromkeys(("Name[zh]", "Name[zh_CN]", "Name[zh_SG]"), "战争"),
    }
    assert (keys["Comment[fr]"], catalogue.language()) == ("Jouer à la bataille", "fr")
    assert subprocess.run(["desktop-file-validate", entry]).returncode == 0


def test_a_macos_app_has_a_name_in_each_language(add_language):
    add_language("fr", FRENCH)
    names = macos.write(["/opt/war"]) / "Contents/Resources/fr.lproj/InfoPlist.strings"
    assert plistlib.loads(names.read_bytes())["CFBundleDisplayName"] == "Bataille"


def test_the_terminal_is_told_of_the_log_in_english(add_language):
    add_language("fr", {"The details are in {path}": "Voir {path}"})
    switch("fr")
    assert log_and_locate(ValueError()).startswith(" The details are in ")


@pytest.fixture
def start_menu(home, monkeypatch):
    def save(link, path):
        Path(path).write_text(link.description, encoding="utf-8")

    monkeypatch.setattr(windows, "save", save)
    return lambda: {path.name: path.read_text(encoding="utf-8") for path in home.rglob("*.lnk")}


def test_a_start_menu_shortcut_is_found_after_a_change_of_language(add_language, start_menu, home):
    add_language("fr", FRENCH | {"War": "Bataille?"})
    windows.write(["war.exe"])
    switch("fr")
    assert windows.exists()
    windows.write(["war.exe"])
    assert start_menu() == {"Bataille.lnk": "Jouer à la bataille"}
    switch("en")
    assert windows.exists()
    windows.delete()
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_another_programs_shortcut_of_that_name_is_left_alone(add_language, start_menu):
    add_language("fr", FRENCH)
    windows.write(["war.exe"]).with_name("Bataille.lnk").write_text("another's")
    switch("fr")
    assert windows.write(["war.exe"]).name == "War.lnk"
    windows.delete()
    assert start_menu() == {"Bataille.lnk": "another's"}
