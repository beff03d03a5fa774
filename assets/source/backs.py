"""Four card backs, each the same when turned half way round."""

from .geometry import along, oval, pair, polygon, put, ring, scallops, scatter, stamp, star, whole
from .motifs import DOT, LEAF_BLADE, LOZENGE, PIPS, SPARKLE
from .palette import BLACK, CREAM, DEEP_GOLD, GOLD, LEAF, NAVY, PALE_GOLD, PINE, SKY, WINE
from .svg import border, both_ends, box, card, fill, group, line, shape

_YELLOW = "#ffd61f"


def _field(colour: str) -> str:
    return fill(box(226, 326, 8), colour) + border(214, 314, 4, GOLD, 2)


def _corners(outline: str) -> str:
    """An ornament drawn for the top left corner of the frame, in all four corners."""
    return ring(pair(put(outline, -107, -157)), 2)


def _navy() -> str:
    """A compass rose under the moon and stars."""
    rays = "".join(
        put(f"M-1.6 -72L0 {-reach}L1.6 -72Z", turn=angle)
        for angle, reach in [
            (20, 104),
            (28, 128),
            (36, 112),
            (44, 132),
            (52, 104),
            (60, 112),
            (68, 92),
            (76, 100),
            (84, 88),
        ]
    )
    moon = "M-21 -130C-22 -96 22 -96 21 -130C15 -111 -15 -111 -21 -130Z"
    stars = [
        (40, -137, 7),
        (57, -119, 3.5),
        (90, -108, 5),
        (29, -116, 3),
        (21, -146, 3),
        (97, -75, 3),
    ]
    fan = "".join(put("M-1.6 -24L0 -39L1.6 -24Z", turn=angle) for angle in range(99, 180, 18))
    return "".join(
        [
            _field("#22417a"),
            fill(oval(0, 0, 101, 150), "#2a5196"),
            fill(ring(pair(rays), 2), GOLD),
            fill(_corners("M3 0L21 0C21 12 12 21 0 21L0 3Z" + fan), GOLD),
            fill(ring(moon + put(LOZENGE, 0, -88, 9), 2), PALE_GOLD),
            fill(ring(put(SPARKLE, 0, -133, 13), 2), CREAM),
            fill(ring(pair("".join(put(SPARKLE, *place) for place in stars)), 2), CREAM),
            shape(oval(0, 0, 70), NAVY, GOLD, 3),
            fill(ring(put(DOT, 0, -62, 1.9), 32), PALE_GOLD),
            line(oval(0, 0, 54), GOLD, 1.4),
            fill(star(16, 47, 27), "#3a6ab5"),
            fill(ring("M0 0L0 -52L11 -18Z", 4, 45), SKY),
            fill(ring("M0 0L0 -52L-11 -18Z", 4, 45), CREAM),
            fill(ring("M0 0L0 -78L14 -14Z", 4), DEEP_GOLD),
            fill(ring("M0 0L0 -78L-14 -14Z", 4), PALE_GOLD),
            shape(oval(0, 0, 10), NAVY, PALE_GOLD, 2.2),
            fill(put(SPARKLE, scale=7), CREAM),
        ]
    )


def _crimson() -> str:
    """A rose window of hearts on a diapered ground."""
    cartouche = whole(
        "M0 -136C10 -112 44 -112 46 -82C76 -76 72 -30 96 0C72 30 76 76 46 82C44 112 10 112 0 136"
    )
    petal = whole("M0 -22C16 -34 17 -52 0 -68")
    curls = pair("M2 -76C6 -96 26 -100 25 -85C20 -91 11 -86 2 -76Z")
    return "".join(
        [
            _field("#b82335"),
            fill(stamp(LOZENGE, _tiles(), 13), "#d24650"),
            fill(stamp(LOZENGE, _tiles(), 3.6), PALE_GOLD),
            shape(cartouche, WINE, CREAM, 5),
            line(put(cartouche, scale=0.915), GOLD, 1.5),
            fill(ring(curls, 2), GOLD),
            shape(ring(put(LEAF_BLADE, 0, -76, 3.8), 2), GOLD, WINE),
            fill(ring(put(LEAF_BLADE, 0, -38, 2.7), 8, 22.5), GOLD),
            shape(ring(petal, 8), CREAM, WINE, 1.6),
            fill(ring(put(PIPS["H"], 0, -45, 0.16), 8), "#b82335"),
            shape(scallops(12, 21, 8), GOLD, WINE, 1.8),
            fill(oval(0, 0, 16), WINE),
            fill(star(8, 13, 6), CREAM),
        ]
    )


def _tiles() -> list[tuple[float, float]]:
    return [(x * 0.7, y) for x, y in scatter(box(300, 310, 0), 30, 9)]


def _forest() -> str:
    """Climbing vines round a flower."""
    stems = "M0 -60C0 -100 22 -140 60 -139C92 -137 95 -92 66 -88M.6 -70C30 -56 84 -82 87 -18"
    leafy_part = "M6 -94C15 -120 33 -140 60 -139C92 -137 95 -92 66 -88"
    sprig = put(LEAF_BLADE, 0, 0, 1.75, 48) + put(LEAF_BLADE, 0, 0, 1.75, 132)
    blooms = [(58, -108), (-58, -108), (58, 108), (-58, 108)]
    return "".join(
        [
            _field("#1d7048"),
            fill(ring(pair(along(leafy_part, 8, sprig)), 2), "#a9d68b"),
            fill(ring(pair(along("M30 -65C56 -66 85 -66 87 -18", 5, sprig)), 2), GOLD),
            line(ring(pair(stems), 2), PALE_GOLD, 1.8),
            fill(stamp(scallops(6, 8, 10), blooms), CREAM),
            fill(stamp(DOT, blooms, 5), DEEP_GOLD),
            both_ends(fill(put(PIPS["C"], 0, -137, 0.22), GOLD)),
            fill(_corners(put(DOT, 10, 10, 3.4)) + pair(put(LOZENGE, 87, 0, 6)), CREAM),
            shape(scallops(20, 54, 8), CREAM, PINE, 2),
            shape(oval(0, 0, 48), PINE, GOLD, 3),
            group(
                fill(ring(put(LEAF_BLADE, 0, -14, 2.9), 8, 22.5), LEAF),
                shape(ring(whole("M0 -4C15 -18 10 -32 0 -40"), 8), CREAM, PINE, 1.3),
                fill(ring(put(LEAF_BLADE, 0, -10, 1.8), 8), GOLD),
                shape(oval(0, 0, 9), GOLD, PINE, 1.6),
            ),
        ]
    )


def _contrast() -> str:
    """Black zigzags on yellow, with no white and no shape that a face has."""
    zigzag = [(-105 + 42 * step, 14 if step % 2 else -14) for step in range(6)]
    band = polygon([*((x, y - 13) for x, y in zigzag), *((x, y + 13) for x, y in zigzag[::-1])])
    bands = stamp(band, [(0, 56 * row) for row in range(-2, 3)])
    return fill(bands, BLACK) + border(210, 310, 6, BLACK, 8)


def files() -> dict[str, str]:
    designs = {"navy": _navy(), "crimson": _crimson(), "forest": _forest()}
    backs = {f"backs/{name}.svg": card(design) for name, design in designs.items()}
    return backs | {"backs/contrast.svg": card(_contrast(), paper=_YELLOW, edge=BLACK)}
