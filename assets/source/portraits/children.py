"""Girls and boys."""

from ..courts import faces
from ..courts.figure import circlet, jewel
from ..geometry import along, oval, pair, put, scallops, stamp, whole
from ..motifs import DOT, LOZENGE
from ..palette import (
    BLUE,
    GOLD,
    GREEN,
    LINE,
    NAVY,
    PALE_GOLD,
    PINE,
    SCARLET,
    SKY,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    WINE,
)
from ..svg import fill, group, line, shape
from .expressions import person
from .people import BLACK, DARK_EYES, HALO, SHEEN, neck
from .sitter import SHOULDERS, Arms, Sitter, cloth


def _knight() -> Sitter:
    """A child in a plumed helmet, with the visor up."""
    skin, hair = faces.TAN, "#4a2a1c"
    return Sitter(
        ground="#2f72cf",
        halo=HALO,
        tilt=3,
        behind=[
            shape(
                "M3 -38C4 -54 -21 -52 -34 -36C-43 -25 -42 -16 -48 -6Q-38 -6 -35 -14"
                "C-26 -20 -26 -32 -10 -32Z",
                SCARLET,
            ),
            line("M-4 -44C-18 -47 -36 -36 -40 -15", WINE, 1.2),
            shape(whole("M0 -36C22 -36 31 -24 30 -2L32 24Q20 32 0 32"), SLATE),
        ],
        body=[
            cloth(SHOULDERS, STEEL),
            cloth(whole("M0 30L22 30L20 60L0 60"), SCARLET),
            shape(whole("M0 24L16 24L26 33Q18 45 0 46"), STEEL),
            line("M-23 34Q0 51 23 34", GOLD, 2.2),
        ],
        head=[faces.face(skin, faces.ROUND, faces.SMALL_NOSE)],
        faces=person(DARK_EYES, faces.ARCHED, hair, group(faces.smile(), y=-4, scale=1.2)),
        over=[
            shape("M-22 -22L22 -22L22 -8L15 -16L11 -14L4 -18L-3 -14L-7 -17L-16 -13L-22 -6Z", hair),
            shape(pair("M21 -18L29 -16L30 10Q27 20 18 24Q25 6 21 -18Z"), STEEL),
            shape(whole("M0 -41C18 -41 28 -31 29 -16L0 -22"), STEEL),
            fill("M4 -40C19 -38 27 -30 28 -18L16 -20Q16 -33 4 -40Z", SLATE),
            shape(whole("M0 -45L3.5 -43L3.5 -30L0 -30"), GOLD),
            shape(whole("M0 -35Q14 -28 31 -22L30 -12Q16 -20 0 -20"), STEEL),
            line(pair("M3 -31L3 -23M9 -28.5L9 -22.5M15 -26L15 -21M21 -23.5L21 -19"), LINE, 1.8),
            jewel(DOT, -29, -15, 3, GOLD),
            jewel(DOT, 29, -15, 3, GOLD),
        ],
        arms=Arms(skin.tone, GOLD, STEEL),
    )


def _princess() -> Sitter:
    """A girl with her hair in two puffs, and a tiara."""
    skin, dress = faces.UMBER, "#f7d154"
    curls = [(27, -34), (35, -26), (35, -35), (27, -25)]
    return Sitter(
        ground="#f79ac0",
        halo=HALO,
        tilt=4,
        behind=[
            shape(pair(put(scallops(11, 14, 4), 27, -24)), BLACK),
            line(pair(put(stamp("M-2.2 1.3C-2.6 -2.6 2.6 -2.6 2.2 1.3", curls), -1, 4)), SHEEN, 1),
        ],
        body=[
            cloth(SHOULDERS, dress),
            fill(pair(along("M22 31Q18 48 0 48", 4, put(DOT, scale=4.6))), WHITE),
            neck(skin, "M0 20L8 20L8.5 27Q12 30 19 30.5Q16 45 0 45"),
            line("M-9 30Q0 42 9 30", GOLD, 1.3),
            jewel(DOT, 0, 38, 2.6, TEAL),
        ],
        head=[faces.face(skin, faces.ROUND, faces.BROAD_NOSE)],
        faces=person(
            DARK_EYES, faces.ARCHED, LINE, group(faces.grin(), y=-1.5, scale=1.1), lashes=True
        ),
        over=[
            shape(whole("M0 -32C18 -32 27 -20 23.5 -2Q20 -18 0 -20"), BLACK),
            shape(whole("M0 -45L6 -34L12 -39L14 -31L20 -32L17 -23Q9 -27 0 -27"), GOLD),
            jewel(LOZENGE, 0, -34, 4, TEAL),
            jewel(DOT, -24.5, 11, 2.2, GOLD),
            jewel(DOT, 24.5, 11, 2.2, GOLD),
        ],
        arms=Arms(skin.tone, WHITE, dress),
    )


def _archer() -> Sitter:
    """A freckled girl with red plaits, in a peaked cap."""
    skin, hair, strand = faces.FAIR, "#d4582a", "#8a2f16"
    link = "M-6.5 0C-2 -8 7 -7 6 -1L3 0L6 1C7 7 -2 8 -6.5 0Z"
    links = [
        put(link, x, y, turn=turn)
        for x, y, turn in [(32, 29, -108), (29, 21, -108), (26, 13, -105)]
    ]
    return Sitter(
        ground="#b4dc6c",
        halo=HALO,
        tilt=-3,
        behind=[shape(whole("M0 -30C22 -30 31 -16 29 8L0 16"), hair)],
        body=[
            cloth(SHOULDERS, GREEN),
            shape(whole("M0 30L14 27Q24 29 25 35Q16 49 0 50"), PINE),
            neck(skin, "M0 20L8 20L9 31Q7 39 0 42"),
            jewel(DOT, 0, 45.5, 3, GOLD),
        ],
        head=[faces.face(skin, faces.ROUND, faces.SMALL_NOSE, faces.freckles())],
        faces=person(GREEN, faces.ARCHED, strand, faces.grin(), lashes=True),
        over=[
            *(shape(pair(each), hair, width=1) for each in links),
            shape(pair(put(oval(0, 0, 4.6, 2.4), 33.5, 34.5, turn=-18)), GOLD, width=0.9),
            shape(pair("M0 -26L25 -22Q30 -8 26 10C22 4 23 -6 19 -12Q7 -13 0 -21Z"), hair),
            shape("M-26 -20C-20 -36 -4 -47 12 -49C19 -41 26 -32 28 -18Z", GREEN),
            fill("M11.6 -48C18 -41 25 -32 27 -20L14 -22Q16 -35 11.6 -48Z", PINE, 0.5),
            shape("M-42 -15C-20 -29 8 -28 31 -33L31 -14C10 -22 -16 -21 -42 -15Z", PINE),
            line("M-28 -20C-12 -25.5 10 -25.5 29 -29.5", GOLD, 1.3),
            shape("M16 -23C14 -37 24 -43 35 -39C37 -30 28 -22 16 -23Z", SCARLET),
            line("M16 -23Q24 -33 33 -37", PALE_GOLD, 1),
            jewel(DOT, 17, -23, 2.6, GOLD),
        ],
        arms=Arms(skin.tone, GOLD, GREEN),
    )


def _bard() -> Sitter:
    """A boy with a black fringe, in a big red beret."""
    skin = faces.OLIVE
    return Sitter(
        ground="#b9dcf8",
        halo=HALO,
        tilt=-5,
        behind=[shape(whole("M0 -26L25 -22Q30 -10 26 0L0 6"), BLACK)],
        body=[
            cloth(SHOULDERS, BLUE),
            cloth(whole("M0 30L20 30L20 60L0 60"), GOLD),
            neck(skin, "M0 20L9 20L10 32L0 42"),
            shape(pair("M10 27L0 40Q7 43 11 49Q17 42 24 42Q23 36 28 32Z"), WHITE),
            jewel(DOT, 0, 46, 2.4, SCARLET),
        ],
        head=[faces.face(skin, faces.ROUND, faces.SMALL_NOSE)],
        faces=person(
            DARK_EYES, faces.ARCHED, BLACK, group(faces.grin(), y=-1.5, scale=1.1), brow_y=1.2
        ),
        over=[
            shape(
                "M-24 -22L24 -22L23 -2L19 -14L12 -13L10 -17L7 -13L-6 -13.5L-8 -17"
                "L-11 -13L-19 -14L-23 -2Z",
                BLACK,
            ),
            shape("M-24 -19C-48 -16 -46 -36 -18 -44C6 -50 36 -42 34 -29Q32 -21 24 -19Z", SCARLET),
            line("M-24 -24Q-30 -30 -24 -38M-9 -27Q-11 -36 -5 -43M7 -27Q9 -35 13 -41", WINE, 1.3),
            circlet(-21, 24, NAVY, NAVY, NAVY),
            shape(
                "M20 -22C24 -36 44 -32 49 -12Q44 -12 42 -16L40 -12Q35 -14 34 -19"
                "L31 -16Q24 -18 20 -22Z",
                WHITE,
            ),
            line("M21 -23Q37 -29 46 -16", SKY, 1.2),
            jewel(DOT, 21, -22, 3.2, BLUE),
        ],
        arms=Arms(skin.tone, WHITE, BLUE),
    )


CHILDREN = {"knight": _knight, "princess": _princess, "archer": _archer, "bard": _bard}
