"""The house of spades: night blue, silver and stars."""

from ..geometry import along, oval, pair, put, ring, star, whole
from ..motifs import DOT, LOZENGE, PIPS, SPARKLE
from ..palette import (
    BLUE,
    CREAM,
    DEEP_GOLD,
    GOLD,
    LILAC,
    LINE,
    NAVY,
    PALE_GOLD,
    PLUM,
    SCARLET,
    SKY,
    SLATE,
    STEEL,
    SUIT_INK,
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


def _king() -> str:
    """An old king with a long white beard and a sword."""
    skin, hair, strand = faces.FAIR, "#f4f4f4", "#aab3c4"
    crown = whole("M0 -58L7 -38L16 -53L20 -35L32 -48L25 -18L0 -20")
    return figure(
        behind=[
            shape(whole("M0 -26L24 -22C34 -10 30 4 36 14C44 26 36 38 24 36L0 30"), hair),
            line(pair("M28 6C28 16 37 22 32 30M25 16Q30 24 26 31"), strand, 1),
        ],
        body=[
            shape(MANTLE, NAVY),
            brocade("M44 56L66 50C86 58 94 74 97 94L38 94Z", put(SPARKLE, scale=4.6), GOLD),
            shape(whole("M0 40L26 40L24 94L0 94"), SCARLET),
            fill(pair("M10 50L14 50L13 94L9 94Z"), WINE),
            braid("M29 55L26 94", put(LOZENGE, scale=3), 5, NAVY),
            shape(
                pair("M14 32C30 38 50 41 66 49Q67 60 56 60Q52 70 41 66Q34 74 24 68Q12 60 14 32Z"),
                WHITE,
            ),
            fill(
                pair(along("M30 47L62 53", 3, ERMINE_TAIL) + along("M27 60L49 60", 2, ERMINE_TAIL)),
                LINE,
            ),
        ],
        head=[
            faces.face(
                skin,
                faces.SQUARE,
                faces.LONG_NOSE,
                faces.eyes(BLUE, 0.3),
                faces.brows(faces.BUSHY, strand),
            ),
            shape(whole("M0 15C8 15 18 18 23 4C28 20 22 34 16 43Q13 54 7 56Q4 63 0 67"), hair),
            line(pair("M19 24Q17 34 12 40M11 29Q11 42 6 50") + "M0 30L0 56", strand, 1),
            group(faces.grin(), y=4, scale=0.9),
            shape(pair("M0 12.5C6 10 10 17 19 14C16 22 5 21 0 16Z"), hair, width=0.9),
            shape(whole("M0 -46C16 -46 26 -36 24 -20L0 -20"), BLUE),
            shape(crown, GOLD),
            fill("M0 -56L6.4 -37.5L0 -26Z" + pair("M16 -51L19.4 -34.5L14 -24Z"), DEEP_GOLD, 0.6),
            jewel(LOZENGE, 0, -34, 5.5, SCARLET),
            circlet(-19, 25, BLUE, SCARLET, BLUE),
        ],
        held=[
            group(
                shape(whole("M0 -60L7.5 -44L6.5 42L0 42"), WHITE),
                fill("M0 -58L6.9 -44L6 42L0 42Z", SLATE),
                shape(whole("M0 44L3 44L3 78L0 78"), WINE),
                shape(whole("M0 37Q10 42 17 37Q23 35 22 42Q14 50 0 48"), GOLD),
                jewel(DOT, 0, 43, 3, SCARLET),
                shape(oval(0, 80, 5.5), GOLD),
                x=84,
            ),
            arm(skin, BLUE, GOLD, 84),
        ],
    )


def _queen() -> str:
    """A queen of the night, crowned with the moon, with a star on her sceptre."""
    skin, hair = faces.BROWN, "#26233d"
    return figure(
        tilt=-4,
        behind=[
            shape(whole("M0 -38C26 -38 36 -20 40 4C43 22 50 34 54 52L0 52"), LILAC),
            fill(pair(along("M33 -16C38 6 41 24 49 42", 6, put(SPARKLE, scale=2.8))), WHITE),
            shape(whole("M0 -34C22 -34 30 -18 30 2C30 20 36 32 34 50L0 50"), hair),
        ],
        body=[
            shape(GOWN, PLUM),
            line(pair("M46 48Q60 66 58 94M60 51Q76 68 74 94M74 57Q87 72 88 94"), LILAC, 2.4),
            shape(whole("M0 44L36 42L24 94L0 94"), NAVY),
            brocade("M0 66L30 60L24 94L0 94Z", put(SPARKLE, scale=3), SKY, 11),
            neck(skin, "M0 20L8.5 20L9 32Q11 38 29 41Q20 60 0 62"),
            braid("M30 39Q24 62 0 65", put(DOT, scale=1.5), 7, PLUM, STEEL, 6),
            braid("M38 42Q32 66 27 94", put(SPARKLE, scale=3), 7, NAVY, width=7),
            pearls("M-12 38Q0 58 12 38", 7, 1.9),
            badge("S", 72),
        ],
        head=[
            faces.face(
                skin,
                faces.OVAL,
                faces.BROAD_NOSE,
                faces.eyes("#4a2a1c", -0.6, lashes=True),
                faces.brows(faces.ARCHED, hair),
                faces.lips("#a3203c"),
                turn=-1.5,
            ),
            shape(pair("M0 -32C16 -33 27 -22 25 4C20 -8 8 -12 0 -22Z"), hair),
            line(pair("M6 -23Q17 -17 22 -8"), "#55507e", 1),
            jewel(LOZENGE, -25, 14, 4.5, SKY),
            jewel(LOZENGE, 25, 14, 4.5, SKY),
            shape(whole("M0 -44L7 -35L14 -43L18 -32L28 -38L23 -22L0 -26"), GOLD),
            shape(whole("M0 -42C7 -42 11 -48 8 -57C20 -48 13 -34 0 -34"), CREAM),
            shape(put(star(5, 5.8, 2.6), 0, -51), GOLD, width=0.8),
            circlet(-25, 23, PLUM, BLUE, PLUM),
        ],
        held=[
            staff(82, -14, STEEL, SLATE),
            group(
                fill(ring("M-1.4 -12L0 -24L1.4 -12Z", 5, 36), WHITE),
                shape(star(5, 23, 10.5), PALE_GOLD),
                fill(ring("M0 0L0 -21.5L5.8 -8Z", 5), GOLD),
                jewel(DOT, 0, 0, 4, PLUM),
                x=82,
                y=-26,
            ),
            shape(oval(82, -6, 6, 3) + oval(82, 2, 4.5, 2.4) + oval(82, 40, 5, 2.6), GOLD),
            arm(skin, LILAC, WHITE),
        ],
    )


def _jack() -> str:
    """A young knight in a plumed helmet, with a pennant on his lance."""
    skin, hair = faces.PEACH, "#6b3f22"
    return figure(
        tilt=3,
        behind=[
            shape(
                "M2 -40C4 -62 -28 -64 -42 -46C-52 -34 -46 -20 -52 -8Q-40 -10 -37 -20"
                "Q-34 -16 -34 -12C-26 -20 -26 -34 -10 -34Z",
                SCARLET,
            ),
            line("M-4 -46C-18 -58 -42 -46 -43 -20M-12 -43Q-28 -43 -32 -25", WINE, 1.2),
            shape(whole("M0 -40C22 -40 31 -24 30 -2L33 26Q20 34 0 34"), SLATE),
        ],
        body=[
            shape(MANTLE, SLATE),
            brocade("M44 56L66 50C86 58 94 74 97 94L38 94Z", "M-3 -1L0 1L3 -1L0 3Z", NAVY, 8),
            shape(whole("M0 40L38 42L40 94L0 94"), BLUE),
            fill("M0 42L37 43L38.5 70L0 70ZM0 70L-38.5 70L-39.5 94L0 94Z", CREAM),
            braid("M39 44L41 94", put(DOT, scale=1.3), 7, NAVY, width=5),
            shape(pair("M50 62Q72 52 86 63L91 75Q72 65 52 73Z"), STEEL),
            shape(pair("M36 42C54 36 78 44 85 63Q64 56 46 66Q38 56 36 42Z"), STEEL),
            line(pair("M46 63Q64 53 83 60"), GOLD, 2.6),
            line(pair("M46 45Q58 43 68 48"), WHITE, 2),
            shape(whole("M0 26L16 26L18 34L32 40Q22 54 0 55"), STEEL),
            line("M-28 41Q0 61 28 41", GOLD, 2.4),
            badge("S", 69, 12),
        ],
        head=[
            faces.face(
                skin,
                faces.SQUARE,
                faces.SMALL_NOSE,
                faces.eyes(WOOD, 0.8),
                faces.brows(faces.LEVEL, hair),
                faces.smile(),
                turn=2,
            ),
            shape("M-22 -22L22 -22L22 -8L15 -16L11 -13L4 -18L-3 -13L-7 -17L-16 -11L-22 -4Z", hair),
            shape(pair("M21 -18L29 -16L30 10Q27 20 18 24Q24 6 21 -18Z"), STEEL),
            shape(whole("M0 -43C18 -43 28 -32 29 -16L0 -22"), STEEL),
            fill("M4 -42C19 -40 27 -31 28 -18L16 -20Q16 -34 4 -42Z", SLATE),
            shape(whole("M0 -48L3.5 -46L3.5 -30L0 -30"), GOLD),
            shape(whole("M0 -36Q14 -28 31 -22L30 -12Q16 -20 0 -20"), GOLD),
            line(pair("M3 -31L3 -23M9 -28.5L9 -22.5M15 -26L15 -21M21 -23.5L21 -19"), LINE, 1.5),
            jewel(DOT, -29, -15, 3, SCARLET),
            jewel(DOT, 29, -15, 3, SCARLET),
        ],
        held=[
            shape("M76 -36C88 -42 96 -32 108 -37L100 -19L108 -1C96 4 88 -6 76 0Z", CREAM),
            fill(put(PIPS["S"], 89, -19, 0.18), SUIT_INK),
            line("M76 -33C88 -39 96 -29 106 -33M76 -3C88 -9 96 1 106 -3.5", SCARLET, 2.6),
            staff(74, -42, WOOD, "#6b3f22"),
            shape(put(whole("M0 -22Q3 -12 7 -6L2.5 2L0 2"), 74, -42), WHITE),
            fill("M74 -61Q76.5 -53 80.2 -48L76 -41L74 -41Z", SLATE),
            shape(oval(74, -39, 5, 2.4) + oval(74, 4, 5, 2.4), GOLD),
            arm(skin, BLUE, GOLD, 74),
        ],
    )


FIGURES = {"J": _jack, "Q": _queen, "K": _king}
