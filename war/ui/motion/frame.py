"""What every screen's geometry shares: the bars, and where the deck waits."""

from typing import NamedTuple

from war.ui.motion.geometry import Box
from war.ui.motion.pose import Pose

TOP_BAR, BOTTOM_BAR = 48, 56


class Bars(NamedTuple):
    top: Box
    felt: Box
    bottom: Box


def bars(bounds: Box) -> Bars:
    top, rest = bounds.cut_top(TOP_BAR)
    bottom, felt = rest.cut_bottom(BOTTOM_BAR)
    return Bars(top, felt, bottom)


def showcase(bounds: Box) -> Pose:
    """The deck before it is dealt."""
    if bounds.narrow:
        return Pose(bounds.cx, bounds.y + 136, 86)
    stage = bounds.centred(bounds.w, 700)
    return Pose(stage.cx, stage.y + stage.h * 0.42, min(stage.h * 0.215, stage.w * 0.17))
