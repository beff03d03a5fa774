"""The colours of a chart: light on the window's dark panels, and dark on paper."""

from typing import NamedTuple

from war.ui.render.theme import AMBER, CREAM, GOLD, INK, SEAT_COLOURS, SOFT, Colour, Look


class Inks(NamedTuple):
    ground: Colour
    text: Colour
    soft: Colour
    accent: Colour
    apart: Colour
    """For the games that were not played out."""
    seats: tuple[Colour, ...]


_OCHRE = (122, 80, 0)
ON_PAPER = Inks(
    ground=(255, 255, 255),
    text=INK,
    soft=(72, 80, 92),
    accent=_OCHRE,
    apart=(150, 48, 8),
    seats=(_OCHRE, (18, 80, 156), (160, 28, 84), (40, 96, 16)),
)


def on_screen(look: Look) -> Inks:
    return Inks(look.panel, CREAM, SOFT, GOLD, AMBER, SEAT_COLOURS)
