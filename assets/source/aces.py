"""The emblems in the middle of the aces."""

from .geometry import along, oval, pair, put, ring, scallops, stamp, whole
from .motifs import DOT, LEAF_BLADE, LOZENGE, PIPS, SPARKLE
from .palette import CREAM, DEEP_GOLD, GOLD, PALE_GOLD, SCARLET, SUIT_INK
from .svg import both_ends, fill, group, line, shape


def _medallion(suit: str) -> str:
    finial = (
        put(LEAF_BLADE, 0, -92, 3.4)
        + pair(put(LEAF_BLADE, 3, -91, 2.3, 42))
        + pair(put(LEAF_BLADE, 6, -89, 2.6, 84))
        + put(LOZENGE, 0, -135, 6)
    )
    lift = {"C": -5, "D": 0, "H": 6}[suit]
    return "".join(
        [
            shape(scallops(32, 79, 7), "#faefd0", GOLD, 1.6),
            shape(oval(0, 0, 72), CREAM, GOLD, 2.2),
            fill(ring(put(DOT, 0, -78.5, 1.7), 32), DEEP_GOLD),
            both_ends(fill(finial, GOLD)),
            fill(put(PIPS[suit], 0, lift, 1.06), SUIT_INK),
        ]
    )


def _spade() -> str:
    inlay = whole("M0 -75C22 -44 71 -19 71 18C71 37 59 48 44 48C27 48 13 38 0 18")
    scrolls = pair(
        "M0 14C8 -8 32 -16 48 -2C62 11 57 35 41 35C28 35 24 20 33 15C39 12 45 17 42 22"
        "M0 -2C2 -16 8 -34 19 -31C27 -28 24 -18 17 -20"
    )
    foliage = pair(
        put(LEAF_BLADE, 12, 0, 2, 128)
        + put(LEAF_BLADE, 24, -8, 1.7, 112)
        + put(LEAF_BLADE, 27, -11, 1.4, 30)
        + put(LEAF_BLADE, 52, 3, 1.3, 140)
        + put(DOT, 40, 22, 3.4)
        + put(DOT, 17, -21, 2.8)
    )
    laurel = "M9 124C34 124 50 108 53 80"
    sprig = put(LEAF_BLADE, 0, 0, 1.6, 52) + put(LEAF_BLADE, 0, 0, 1.6, 128)
    crown = whole("M0 -30L10 -12L25 -24L20 4L0 4")
    rays = "".join(
        put("M-1.3 -70L0 -112L1.3 -70Z" if step % 2 else "M-1.3 -70L0 -100L1.3 -70Z", turn=step * 8)
        for step in range(3, 13)
    )
    return group(
        fill(pair(put(rays, 0, 8, 0.9)), GOLD),
        line(pair(laurel), DEEP_GOLD, 1.5),
        fill(
            pair(along("M9 124C30 124 43 113 49 97", 4, sprig) + put(LEAF_BLADE, 52, 87, 1.8, 10)),
            GOLD,
        ),
        fill(put(PIPS["S"], 0, 0, 1.76), SUIT_INK),
        line(inlay, GOLD, 1.8),
        line(scrolls, PALE_GOLD, 2.2),
        fill(foliage + put(LEAF_BLADE, 0, -26, 3.2) + put(LOZENGE, 0, 73, 8), GOLD),
        shape(put(LOZENGE, 0, 2, 12), SCARLET, PALE_GOLD, 1.8),
        group(
            shape(crown, GOLD, DEEP_GOLD),
            shape(stamp(DOT, [(0, -32), (-25, -26), (25, -26)], 3.6), PALE_GOLD, DEEP_GOLD),
            line("M-21 -2L21 -2", DEEP_GOLD),
            fill(put(LOZENGE, 0, -11, 5), SCARLET),
            y=-103,
        ),
        fill(put(SPARKLE, 0, 124, 8), DEEP_GOLD),
        scale=0.98,
    )


def emblem(suit: str) -> str:
    return _spade() if suit == "S" else _medallion(suit)
