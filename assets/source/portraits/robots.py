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
from .sitter import SHOULDERS, Face, Sitter, cloth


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


def _beads(x: float, y: float, iris: str) -> str:
    """Glass eyes, dark all over: a ring of white would stare."""
    centres = [(-x, y), (x, y)]
    return (
        fill(stamp(oval(0, 0, 4.6, 5.6), centres), LINE)
        + fill(stamp(oval(0, 0.3, 3.6, 4.4), centres), iris)
        + fill(stamp(oval(0, 0, 2.6, 3.3), centres), LINE)
        + fill(stamp(put(DOT, -1.4, -2, 1.6), centres), WHITE)
    )


def _timekeeper() -> Sitter:
    """A round brass clock in a ruff, with a monocle, and hands for a moustache."""
    bell = put(whole("M0 -11C9 -11 14 -5 14 3L0 3"), 21, -30, turn=36)
    hand = "M0 6.4Q7 9 12 6.6Q12 3.4 15 4Q18 4.6 22 2.6Q20 10 15 10.4Q7 13 0 9Z"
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
        face=Face(
            eyes=_beads(10.5, -5, BLUE),
            brows=line(pair("M6.5 -16.5Q10.5 -18.6 14.5 -16"), LINE, 1.6, soft=True),
            mouth=line("M-7 14.5Q0 21.5 7 14.5", LINE, 2.2, soft=True),
        ),
        over=[fill(pair(put(hand, 0, -1)), NAVY), jewel(DOT, 0, 6.6, 2.6, GOLD)],
    )


def _footman() -> Sitter:
    """A square steel footman in a bow tie, with a lit face and a winding key on top."""
    ground, glow = "#dcc9a0", "#8ff0e6"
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
        face=Face(
            eyes=fill(pair(put(box(8.6, 12, 4.2), 11, -4)), glow)
            + fill(stamp(DOT, [(-12.2, -6.6), (9.8, -6.6)], 1.8), WHITE),
            brows=line(pair("M7.5 -14Q11 -15.8 15 -13.6"), glow, 1.6, soft=True),
            mouth=line("M-9 8Q0 17 9 8", glow, 3, soft=True),
        ),
        over=[],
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
        face=Face(
            eyes=_beads(10, -2, TEAL) + line(pair("M13 -5.6L16.6 -8M14.2 -3L18 -4"), LINE, 1.3),
            brows=line(pair("M6 -12.4Q10 -14.6 14 -12.4"), LINE, 1.5, soft=True),
            mouth=fill(whole("M0 12.6Q4 12.6 7.6 11.4C7 17.6 3 19.4 0 19.4"), WINE)
            + fill(oval(0, 17.2, 3.4, 1.6), ROSE),
        ),
        over=[
            shape(whole("M0 -34C16 -34 26 -24 27 -10Q16 -21 0 -20"), copper),
            fill(pair(along("M0 -24Q14 -24 24 -16", 4, put(DOT, scale=1.2))), WINE),
            shape(put(box(13, 5, 1.5), 0, -33), GOLD, width=1),
            jewel(DOT, -28, -11, 4, SCARLET),
            jewel(DOT, 28, -11, 4, SCARLET),
        ],
    )


ROBOTS = {"robot-1": _timekeeper, "robot-2": _footman, "robot-3": _lamplighter}
