"""The order in which a line's clusters lie on the screen.

This is Unicode's bidirectional algorithm (UAX 9) with isolates and paired brackets, but without
embeddings and overrides. It differs on purpose for figures: "30–22", "50%", "1×" and "+2" each
stay in one piece, and read the same as they do on their own.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from war.ui.render.scripts.clusters import clusters
from war.words.direction import (
    END_ISOLATE,
    ISOLATE,
    ISOLATES,
    LEFT_ISOLATE,
    RIGHT_ISOLATE,
    direction_of,
    directions,
)

_FIGURE = re.compile(r"[-+−±<>×#]?\d+(?:[-.,:/–×\xa0\u202f\u066b\u066c]\d+)*(?:\xa0?%|×|\+)?")
_FLAG = re.compile("--(?=[a-z])")
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_MIRRORED = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")  # noqa: RUF001
_NON_JOINER = "\u200c"
# Stands for a whole isolate, which is neutral to what is around it.
_OBJECT = "\ufffc"
_NUMBER, _NEUTRAL = "1", " "

_Placed = tuple[int, list[str]]
"""A level, which is odd for right to left, and what is shown at it."""


def runs_leftwards(text: str, language_does: bool) -> bool:
    """A line goes the language's way, unless it is wholly foreign, as a name on its own is."""
    found = set(directions(text))
    if len(found) == 1 and not any(isolate in text for isolate in ISOLATES):
        return found == {"R"}
    return language_does


def visual(text: str, leftwards: bool) -> list[str]:
    """The clusters from left to right, with brackets turned to face the right way."""
    return _ordered(iter(clusters(text)), leftwards)


def settled(isolate: str, rest: str) -> str:
    """An isolate that leaves its direction to its first letter, with that direction spelt out."""
    if isolate != ISOLATE:
        return isolate
    first = directions("".join(_until_closed(iter(rest))))[:1]
    return RIGHT_ISOLATE if first == "R" else LEFT_ISOLATE


def _ordered(rest: Iterator[str], leftwards: bool) -> list[str]:
    items = list(_items(rest))
    kinds = _resolved("".join(char for char, _shown in items), "R" if leftwards else "L")
    levels = [{"L": 2 * leftwards, "R": 1, _NUMBER: 2}[kind] for kind in kinds]
    placed = [
        (level, [_facing_left(shown[0])] if level == 1 and char != _OBJECT else shown)
        for level, (char, shown) in zip(levels, items, strict=True)
    ]
    return [cluster for _level, shown in _turned(_turned(placed, 2), 1) for cluster in shown]


def _facing_left(cluster: str) -> str:
    # HarfBuzz turns the line round again, and does not take a non-joiner along with its letter.
    if cluster.endswith(_NON_JOINER):
        return _NON_JOINER + cluster[:-1]
    return cluster.translate(_MIRRORED)


def _turned(placed: list[_Placed], least: int) -> list[_Placed]:
    """With each stretch of at least that level reversed."""
    result: list[_Placed] = []
    for turns, stretch in groupby(placed, lambda each: each[0] >= least):
        result += list(stretch)[:: -1 if turns else 1]
    return result


def _items(rest: Iterator[str]) -> Iterator[tuple[str, list[str]]]:
    """Each cluster or whole isolate: the character that gives its kind, and what it shows."""
    for cluster in rest:
        if cluster in ISOLATES:
            inside = list(_until_closed(rest))
            leftwards = settled(cluster, "".join(inside)) == RIGHT_ISOLATE
            yield _OBJECT, _ordered(iter(inside), leftwards)
        elif cluster != END_ISOLATE:
            yield cluster[0], [cluster]


def _until_closed(rest: Iterator[str]) -> Iterator[str]:
    depth = 1
    for cluster in rest:
        depth += (cluster in ISOLATES) - (cluster == END_ISOLATE)
        if not depth:
            return
        yield cluster


def _resolved(chars: str, base: str) -> list[str]:
    """`L`, `R` or `_NUMBER` for each character."""
    kinds = [direction_of(char) or _NEUTRAL for char in chars]
    for flag in _FLAG.finditer(chars):
        kinds[flag.start() : flag.end()] = "LL"
    for figure in _FIGURE.finditer(chars):
        start, end = figure.span()
        # After a letter it is a hyphen, and not a sign.
        start += chars[start] == "-" and chars[start - 1 : start].isalpha()
        letter = next((kind for kind in reversed(kinds[:start]) if kind in "LR"), base)
        kinds[start:end] = ("L" if letter == "L" else _NUMBER) * (end - start)
    for start, end in sorted(_pairs(chars)):
        inside = _sides(kinds[start:end])
        if inside:
            before = (_sides(kinds[:start]) or base)[-1]
            kinds[start] = kinds[end] = base if base in inside else before
    for gap in re.finditer(f"{_NEUTRAL}+", "".join(kinds)):
        start, end = gap.span()
        before, after = _sides(kinds[:start][-1:]) or base, _sides(kinds[end:][:1]) or base
        kinds[start:end] = (before if before == after else base) * (end - start)
    return kinds


def _sides(kinds: list[str]) -> str:
    """To a neutral, a number among right-to-left words is one of them."""
    return "".join(kinds).replace(_NEUTRAL, "").replace(_NUMBER, "R")


def _pairs(chars: str) -> Iterator[tuple[int, int]]:
    opened: list[int] = []
    for place, char in enumerate(chars):
        if char in _BRACKETS:
            opened.append(place)
        elif matching := [at for at in opened if _BRACKETS[chars[at]] == char]:
            yield matching[-1], place
            del opened[opened.index(matching[-1]) :]
