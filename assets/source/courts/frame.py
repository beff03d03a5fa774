"""The frame round a figure and its double, notched for the indices, and the sash between them."""

from ..geometry import along, polygon, put
from ..motifs import LOZENGE
from ..palette import GOLD, LINE
from ..svg import fill
from .figure import SLOPE

RIGHT_EDGE = (
    "M0 -163L104 -163Q113 -163 113 -154L113 45Q113 54 104 54L82 54Q64 54 64 72L64 154"
    "Q64 163 55 163L0 163"
)
FRAME = RIGHT_EDGE + put(RIGHT_EDGE, turn=180).replace("M", "L")


def _strip(half_width: float) -> str:
    corners = [(-113, -half_width), (113, -half_width), (113, half_width), (-113, half_width)]
    return polygon((x, y + x * SLOPE) for x, y in corners)


def sash(colour: str) -> str:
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
