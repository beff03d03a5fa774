"""Recipes for cards and stacks. Sizes are in pixels."""

from pygame import Surface, Vector2, draw, transform

from war.core.cards import JOKERS, RANK_SYMBOLS, Card
from war.ui.motion.pose import ASPECT
from war.ui.render import shapes
from war.ui.render.cache import Recipe, pictures
from war.ui.render.drawings import drawn
from war.ui.render.theme import CREAM, Colour, Look, faded

CORNER = 16 / 250
"""A card's corner radius, in card widths."""

_FRINGE = 0.03
_ARC = [tuple(Vector2(1, 0).rotate(degrees)) for degrees in (0, 30, 60, 90)]
_COARSE = 200
"""Shrunk below this many pixels, a picture must be smoothed even if it moves."""
_EDGE_LINE = (158, 148, 124)
_JOKERS = dict(zip(JOKERS, ("JOKER-red", "JOKER-black"), strict=True))
_LETTER_FILES = dict(zip("ВДКТ", ("B", "De", "K", "T"), strict=True))
"""The Cyrillic ones."""


def picture_of(card: Card | None, look: Look, width: int) -> Recipe:
    """The recipe for a card's face, or with None for the back."""
    height = round(width * ASPECT)
    if card is None:
        return (
            drawn,
            f"backs/{'contrast' if look.high_contrast else look.back}",
            width,
            height,
            "",
        )
    folder = "cards/large" if look.high_contrast else "cards"
    name = f"{folder}/{_JOKERS.get(card, str(card))}"
    if look.numbers:
        name = f"cards/numbers/{card.rank}{card.suit}"
    elif (index := look.printed(card.rank)) != RANK_SYMBOLS[card.rank]:
        name += f"+{folder}/letters/{_LETTER_FILES.get(index, index)}"
    return (drawn, name, width, height, look.ink(card.suit))


def _edge_gap(width: int) -> int:
    return max(2, round(width / 60))


def lip_height(width: int) -> int:
    """How far `edges` reaches up under the top card, to fill in behind its rounded corners."""
    return 2 * round(width * CORNER) + _edge_gap(width)


def edges(width: int, thickness: int) -> Surface:
    """The side of a stack, to go under the foot of its top card."""
    height, radius = lip_height(width), round(width * CORNER)
    lip = pictures.get((shapes.plate, width, height, radius, CREAM, _EDGE_LINE, 1))
    surface = shapes.blank(width, thickness + height)
    for y in (*range(thickness, 0, -_edge_gap(width)), 0):
        surface.blit(lip, (0, y))
    return surface


def _rim(middle: Vector2, size: Vector2, radii: Vector2, angle: float) -> list[Vector2]:
    """Points round a turned card, whose corners have those `radii` across and down."""
    (across, down), (wide, tall) = size / 2 - radii, radii
    quarter = [(across + wide * x, down + tall * y) for x, y in _ARC]
    half = [Vector2(x, y).rotate(-angle) for x, y in quarter]
    half += [Vector2(-x, y).rotate(-angle) for x, y in reversed(quarter)]
    return [middle + point for point in half] + [middle - point for point in half]


def _outline(surface: Surface, colour: Colour, width: float, height: float, angle: float) -> None:
    """A card's shape in the middle of a surface, drawn flat: far quicker than turning a picture."""
    radius = min(width / 2, height * CORNER / ASPECT * 1.3)
    middle = Vector2(surface.get_rect().center)
    draw.polygon(surface, colour, _rim(middle, Vector2(width, height), Vector2(radius), angle))


def spun(recipe: Recipe, width: int, height: int, angle: float, grain: int) -> Surface:
    """A card resized and turned for one frame, in dots of `grain` pixels.

    Smoothing all of it would take four times as long, so a smooth line is drawn round its edge.
    """
    width, height = width // grain, height // grain
    resize = shapes.resized if max(width, height) < _COARSE else shapes.stretched
    upright = resize(recipe, width, height)
    colour = upright.get_at((upright.get_width() // 2, 0))[:3]
    surface = transform.rotate(upright, angle)
    # This is the pixel that `rotate` turns a picture about.
    middle = Vector2((surface.get_width() - 1) / 2, surface.get_height() // 2)
    size = Vector2(upright.get_size())
    radii = Vector2(size.x * CORNER, size.y * CORNER / ASPECT)
    draw.aalines(surface, colour, True, _rim(middle, size, radii, angle))
    if grain == 1:
        return surface
    return transform.scale(surface, [side * grain for side in surface.get_size()])


def shadow(width: int, height: int, angle: float, darkness: int) -> Surface:
    """Of a card that moves or lies askew: a core, and a lighter fringe."""
    fringe = height * _FRINGE
    cosine, sine = (abs(part) for part in Vector2(1, 0).rotate(angle))
    across, down = width + fringe, height + fringe
    surface = shapes.blank(
        shapes.even(across * cosine + down * sine), round(across * sine + down * cosine)
    )
    _outline(surface, (0, 0, 0, darkness // 3), across, down, angle)
    _outline(surface, (0, 0, 0, darkness * 2 // 3), width, height, angle)
    return surface


def glow(width: int, rim: int, angle: float, colour: Colour) -> Surface:
    """A soft light, and a solid rim round the card."""
    height = round(width * ASPECT)
    surface = shapes.halo(width, height, faded(colour, 255), angle)
    _outline(surface, colour, width + 2 * rim, height + 2 * rim, angle)
    return surface
