"""The jokers: two jesters in a blaze of gold, on the only dark grounds in the deck."""

from ..geometry import (
    Point,
    along,
    flip,
    oval,
    pair,
    put,
    ring,
    scallops,
    scatter,
    stamp,
    star,
    whole,
)
from ..motifs import DOT, LOZENGE, SPARKLE
from ..palette import (
    CREAM,
    GOLD,
    LILAC,
    LINE,
    PALE_GOLD,
    PLUM,
    SCARLET,
    SKY,
    TEAL,
    WHITE,
    WINE,
    WOOD,
)
from ..svg import both_ends, fill, group, line, shape
from . import faces
from .figure import MANTLE, arm, braid, brocade, circlet, figure, jewel, neck, pearls, staff
from .frame import FRAME, RIGHT_EDGE, sash

_STRIPES = pair("M50 48Q61 68 59 94M63 52Q76 70 73 94M76 59Q88 74 87 94")
_BLACK = "#2f2a45"
_VIOLET = "#8558cf"


def _bells(*places: Point, size: float = 1) -> str:
    slot = "M-.6 .4L.6 .4L.6 4L-.6 4Z" + put(DOT, 0, 0.6, 1.2)
    return (
        fill(stamp(put(DOT, scale=5.2), places, size), LINE)
        + fill(stamp(put(DOT, scale=4.1), places, size), GOLD)
        + fill(stamp(slot, places, size), LINE)
        + fill(stamp(put(DOT, -1.5, -1.7, 1.1), places, size), WHITE)
    )


def _bauble() -> str:
    """The little head on a jester's stick."""
    horn = "M0 -6C2 -22 20 -28 20 -8C16 -14 12 -10 10 -3Z"
    return "".join(
        [
            shape("M1 14C16 22 4 34 18 46L11 46L10 53C0 38 10 28 -1 20Z", TEAL, width=1),
            shape("M-1 14C-16 20 -6 30 -18 40L-11 40L-11 47C-1 36 -9 28 1 20Z", CREAM, width=1),
            shape(whole("M0 6L9 7L17 17L8 16L7 24L0 18"), SCARLET, width=1),
            shape(oval(0, 1, 11, 11.5), faces.TAN.tone, width=1),
            fill(pair(oval(6.4, 4.4, 2.4, 1.8)), faces.TAN.blush),
            group(faces.laughing_eyes(), y=0.5, scale=0.46),
            group(faces.grin(), y=-3, scale=0.55),
            shape(whole("M0 -29Q7 -19 6 -6L0 -6"), CREAM, width=1),
            shape(pair(horn), TEAL, width=1),
            shape(whole("M0 -9Q7 -9 12 -6L11 -2Q6 -5 0 -5"), GOLD, width=1),
            _bells((-20, -5), (20, -5), (0, -30), size=0.7),
        ]
    )


def _red() -> str:
    """A laughing jester in a three-pointed cap, with a likeness of himself on a stick."""
    skin, hair = faces.TAN, "#4a2a1c"
    horn = "M2 -22C6 -46 28 -58 42 -46C50 -39 51 -26 49 -16C45 -28 36 -32 31 -27Q26 -22 25 -12Z"
    shade = "M49 -18C45 -29 36 -33 31 -28Q26 -23 25 -14L19 -18C24 -40 44 -44 49 -18Z"
    return figure(
        tilt=-4,
        behind=[shape(put(scallops(13, 27, 7), 0, -4), hair)],
        body=[
            shape(MANTLE, TEAL),
            line(_STRIPES, PALE_GOLD, 4),
            shape("M0 40L41 42L43 94L0 94Z", SCARLET),
            shape(flip("M0 40L41 42L43 94L0 94Z"), TEAL),
            brocade("M4 62L40 62L42 94L4 94Z", put(LOZENGE, scale=3.6), PALE_GOLD, 14),
            braid("M42 44Q46 68 43 94", put(DOT, scale=1.3), 7, WINE, CREAM, 6),
            shape(
                whole(
                    "M0 28L16 30Q40 40 60 40Q68 44 72 54Q56 49 44 51Q42 60 39 68"
                    "Q28 58 17 57Q8 62 0 73"
                ),
                WHITE,
            ),
            fill(pair("M14 40Q32 44 44 51Q42 60 39 67Q28 58 17 56.5Q17 48 10 42Z"), GOLD),
            line(pair("M14 39Q32 44 44 51Q42 60 39 68Q28 58 17 57Q17 48 10 42")),
            neck(skin, "M0 20L10 20L11 36Q6 42 0 42"),
            braid("M16 33Q12 43 0 44", put(DOT, scale=1.2), 4, SCARLET, width=5),
            _bells((-73, 58), (-39, 72), (0, 76), (39, 72), (73, 58)),
        ],
        head=[
            faces.face(
                skin,
                faces.ROUND,
                faces.BROAD_NOSE,
                faces.wink(WOOD),
                group(faces.brows(faces.ARCHED, hair), y=-0.5),
                group(faces.grin(), y=-5, scale=1.3),
                turn=1,
            ),
            shape("M-13 -22C-16 -42 -8 -57 6 -58Q16 -58 19 -52C8 -54 12 -38 13 -22Z", WHITE),
            fill("M18 -53C7 -55 11 -38 12 -22L4 -22C2 -42 4 -58 18 -53Z", LINE, 0.16),
            shape(horn, TEAL),
            shape(flip(horn), SCARLET),
            fill(pair(shade), LINE, 0.22),
            fill(pair(along("M10 -27C18 -46 36 -52 45 -35", 5, put(LOZENGE, scale=2.8))), CREAM),
            circlet(-19, 25, SCARLET, TEAL, SCARLET),
            _bells((-49, -12), (49, -12), (21, -51)),
        ],
        held=[
            staff(85, -10, CREAM, CREAM),
            fill(along("M85 0L85 92", 10, "M-3 -2.3L1 -2.3L4 2.3L0 2.3Z"), SCARLET),
            group(_bauble(), x=85, y=-22),
            arm(skin, SCARLET, WHITE, 85),
        ],
    )


def _black() -> str:
    """A jester in a two-horned hood and harlequin checks, who spins stars from her wand."""
    skin = faces.PEACH
    horn = (
        "M0 -33C6 -46 18 -58 33 -55C46 -52 52 -38 49 -22C45 -34 37 -39 32 -33"
        "C27 -26 32 -14 29 6Q27 26 14 33L0 34L0 28C14 27 22 14 22 -2Q22 -21 11 -22Q4 -22 0 -17Z"
    )
    shade = "M48.5 -24C45 -35 37 -40 31.5 -33.5C27 -27 30 -18 29.5 -8"
    "C22 -28 26 -46 37 -45Q47 -42 48.5 -24Z"
    spots = along("M8 -29C14 -48 36 -57 45 -39", 4, put(SPARKLE, scale=4))
    return figure(
        tilt=4,
        behind=[],
        body=[
            shape(MANTLE, WHITE),
            line(_STRIPES, _BLACK, 5),
            shape(whole("M0 38L42 42L43 94L0 94"), WHITE),
            fill(
                stamp(
                    "M0 -13L10.5 0L0 13L-10.5 0Z",
                    [(x, y) for x in (-31.5, -10.5, 10.5, 31.5) for y in (56, 82)],
                ),
                _BLACK,
            ),
            braid("M43 42Q47 68 44 94", put(SPARKLE, scale=2.8), 7, PLUM, width=7),
            shape(whole("M0 26L26 28L54 36L43 42L52 55L34 52L32 66L17 57L0 70"), GOLD),
            shape(whole("M0 26L24 27L44 35.5L35 40L41 49.5L28 47.5L26 58L14 52L0 61"), _BLACK),
            pearls("M-25 36Q0 60 25 36", 9, 1.9),
            _bells(
                (-56, 36), (-54, 57), (-33, 68), (0, 74), (33, 68), (54, 57), (56, 36), size=0.9
            ),
        ],
        head=[
            faces.face(
                skin,
                faces.OVAL,
                faces.SMALL_NOSE,
                faces.eyes(PLUM, 1, lashes=True),
                faces.brows(faces.ARCHED, LINE),
                fill(put(star(5, 4, 1.9), -13, 9.5), _VIOLET),
                group(faces.grin(), y=-2.5, scale=1.15),
            ),
            shape(
                "M-23 -26L23 -26L23 2Q19 -6 18 -14Q6 -12 0 -18Q-6 -12 -18 -14Q-19 -6 -23 2Z", _BLACK
            ),
            shape(horn, WHITE),
            shape(flip(horn), _VIOLET),
            fill(pair(shade), LINE, 0.18),
            fill(spots, PLUM),
            fill(flip(spots), PALE_GOLD),
            braid(
                "M0 30C15 29 24 15 24 -2Q24 -23 11 -24Q4 -24 0 -19",
                put(DOT, scale=0.9),
                14,
                PLUM,
                width=3,
            ),
            jewel(LOZENGE, 0, -22, 6.5, SKY),
            _bells((-49, -18), (49, -18)),
        ],
        held=[
            line("M84 8C108 -4 106 -20 88 -24C66 -30 70 -48 90 -50", PALE_GOLD, 1.2),
            shape(put(star(5, 13, 6), 92, -49, turn=14), PALE_GOLD),
            shape(put(star(5, 8, 3.8), 77, -28, turn=-10), SKY, width=1),
            shape(put(star(5, 7, 3.3), 101, -12, turn=20), LILAC, width=1),
            staff(84, 20, WHITE, LILAC),
            group(
                shape(star(5, 19, 9), PALE_GOLD),
                fill(ring("M0 0L0 -17.5L4.9 -6.8Z", 5), GOLD),
                x=84,
                y=14,
            ),
            arm(skin, _VIOLET, WHITE, 84),
        ],
    )


# For each joker: its figure, the ground behind it, and the colour of its sash.
_JOKERS = {"red": (_red, "#741328", TEAL), "black": (_black, "#1c2148", PLUM)}


def picture(colour: str) -> str:
    jester, ground, band = _JOKERS[colour]
    sky = stamp(put(SPARKLE, scale=2.8), scatter(FRAME, 27, 6))
    half = group(fill(star(24, 62, 50), GOLD), fill(oval(0, 0, 48), PALE_GOLD), jester(), y=-94)
    edge = both_ends(line(RIGHT_EDGE, GOLD, 3.4))
    return fill(FRAME, ground) + fill(sky, GOLD, 0.55) + both_ends(half) + sash(band) + edge
