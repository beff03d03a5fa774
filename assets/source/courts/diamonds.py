"""The house of diamonds: saffron, silk and treasure."""

from ..geometry import along, oval, pair, polar, put, ring, scallops, stamp, whole
from ..motifs import DOT, LOZENGE, PIPS, SPARKLE
from ..palette import (
    BLUE,
    CREAM,
    DEEP_GOLD,
    GOLD,
    LINE,
    NAVY,
    ORANGE,
    PALE_GOLD,
    SCARLET,
    SUIT_INK,
    TEAL,
    WHITE,
    WINE,
)
from ..svg import fill, group, line, shape
from . import faces
from .figure import (
    GOWN,
    MANTLE,
    arm,
    badge,
    braid,
    brocade,
    circlet,
    figure,
    jewel,
    neck,
    pearls,
    staff,
)

_BLACK = "#2a2535"
_SHEEN = "#5f5878"


def _king() -> str:
    """A king in a crowned turban, with a curled moustache and the key to the treasury."""
    skin = faces.TAN
    return figure(
        tilt=-2,
        behind=[shape(whole("M0 -20L26 -18Q32 4 27 20L0 24"), _BLACK)],
        body=[
            shape(MANTLE, ORANGE),
            brocade("M42 44L66 50C86 58 94 74 97 94L38 94Z", put(LOZENGE, scale=5.4), WINE, 14),
            brocade("M42 44L66 50C86 58 94 74 97 94L38 94Z", put(LOZENGE, scale=2), PALE_GOLD, 14),
            shape(whole("M0 30L18 30L34 40L32 94L0 94"), TEAL),
            braid("M28 36C42 52 38 72 34 94", put(SPARKLE, scale=3.8), 7, GOLD, WINE, 11),
            pearls("M-21 38Q0 72 21 38", 11, 2),
            pearls("M-27 50Q0 96 27 50", 13, 2.1, GOLD),
            badge("D", 70),
        ],
        head=[
            faces.face(
                skin,
                faces.OVAL,
                faces.LONG_NOSE,
                faces.eyes("#4a2a1c", -0.5),
                faces.brows(faces.BUSHY, _BLACK),
            ),
            shape(whole("M0 25C10 25 19 20 22 4C26 22 14 34 0 44"), _BLACK),
            line(pair("M13 28Q8 34 3 37"), _SHEEN, 1),
            group(faces.grin(), y=1.6, scale=0.95),
            fill(pair("M0 12C6 9 11 16 16 13Q18 11 16 8C23 11 20 19 12 18.5Q5 18 0 15Z"), _BLACK),
            shape(whole("M0 -59L6 -48L13 -56L16 -46L25 -52L21 -34L0 -34"), GOLD),
            shape(whole("M0 -40C18 -46 36 -38 35 -23Q34 -10 23 -6Q16 -17 0 -20"), CREAM),
            fill(pair("M2 -27Q18 -38 31 -35L33.5 -29Q18 -31 2 -24Z"), SCARLET),
            line(pair("M2 -23Q22 -26 33 -18M2 -31Q12 -40 24 -40"), DEEP_GOLD, 1.1),
            shape(put(LOZENGE, 0, -29, 13), GOLD),
            jewel(LOZENGE, 0, -29, 7, TEAL),
        ],
        held=[
            shape(
                "M80 -52L101 -52L101 -45L96 -45L96 -39L105 -39L105 -32L93 -32L93 -27L99 -27"
                "L99 -21L80 -21Z",
                GOLD,
            ),
            staff(80, -56),
            group(
                shape(scallops(4, 12, 16), GOLD),
                fill(ring(put(DOT, 0, -14, 3), 4), WINE),
                jewel(LOZENGE, 0, 0, 9, SCARLET),
                shape(oval(0, -24, 7, 3) + oval(0, -31, 5, 2.4) + oval(0, -80, 4.6), PALE_GOLD),
                x=80,
                y=23,
            ),
            arm(skin, WINE, GOLD, 80),
        ],
    )


def _fan() -> str:
    def blade(reach: float) -> str:
        left, right = polar(reach, -7.5), polar(reach, 7.5)
        return f"M0 0L{left[0]:.2f} {left[1]:.2f}Q0 {-reach - 6} {right[0]:.2f} {right[1]:.2f}Z"

    def spread(outline: str, turns: range = range(-30, 31, 15)) -> str:
        return "".join(put(outline, turn=turn) for turn in turns)

    return "".join(
        [
            shape(spread(blade(52)), CREAM),
            fill(spread(blade(42)), TEAL),
            fill(spread(blade(21)), GOLD),
            fill(spread(put(LOZENGE, 0, -35, 4.6)), PALE_GOLD),
            fill(spread(put(DOT, 0, -49.5, 1.8)), SCARLET),
            line(put(spread("M0 0L0 -52", range(-30, 46, 15)), turn=-7.5), LINE, 0.8),
        ]
    )


def _queen() -> str:
    """A queen with her hair up under a tall diadem, with a fan."""
    skin = faces.PEACH
    arch = whole("M0 -58C8 -48 34 -50 36 -24L28 -8L0 -8")
    return figure(
        tilt=4,
        behind=[
            shape(put(scallops(22, 35, 6), 0, 14), WHITE),
            line(put(ring("M0 -26L0 -35", 22, 8.2), 0, 14), GOLD, 1),
            shape(arch, GOLD),
            fill(put(arch, 0, -4, 0.8), SCARLET),
            fill(pair(along("M3 -44Q24 -40 26 -22", 4, put(LOZENGE, scale=3.4))), PALE_GOLD),
            pearls("M0 -57C8 -48 34 -50 36 -24", 7, 1.9),
            pearls("M0 -57C-8 -48 -34 -50 -36 -24", 7, 1.9),
            shape(pair(oval(26, -2, 10, 12)), _BLACK),
            line(pair("M27 -10C36 -6 34 6 27 6"), _SHEEN, 1.1),
        ],
        body=[
            shape(GOWN, SCARLET),
            brocade(
                "M40 44L66 50C86 58 94 74 97 94L30 94Z", "M-5 2Q0 -7 5 2Q0 -3 -5 2Z", PALE_GOLD, 11
            ),
            shape(whole("M0 40L34 40L26 94L0 94"), TEAL),
            neck(skin, "M0 20L8 20L8.5 32Q11 38 25 39.5L20 56L0 58"),
            braid("M24 58L0 60", put(DOT, scale=1.4), 4, SCARLET, width=6),
            braid("M27 38Q27 70 17 94", put(LOZENGE, scale=3.4), 7, SCARLET, CREAM, 9),
            line("M-10 37Q0 52 10 37", DEEP_GOLD, 1.6),
            jewel(LOZENGE, 0, 47, 4.4, TEAL),
            badge("D", 71, 10),
        ],
        head=[
            faces.face(
                skin,
                faces.TAPERED,
                faces.SMALL_NOSE,
                faces.eyes("#4a2a1c", -0.9, lashes=True),
                faces.brows(faces.ARCHED, _BLACK),
                faces.lips(WINE),
                turn=-2,
            ),
            shape(whole("M0 -33C18 -33 28 -20 23 3Q20 -8 17 -14Q8 -16 0 -15"), _BLACK),
            line(pair("M4 -24L5 -17M10 -23L12 -17"), _SHEEN, 0.9),
            circlet(-26, 22, TEAL, SCARLET, TEAL),
            jewel(LOZENGE, 0, -39, 7.5, WHITE),
            jewel(LOZENGE, -24, 17, 5, SCARLET),
            jewel(LOZENGE, 24, 17, 5, SCARLET),
        ],
        held=[
            line("M78 50L79 84", WINE, 3),
            shape(put(whole("M0 0L3 2L5 12L0 13"), 79, 78), GOLD, width=0.9),
            group(_fan(), x=77, y=54),
            fill(
                put(SPARKLE, 84, -34, 15) + put(SPARKLE, 99, -16, 7) + put(SPARKLE, 70, -14, 5),
                CREAM,
            ),
            arm(skin, ORANGE, WHITE, 78),
        ],
    )


def _jack() -> str:
    """A curly-haired herald in a ruff, with a trumpet."""
    skin = faces.BROWN
    curls = [(-29, -8), (-26, -21), (29, -8), (27, -20), (-29, 5), (29, 5)]
    return figure(
        tilt=-5,
        behind=[
            shape(put(scallops(15, 33, 6), 0, -7), _BLACK),
            line(stamp("M-2.5 1.5C-3 -3 3 -3 2.5 1.5", curls), _SHEEN, 1),
        ],
        body=[
            shape(MANTLE, GOLD),
            line(pair("M55 49Q65 70 62 94M67 53Q79 72 76 94M79 60Q90 76 89 94"), SCARLET, 5),
            shape(whole("M0 38L44 42L46 94L0 94"), CREAM),
            fill(
                stamp(
                    "M0 -13L10.5 0L0 13L-10.5 0Z",
                    [(x, y) for x in (-31.5, -10.5, 10.5, 31.5) for y in (56, 82)],
                ),
                TEAL,
            ),
            braid("M45 42Q49 68 46 94", put(DOT, scale=1.4), 7, GOLD, NAVY, 7),
            shape(
                whole("M0 24L22 24Q34 24 32 32Q39 38 30 42Q30 50 20 48Q16 55 8 51Q4 55 0 54"), WHITE
            ),
            line(pair("M18 28L32 32M16 31L30 42M11 34L20 48M4 36L8 51"), "#aab3c4", 1),
            badge("D", 69),
        ],
        head=[
            faces.face(
                skin,
                faces.ROUND,
                faces.BROAD_NOSE,
                faces.eyes("#4a2a1c", 1),
                faces.brows(faces.ARCHED, _BLACK),
                faces.grin(),
                turn=2,
            ),
            fill(along("M-24 -6C-22 -26 22 -26 24 -6", 8, put(DOT, scale=5.6)), _BLACK),
            group(
                shape("M-14 -30C-30 -30 -38 -42 -35 -54C-22 -54 -14 -44 -14 -30Z", ORANGE),
                shape("M-14 -30C-24 -38 -24 -50 -18 -58C-8 -52 -8 -40 -14 -30Z", WHITE),
                shape(whole("M0 -47Q14 -47 25 -42L22 -24L0 -26"), BLUE),
                line(pair("M5 -46L4.5 -28M15 -45L13.5 -27"), NAVY, 2),
                circlet(-24, 23, SCARLET, NAVY, SCARLET),
                y=1,
                turn=-5,
            ),
        ],
        held=[
            shape("M80 -12L107 -12L107 36L94 28L80 36Z", CREAM),
            line("M80 -8.5L106.5 -8.5M81 31.5L94 24.5L106.5 32", SCARLET, 2.6),
            fill(put(PIPS["D"], 94.5, 8, 0.2), SUIT_INK),
            group(
                shape(whole("M0 -52L19 -52C6 -42 3.5 -30 3 -10L2.4 82L5.5 88L0 88"), GOLD),
                fill("M8 -50L15 -50C5 -42 3 -30 2.4 -10L1 -10Q1.5 -38 8 -50Z", DEEP_GOLD),
                shape(oval(0, -53, 20, 5), PALE_GOLD),
                fill(oval(0, -53, 13, 2.4), DEEP_GOLD),
                shape(oval(0, -12, 5.5, 3) + oval(0, 36, 5.5, 3), PALE_GOLD),
                x=78,
            ),
            arm(skin, SCARLET, WHITE, 78),
        ],
    )


FIGURES = {"J": _jack, "Q": _queen, "K": _king}
