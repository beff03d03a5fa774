"""How a card is drawn."""

from typing import NamedTuple

from war.ui.motion.geometry import Box

ASPECT = 1.4
THICKNESS = 0.0038
"""Of one card in a stack, in card widths."""


class Pose(NamedTuple):
    """`x` and `y` are the card's centre."""

    x: float
    y: float
    width: float
    angle: float = 0
    turn: float = 0
    """From 0, face down, through 0.5, edge on, to 1, face up."""
    lift: float = 0
    """From 0, on the felt, to 1."""

    @property
    def box(self) -> Box:
        return Box.around(self.x, self.y, self.width, self.width * ASPECT)

    def raised(self, cards: int) -> "Pose":
        """On top of a stack of `cards` that stands here."""
        return self._replace(y=self.y - cards * THICKNESS * self.width)
