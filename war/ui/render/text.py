"""Measuring, fitting and rendering text. Sizes are in pixels."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from pygame import Surface
from pygame.font import Font

from war.ui.render.theme import Colour

REGULAR, SEMIBOLD, BOLD, BLACK = "Regular", "Semibold", "Bold", "Black"
ELLIPSIS = "…"


@lru_cache(maxsize=1)
def _folder() -> Path:
    # Found rather than imported: importing the package lists every font in it.
    spec = find_spec("font_source_sans_pro")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("the font-source-sans-pro package is not installed")
    return Path(spec.origin).parent / "files"


@lru_cache(maxsize=24)
def _font(weight: str, size: int) -> Font:
    return Font(str(_folder() / f"SourceSansPro-{weight}.ttf"), max(size, 1))


def _width(font: Font, text: str) -> int:
    width, _height = font.size(text)
    return width


def render(text: str, weight: str, size: int, colour: Colour) -> Surface:
    font = _font(weight, size)
    return font.render(text if _width(font, text) else " ", True, colour).convert_alpha()


@lru_cache(maxsize=256)
def ascent(weight: str, size: int) -> int:
    return _font(weight, size).get_ascent()


@lru_cache(maxsize=512)
def width_of(text: str, weight: str, size: int) -> int:
    return _width(_font(weight, size), text)


@lru_cache(maxsize=256)
def fit(text: str, weight: str, size: int, smallest: int, room: int) -> tuple[str, int, int]:
    """The text, its size and its width: shrunk as far as `smallest`, and only then shortened."""
    while size > smallest and (width := width_of(text, weight, size)) > room:
        size = max(smallest, min(size - 1, size * room // width))
    while len(text) > 1 and width_of(text, weight, size) > room:
        text = text[:-2] + ELLIPSIS
    return text, size, width_of(text, weight, size)


@lru_cache(maxsize=64)
def wrap(text: str, weight: str, size: int, room: int) -> tuple[str, ...]:
    """Break at spaces, or within a word such as a path that is longer than a line."""
    font = _font(weight, size)
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and _width(font, f"{line} {word}") <= room:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            line = ""
            for char in word:
                if line and _width(font, line + char) > room:
                    lines.append(line)
                    line = ""
                line += char
        lines.append(line)
    return tuple(lines)


def forget() -> None:
    """Close the fonts, whose sizes are of no use at a new scale."""
    _font.cache_clear()
