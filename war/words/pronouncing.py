"""Counts that agree with their nouns, for a voice.

A voice reads a figure in its dictionary form, whatever follows: "два карты". So before a feminine
noun that the game counts, the last figure is written out.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple


class _Agreement(NamedTuple):
    number: str
    """A pattern for the figures that are replaced. Any before them are read as tens."""
    noun: str
    """A pattern for the start of the next word."""
    spoken: str


_ONLY_ONE, _ENDS_IN_ONE, _ENDS_IN_TWO = r"(?<!\d)1", r"(?<!1)1", r"(?<!1)2"
_RU = "(?:карт|войн|минут|зв[её]зд|парти|игр|побед|единиц|дол|строк|стопк|ошибк|задачк)"
_PL = "(?:kar|wojn|minut|gwiazd|rund|parti|gr|wygran|dziesiąt|jednoś|częś|porażk|odpowied|zagad)"
_PT = (
    "(?:carta|guerra|estrela|rodada|partida|vitória|derrota|dezena|unidade|parte|fileira|resposta)"
)
_ES = "(?:carta|guerra|estrella|ronda|partida|victoria|derrota|decena|unidad|parte|fila|respuesta)"
_FR = (
    "(?:carte|bataille|étoile|manche|partie|victoire|défaite|minute|dizaine|unité|part|rangée"
    "|réponse)"
)
_AGREEMENTS: Mapping[str, tuple[_Agreement, ...]] = {
    "ru": (
        _Agreement(_ENDS_IN_ONE, rf"{_RU}[ую]\b", "одну"),
        _Agreement(_ENDS_IN_ONE, rf"{_RU}[ая]\b", "одна"),
        _Agreement(_ENDS_IN_TWO, rf"{_RU}[ыи]\b", "две"),
    ),
    "pl": (
        _Agreement(_ONLY_ONE, rf"{_PL}\w?[ęą]\b", "jedną"),
        _Agreement(_ONLY_ONE, rf"{_PL}\w?[aćź]\b", "jedna"),
        _Agreement(_ENDS_IN_TWO, rf"{_PL}\w{{0,2}}[yie]\b", "dwie"),
    ),
    "pt": (
        _Agreement(_ONLY_ONE, _PT, "uma"),
        _Agreement(r"(?<!\d)2", _PT, "duas"),
        _Agreement(_ENDS_IN_ONE, _PT, "e uma"),
        _Agreement(_ENDS_IN_TWO, _PT, "e duas"),
    ),
    "es": (
        _Agreement(_ONLY_ONE, _ES, "una"),
        _Agreement(r"(?<!\d)21", _ES, "veintiuna"),
        _Agreement(r"(?<=[3-9])1", _ES, "y una"),
        _Agreement(_ONLY_ONE, "(?:minuto|juego|jugador)", "un"),
    ),
    "fr": (_Agreement(_ONLY_ONE, _FR, "une"), _Agreement(r"(?<=[2-6])1", _FR, "et une")),
    "de": (
        _Agreement(_ONLY_ONE, "(?:Karte|Runde|Minute|Partie|Reihe|Antwort)", "eine"),
        _Agreement(_ONLY_ONE, "(?:Stern|Spiel|Zehner|Einer)", "ein"),
    ),
}
_AR = "(?:ورق|أوراق|جول|حرب|حروب|مبار|نجمة|نجوم|دقيق|دقائق|مرة|مرات|عشرات|نقط|نقاط|توزيع|كوم|إجاب)"
_AR_FEMININE = ("إِحْدَى", "اِثْنَتَان", "ثَلَاث", "أَرْبَع", "خَمْس", "سِتّ", "سَبْع", "ثَمَانِي", "تِسْع", "عَشْر")
"""With their vowels, or espeak-ng reads five as a fifth."""


def _arabic_feminine(figures: str) -> str:
    """The ones are said before the tens. The catalogue itself writes out one and two."""
    count = int(figures)
    rest, ones = count % 100, count % 10
    if rest < 3 or (rest > 10 and not ones):
        return figures
    if rest <= 10:
        spoken = _AR_FEMININE[rest - 1]
    elif rest < 20:
        spoken = f"{'اِثْنَتَا' if ones == 2 else _AR_FEMININE[ones - 1]} عَشْرَة"
    else:
        spoken = f"{_AR_FEMININE[ones - 1]} و {rest - ones}"
    return spoken if count == rest else f"{count - rest} و {spoken}"


def _minutes(last_figure: str) -> str:
    """In kana, since espeak-ng reads no kanji."""
    return "ふん" if last_figure in "2579" else "ぷん"


def pronounced(text: str, code: str) -> str:
    """
    >>> pronounced("2 karty, 12 kart, 52 karty, 1 kartę", "pl")
    'dwie karty, 12 kart, 50 dwie karty, jedną kartę'
    """
    if code == "ja":
        return re.sub("([0-9])分", lambda found: found[1] + _minutes(found[1]), text)
    if code == "ar":
        whole = rf"(?<![\d.,])\d{{1,3}}(?=\s{_AR})"
        return re.sub(whole, lambda found: _arabic_feminine(found[0]), text)
    for number, noun, spoken in _AGREEMENTS.get(code.partition("-")[0], ()):
        text = re.sub(rf"(?<=\d){number}(?=\s{noun})", f"0 {spoken}", text)
        text = re.sub(rf"{number}(?=\s{noun})", spoken, text)
    return text
