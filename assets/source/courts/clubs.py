"""The house of clubs: the greenwood and its creatures."""

from ..geometry import along, oval, pair, put, scallops, stamp, whole
from ..motifs import DOT, LEAF_BLADE, LOZENGE, PIPS, SPARKLE
from ..palette import (
    BLUE,
    CREAM,
    DEEP_GOLD,
    GOLD,
    GREEN,
    LEAF,
    LINE,
    ORANGE,
    PALE_GOLD,
    PINE,
    ROSE,
    SCARLET,
    TEAL,
    WHITE,
    WINE,
    WOOD,
)
from ..svg import fill, group, line, shape
from . import faces
from .figure import GOWN, MANTLE, arm, badge, braid, brocade, circlet, figure, jewel, neck, staff

_BARK = "#6b3f22"
_SPRIG = put(LEAF_BLADE, 0, 4, 0.9) + pair(put(LEAF_BLADE, 0, 4, 0.65, 55))


def _owl() -> str:
    return "".join(
        [
            shape(whole("M0 -22L8 -23L16 -29L16 -16C22 0 18 20 0 22"), WOOD),
            fill(oval(0, 8, 10.5, 12), "#f3dcb0"),
            fill(
                stamp("M-2.2 -1L0 .5L2.2 -1L0 2.4Z", [(-4, 4), (4, 4), (0, 9), (-4, 14), (4, 14)]),
                WOOD,
            ),
            shape(pair("M17 -6C22 4 19 16 12 21C9 12 10 0 17 -6Z"), _BARK),
            fill(pair(oval(7.2, -12, 7.6)), CREAM),
            fill(pair(oval(7, -12, 4.8)), GOLD),
            fill(pair(oval(7, -12, 3.1)), LINE),
            fill(stamp(DOT, [(-8, -13.2), (6, -13.2)], 1), WHITE),
            shape(whole("M0 -9L2.6 -6.5L0 -1"), ORANGE, width=0.7),
            shape(whole("M0 21L17 21Q20 24 16 26L6 28L3 36L0 36"), GOLD),
        ]
    )


def _king() -> str:
    """A grey-bearded king crowned with trefoils, with an owl on his staff."""
    skin, hair, strand = faces.BROWN, "#cfd0d6", "#8b8d9c"
    trefoils = put(PIPS["C"], 0, -47, 0.21) + pair(put(PIPS["C"], 22, -42, 0.18, 16))
    return figure(
        tilt=2,
        behind=[shape(put(scallops(16, 28, 5), 0, -6), hair)],
        body=[
            shape(MANTLE, GREEN),
            brocade("M40 44L66 50C86 58 94 74 97 94L34 94Z", _SPRIG, PALE_GOLD, 16),
            shape(whole("M0 40L32 40L28 94L0 94"), WINE),
            line(pair("M8 60L8 94M17 60L17 94"), SCARLET, 3),
            braid("M34 44Q34 70 29 94", put(LOZENGE, scale=3), 7, PINE),
            shape(whole("M0 30L20 32Q40 40 54 45Q44 70 0 72"), GOLD),
            fill(pair(along("M45 45Q34 61 0 62", 6, put(LEAF_BLADE, 0, 7, 1.3))), PINE),
            line("M-36 42Q0 66 36 42", DEEP_GOLD, 1.6),
            badge("C", 68, 12),
        ],
        head=[
            faces.face(
                skin,
                faces.SQUARE,
                faces.BROAD_NOSE,
                faces.eyes("#4a2a1c", 0.8),
                faces.brows(faces.BUSHY, "#ececf0"),
            ),
            shape(whole("M0 12.5C10 11 13 17 16 16Q21 13 23 2C28 18 22 30 18 36Q10 41 0 41"), hair),
            fill(whole("M0 16Q6 15.5 10 16.5C9 24 5 26 0 26"), skin.tone),
            group(faces.grin(), y=1.5),
            line(pair("M21 18Q21 23 17 24M16 28Q15 33 11 32M7 32Q6 37 2 36"), strand, 1),
            shape(whole("M0 -42C16 -42 25 -34 24 -20L0 -20"), PINE),
            shape(trefoils, GOLD),
            shape(
                whole("M0 -38L4 -38Q6 -29 11 -29Q16 -29 17 -35L24 -33L28 -30L25 -18L0 -20"), GOLD
            ),
            fill(put(DOT, 0, -47.5, 2.2) + pair(put(DOT, 22, -42.5, 1.9)), SCARLET),
            circlet(-19, 25, GREEN, SCARLET, GREEN),
        ],
        held=[
            staff(84, 0, WOOD, _BARK),
            shape(put(LEAF_BLADE, 86, 34, 1.9, 48) + put(LEAF_BLADE, 82, 26, 1.7, -48), LEAF),
            group(_owl(), x=84, y=-27),
            arm(skin, SCARLET, GOLD, 84),
        ],
    )


def _bluebird() -> str:
    return "".join(
        [
            line("M-3 10L-4 19M3 10L2 19", _BARK, 1.3),
            shape("M10 0L25 -15L27 -7L14 8Z", BLUE),
            shape("M-17 -15L-25 -11L-17 -8Z", GOLD, width=0.9),
            shape("M-18 -12C-18 -24 -2 -25 0 -12Q4 -4 16 -2C14 16 -20 19 -18 -12Z", "#4f94dc"),
            fill("M-17.3 -7C-8 -8 -2 2 2 11.3C-10 12 -17.5 4 -17.3 -7Z", "#f6b070"),
            shape("M-4 -5C4 -10 10 -2 19 3C8 8 -2 6 -4 -5Z", BLUE, width=0.9),
            fill(put(DOT, -11.5, -14, 1.9), LINE),
            fill(put(DOT, -12, -14.6, 0.6), WHITE),
        ]
    )


def _blossoms(places: list[tuple[float, float]], colour: str, size: float = 1) -> str:
    petals = shape(stamp(scallops(5, 3, 4.6), places, size), colour, width=0.8)
    return petals + fill(stamp(DOT, places, 1.9 * size), GOLD)


def _queen() -> str:
    """A queen with red plaits and flowers in her crown, with a bluebird on a branch."""
    skin, hair, strand = faces.FAIR, "#c9532b", "#8a2f16"
    plait = along("M26 62Q31 36 25 10", 7, "M-6.5 0C-2 -8 7 -7 6 -1L3 0L6 1C7 7 -2 8 -6.5 0Z")
    links = [link + "Z" for link in plait.split("Z")[:-1]]
    return figure(
        tilt=-2,
        behind=[
            shape(whole("M0 -35C22 -35 32 -20 31 0Q31 20 26 42L0 42"), hair),
            fill(whole("M0 0L24 0L24 42L0 42"), strand),
        ],
        body=[
            shape(GOWN, TEAL),
            brocade("M44 46L66 50C86 58 94 74 97 94L40 94Z", put(SPARKLE, scale=3.6), CREAM, 14),
            shape(whole("M0 44L38 42L36 94L0 94"), PINE),
            shape(whole("M0 50L20 50L13 94L0 94"), CREAM),
            line(pair("M17 66L-15 76M15 76L-14 86"), GREEN, 1.3),
            braid("M41 42Q47 66 40 94", put(LEAF_BLADE, -3, 0, 0.65, 90), 7, PINE),
            neck(skin, "M0 20L8 20L8.5 32Q11 38 23 39.5Q16 54 0 60"),
            braid("M24 38Q18 55 0 62", put(DOT, scale=1.1), 6, PINE, width=4.5),
            badge("C", 64, 10),
        ],
        head=[
            faces.face(
                skin,
                faces.OVAL,
                faces.SMALL_NOSE,
                faces.eyes(GREEN, 1, lashes=True),
                faces.brows(faces.ARCHED, strand),
                faces.freckles(),
                faces.lips("#d9505a"),
                turn=1.5,
            ),
            shape(pair("M26 62C19 68 22 74 25 77C31 73 33 68 26 62Z"), hair),
            *(shape(pair(link), hair, width=0.9) for link in links),
            shape(pair(oval(26, 64, 4.5, 2.2)), GOLD, width=0.9),
            shape(pair("M0 -32C18 -34 32 -20 27 12C22 6 22 -4 18 -9Q6 -12 0 -21Z"), hair),
            line(pair("M6 -21C14 -15 24 -18 25 0"), strand, 1),
            shape(pair(put(LEAF_BLADE, 16, -26, 2.3, 30) + put(LEAF_BLADE, 8, -28, 2.6, 14)), GOLD),
            shape(put(LEAF_BLADE, 0, -28, 3), PALE_GOLD),
            shape(
                pair(put(LEAF_BLADE, 24, -22, 1.6, 55) + put(LEAF_BLADE, 24, -22, 1.5, 115)),
                LEAF,
                width=0.9,
            ),
            circlet(-25, 23),
            _blossoms([(-23, -22), (0, -28), (23, -22)], WHITE, 1.1),
            _blossoms([(-12, -26.5), (12, -26.5)], ROSE, 0.85),
        ],
        held=[
            line("M82 100L82 36Q82 14 92 -4M104 -8Q86 0 66 -4M82 30Q76 22 69 20", _BARK, 3),
            shape(
                put(LEAF_BLADE, 83, 40, 1.9, 52)
                + put(LEAF_BLADE, 86, 12, 1.7, 95)
                + put(LEAF_BLADE, 72, 21, 1.4, -30),
                GREEN,
                width=0.9,
            ),
            _blossoms([(101, -5), (68, 20), (87, 23), (66, -2)], ROSE),
            group(_bluebird(), x=83, y=-21),
            arm(skin, LEAF, CREAM),
        ],
    )


def _jack() -> str:
    """An archer in a peaked cap, with a bow and a quiver."""
    skin, hair = faces.TAN, "#2f2634"
    arrow = line("M0 0L0 -50", _BARK, 2) + shape(
        whole("M0 -48L5 -54L5 -40L0 -34"), SCARLET, width=0.9
    )
    bow = "M103 -56C98 -44 78 -30 78 20Q78 44 82 62Q84 80 94 100"
    return figure(
        tilt=4,
        behind=[
            group(arrow, x=-30, y=50, turn=-23),
            group(arrow, x=-28, y=46, turn=-13),
            shape("M-50 26L-30 19L-20 50L-40 54Z", WOOD),
            line("M-48 30L-29 23.5", GOLD, 2.6),
            shape(whole("M0 -28L26 -20L31 -4L28 -3L31 10L25 9L24 20L0 20"), hair),
        ],
        body=[
            shape(MANTLE, "#f3dcb0"),
            line(pair("M58 56Q66 74 64 94M70 56Q80 74 78 94M82 64Q90 78 90 94"), ORANGE, 3),
            shape(whole("M0 40L48 44L50 94L0 94"), WOOD),
            brocade("M0 56L48 56L50 94L0 94Z", put(DOT, scale=1.3), GOLD, 10),
            shape(
                whole(
                    "M0 30L20 31Q40 41 66 49Q70 58 68 66Q60 66 54 60Q52 70 46 75Q38 72 34 65"
                    "Q30 76 22 80Q15 76 12 69Q8 78 0 82"
                ),
                GREEN,
            ),
            line(pair("M52 49L63 61M35 50L45 68M19 54L22 73"), LEAF, 1.6),
            neck(skin),
            shape(whole("M0 45Q10 42 13 29Q28 28 31 38Q22 54 0 57"), PINE),
            badge("C", 63, 10),
        ],
        head=[
            faces.face(
                skin,
                faces.TAPERED,
                faces.LONG_NOSE,
                faces.eyes("#4a2a1c", -1),
                faces.brows(faces.LEVEL, hair),
                faces.grin(),
                turn=-2,
            ),
            shape(
                "M-23 -22L24 -22L23 0L18 -13L14 -10L9 -17L2 -12L-1 -17L-10 -13L-14 -16L-22 -6Z",
                hair,
            ),
            shape("M-26 -20C-20 -38 -4 -50 14 -52C20 -42 26 -32 28 -18Z", GREEN),
            fill("M13.6 -51C19 -42 25 -32 27 -20L14 -22Q17 -36 13.6 -51Z", PINE, 0.5),
            shape("M14 -26C16 -44 32 -56 46 -56C44 -42 32 -30 14 -26Z", SCARLET),
            line("M14 -26Q28 -43 42 -53", PALE_GOLD, 1),
            shape("M-41 -15C-20 -28 8 -28 31 -35L31 -13C10 -21 -16 -20 -41 -15Z", PINE),
            line("M-28 -19.5C-12 -25 10 -25.5 29 -31", GOLD, 1.3),
            jewel(DOT, 20, -23, 3, GOLD),
        ],
        held=[
            line("M102 -54L104 100", _BARK, 0.9),
            line(bow, LINE, 7.2),
            line(bow, ORANGE, 5),
            fill(along(bow, 12, "M-1 -2.5L1 -2.5L1 2.5L-1 2.5Z"), PALE_GOLD),
            jewel(DOT, 103, -56, 3.4, GOLD),
            arm(skin, LEAF, WOOD),
        ],
    )


FIGURES = {"J": _jack, "Q": _queen, "K": _king}
