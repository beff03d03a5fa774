"""How a court figure is put together, and the dress and jewels that figures share.

The origin is the middle of the face. The frame is 68 units above it and the sash 94 below.
"""

from collections.abc import Sequence

from ..geometry import along, lengthen, oval, pair, put, scatter, stamp, whole
from ..motifs import DOT, PIPS
from ..palette import CREAM, DEEP_GOLD, GOLD, LINE, PALE_GOLD, SUIT_INK, WHITE
from ..svg import fill, group, line, shape
from .faces import Skin

# The shoulders and the sash fall to the right by this much.
SLOPE = 0.07

MANTLE = whole("M0 34L22 34C34 42 52 43 66 50C86 58 94 74 97 94L0 94")
GOWN = whole("M0 44L20 39.5C36 42 52 43 66 50C86 58 94 74 97 94L0 94")
ERMINE_TAIL = "M0 -3L1.9 2.6L0 1.6L-1.9 2.6Z"


def figure(
    *,
    behind: Sequence[str],
    body: Sequence[str],
    head: Sequence[str],
    held: Sequence[str],
    tilt: float = 0,
) -> str:
    """Stack the layers. What is behind the body (long hair, a veil) tilts with the head."""
    return "".join(
        [
            group(*behind, y=2, scale=1.12, turn=tilt),
            f'<g transform="matrix(1 {SLOPE} 0 1 0 0)">\n{"".join(body)}</g>\n',
            group(*head, y=2, scale=1.12, turn=tilt),
            *held,
        ]
    )


def neck(skin: Skin, neckline: str = "M0 20L10 20L11 42L0 48") -> str:
    return shape(whole(neckline), skin.tone) + fill(whole("M0 22L9 22L9 34Q5 39 0 39"), skin.shade)


def brocade(region: str, motif: str, colour: str, gap: float = 15) -> str:
    """A motif repeated over a region and its reflection."""
    return fill(pair(stamp(motif, scatter(region, gap, gap * 0.27))), colour)


def braid(
    curve: str, motif: str, count: int, colour: str, ground: str = GOLD, width: float = 8
) -> str:
    """A patterned band along a curve and its reflection."""
    return (
        line(pair(lengthen(curve, 1.1)), LINE, width + 2.2)
        + line(pair(curve), ground, width)
        + fill(pair(along(curve, count, motif)), colour)
    )


def pearls(curve: str, count: int, radius: float = 2.2, colour: str = WHITE) -> str:
    def string(size: float) -> str:
        return along(curve, count, put(DOT, scale=size))

    return fill(string(radius + 0.8), LINE) + fill(string(radius), colour)


def jewel(outline: str, x: float, y: float, size: float, colour: str) -> str:
    """A stone cut to an outline of unit radius, with a glint."""
    return (
        fill(put(outline, x, y, size + 1), LINE)
        + fill(put(outline, x, y, size), colour)
        + fill(put(DOT, x - size * 0.22, y - size * 0.3, size * 0.25), WHITE, 0.85)
    )


def badge(suit: str, y: float, radius: float = 11) -> str:
    """The figure's suit, worn on the chest."""
    return (
        shape(oval(0, y, radius), GOLD)
        + fill(oval(0, y, radius * 0.79), CREAM)
        + fill(put(PIPS[suit], 0, y, radius * 0.0115), SUIT_INK)
    )


def circlet(y: float, half_width: float, *stones: str) -> str:
    """The band of a crown, with stones set from its middle outwards."""
    band = whole(
        f"M0 {y - 6}Q14 {y - 6} {half_width + 1} {y - 2}L{half_width} {y + 5}Q14 {y + 1} 0 {y + 1}"
    )
    settings = [
        fill(
            stamp(
                DOT, [(x, y - 2.5 + x * x / 180) for x in sorted({-9.5 * step, 9.5 * step})], 2.2
            ),
            colour,
        )
        for step, colour in enumerate(stones)
    ]
    return shape(band, PALE_GOLD) + "".join(settings)


def staff(x: float, top: float, colour: str = GOLD, shade: str = DEEP_GOLD) -> str:
    return shape(f"M{x - 2.8} {top}L{x + 2.8} {top}L{x + 2.8} 100L{x - 2.8} 100Z", colour) + line(
        f"M{x + 1.3} {top}L{x + 1.3} 100", shade, 1.8
    )


def arm(skin: Skin, sleeve: str, cuff: str, x: float = 82) -> str:
    """A forearm, and a hand closed round whatever stands upright at x."""
    return group(
        shape("M-47 34C-42 20 -30 11 -20 6L-5 21C-8 27 -11 32 -14 36Z", sleeve),
        fill("M-25 34.5Q-18 28 -11 16L-6 21Q-9 29 -14.5 35.5Z", LINE, 0.2),
        shape("M-18 7C-16 -1 -12 -8 -5 -10C0 -12 5 -11 4 -7L2 10Q-3 13 -8 16Z", skin.tone),
        shape(
            "M-3 -6L6 -7Q11 -6 9 -2Q12 0 9.5 2.6Q11.5 5 8.5 7Q9.5 11 5 11.4L-1 11.6Q-5 10 -4 3Z",
            skin.tone,
        ),
        line("M9 -2L-1 -1.5M9.5 2.6L-1 3M8.5 7L-1 7.3", width=0.8),
        shape("M-20 2Q-8 7 -2 19L-8 25Q-14 13 -26 8Z", cuff),
        x=x,
        y=62,
    )
