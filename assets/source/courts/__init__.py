"""The twelve court pictures."""

from ..geometry import put
from ..motifs import PIPS
from ..palette import SUIT_INK
from ..svg import fill


def picture(rank: str, suit: str) -> str:
    return fill(put(PIPS[suit]), SUIT_INK)
