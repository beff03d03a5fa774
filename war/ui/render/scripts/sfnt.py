"""What a TrueType or OpenType file says of itself. pygame cannot tell which characters it has."""

import struct
import sys
from array import array
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

_FACE_LIST = 12
"""Where a collection lists its faces."""
# A variable font's weight is in the bits above.
_FACE_BITS = 0xFFFF
_SEMIBOLD = 600
_UNREADABLE = (OSError, KeyError, IndexError, ValueError, struct.error)
# By platform, encoding and format: all of Unicode before its first plane alone.
_UNICODE_MAPS = ((3, 10, 12), (0, 4, 12), (0, 3, 12), (3, 1, 4), (0, 3, 4), (0, 1, 4), (0, 0, 4))


class FontFile(NamedTuple):
    path: Path
    face: int = 0
    """Its place in a collection."""


def has(font: FontFile, char: str) -> bool:
    """A file that is missing or damaged has nothing."""
    return _coverage(font)(ord(char))


@lru_cache(maxsize=16)
def is_bitmap(font: FontFile) -> bool:
    """Whether it holds pictures of fixed sizes, as most emoji fonts do."""
    try:
        with font.path.open("rb") as file:
            return bool({b"CBDT", b"sbix"} & _tables(file, font.face).keys())
    except _UNREADABLE:
        return False


def bold_face(path: Path) -> FontFile:
    """The first bold one in a collection, or else its first."""
    try:
        with path.open("rb") as file:
            for face in range(len(_faces(file))):
                if _read(file, _tables(file, face)[b"OS/2"][0] + 4, ">H")[0] >= _SEMIBOLD:
                    return FontFile(path, face)
    except _UNREADABLE:
        pass
    return FontFile(path)


@lru_cache(maxsize=2)
def with_face_first(font: FontFile) -> bytes:
    """The file rewritten for pygame, which opens only the first face of a collection."""
    with font.path.open("rb") as file:
        start = _faces(file)[font.face & _FACE_BITS]
        file.seek(0)
        content = file.read()
    if not start:
        return content
    return content[:_FACE_LIST] + struct.pack(">I", start) + content[_FACE_LIST + 4 :]


def _read(file: BinaryIO, at: int, layout: str) -> tuple[int, ...]:
    file.seek(at)
    return struct.unpack(layout, file.read(struct.calcsize(layout)))


def _faces(file: BinaryIO) -> tuple[int, ...]:
    file.seek(0)
    if file.read(4) != b"ttcf":
        return (0,)
    return _read(file, _FACE_LIST, f">{_read(file, _FACE_LIST - 2, '>H')[0]}I")


def _tables(file: BinaryIO, face: int) -> dict[bytes, tuple[int, int]]:
    """Where each starts, and its length."""
    count, *_rest = _read(file, _faces(file)[face & _FACE_BITS] + 4, ">4H")
    rows = struct.iter_unpack(">4s4xII", file.read(16 * count))
    return {tag: (start, length) for tag, start, length in rows}


def _numbers(file: BinaryIO, kind: str, count: int) -> "array[int]":
    numbers = array(kind)
    numbers.frombytes(file.read(count * numbers.itemsize))
    if len(numbers) != count:
        raise ValueError("the font is cut short")
    if sys.byteorder == "little":
        numbers.byteswap()
    return numbers


@lru_cache(maxsize=64)
def _coverage(font: FontFile) -> Callable[[int], bool]:
    try:
        with font.path.open("rb") as file:
            tables = _tables(file, font.face)
            if max(map(sum, tables.values())) > file.seek(0, 2):
                raise ValueError("the font is cut short")
            cmap, length = tables[b"cmap"]
            maps = {}
            for row in range(_read(file, cmap + 2, ">H")[0]):
                platform, encoding, offset = _read(file, cmap + 4 + 8 * row, ">HHI")
                maps[platform, encoding, _read(file, cmap + offset, ">H")[0]] = cmap + offset
            best = min(maps.keys() & _UNICODE_MAPS, key=_UNICODE_MAPS.index)
            return (_groups if best[2] == 12 else _segments)(file, maps[best], cmap + length)
    except _UNREADABLE:
        return lambda _code: False


def _groups(file: BinaryIO, start: int, end: int) -> Callable[[int], bool]:
    """A character map in format 12."""
    count = min(_read(file, start + 12, ">I")[0], (end - start) // 12)
    groups = _numbers(file, "I", 3 * count)
    firsts, lasts = groups[::3], groups[1::3]

    def covers(code: int) -> bool:
        group = bisect_left(lasts, code)
        return group < count and firsts[group] <= code

    return covers


def _segments(file: BinaryIO, start: int, end: int) -> Callable[[int], bool]:
    """A character map in format 4, whose segments may have holes."""
    count = _read(file, start + 6, ">4H")[0] // 2
    words = _numbers(file, "H", max(4 * count + 1, (end - start - 14) // 2))

    def covers(code: int) -> bool:
        segment = bisect_left(words, code, 0, count)
        if segment == count or (first := words[count + 1 + segment]) > code:
            return False
        pointer = 3 * count + 1 + segment
        if not words[pointer]:
            return (code + words[pointer - count]) % 0x10000 != 0
        glyph = pointer + words[pointer] // 2 + code - first
        return glyph < len(words) and words[glyph] != 0

    return covers
