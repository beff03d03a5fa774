"""The number deck: a numeral over that many large things to count, in fives."""

from war.ui.motion.pose import THING_SIZE, thing_place

from .courts import tint
from .geometry import put
from .lettering import index, written
from .palette import CREAM, GOLD, INK, RED, WHITE
from .svg import box, card, fill, group, shape
from .things import RADIUS, THINGS

_WIDTH = 250


def _thing(suit: str, place: int) -> str:
    x, y = thing_place(place)
    scale = THING_SIZE * _WIDTH / (2 * RADIUS)
    return group(THINGS[suit], x=x * _WIDTH, y=y * _WIDTH, scale=scale)


def _face(count: int, suit: str) -> str:
    numeral = str(count)
    return card(
        shape(put(box(238, 72, 11), 0, -133), tint(suit), GOLD, 1.6),
        fill(put(box(132, 68, 30), 0, -133), CREAM),
        written(numeral, 0, -133, (36 if count == 10 else 40, 56), 12),
        index(numeral, -97, -148, (17 if count == 10 else 14, 22), 4.5),
        # One tray and no cells, as a child would count the empty ones too.
        shape(put(box(238, 262, 11), 0, 38), WHITE, GOLD, 1.6),
        *(_thing(suit, place) for place in range(count)),
        color=RED if suit in "DH" else INK,
    )


def files() -> dict[str, str]:
    return {
        f"cards/numbers/{count}{suit}.svg": _face(count, suit)
        for suit in THINGS
        for count in range(1, 11)
    }
