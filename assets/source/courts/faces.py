"""Faces, assembled from a jaw, eyes, brows, a nose and a mouth."""

from typing import NamedTuple

from ..geometry import flip, oval, pair, put, stamp, whole
from ..motifs import DOT
from ..palette import LINE, WHITE
from ..svg import fill, group, line, shape


class Skin(NamedTuple):
    tone: str
    shade: str
    blush: str


FAIR = Skin("#fde3cd", "#e9b897", "#f8b5a6")
PEACH = Skin("#f8d0ac", "#dfa47c", "#f2a48e")
OLIVE = Skin("#e8b887", "#c78f5c", "#e49a76")
TAN = Skin("#cf9560", "#a96e3e", "#cf7c58")
BROWN = Skin("#a96d45", "#80492a", "#b45f45")
UMBER = Skin("#8a5436", "#63371f", "#a04f3c")

ROUND = whole("M0 -28C15 -28 23 -20 23 -4C25 16 15 28 0 28")
OVAL = whole("M0 -28C14 -28 22 -20 22 -3C22 15 11 28.5 0 28.5")
TAPERED = whole("M0 -28C14 -28 22 -20 22 -3C22 11 16 20 7 26Q3.5 28.5 0 28.5")
SQUARE = whole("M0 -28C15 -28 23 -20 23 -4C23 8 22 16 17 22Q10 29 0 29")

# Right eyebrows.
ARCHED = "M4.5 -8.3Q10 -13 16.5 -7.5Q10 -10.6 4.5 -7.3Z"
LEVEL = "M4 -10.5Q11 -12.5 16.5 -8Q10 -9.4 4.3 -7.8Z"
BUSHY = "M3 -10Q10 -16 19.5 -6.5Q11 -9 3.5 -6.5Z"

SMALL_NOSE = "M1 3Q4.5 9.5 2 10.4Q0 11.3 -2.2 10"
LONG_NOSE = "M1.5 -3Q2.5 4 4.5 8Q4.5 12 -2.5 10.5"
BROAD_NOSE = "M-3.5 6.5Q-6.5 10.5 -2.5 10.7Q0 12.4 2.5 10.7Q6.5 10.5 3.5 6.5"


def _open_eye(x: float, iris: str, glance: float) -> str:
    side = 1 if x > 0 else -1
    white = "M-5 1C-4 -5 4 -5 5.2 .6C3 4.2 -3 4.2 -5 1Z"
    lid = "M-5.4 1.2C-4.5 -6.2 4.5 -6.2 6 .8C3.5 -4 -3.5 -4.2 -5.4 1.2Z"
    if side < 0:
        white, lid = flip(white), flip(lid)
    return (
        fill(put(white, x), WHITE)
        + fill(put(DOT, x + glance, 0, 3.3), iris)
        + fill(put(DOT, x + glance, 0, 1.9) + put(lid, x), LINE)
        + fill(put(DOT, x + glance - 1.1, -1.2, 0.95), WHITE)
    )


def _laughing_eye(x: float) -> str:
    return fill(put("M-5.5 1.8C-4 -5 4 -5 5.5 1.8C3 -2 -3 -2 -5.5 1.8Z", x), LINE)


def eyes(iris: str, glance: float = 0, *, lashes: bool = False) -> str:
    flick = fill(pair("M13 -2.8L17.8 -3.2L15 .8Z"), LINE) if lashes else ""
    return _open_eye(-9.5, iris, glance) + _open_eye(9.5, iris, glance) + flick


def laughing_eyes() -> str:
    return _laughing_eye(-9.5) + _laughing_eye(9.5)


def wink(iris: str) -> str:
    return _laughing_eye(-9.5) + _open_eye(9.5, iris, 0)


def smile() -> str:
    return fill(whole("M0 18.2Q4.5 18.2 8 14.6Q5.5 20.2 0 20.2"), "#6d2430")


def grin() -> str:
    return (
        fill(whole("M0 15.6Q4 15.6 8 14.2C7 21 3 23 0 23"), "#6d2430")
        + fill(whole("M0 16.3Q4 16.3 6.7 15.4L6 17.5Q3 18.6 0 18.6"), WHITE)
        + fill(oval(0, 21.3, 3, 1.2), "#ee8088")
    )


def lips(colour: str) -> str:
    return fill(
        whole("M0 15.8Q1.5 14.5 3 15.3Q5 16.2 7 15.5C5 20.5 2.5 21.4 0 21.4"), colour
    ) + fill(whole("M0 17.5Q4 17.5 7.8 15Q4.5 18.6 0 18.6"), "#5c1625")


def freckles() -> str:
    return fill(pair(stamp(DOT, [(9.5, 7), (13, 6.2), (12, 9.4), (15.6, 8.2)], 0.7)), "#b9713f")


def face(skin: Skin, jaw: str, nose: str, *features: str, turn: float = 0) -> str:
    """A head with ears. Turning shifts the features sideways, for a three-quarter view."""
    return "".join(
        [
            shape(pair("M20 -3C29 -8 29 9 20 10Z"), skin.tone),
            shape(jaw, skin.tone),
            fill(whole("M0 -26L17 -23Q22 -14 21.4 -5Q16 -15 0 -15"), skin.shade, 0.55),
            group(
                fill(pair(oval(13, 9.5, 4.8, 3.6)), skin.blush),
                line(flip(nose) if turn < 0 else nose, "#6b3a26", 1),
                *features,
                x=turn,
            ),
        ]
    )


def brows(outline: str, colour: str) -> str:
    return fill(pair(outline), colour)
