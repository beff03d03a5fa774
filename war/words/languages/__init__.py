"""The languages: English, and one for each `CODE.mo` in this folder, compiled from its `.po`."""

import struct
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from war.words import catalogue

ENGLISH = "en"
FOLDER = Path(__file__).parent

_TRADITIONAL_CHINESE = {"hant", "tw", "hk", "mo"}
_CJK = ("zh", "ja", "ko")


class _OwnNames(Mapping[str, str]):
    """Reads nothing until it is asked, and no file until it is asked for a name."""

    def __iter__(self) -> Iterator[str]:
        return iter([ENGLISH, *sorted(_files(FOLDER).keys() - {ENGLISH})])

    def __len__(self) -> int:
        return sum(1 for _code in self)

    def __contains__(self, code: object) -> bool:
        return code == ENGLISH or code in _files(FOLDER)

    def __getitem__(self, code: str) -> str:
        return _name(code, "x-own-name")


LANGUAGES: Mapping[str, str] = _OwnNames()
"""Each code, with the language's name for itself. English is first."""


def english_name(code: str) -> str:
    return _name(code, "x-english-name")


def best_match(tags: Iterable[str]) -> str:
    """The language for someone who prefers `tags`, such as `es_MX.UTF-8` or `zh-Hans-CN`."""
    for tag in tags:
        language, *_details = wanted = _parts(tag)
        # An English system does not even wait for the folder to be listed.
        if language == ENGLISH:
            return ENGLISH
        kin = [code for code in LANGUAGES if _parts(code)[0] == language]
        if kin:
            # The most in common, and then the least besides.
            return max(kin, key=lambda code: (len({*_parts(code)} & {*wanted}), -len(code)))
    return ENGLISH


def load(code: str) -> NullTranslations | None:
    """None if there is no such catalogue, or if it is damaged."""
    if code == ENGLISH:
        return catalogue.English()
    return _read(_files(FOLDER)[code]) if code in LANGUAGES else None


def switch(code: str) -> bool:
    """Use that language from now on. If it cannot be loaded, use English and return False."""
    loaded = load(code)
    catalogue.use(loaded or catalogue.English())
    return loaded is not None


@lru_cache(maxsize=1)
def _files(folder: Path) -> dict[str, Path]:
    try:
        paths = [path for path in folder.iterdir() if path.suffix == ".mo"]
    except OSError:
        return {}
    # Not the hidden twins that macOS leaves in archives, nor somebody's "fr copy.mo".
    return {path.stem: path for path in paths if "".join(path.stem.split("-")).isalnum()}


def _name(code: str, header: str) -> str:
    return "English" if code == ENGLISH else _headers(_files(FOLDER)[code]).get(header) or code


@lru_cache(maxsize=64)
def _headers(path: Path) -> dict[str, str]:
    loaded = _read(path)
    return {} if loaded is None else loaded.info()


def _read(path: Path) -> GNUTranslations | None:
    try:
        with path.open("rb") as file:
            return GNUTranslations(file)
    except (OSError, ValueError, LookupError, SyntaxError, struct.error):
        return None


def _parts(tag: str) -> list[str]:
    """
    >>> _parts("pt_BR.UTF-8@euro"), _parts("zh_TW")
    (['pt', 'br'], ['zh', 'tw', 'hant'])
    """
    parts = tag.partition(".")[0].partition("@")[0].strip().lower().replace("_", "-").split("-")
    if parts[0] == "zh" and not {"hans", "hant"} & {*parts}:
        parts.append("hant" if _TRADITIONAL_CHINESE & {*parts} else "hans")
    return parts


# Why a language cannot be used. In English, which the window falls back on.


def font_advice(code: str, platform: str) -> str:
    name = english_name(code)
    if platform == "win32":
        remedy = f"Add {name} in Windows Settings, under Time & language"
    elif platform == "darwin":
        remedy = "In Font Book, choose Restore Standard Fonts or Reset Fonts"
    elif code.partition("-")[0] in _CJK:
        remedy = "Install Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu)"
    else:
        remedy = "Install the Noto fonts (fonts-noto-core on Debian and Ubuntu)"
    return f"This computer has no font for {name}. {remedy}, and start War again."


def catalogue_unusable(code: str) -> str:
    return f"The translation {code}.mo is missing or damaged, so War is in English."
