"""What the menu entry says."""

from typing import NamedTuple

from war.words import catalogue
from war.words import desktop as words
from war.words.languages import LANGUAGES, load


class Wording(NamedTuple):
    name: str
    kind: str
    summary: str


def wording() -> Wording:
    """In the language in use."""
    return Wording(str(words.entry_name()), str(words.entry_kind()), str(words.entry_summary()))


def wordings() -> dict[str, Wording]:
    """In each language that can be loaded, for a desktop that chooses among them."""
    found = {}
    for code in LANGUAGES:
        if (loaded := load(code)) is not None:
            with catalogue.using(loaded):
                found[code] = wording()
    return found
