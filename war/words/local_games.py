"""A language's own way with the game: the letters on its courts, and the rules that it knows."""

from typing import NamedTuple

from war.core.cards import ACE
from war.core.rules import Rules
from war.words.catalogue import language

ENGLISH_LETTERS = "JQKA"


class LocalGame(NamedTuple):
    name: str
    rules: Rules


# docs/rules.md has the sources.
_GAMES = {
    "de": LocalGame("Tod und Leben", Rules(face_down=1, ranks=(7, ACE))),
    "fr": LocalGame("Bataille", Rules(face_down=1)),
    "pl": LocalGame("Wojna", Rules(face_down=1)),
    "ru": LocalGame("Пьяница", Rules(face_down=1, ranks=(6, ACE), underdog=True)),
}


# The jack, queen, king and ace. Each letter needs a drawing in assets/cards/letters.
_LETTERS = {"de": "BDKA", "fr": "VDRA", "pl": "WDKA", "ru": "ВДКТ"}
LOCAL_LETTERS = tuple(_LETTERS.values())


def local_game() -> LocalGame | None:
    return _GAMES.get(language())


def court_letters() -> str:
    return _LETTERS.get(language(), ENGLISH_LETTERS)
