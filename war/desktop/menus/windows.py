"""A shortcut in the Start menu."""

import os
import shutil
import subprocess
from pathlib import Path

from war.desktop.identity import APP_ID, NAME, SUMMARY
from war.desktop.menus.shell_link import Link, save
from war.resources import ASSETS


def exists() -> bool:
    return _link().is_file()


def write(command: list[str]) -> Path:
    for path in (_icon(), _link()):
        path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(ASSETS / "icon.ico", _icon())
    link = Link(
        program=command[0],
        arguments=subprocess.list2cmdline(command[1:]),
        folder=str(Path(command[0]).parent),
        icon=str(_icon()),
        description=SUMMARY,
        app_id=APP_ID,
    )
    save(link, str(_link()))
    return _link()


def delete() -> None:
    _link().unlink()
    _icon().unlink(missing_ok=True)


def _link() -> Path:
    return _app_data() / "Microsoft" / "Windows" / "Start Menu" / "Programs" / f"{NAME}.lnk"


def _icon() -> Path:
    return _app_data() / APP_ID / "icon.ico"


def _app_data() -> Path:
    return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
