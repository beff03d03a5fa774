"""Changing the window's language."""

import sys

from war.ui.render import text
from war.ui.render.cache import pictures
from war.words import languages


def change_language(code: str) -> str | None:
    """Switch to a language. If it cannot be had, use English and return why."""
    # Chinese and Japanese draw some of the same characters differently.
    text.forget()
    pictures.clear()
    if not languages.switch(code):
        return languages.catalogue_unusable(code)
    if code != languages.ENGLISH and not text.covered(code):
        languages.switch(languages.ENGLISH)
        return languages.font_advice(code, sys.platform)
    return None
