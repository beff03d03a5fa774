"""The twelve court pictures: a figure and its double, in a frame notched for the indices."""

from ..geometry import along, oval, put, ring, scallops, star
from ..motifs import LOZENGE, PIPS, SPARKLE
from ..palette import CREAM, GOLD, LINE, NAVY, PINE, SUIT_INK, WINE
from ..svg import both_ends, fill, group, line, shape
from . import clubs, diamonds, hearts, spades
from .figure import SLOPE

_FRAME = (
    "M-55 -163L104 -163Q113 -163 113 -154L113 43Q113 52 104 52L74 52Q64 52 64 62L64 154"
    "Q64 163 55 163"
    "L-104 163Q-113 163 -113 154L-113 -43Q-113 -52 -104 -52L-74 -52Q-64 -52 -64 -62L-64 -154"
    "Q-64 -163 -55 -163Z"
)

# For each suit: its figures, the tint behind them, and the colour of the sash between them.
_HOUSES = {
    "C": (clubs.FIGURES, "#cfe5c3", PINE),
    "D": (diamonds.FIGURES, "#fbe0a8", WINE),
    "H": (hearts.FIGURES, "#f9d3cb", WINE),
    "S": (spades.FIGURES, "#c9dbf0", NAVY),
}


def _sash(colour: str) -> str:
    """The band that hides where the two halves meet."""

    def strip(half_width: float) -> str:
        rise = 113 * SLOPE
        low, high = rise + half_width, rise - half_width
        return f"M-113 {-low:.2f}L113 {high:.2f}L113 {low:.2f}L-113 {-high:.2f}Z"

    studs = along(
        f"M14 {14 * SLOPE:.2f}L112 {112 * SLOPE:.2f}", 9, put(LOZENGE, scale=3.4, turn=90)
    )
    return "".join(
        [
            fill(strip(7), LINE),
            fill(strip(5.9), GOLD),
            fill(strip(4), colour),
            fill(ring(studs, 2), GOLD),
            shape(oval(0, 0, 11), GOLD),
            fill(oval(0, 0, 8), colour),
            fill(star(8, 7, 3.2), CREAM),
        ]
    )


def picture(rank: str, suit: str) -> str:
    figures, tint, sash = _HOUSES[suit]
    sparkles = put(SPARKLE, -52, -56, 5) + put(SPARKLE, 50, -56, 5) + put(SPARKLE, 103, 30, 4)
    half = group(
        fill(scallops(24, 55, 6) + sparkles, CREAM),
        fill(put(PIPS[suit], -101, 54, 0.11), CREAM),
        figures[rank](),
        y=-94,
    )
    return fill(_FRAME, tint) + both_ends(half) + _sash(sash) + line(_FRAME, SUIT_INK, 1.6)
