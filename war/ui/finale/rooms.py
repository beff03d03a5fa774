"""How the finale shares out the window."""

from typing import NamedTuple

from war.ui.geometry import TOP_BAR, Box, clamp
from war.ui.widgets.page import MARGIN

_LARGEST = (1000, 680)
_LOW = 400
"""In a lower window the headline takes the place of the top bar's heading."""


class Rooms(NamedTuple):
    top: Box
    heading: Box | None
    headline: Box
    why: Box
    podium: Box
    news: Box
    buttons: Box

    @property
    def counting(self) -> Box:
        return self.why._replace(h=self.buttons.bottom - self.why.y)


def rooms_in(
    bounds: Box, corner: float, locked: bool, medals: bool, standings: bool, tied: bool
) -> Rooms:
    """Share out the window. `corner` is the width of the buttons in the top bar.

    A game whose scores are `tied` needs room for the picture of what decided it.
    """
    top, felt = bounds.cut_top(0 if locked else TOP_BAR)
    body = felt.inset(MARGIN, clamp(felt.h * 0.03 - 3, 4, 14)).centred(*_LARGEST)
    height, gap = body.h, clamp(body.h * 0.02, 4, 12)
    buttons, body = body.cut_bottom(clamp(height * (0.15 if locked else 0.1), 36, 90), gap)
    row = clamp(height * 0.125, 42, 80) if medals else clamp(height * 0.1, 34, 56) * standings
    news, body = body.cut_bottom(row, gap if row else 0)
    bar = top.leftmost(top.w - corner)
    if bounds.h < _LOW and not locked:
        heading, headline = None, bar.inset(MARGIN, 4)
    else:
        line, body = body.cut_top(clamp(min(height * 0.13, body.w * 0.11), 28, 84))
        # Clear of the padlock.
        heading, headline = None if locked else bar, line.inset(36, 0)
    why, podium = body.cut_top(clamp(height * 0.17, 46, 104) if tied else 0 if locked else 29, 2)
    return Rooms(top, heading, headline, why, podium, news, buttons)
