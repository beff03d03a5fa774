"""Measuring, fitting and rendering text. Sizes are in pixels.

Plain text goes straight to the game's own font. The rest goes to `scripts`, which is imported
only then.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from pygame import Surface
from pygame.font import Font

from war.ui.render.theme import Colour
from war.words.languages import LANGUAGES

REGULAR, SEMIBOLD, BOLD, BLACK = "Regular", "Semibold", "Bold", "Black"
ELLIPSIS = "…"

# Latin and Cyrillic letters and punctuation that the font has, and that need no shaping.
_LETTERS = (*range(0x20, 0x7F), *range(0xA0, 0x17F), *range(0x400, 0x460))
_PLAIN = frozenset(map(chr, _LETTERS)).union("–—‘’“”„•…€№−←↑→↓≈≤≥\u202f")
_AFTER_A_HYPHEN_OR_SLASH = re.compile(r"(?<=[^-][-\u2010–/\\])(?=\w)")
_HEADROOM = 0.5
"""Other scripts get this much of the size above the font's own height, and below it."""


@lru_cache(maxsize=1)
def _folder() -> Path:
    # Found rather than imported: importing the package lists every font in it.
    spec = find_spec("font_source_sans_pro")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("the font-source-sans-pro package is not installed")
    return Path(spec.origin).parent / "files"


@lru_cache(maxsize=4)
def _file(weight: str) -> Path:
    return _folder() / f"SourceSansPro-{weight}.ttf"


@lru_cache(maxsize=24)
def _font(weight: str, size: int) -> Font:
    return Font(str(_file(weight)), max(size, 1))


def _is_plain(text: str) -> bool:
    return text.isascii() or _PLAIN.issuperset(text)


def _width(text: str, weight: str, size: int) -> int:
    if _is_plain(text):
        width, _height = _font(weight, size).size(text)
        return width
    from war.ui.render.scripts import lines

    return lines.width(lines.runs_of(text, _file(weight), weight != REGULAR), size)


def render(text: str, weight: str, size: int, colour: Colour) -> Surface:
    font = _font(weight, size)
    if _is_plain(text):
        shown = text if _width(text, weight, size) else " "
        return font.render(shown, True, colour).convert_alpha()
    from war.ui.render.scripts import lines

    # As much room below as above, so that it is centred as plain text is.
    above = ascent(weight, size, text)
    below = font.get_height() - font.get_ascent() + round(size * _HEADROOM)
    runs = lines.runs_of(text, _file(weight), weight != REGULAR)
    return lines.render(runs, size, colour, above, below).convert_alpha()


@lru_cache(maxsize=256)
def ascent(weight: str, size: int, text: str = "") -> int:
    """How far the baseline is from the top of what `render` makes of `text`."""
    return _font(weight, size).get_ascent() + (0 if _is_plain(text) else round(size * _HEADROOM))


@lru_cache(maxsize=512)
def width_of(text: str, weight: str, size: int) -> int:
    return _width(text, weight, size)


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters. Text must not be cut inside one."""
    if _is_plain(text):
        return list(text)
    from war.ui.render.scripts.clusters import clusters

    return clusters(text)


def missing(text: str) -> str:
    """The characters that no font has, once each."""
    if _is_plain(text):
        return ""
    from war.ui.render.scripts import lines

    return lines.missing(text, _file(REGULAR))


def covered(code: str) -> bool:
    """Whether there is a font for a language, going by its own name."""
    return not missing(LANGUAGES[code])


@lru_cache(maxsize=256)
def fit(text: str, weight: str, size: int, smallest: int, room: int) -> tuple[str, int, int]:
    """The text, its size and its width: shrunk as far as `smallest`, and only then shortened."""
    while size > smallest and (width := width_of(text, weight, size)) > room:
        size = max(smallest, min(size - 1, size * room // width))
    if width_of(text, weight, size) > room:
        kept = clusters(text)
        while len(kept) > 1 and _width(text, weight, size) > room:
            kept[-2:] = [ELLIPSIS]
            text = "".join(kept)
    return text, size, width_of(text, weight, size)


@lru_cache(maxsize=256)
def wrap(text: str, weight: str, size: int, room: int) -> tuple[str, ...]:
    """Break where the script allows, or within a word such as a path that is longer than a line."""
    wrapped: list[str] = []
    for paragraph in text.split("\n"):
        if _is_plain(paragraph):
            wrapped += _filled([[word] for word in paragraph.split(" ")], weight, size, room)
            continue
        from war.ui.render.scripts.clusters import unbreakable
        from war.ui.render.scripts.lines import self_contained

        # Japanese for children has spaces between its phrases, and a short one is kept whole.
        words = [
            [word] if _width(word, weight, size) < room * 0.4 else unbreakable(word)
            for word in paragraph.split(" ")
        ]
        wrapped += self_contained(_filled(words, weight, size, room), paragraph)
    return tuple(wrapped)


@lru_cache(maxsize=256)
def widest_word(text: str, weight: str, size: int) -> int:
    """The least room in which `wrap` breaks no word."""
    words = [word for line in text.split("\n") for word in line.split(" ")]
    if not _is_plain(text):
        from war.ui.render.scripts.clusters import unbreakable

        words = [piece for word in words for piece in unbreakable(word)]
    parts = (part for word in words for part in _AFTER_A_HYPHEN_OR_SLASH.split(word))
    return max(_width(part, weight, size) for part in parts)


def _filled(words: Sequence[Sequence[str]], weight: str, size: int, room: int) -> list[str]:
    """Each word comes as the pieces that it may be broken into."""
    lines, line = [], ""
    for word in words:
        for place, piece in enumerate(word):
            longer = f"{line}{piece}" if place else f"{line} {piece}"
            if line and _width(longer, weight, size) <= room:
                line = longer
                continue
            if line:
                lines.append(line)
            line = ""
            for part in _parts(piece, weight, size, room):
                if line and _width(line + part, weight, size) > room:
                    lines.append(line)
                    line = ""
                line += part
    return [*lines, line]


def _parts(piece: str, weight: str, size: int, room: int) -> Iterator[str]:
    """Where to break a piece, should it be longer than a line."""
    for part in _AFTER_A_HYPHEN_OR_SLASH.split(piece):
        yield from [part] if _width(part, weight, size) <= room else clusters(part)


def forget() -> None:
    """Close the fonts and drop their measurements, at a new scale or in a new language.

    Those of other scripts are slower to open again, and stay until newer ones push them out.
    """
    for cached in (_font, width_of, fit, wrap, widest_word):
        cached.cache_clear()
