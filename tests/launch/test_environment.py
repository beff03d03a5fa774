import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from launcher import environment
from launcher.environment import Environment, environments_folder, requirements
from tests.launch.machine import ROOT
from war.storage.paths import data_dir

PYPROJECT = (ROOT / "pyproject.toml").read_text(encoding="utf-8")


def test_requirements_are_read_as_a_toml_parser_reads_them():
    toml = pytest.importorskip("tomllib" if sys.version_info >= (3, 11) else "tomli")
    project = toml.loads(PYPROJECT)["project"]
    lists = {"dependencies": project["dependencies"], **project["optional-dependencies"]}
    assert {name: requirements(PYPROJECT, name) for name in lists} == lists


def test_environments_are_in_the_folder_for_saved_data(monkeypatch):
    monkeypatch.delenv("WAR_DATA_DIR")
    assert Path(environments_folder()).parent == data_dir()


@pytest.mark.parametrize(
    ("name", "value"),
    [("version_info", SimpleNamespace(major=3, minor=99)), ("base_prefix", "/opt/another-python")],
)
def test_another_python_gets_another_environment(monkeypatch, name, value):
    with monkeypatch.context() as patch:
        patch.setattr(sys, name, value)
        other = Environment()
    assert other.folder != Environment().folder


def test_the_store_python_keeps_its_environment_through_a_patch_release(monkeypatch):
    def folder(release, processor):
        name = f"PythonSoftwareFoundation.Python.3.12_{release}_{processor}__qbz5n2kfra8p0"
        with monkeypatch.context() as patch:
            patch.setattr(sys, "base_prefix", f"/Program Files/WindowsApps/{name}")
            return Environment().folder

    assert folder("3.12.2032.0", "x64") == folder("3.12.2288.0", "x64")
    assert folder("3.12.2032.0", "x64") != folder("3.12.2032.0", "arm64")


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ('"tqdm>=', '"tqdm>', False),
        (',<0.19",', '",', False),
        ('"pytest>=', '"pytest>', True),
        ("[tool.", "[tools.", True),
    ],
)
def test_only_the_games_dependencies_decide_its_environment(tmp_path, monkeypatch, old, new, same):
    before = Environment().folder
    assert old in PYPROJECT
    (tmp_path / "pyproject.toml").write_text(PYPROJECT.replace(old, new), encoding="utf-8")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    assert (Environment().folder == before) == same


def test_the_wheel_lists_every_asset_but_the_generators():
    shipped = {path.name for path in (ROOT / "assets").glob("[!._]*")} - {"source"}
    assert {name for name in shipped if f'"assets/{name}" = ' in PYPROJECT} == shipped
    assert '"assets/source" = ' not in PYPROJECT


@pytest.mark.parametrize("python", ["3.10", "3.11", "3.12", "3.13", "3.14", "3.15"])
@pytest.mark.parametrize(
    ("system", "processor", "before_3_14"),
    [
        ("linux", "x86_64", "pygame"),
        ("linux", "aarch64", "pygame"),
        ("freebsd14", "arm64", "pygame"),
        ("win32", "AMD64", "pygame"),
        ("win32", "x86", "pygame"),
        ("win32", "ARM64", "pygame-ce"),
        ("darwin", "x86_64", "pygame-ce"),
        ("darwin", "arm64", "pygame-ce"),
    ],
)
def test_every_computer_gets_exactly_one_pygame(python, system, processor, before_3_14):
    computer = {"python_version": python, "sys_platform": system, "platform_machine": processor}
    listed = map(Requirement, requirements(PYPROJECT, "dependencies"))
    libraries = [library for library in listed if library.name.startswith("pygame")]
    chosen = [library.name for library in libraries if library.marker.evaluate(computer)]
    assert chosen == ["pygame-ce" if python in ("3.14", "3.15") else before_3_14]


@pytest.mark.parametrize(
    ("system", "processor", "speech"),
    [
        ("linux", "x86_64", False),
        ("linux", "aarch64", False),
        ("win32", "AMD64", False),
        ("win32", "ARM64", False),
        ("darwin", "x86_64", False),
        ("darwin", "arm64", True),
    ],
)
def test_nothing_is_required_where_it_may_have_no_wheel(system, processor, speech):
    computer = {"sys_platform": system, "platform_machine": processor}
    listed = map(Requirement, requirements(PYPROJECT, "dependencies"))
    chosen = [each for each in listed if not each.marker or each.marker.evaluate(computer)]
    assert any(each.name == "prismatoid" for each in chosen) == speech
