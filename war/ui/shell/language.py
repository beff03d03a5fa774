"""Changing the window's language."""

from war.ui.render import text
from war.words import languages
from war.words.fallback import catalogue_unusable, font_advice


def change_language(code: str) -> str | None:
    """Where it cannot be had, use English and return why."""
    text.forget()
    if not languages.switch(code):
        return catalogue_unusable(code)
    if code != languages.ENGLISH and not text.covered(code):
        languages.switch(languages.ENGLISH)
        return font_advice(code)
    return None
