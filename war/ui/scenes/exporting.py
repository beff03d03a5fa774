"""Saving a file for the player, and saying where it went."""

from war.desktop.exports import export
from war.ui.scenes.navigation import Navigator, ToDialog
from war.words import dialogs


def save_and_tell(navigator: Navigator, name: str, content: bytes) -> None:
    try:
        prompt = dialogs.saved_as(export(name, content))
    except OSError as error:
        prompt = dialogs.not_saved(error)
    navigator.go(ToDialog(prompt))
