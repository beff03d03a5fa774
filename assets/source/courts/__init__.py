"""The twelve court pictures: a figure and its double, in a frame notched for the indices."""

from ..geometry import along, polygon, put, scallops
from ..motifs import LOZENGE, PIPS, SPARKLE
from ..palette import CREAM, GOLD, LINE, NAVY, PINE, SUIT_INK, WINE
from ..svg import both_ends, fill, group, line
from . import clubs, diamonds, hearts, spades
from .figure import SLOPE

_RIGHT_EDGE = (
    "M0 -163L104 -163Q113 -163 113 -154L113 45Q113 54 104 54L82 54Q64 54 64 72L64 154"
    "Q64 163 55 163L0 163"
)
_FRAME = _RIGHT_EDGE + put(_RIGHT_EDGE, turn=180).replace("M", "L")

# For each suit: its figures, the tint behind them, and the colour of the sash between them.
_HOUSES = {
    "C": (clubs.FIGURES, "#cfe5c3", PINE),
    "D": (diamonds.FIGURES, "#fbe0a8", WINE),
    "H": (hearts.FIGURES, "#f9d3cb", WINE),
    "S": (spades.FIGURES, "#c9dbf0", NAVY),
}


def _strip(half_width: float) -> str:
    corners = [(-113, -half_width), (113, -half_width), (113, half_width), (-113, half_width)]
    return polygon((x, y + x * SLOPE) for x, y in corners)


def _sash(colour: str) -> str:
    """The band that hides where the two halves meet."""
    studs = along(
        f"M-112 {-112 * SLOPE:.2f}L112 {112 * SLOPE:.2f}", 19, put(LOZENGE, scale=3.8, turn=90)
    )
    return (
        fill(_strip(7), LINE)
        + fill(_strip(5.9), GOLD)
        + fill(_strip(4), colour)
        + fill(studs, GOLD)
    )


def picture(rank: str, suit: str) -> str:
    figures, tint, sash = _HOUSES[suit]
    sparkles = put(SPARKLE, -52, -56, 5) + put(SPARKLE, 50, -56, 5)
    half = group(
        fill(scallops(24, 52, 6) + sparkles, CREAM),
        fill(put(PIPS[suit], -101, 54, 0.11), CREAM),
        figures[rank](),
        y=-94,
    )
    edge = both_ends(line(_RIGHT_EDGE, SUIT_INK, 1.6))
    return fill(_FRAME, tint) + both_ends(half) + _sash(sash) + edge
