"""How a card lies, and its measures. The number deck in assets/ is drawn from these."""

from typing import NamedTuple

from war.ui.geometry import Box

ASPECT = 1.4
THICKNESS = 0.0038
"""Of one card in a stack, in card widths."""
THING_SIZE = 0.27
"""The diameter of the circle that holds one thing on a number card, in card widths."""

_FIVE = ((-0.31, 0), (0, 0), (0.31, 0), (-0.155, 0.226), (0.155, 0.226))
"""Three things over two."""
_FIRST_FIVE, _NEXT_FIVE = -0.205, 0.49


class Pose(NamedTuple):
    """`x` and `y` are the card's centre."""

    x: float
    y: float
    width: float
    angle: float = 0
    """In degrees, anticlockwise."""
    turn: float = 0
    """From 0, face down, through 0.5, edge on, to 1, face up."""
    lift: float = 0
    """From 0, on the felt, to 1."""
    dim: float = 0
    """From a half upwards, it lies in shadow."""

    @property
    def box(self) -> Box:
        return Box.around(self.x, self.y, self.width, self.width * ASPECT)

    def raised(self, cards: int) -> "Pose":
        """On top of a stack of `cards` that stands here."""
        return self._replace(y=self.y - cards * THICKNESS * self.width)


def thing_place(index: int) -> tuple[float, float]:
    """The centre of a thing, 0 to 9, right of and below the card's centre, in card widths."""
    five, place = divmod(index, len(_FIVE))
    across, down = _FIVE[place]
    return across, _FIRST_FIVE + five * _NEXT_FIVE + down


def showcase(bounds: Box) -> Pose:
    """The deck before it is dealt."""
    if bounds.narrow:
        return Pose(bounds.cx, bounds.y + 136, 86)
    stage = bounds.centred(bounds.w, 700)
    return Pose(stage.cx, stage.y + stage.h * 0.42, min(stage.h * 0.215, stage.w * 0.17))
