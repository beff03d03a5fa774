"""The house of hearts: scarlet, gold and good cheer."""

from ..geometry import along, flip, oval, pair, put, scallops, stamp, whole
from ..motifs import DOT, LEAF_BLADE, LOZENGE, PIPS
from ..palette import (
    BLUE,
    CREAM,
    DEEP_GOLD,
    GOLD,
    GREEN,
    LINE,
    NAVY,
    PALE_GOLD,
    PINE,
    ROSE,
    SCARLET,
    SKY,
    WHITE,
    WINE,
    WOOD,
)
from ..svg import fill, group, line, shape
from . import faces
from .figure import (
    ERMINE_TAIL,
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

_HEART = put(PIPS["H"], scale=0.02)


def _king() -> str:
    """A laughing king with a round ginger beard and a heart on his sceptre."""
    skin, hair, strand = faces.PEACH, "#d9772f", "#9c4a1a"
    beard = whole("M0 14C8 14 18 19 23 4Q31 10 27 18Q32 27 23 31Q23 40 13 39Q8 46 0 43")
    return figure(
        tilt=-3,
        behind=[shape(whole("M0 -24L24 -22Q36 -18 32 -8Q40 0 34 7Q39 17 28 21L0 20"), hair)],
        body=[
            shape(MANTLE, SCARLET),
            brocade("M48 46L66 50C86 58 94 74 97 94L42 94Z", put(_HEART, scale=3.6), PALE_GOLD, 14),
            shape(whole("M0 40L30 40L30 94L0 94"), NAVY),
            brocade("M0 50L30 50L26 94L0 94Z", put(LOZENGE, scale=3.4), BLUE, 9),
            shape(pair("M18 32Q36 36 50 43C54 60 46 78 46 94L26 94C30 72 26 52 18 32Z"), WHITE),
            fill(
                pair(
                    stamp(ERMINE_TAIL, [(34, 45), (44, 52), (35, 59), (42, 68), (34, 75), (39, 84)])
                ),
                LINE,
            ),
            pearls("M-27 48Q0 82 27 48", 10, 2.7, GOLD),
            badge("H", 69),
        ],
        head=[
            faces.face(
                skin,
                faces.ROUND,
                faces.BROAD_NOSE,
                faces.laughing_eyes(),
                faces.brows(faces.BUSHY, strand),
            ),
            shape(beard, hair),
            line(pair("M23 18Q25 24 19 26M17 30Q17 35 11 34M7 34Q6 39 2 38"), strand, 1.1),
            group(faces.grin(), y=0.5, scale=1.15),
            shape(pair("M0 12C6 9.5 11 16 17 10C18 19 6 20 0 15.5Z"), "#e8934a", width=0.9),
            shape(whole("M0 -45C14 -54 36 -48 31 -34L24 -20L0 -20"), SCARLET),
            fill(pair("M4 -26L4 -42Q12 -34 12 -26Z"), WINE),
            braid("M23 -22C38 -42 24 -53 1 -45", put(DOT, scale=1.3), 8, WHITE, width=4.4),
            shape(whole("M0 -48L3.5 -47L4.5 -22L0 -22"), GOLD),
            shape(whole("M0 -38L7 -29L14 -35L18 -27L27 -31L25 -18L0 -20"), GOLD),
            jewel(_HEART, 0, -53, 5.4, GOLD),
            circlet(-19, 25, SCARLET, GREEN, SCARLET),
        ],
        held=[
            staff(83, -10),
            group(
                shape(pair("M0 24C14 24 24 14 21 2C16 12 8 14 0 14Z"), GOLD),
                shape(put(_HEART, 0, -4, 21), GOLD),
                jewel(_HEART, 0, -4.5, 14.5, SCARLET),
                shape(whole("M0 -31L4 -24L0 -16"), PALE_GOLD),
                shape(oval(0, 27, 7, 3) + oval(0, 44, 5, 4.5) + oval(0, 68, 6, 2.6), PALE_GOLD),
                x=83,
                y=-26,
            ),
            arm(skin, WINE, WHITE, 83),
        ],
    )


def _rose() -> str:
    return "".join(
        [
            shape(scallops(5, 15, 12), SCARLET),
            shape(put(scallops(5, 10, 8), turn=36), "#e8565e", WINE, 1.1),
            shape(oval(0, 0, 7.5), SCARLET, WINE, 1.1),
            line("M-6 3C-6 -6 5 -6 4 0C3 4 -2 3 -1 0", WINE, 1.1),
        ]
    )


def _queen() -> str:
    """A queen with long golden waves and a rose."""
    skin, hair, strand = faces.FAIR, "#f0be58", "#bf8428"
    leaves = put(LEAF_BLADE, 82, 30, 2.6, 48) + put(LEAF_BLADE, 82, 16, 2.3, -52)
    return figure(
        tilt=5,
        behind=[
            shape(
                whole("M0 -35C22 -35 33 -22 32 -8C42 0 34 10 40 18C50 28 40 34 44 46L0 50"), hair
            ),
            fill(whole("M0 0L24 0C30 16 22 26 28 46L0 46"), strand),
            line(pair("M29 -6C36 4 28 12 35 21C42 30 33 34 37 44"), strand, 1.1),
        ],
        body=[
            shape(GOWN, WINE),
            shape(pair("M34 44C52 34 84 46 88 72Q72 86 44 82Z"), SCARLET),
            fill(pair("M46 46Q60 58 56 80Q48 64 46 46ZM58 46Q76 58 71 78Q66 60 58 46Z"), CREAM),
            braid("M44 83Q72 87 89 73", put(DOT, scale=1.2), 8, WINE, width=4.5),
            shape(whole("M0 44L38 42Q44 66 36 94L0 94"), SCARLET),
            shape(whole("M0 56L24 56L13 94L0 94"), PALE_GOLD),
            line(pair("M20 64L-15 80M17 74L-13 88"), DEEP_GOLD, 1.2),
            neck(skin, "M0 20L8 20L8.5 32Q11 38.5 33 41Q26 60 0 62"),
            fill(pair(along("M37 42Q30 65 0 66", 7, put(DOT, scale=4))), WHITE),
            braid("M34 40Q28 61 0 62", put(DOT, scale=1), 9, SCARLET, width=3.6),
            pearls("M-11 37Q0 55 11 37", 7, 1.8),
            badge("H", 69, 10),
        ],
        head=[
            faces.face(
                skin,
                faces.TAPERED,
                faces.SMALL_NOSE,
                faces.eyes("#3b82c4", 0.8, lashes=True),
                faces.brows(faces.ARCHED, "#9a6420"),
                faces.lips(SCARLET),
                turn=2,
            ),
            shape(
                "M-7 -31C12 -38 31 -22 26 8C20 -2 22 -8 12 -12Q-2 -16 -7 -23"
                "C-10 -12 -22 -10 -24 8C-32 -12 -24 -30 -7 -31Z",
                hair,
            ),
            line("M-2 -24C8 -18 20 -20 23 -6M-12 -24Q-21 -18 -24 -8", strand, 1),
            jewel(DOT, -24, 13, 2.4, WHITE),
            jewel(DOT, 24, 13, 2.4, WHITE),
            shape(
                whole("M0 -48Q3 -36 8 -36Q13 -36 15 -46Q16 -35 20 -34Q25 -34 29 -41L22 -23L0 -27"),
                GOLD,
            ),
            jewel(_HEART, 0, -51, 6.4, SCARLET),
            *(
                jewel(DOT, x, y, 2.5, WHITE)
                for x, y in [(-29, -43), (-15, -48), (15, -48), (29, -43)]
            ),
            circlet(-26, 22, SCARLET, ROSE, SCARLET),
        ],
        held=[
            line("M82 100L82 30Q81 8 85 -10M82 6Q94 0 100 -4", PINE, 3.2),
            shape(
                leaves + put(LEAF_BLADE, 84, -30, 2.8, 24) + put(LEAF_BLADE, 80, -30, 2.6, -28),
                GREEN,
            ),
            line("M82 30L96 17.5M82 16L69 6", PINE, 0.9),
            shape(put(LEAF_BLADE, 96, -1, 1.4, 50), SCARLET),
            group(_rose(), x=84, y=-24),
            arm(skin, ROSE, WHITE),
        ],
    )


def _lute() -> str:
    return "".join(
        [
            shape(whole("M0 -76L6 -76L4 -56L0 -56"), "#6b3f22"),
            shape(pair(stamp(DOT, [(9, -72), (8.3, -65), (7.6, -58)], 2.2)), CREAM, width=0.8),
            shape(whole("M0 -58L4 -58L4.5 -10L0 -10"), WOOD),
            shape(whole("M0 -24C10 -22 23 2 23 16C23 30 12 37 0 37"), WOOD),
            fill(whole("M0 -20C8 -18 20 3 20 16C20 28 10 34 0 34"), "#f0c276"),
            fill(put(_HEART, 0, 6, 8.5), WINE),
            fill(whole("M0 22L9 22L9 26L0 26"), "#6b3f22"),
            line("M-2.2 -58L-2.2 23M0 -58L0 23M2.2 -58L2.2 23", CREAM, 0.6),
        ]
    )


def _jack() -> str:
    """A winking minstrel in a feathered beret, with a lute."""
    skin, hair = faces.OLIVE, "#5a3320"
    tune = "M0 0C0 5 -8 6 -8 2C-8 -1 -4 -2 -1.5 -1.5L-1.5 -16Q6 -13 5 -6Q3 -11 0 -11Z"
    return figure(
        tilt=-6,
        behind=[
            shape(whole("M0 -28C24 -28 31 -12 30 6C30 14 36 16 35 22C32 32 18 30 0 28"), hair),
            line(pair("M27 8Q27 18 31 21Q28 27 22 24"), WOOD, 1.1),
        ],
        body=[
            shape(MANTLE, BLUE),
            fill(
                pair(
                    "M44 48Q58 66 54 92Q46 70 44 48ZM58 51Q75 68 71 92Q64 70 58 51ZM73 57"
                    "Q89 72 87 92Q82 74 73 57Z"
                ),
                SKY,
            ),
            shape("M0 38L36 41L38 94L0 94Z", SCARLET),
            shape(flip("M0 38L36 41L38 94L0 94Z"), GOLD),
            line("M10 50L10 94M19 50L19 94M28 44L28 94", WINE, 2),
            line(flip("M10 50L10 94M19 50L19 94M28 44L28 94"), DEEP_GOLD, 2),
            braid("M37 41Q43 66 39 94", put(LOZENGE, scale=2.6), 7, CREAM, NAVY, 7),
            neck(skin),
            shape(pair("M11 31L0 48Q8 52 14 60Q20 52 28 53Q27 46 34 40Z"), WHITE),
            fill(pair(stamp(DOT, [(14, 53), (23, 48), (26, 42), (8, 48)], 1.2)), SKY),
            badge("H", 69),
        ],
        head=[
            faces.face(
                skin,
                faces.OVAL,
                faces.SMALL_NOSE,
                faces.wink(GREEN),
                faces.brows(faces.LEVEL, hair),
                faces.grin(),
                turn=1.5,
            ),
            shape(
                "M-25 -22L25 -22L24 2Q20 -6 19 -14Q8 -12 2 -17Q-6 -11 -18 -13Q-20 -4 -24 2Z", hair
            ),
            shape("M-24 -20C-44 -22 -44 -40 -18 -46C6 -52 38 -44 36 -30Q34 -22 24 -20Z", SCARLET),
            line("M-22 -25Q-28 -32 -22 -41M-8 -27Q-10 -38 -4 -45M8 -27Q10 -36 14 -43", WINE, 1.3),
            circlet(-20, 25, NAVY, NAVY, NAVY),
            shape(
                "M16 -24C10 -44 28 -57 51 -53Q50 -47 44 -45L47 -42Q43 -36 36 -36L38 -32"
                "Q28 -26 16 -24Z",
                WHITE,
            ),
            line("M17 -25Q26 -44 46 -51", SKY, 1.2),
            jewel(DOT, 17, -24, 3.8, BLUE),
        ],
        held=[
            fill(put(tune, 70, -34) + put(tune, 66, -6, 0.7), WINE),
            group(_lute(), x=81, y=36, turn=7),
            arm(skin, SCARLET, WHITE, 68),
        ],
    )


FIGURES = {"J": _jack, "Q": _queen, "K": _king}
