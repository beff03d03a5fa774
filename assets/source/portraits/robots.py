"""The computers: three clockwork courtiers, of brass, steel and copper, each before a cog."""

from ..courts.figure import jewel
from ..geometry import along, oval, pair, polar, polygon, put, ring, stamp, whole
from ..motifs import DOT, LOZENGE
from ..palette import (
    BLUE,
    CREAM,
    DEEP_GOLD,
    GOLD,
    LILAC,
    LINE,
    NAVY,
    PALE_GOLD,
    ROSE,
    SCARLET,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    WINE,
)
from ..svg import box, fill, line, shape
from .robot_faces import bell_faces, clock_faces, screen_faces
from .sitter import SHOULDERS, Arms, Sitter, cloth


def _cog(teeth: int, inner: float, outer: float) -> str:
    profile = ((inner, -0.3), (outer, -0.18), (outer, 0.18), (inner, 0.3))
    return polygon(
        polar(radius, (tooth + offset) * 360 / teeth)
        for tooth in range(teeth)
        for radius, offset in profile
    )


_HALO = _cog(14, 43, 50)


def _neck(metal: str) -> str:
    return shape(put(box(18, 16, 1), 0, 28), metal) + line("M-9 28L9 28M-9 31.5L9 31.5", LINE, 1)


def _timekeeper() -> Sitter:
    """A round brass clock in a ruff, with a monocle, and hands for a moustache."""
    bell = put(whole("M0 -11C9 -11 14 -5 14 3L0 3"), 21, -30, turn=36)
    return Sitter(
        ground="#27408b",
        halo=_HALO,
        tilt=-4,
        behind=[
            shape(pair(put(put(box(5, 22, 2), 0, -2.6), 21, -30, turn=36)), SLATE),
            shape(pair(bell), GOLD),
            line(pair(put("M-9 -2Q-7 -7 -1 -8", 21, -30, turn=36)), PALE_GOLD, 1.8),
            shape(put(box(4, 14, 1), 0, -37), SLATE),
            jewel(DOT, 0, -44, 4, SCARLET),
        ],
        body=[
            cloth(SHOULDERS, TEAL),
            shape(
                whole("M0 22L24 20Q36 22 33 29Q38 36 29 39Q29 46 19 44Q16 51 8 47Q4 51 0 50"),
                SCARLET,
            ),
            line(pair("M20 24L33 29M16 27L29 39M11 30L19 44M4 32L8 47"), WINE, 1),
        ],
        head=[
            shape(oval(0, -1, 33), GOLD),
            shape(oval(0, -1, 27.5), CREAM),
            fill(put(ring("M-.9 -26L.9 -26L.9 -22.5L-.9 -22.5Z", 12), 0, -1), DEEP_GOLD),
            line("M-28 -13Q-23 -25 -12 -29", PALE_GOLD, 2),
            fill(pair(oval(14, 13.5, 3.6, 2.6)), ROSE),
            line(oval(10.5, -5, 8.2), DEEP_GOLD, 1.8),
        ],
        faces=clock_faces(),
        over=[jewel(DOT, 0, 6.6, 2.6, GOLD)],
        arms=Arms(WHITE, GOLD, TEAL),
    )


def _footman() -> Sitter:
    """A square steel footman in a bow tie, with a lit face and a winding key on top."""
    ground = "#dcc9a0"
    bow = "M2 -41C6 -52 20 -51 20 -42C20 -33 6 -32 2 -41Z"
    return Sitter(
        ground=ground,
        halo=_HALO,
        tilt=3,
        behind=[
            shape(pair(bow), GOLD),
            shape(pair(oval(12.5, -42, 3.2)), ground, width=1),
            shape(put(box(6, 20, 2.5), 0, -36), GOLD),
            shape(pair(put(box(12, 20, 4), 33, 0)), SCARLET),
            shape(pair(put(box(5, 9, 2), 41, 0)), GOLD),
        ],
        body=[
            cloth(SHOULDERS, BLUE),
            cloth(whole("M0 30L17 29L9 60L0 60"), WHITE),
            _neck(SLATE),
            shape(pair("M0 39L14 33Q16 40 14 46Z"), SCARLET),
            jewel(DOT, 0, 39.5, 2.8, GOLD),
            fill(pair(stamp(DOT, [(25, 37), (22, 45)], 2)), GOLD),
        ],
        head=[
            shape(put(box(64, 54, 10), 0, -1), SLATE),
            fill(put(box(58, 49, 8), -2, -2.6), STEEL),
            shape(put(box(51, 40, 9), 0, -1), NAVY),
            fill("M-23 -4L-23 -12Q-23 -19 -16 -19L-6 -19Z", WHITE, 0.12),
            fill(pair(stamp(DOT, [(27, -22.5), (27, 20.5)], 1.4)), LINE),
            fill(pair(oval(18, 6, 3.6, 2.4)), ROSE),
        ],
        faces=screen_faces(),
        over=[],
        arms=Arms(WHITE, GOLD, BLUE),
    )


def _lamplighter() -> Sitter:
    """A bell of green copper, with springs for ringlets and a lamp for a crown."""
    patina, shade, shine, copper = "#9be0c6", "#4aa58c", "#e2faf0", "#ec9257"
    coils = [
        put(oval(0, 0, 7, 3.2), 31 + step * 2.2, step * 5.4 - 6, turn=-16) for step in range(6)
    ]
    return Sitter(
        ground="#57362c",
        halo=_HALO,
        behind=[
            fill(put(ring("M-1.2 -10.5L0 -14.5L1.2 -10.5Z", 8, 22.5), 0, -40), PALE_GOLD),
            shape(oval(0, -40.5, 8), "#ffe98a"),
            fill(oval(-2.6, -43.6, 2.4), WHITE),
            *(shape(pair(coil), copper, width=1) for coil in reversed(coils)),
        ],
        body=[
            cloth(SHOULDERS, LILAC),
            shape(whole("M0 30L22 30Q18 46 0 47"), CREAM),
            _neck(SLATE),
            shape(put(_cog(8, 5.4, 7.6), 0, 44), GOLD, width=1),
            fill(put(DOT, 0, 44, 2.6), SCARLET),
        ],
        head=[
            shape(whole("M0 -31C16 -31 22 -18 23 -4Q24 10 28 19Q20 28 0 28"), patina),
            fill("M14 -25C22 -16 21 4 27 18.8Q22 25 10 26.6Q22 14 14 -25Z", shade, 0.55),
            line("M-18 -12Q-20 0 -21 6", shine, 2),
            shape(whole("M0 23.5Q18 23.5 27 15.5L29.5 20Q20 29 0 29"), copper, width=1),
            fill(pair(along("M0 26.3Q19 26.3 28 18", 4, put(DOT, scale=1))), WINE),
            shape(pair(oval(16.5, 9.5, 3.4)), ROSE, shade, 1),
            line(pair("M14.5 11L18.5 8"), WINE, 1),
            shape(put(LOZENGE, 0, 5.5, 2.8), GOLD, width=0.8),
        ],
        faces=bell_faces(),
        over=[
            shape(whole("M0 -34C16 -34 26 -24 27 -10Q16 -21 0 -20"), copper),
            fill(pair(along("M0 -24Q14 -24 24 -16", 4, put(DOT, scale=1.2))), WINE),
            shape(put(box(13, 5, 1.5), 0, -33), GOLD, width=1),
            jewel(DOT, -28, -11, 4, SCARLET),
            jewel(DOT, 28, -11, 4, SCARLET),
        ],
        arms=Arms(patina, copper, LILAC),
    )


ROBOTS = {"robot-1": _timekeeper, "robot-2": _footman, "robot-3": _lamplighter}
