"""Parents and grandparents."""

from ..courts import faces
from ..courts.figure import ERMINE_TAIL, circlet, jewel, pearls
from ..geometry import along, oval, pair, put, scallops, stamp, star, whole
from ..motifs import DOT, LOZENGE, SPARKLE
from ..palette import (
    BLUE,
    CREAM,
    DEEP_GOLD,
    GOLD,
    LILAC,
    LINE,
    NAVY,
    PALE_GOLD,
    SCARLET,
    STEEL,
    TEAL,
    WHITE,
    WINE,
    WOOD,
)
from ..svg import fill, group, line, shape
from .expressions import moustached, person
from .people import BLACK, DARK_EYES, HALO, SHEEN, neck
from .sitter import SHOULDERS, Arms, Sitter, cloth

_SILVER = "#f1f1f4"
_SILVER_STRAND = "#a3abbd"
_CROWS_FEET = pair("M16.5 1L19.5 0.5M16.3 3L19 4.4")


def _painted_smile(colour: str) -> str:
    return fill(
        whole("M0 15.2Q2 14.2 4 14.8Q6.5 15 9 13.6C7.5 20.5 3.5 22.6 0 22.6"), colour
    ) + fill(whole("M0 16.6Q4 16.6 7.2 15.2Q5 19.6 0 19.6"), WHITE)


def _king() -> Sitter:
    """A father with a short black beard, in a crown and ermine."""
    skin = faces.BROWN
    return Sitter(
        ground="#d63c45",
        halo=HALO,
        behind=[shape(put(scallops(16, 25, 4), 0, -7), BLACK)],
        body=[
            cloth(SHOULDERS, WHITE),
            cloth(whole("M0 30L15 30L12 60L0 60"), NAVY),
            fill(pair(stamp(ERMINE_TAIL, [(22, 36), (33, 38), (24, 44)])), LINE),
            jewel(LOZENGE, 0, 46, 5, GOLD),
        ],
        head=[
            faces.face(skin, faces.SQUARE, faces.BROAD_NOSE),
            shape(
                whole("M0 12.5C10 11 13 17 16 16Q21 13 23 2C27 18 21 28 17 32Q10 37 0 37"), BLACK
            ),
            fill(whole("M0 15Q6 14 11 15.5C10 24 5 26.5 0 26.5"), skin.tone),
            line(pair("M21 17Q21 22 17 24M15 27Q13 31 9 31"), SHEEN, 1),
        ],
        faces=person(
            DARK_EYES,
            faces.LEVEL,
            BLACK,
            group(faces.grin(), y=1),
            mouth_y=19.4,
            mouth_scale=0.88,
            brow_width=2.6,
        ),
        over=[
            shape(whole("M0 -40C16 -40 24 -34 24 -20L0 -20"), NAVY),
            shape(whole("M0 -48L7 -33L15 -43L19 -31L30 -37L25 -18L0 -20"), GOLD),
            fill("M0 -46L6.4 -32.5L0 -26Z" + pair("M15 -41L18.4 -30.5L14 -24Z"), DEEP_GOLD, 0.6),
            shape(
                oval(0, -48.5, 2.6) + pair(oval(15, -44, 2.4) + oval(30, -38, 2.4)),
                PALE_GOLD,
                width=1,
            ),
            circlet(-19, 25, SCARLET, BLUE, SCARLET),
        ],
        arms=Arms(skin.tone, GOLD, WHITE),
    )


def _queen() -> Sitter:
    """A mother with long golden waves and a pearled coronet."""
    skin, hair, strand = faces.FAIR, "#f3c35c", "#bf8428"
    return Sitter(
        ground="#7449ad",
        halo=HALO,
        tilt=3,
        behind=[
            shape(whole("M0 -35C22 -35 33 -22 32 -8C42 0 35 8 41 16C48 26 40 32 36 38L0 42"), hair),
            fill(whole("M0 0L24 0C30 16 22 24 26 36L0 40"), strand),
            line(pair("M29 -6C36 4 28 11 35 19C40 26 33 29 33 34"), strand, 1.1),
        ],
        body=[
            cloth(whole("M0 33L16 33C26 34 38 32 48 42L48 60L0 60"), SCARLET),
            shape(whole("M0 33L21 33.5Q18 47.5 0 48"), WHITE),
            neck(skin, "M0 20L8 20L8.5 29Q11 32.5 16.5 33Q13 43.5 0 43.5"),
            jewel(LOZENGE, 0, 46, 4.4, BLUE),
        ],
        head=[faces.face(skin, faces.OVAL, faces.SMALL_NOSE)],
        faces=person(
            "#3b82c4", faces.ARCHED, "#9a6420", _painted_smile(SCARLET), lashes=True, lips=SCARLET
        ),
        over=[
            shape(
                "M-7 -31C12 -38 31 -22 26 8C20 -2 23 -10 13 -14Q-2 -17 -7 -23"
                "C-10 -13 -22 -13 -24 8C-32 -12 -24 -30 -7 -31Z",
                hair,
            ),
            line("M-2 -23C8 -19 20 -21 23 -8M-12 -23Q-21 -18 -24 -8", strand, 1),
            shape(
                whole("M0 -47Q3 -37 7 -37Q11 -37 13 -44Q14 -35 18 -35Q21 -35 24 -39L20 -24L0 -27"),
                STEEL,
            ),
            *(
                jewel(DOT, x, y, 2.3, WHITE)
                for x, y in [(-24, -40), (-13, -45), (0, -48), (13, -45), (24, -40)]
            ),
            circlet(-27, 20, SCARLET, BLUE),
        ],
        arms=Arms(skin.tone, WHITE, SCARLET),
    )


def _wizard() -> Sitter:
    """A grandfather with a long white beard, under a starry hat."""
    skin = faces.FAIR
    shaven = person(
        BLUE,
        put(faces.BUSHY, 0, -0.8),
        _SILVER_STRAND,
        group(faces.grin(), y=3.5),
        mouth_y=22,
        brow_width=3.8,
    )
    return Sitter(
        ground="#f5c542",
        halo=HALO,
        behind=[shape(whole("M0 -20L26 -16C33 -6 29 4 34 13C40 24 32 32 22 32L0 30"), _SILVER)],
        body=[
            cloth(SHOULDERS, BLUE),
            fill(pair(put(SPARKLE, 31, 39, 4)), PALE_GOLD),
        ],
        head=[
            faces.face(skin, faces.SQUARE, faces.LONG_NOSE, line(_CROWS_FEET, skin.shade, 0.9)),
            shape(whole("M0 15C8 15 18 18 23 4C28 20 22 30 17 37Q14 45 8 46Q5 51 0 53"), _SILVER),
            line(pair("M19 23Q17 31 12 36M10 29Q10 38 6 43") + "M0 31L0 46", _SILVER_STRAND, 1),
        ],
        faces=moustached(shaven, "M0 12.5C6 10 10 17 19 13C16 21 5 20 0 16Z", _SILVER, root=14),
        over=[
            shape(
                "M-23 -21C-16 -34 -10 -52 4 -52Q18 -52 27 -41Q18 -44 13 -42Q17 -31 23 -21Z", BLUE
            ),
            fill(
                "M25 -42.5Q18 -45 12.5 -42.5Q16 -31 22 -21L12 -21Q8 -36 8 -45Q16 -49 25 -42.5Z",
                NAVY,
                0.45,
            ),
            fill(
                put(star(5, 6, 2.7), -2, -37)
                + put(SPARKLE, 11, -32, 3)
                + put(SPARKLE, 4, -47, 2.4),
                PALE_GOLD,
            ),
            shape(whole("M0 -27C18 -27 34 -21 43 -12C34 -7 24 -17 0 -17"), NAVY),
            line("M-22 -23Q0 -31 22 -23", GOLD, 2.4),
            jewel(DOT, 28, -39, 2.6, WHITE),
        ],
        arms=Arms(skin.tone, GOLD, BLUE),
    )


def _duchess() -> Sitter:
    """A grandmother with a silver bun, spectacles and pearls."""
    skin = faces.OLIVE
    return Sitter(
        ground="#a32a68",
        halo=HALO,
        tilt=-3,
        behind=[
            shape(oval(0, -39, 14, 11.5), _SILVER),
            line(pair("M3 -48Q10 -45 10 -38M1 -44Q5 -42 5 -37"), _SILVER_STRAND, 1),
            shape(put(scallops(12, 28, 6), 0, -5, turn=15), _SILVER),
        ],
        body=[
            cloth(SHOULDERS, LILAC),
            fill(pair(along("M24 31Q20 49 0 49", 5, put(DOT, scale=4))), WHITE),
            neck(skin, "M0 20L8 20L8.5 27Q12 30 21 31Q17 46 0 46"),
            pearls("M-12 30Q0 47 12 30", 7, 1.8),
        ],
        head=[
            faces.face(skin, faces.ROUND, faces.SMALL_NOSE),
            line(pair("M8 11.5Q11.5 14 11.5 18") + "M-6 -15Q0 -16.5 6 -15", skin.shade, 1),
        ],
        faces=person(
            WOOD,
            put(faces.ARCHED, 0, -2),
            "#77788a",
            _painted_smile("#c2455a"),
            lashes=True,
            lips="#c2455a",
            brow_y=-2,
        ),
        over=[
            shape(pair("M0 -32C14 -36 30 -24 25 -2C20 -6 20 -12 18 -15Q6 -16 0 -23Z"), _SILVER),
            line(pair("M5 -26Q18 -25 23 -12"), _SILVER_STRAND, 1),
            pearls("M-13 -33Q0 -38 13 -33", 5, 2, GOLD),
            line(
                pair(oval(10.4, 0.4, 8.2, 7.6) + "M18.5 -1L23 -3") + "M-2.4 -1Q0 -3 2.4 -1",
                WINE,
                1.5,
            ),
            jewel(DOT, -24.5, 12, 2.4, WHITE),
            jewel(DOT, 24.5, 12, 2.4, WHITE),
        ],
        arms=Arms(skin.tone, WHITE, LILAC),
    )


def _captain() -> Sitter:
    """A sea captain with a ginger moustache, in a three-cornered hat."""
    skin, hair, strand = faces.PEACH, "#c9682b", "#8a4216"
    brim = "M0 -46C16 -46 20 -30 44 -27"
    moustache = "M0 12C6 9 11 16 16 13Q18 11 17 8C24 12 20 19.5 12 19Q5 18.5 0 15.5Z"
    shaven = person(
        TEAL,
        put(faces.LEVEL, 0, -0.8),
        strand,
        group(faces.grin(), y=2.5),
        mouth_y=20,
        mouth_scale=0.85,
        brow_width=2.6,
    )
    return Sitter(
        ground="#52cdc4",
        halo=HALO,
        tilt=-4,
        behind=[shape(whole("M0 -24L26 -20Q33 -6 29 4Q32 14 22 17L0 17"), hair)],
        body=[
            cloth(SHOULDERS, SCARLET),
            cloth(whole("M0 27L19 28L13 60L0 60"), GOLD),
            cloth(whole("M0 27L14 27L8 60L0 60"), WHITE),
            line("M-9 36Q0 43 9 36M-8 43Q0 50 8 43", _SILVER_STRAND, 1),
            fill(pair(stamp(DOT, [(24, 37), (22, 45)], 2)), PALE_GOLD),
        ],
        head=[
            line(oval(25, 13, 3.6), GOLD, 1.8),
            faces.face(skin, faces.SQUARE, faces.LONG_NOSE),
            shape(pair("M23 -18L23 8Q19 6 19 -2L17 -18Z"), hair, width=0.9),
        ],
        faces=moustached(shaven, moustache, hair, root=14),
        over=[
            shape(whole(brim + "C46 -18 36 -12 28 -14Q14 -19 0 -16"), NAVY),
            line(pair("M0 -43C15 -43 19 -27.5 42.5 -24.5"), GOLD, 2.6),
            line(
                "M0 -34L0 -21M-4 -31.5L4 -31.5M-6.5 -26Q0 -16.5 6.5 -26" + oval(0, -36, 1.8),
                CREAM,
                1.7,
            ),
        ],
        arms=Arms(skin.tone, GOLD, SCARLET),
    )


def _scholar() -> Sitter:
    """A woman in a headscarf, with a quill."""
    skin, scarf, fold = faces.TAN, TEAL, "#135f68"
    opening = whole("M0 -23C12 -21 21 -12 21.5 0C21 16 11 28 0 28")
    return Sitter(
        ground="#f38b32",
        halo=HALO,
        tilt=-3,
        behind=[],
        body=[
            cloth(SHOULDERS, CREAM),
            shape("M-25 18C-36 32 -22 50 2 51C22 50 36 32 25 18Z", scarf),
            line("M-25 28Q-6 46 24 26M-18 41Q6 50 27 32", fold, 1.2),
        ],
        head=[
            shape(whole("M0 -40C22 -40 32 -22 31 0C30 22 16 35 0 35"), scarf),
            shape(opening, skin.tone),
            fill(pair(oval(13, 9.5, 4.8, 3.6)), skin.blush),
            line(faces.LONG_NOSE, "#6b3a26", 1),
        ],
        faces=person(
            DARK_EYES, faces.ARCHED, BLACK, _painted_smile("#b02c46"), lashes=True, lips="#b02c46"
        ),
        over=[
            shape(whole("M0 -24Q14 -22 19.5 -11Q10 -17.5 0 -17.5"), CREAM, width=1),
            shape(whole("M0 -30C16 -27 26 -16 26 0L21.5 0C21 -12 12 -21 0 -23"), GOLD, width=1),
            fill(pair(along("M0 -26.5C14 -24 23.5 -14 23.8 0", 5, put(DOT, scale=1.1))), WINE),
            fill(pair(along("M3 -35Q22 -32 27 -14", 3, put(SPARKLE, scale=2.4))), CREAM),
            shape(
                "M27 14C26 -4 34 -18 46 -22Q49 -12 44 -6L46 -3Q44 4 38 6L39 9Q34 14 27 14Z", WHITE
            ),
            line("M25 20Q32 -2 43 -16", _SILVER_STRAND, 1.1),
            jewel(DOT, 26, 16, 3, GOLD),
        ],
        arms=Arms(skin.tone, GOLD, CREAM),
    )


ADULTS = {
    "king": _king,
    "queen": _queen,
    "wizard": _wizard,
    "duchess": _duchess,
    "captain": _captain,
    "scholar": _scholar,
}
