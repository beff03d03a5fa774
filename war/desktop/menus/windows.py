"""A shortcut in the Start menu."""

import os
import shutil
import subprocess
from pathlib import Path

from war.desktop.identity import APP_ID, NAME, SUMMARY
from war.desktop.menus import ShortcutError
from war.desktop.menus.shell_link import Link, save
from war.resources import ASSETS
from war.words import desktop as words


def exists() -> bool:
    return _link().is_file() and not _is_redirected()


def write(command: list[str]) -> Path:
    for path in (_icon(), _link()):
        path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(ASSETS / "icon.ico", _icon())
    program, *arguments = command
    link = Link(
        program=program,
        arguments=subprocess.list2cmdline(arguments),
        folder=str(Path(program).parent),
        icon=str(_icon()),
        description=SUMMARY,
        app_id=APP_ID,
    )
    save(link, str(_link()))
    if _is_redirected():
        delete()
        raise ShortcutError(words.menu_out_of_store_reach())
    return _link()


def delete() -> None:
    _link().unlink()
    _icon().unlink(missing_ok=True)


def _is_redirected() -> bool:
    """The Microsoft Store's Python writes to a private copy of AppData, which Start never reads."""
    return _link().resolve().match("Packages/*/LocalCache/Roaming/Microsoft/Windows/*/*/*.lnk")


def _link() -> Path:
    return _app_data() / "Microsoft" / "Windows" / "Start Menu" / "Programs" / f"{NAME}.lnk"


def _icon() -> Path:
    return _app_data() / APP_ID / "icon.ico"


def _app_data() -> Path:
    return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
