"""A small application bundle in ~/Applications, whose executable is a shell script."""

import plistlib
import shlex
import shutil
from pathlib import Path

from war import __version__
from war.desktop.identity import APP_ID, NAME
from war.desktop.menus import ShortcutError
from war.desktop.menus.wording import wordings
from war.resources import ASSETS
from war.words import desktop as words

_SCRIPT = f"Contents/MacOS/{APP_ID}"
_ICON = "icon.icns"
_INFO = {
    "CFBundleName": NAME,
    # Finder shows the name in the user's language only while this one matches the folder's.
    "CFBundleDisplayName": NAME,
    "LSHasLocalizedDisplayName": True,
    "CFBundleDevelopmentRegion": "en",
    "CFBundleIdentifier": f"local.{APP_ID}.shortcut",
    "CFBundleExecutable": APP_ID,
    "CFBundleIconFile": _ICON,
    "CFBundlePackageType": "APPL",
    "CFBundleShortVersionString": __version__,
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.card-games",
    # A script names no architecture, and without this Apple silicon would run it under Rosetta.
    "LSArchitecturePriority": ["arm64", "x86_64"],
    "NSHighResolutionCapable": True,
}


def exists() -> bool:
    """Only the bundle written here counts: another War.app must never be changed or deleted."""
    return (_app() / _SCRIPT).is_file()


def write(command: list[str]) -> Path:
    app = _app()
    if app.exists() and not exists():
        raise ShortcutError(words.menu_name_taken(app))
    program = Path(command[0])
    if "AppTranslocation" in program.parts:
        # Until a downloaded application is moved, each start runs it from another random path.
        raise ShortcutError(words.menu_needs_app_moved())
    folder = shlex.quote(str(program.parent))
    files = {
        _SCRIPT: f"#!/bin/sh\ncd {folder} && exec {shlex.join(command)}\n".encode(),
        "Contents/Info.plist": plistlib.dumps(_INFO),
        f"Contents/Resources/{_ICON}": (ASSETS / _ICON).read_bytes(),
    }
    for code, wording in wordings().items():
        names = {"CFBundleName": wording.name, "CFBundleDisplayName": wording.name}
        files[f"Contents/Resources/{code}.lproj/InfoPlist.strings"] = plistlib.dumps(names)
    for name, content in files.items():
        (app / name).parent.mkdir(parents=True, exist_ok=True)
        (app / name).write_bytes(content)
    (app / _SCRIPT).chmod(0o755)
    return app


def delete() -> None:
    shutil.rmtree(_app())


def _app() -> Path:
    return Path.home() / "Applications" / f"{NAME}.app"
