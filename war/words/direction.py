"""Which way text runs, and the invisible characters that keep one direction from another."""

from unicodedata import bidirectional

ISOLATE, END_ISOLATE = "\u2068", "\u2069"
LEFT_ISOLATE, RIGHT_ISOLATE = "\u2066", "\u2067"
ISOLATES = LEFT_ISOLATE + RIGHT_ISOLATE + ISOLATE
LEFT_MARK, RIGHT_MARK = "\u200e", "\u200f"

_STRONG = {"L": "L", "R": "R", "AL": "R"}
_NO_MARKS = dict.fromkeys(map(ord, ISOLATES + END_ISOLATE + LEFT_MARK + RIGHT_MARK))


def direction_of(char: str) -> str:
    """`L` for a letter of a left-to-right script, `R` for one of the others, or else nothing."""
    return _STRONG.get(bidirectional(char), "")


def directions(text: str, skip: str = "") -> str:
    """That of each letter outside isolates, and outside the pair of brackets `skip`.

    >>> directions("No. 1 {name} אב", skip="{}")
    'LLRR'
    """
    found, depth = "", 0
    for char in text:
        if char in ISOLATES or char == skip[:1]:
            depth += 1
        elif char in (END_ISOLATE, skip[1:]):
            depth = max(0, depth - 1)
        elif not depth:
            found += direction_of(char)
    return found


def isolated(text: str) -> str:
    return f"{ISOLATE}{text}{END_ISOLATE}"


def unmarked(text: str) -> str:
    """For a voice, or whatever else might stumble on the marks."""
    return text.translate(_NO_MARKS)
