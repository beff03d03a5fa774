"""Outlines that recur across the deck, each about its own centre."""

from .geometry import polar, polygon, whole

# Pips are about 100 units tall.
PIPS = {
    "C": whole(
        "M0 -50C13 -50 22 -41 22 -29C22 -21 18 -15 12 -9C17 -12 22 -14 28 -14C40 -14 49 -4 49 9"
        "C49 22 40 32 27 32C17 32 9 27 4 18C5 34 10 45 19 50L0 50"
    ),
    "D": whole("M0 -54Q20 -24 44 0Q20 24 0 54"),
    "H": whole("M0 -25C4 -39 13 -46 25 -46C39 -46 48 -35 48 -21C48 5 16 22 0 49"),
    "S": whole(
        "M0 -52C14 -28 46 -13 46 11C46 25 37 33 26 33C17 33 9 29 4 21C5 35 10 45 19 50L0 50"
    ),
}

# These have a radius of about one unit.
DOT = "M0 -1Q.92 -.92 1 0Q.92 .92 0 1Q-.92 .92 -1 0Q-.92 -.92 0 -1Z"
SPARKLE = "M0 -1L.26 -.26L1 0L.26 .26L0 1L-.26 .26L-1 0L-.26 -.26Z"
LOZENGE = polygon(polar(0.7 if angle % 180 else 1, angle) for angle in range(0, 360, 90))

# A leaf grows upwards from the origin, ten units long.
LEAF_BLADE = whole("M0 0C3.4 -2.5 3 -6.5 0 -10")
