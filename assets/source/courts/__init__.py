"""The twelve court pictures: a figure and its double, in a frame notched for the indices."""

from ..geometry import put, scallops
from ..motifs import PIPS, SPARKLE
from ..palette import CREAM, NAVY, PINE, SUIT_INK, WINE
from ..svg import both_ends, fill, group, line
from . import clubs, diamonds, hearts, spades
from .frame import FRAME, RIGHT_EDGE, sash

# For each suit: its figures, the tint behind them, and the colour of the sash between them.
_HOUSES = {
    "C": (clubs.FIGURES, "#cfe5c3", PINE),
    "D": (diamonds.FIGURES, "#fbe0a8", WINE),
    "H": (hearts.FIGURES, "#f9d3cb", WINE),
    "S": (spades.FIGURES, "#c9dbf0", NAVY),
}


def tint(suit: str) -> str:
    return _HOUSES[suit][1]


def picture(rank: str, suit: str) -> str:
    figures, ground, band = _HOUSES[suit]
    sparkles = put(SPARKLE, -52, -56, 5) + put(SPARKLE, 50, -56, 5)
    half = group(
        fill(scallops(24, 52, 6) + sparkles, CREAM),
        fill(put(PIPS[suit], -101, 54, 0.11), CREAM),
        figures[rank](),
        y=-94,
    )
    edge = both_ends(line(RIGHT_EDGE, SUIT_INK, 1.6))
    return fill(FRAME, ground) + both_ends(half) + sash(band) + edge
