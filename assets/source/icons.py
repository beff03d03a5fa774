"""Interface icons on a 24-unit grid, in one colour and one stroke weight."""

from .geometry import oval, polar, polygon, put, ring, star
from .motifs import LOZENGE, PIPS
from .palette import INK, SUIT_INK, WHITE
from .svg import box, document, group, line, pierced


def _pen(outline: str, width: float = 2.6) -> str:
    return line(outline, SUIT_INK, width, soft=True)


def _solid(outline: str, rounding: float = 2) -> str:
    return pierced(outline, SUIT_INK) + _pen(outline, rounding)


def _dots(radius: float, *centres: tuple[float, float]) -> str:
    return "".join(oval(x, y, radius) for x, y in centres)


def _ink(outline: str) -> str:
    return pierced(outline, SUIT_INK)


def _slab(x: float, y: float, width: float, height: float, radius: float) -> str:
    return put(box(width, height, radius), x, y)


_SPEAKER = _solid("M3 9.5H6.5L11.5 5V19L6.5 14.5H3Z")
_COG = polygon(
    polar(radius, tooth * 45 + offset)
    for tooth in range(8)
    for radius, offset in ((7.3, -14), (10, -8), (10, 8), (7.3, 14))
)
_BUBBLE = (
    "M6.5 2.5H17.5Q22.5 2.5 22.5 7.5V12.5Q22.5 17.5 17.5 17.5H11.5L6.2 22.2Q5 23 5 21.6V17.3"
    "Q1.5 16.6 1.5 12.5V7.5Q1.5 2.5 6.5 2.5Z"
)

_ICONS = {
    "play": _solid("M7.5 4.5L19.5 12L7.5 19.5Z", 2.6),
    "pause": _ink(_slab(7.5, 12, 5.4, 17, 1.8) + _slab(16.5, 12, 5.4, 17, 1.8)),
    "skip": _solid("M5 5.5L14.5 12L5 18.5Z") + _pen("M19 5.5V18.5", 3),
    "left": _pen("M15 5L8 12L15 19", 3.2),
    "right": _pen("M9 5L16 12L9 19", 3.2),
    "up": _pen("M5 15L12 8L19 15", 3.2),
    "down": _pen("M5 9L12 16L19 9", 3.2),
    "back": _pen("M11 5L4 12L11 19M4.5 12H20", 3),
    "menu": _pen("M4 6H20M4 12H20M4 18H20", 3),
    "close": _pen("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5", 3.2),
    "check": _pen("M4 13L9.5 18.5L20 6.5", 3.2),
    "warning": _ink(
        "M10 3.3Q12 .5 14 3.3L22.8 18.5Q24 21.5 20.8 21.5H3.2Q0 21.5 1.2 18.5Z"
        + _slab(12, 11, 2.8, 7.4, 1.4)
        + oval(12, 17.6, 1.6)
    ),
    "book": _solid(
        "M2.5 5Q7 3.8 10.2 6.2V19.5Q7 17.5 2.5 18.5ZM21.5 5Q17 3.8 13.8 6.2V19.5"
        "Q17 17.5 21.5 18.5Z",
        1.8,
    ),
    "puzzle": _solid(
        "M3 8H7.6C5.2 1 14.8 1 12.4 8H17V12.1C23.6 9.8 23.6 19.2 17 16.9V21H12.4"
        "C14.8 14.2 5.2 14.2 7.6 21H3Z",
        1.4,
    ),
    "chart": _ink(
        _slab(5, 16.5, 5, 9, 1.6) + _slab(12, 12, 5, 18, 1.6) + _slab(19, 14.5, 5, 13, 1.6)
    ),
    "dice": _ink(
        _slab(12, 12, 19, 19, 4.5)
        + _dots(1.8, (7.6, 7.6), (16.4, 7.6), (12, 12), (7.6, 16.4), (16.4, 16.4))
    ),
    "history": _pen(oval(12, 12, 9) + "M12 7V12.3L15.5 14.5"),
    "gear": _ink(put(_COG, 12, 12) + oval(12, 12, 3.5)) + _pen(put(_COG, 12, 12), 1.4),
    "sound": _SPEAKER + _pen("M15.7 9Q17.7 12 15.7 15M18.8 5.8Q23.8 12 18.8 18.2", 2.2),
    "muted": _SPEAKER + _pen("M16 9.2L21.6 14.8M21.6 9.2L16 14.8", 2.3),
    "crown": _solid("M3 7.5L8 11.5L12 4.5L16 11.5L21 7.5L19 16H5Z") + _pen("M5.2 20H18.8", 2.3),
    "trophy": _solid("M7.5 3.5H16.5V9.5C16.5 15.5 7.5 15.5 7.5 9.5ZM8 20.7V19.7H16V20.7Z")
    + _pen("M7 5.5H3Q2.5 11 8 11.7M17 5.5H21Q21.5 11 16 11.7", 2)
    + _pen("M12 14V19", 3),
    "star": _solid(put(star(5, 9.8, 4.7), 12, 12.8)),
    "swords": "".join(
        group(
            _solid("M0 -13L1.3 -10.5V4.5H-1.3V-10.5Z", 1.2),
            _pen("M-3.4 6H3.4M0 6V11", 2.3),
            x=12,
            y=12,
            turn=turn,
        )
        for turn in (-45, 45)
    ),
    "shuffle": _pen(
        "M3 17H5C11 17 11 7 17 7H20.5M3 7H5Q7 7 8.3 8.4M14 15.8Q15.2 17 17 17H20.5M18 3.8L21.2 7"
        "L18 10.2M18 13.8L21.2 17L18 20.2",
        2.4,
    ),
    "cards": _ink(put(box(12.5, 17.5, 2.4) + put(LOZENGE, scale=4.4), 15, 12.3, turn=10))
    + _solid("M7.7 5.2L3 6.3Q2 6.6 2.2 7.7L5 19L5.4 18.9Z", 1.4),
    "replay": _pen("M19.6 15A8.1 8.1 0 1 1 18 6.7") + _solid("M20.5 3.8V9.5H14.8Z", 1.8),
    "rewind": _solid("M10.7 6.5L2.7 12L10.7 17.5ZM21 6.5L13 12L21 17.5Z"),
    "trash": _pen("M4 6H20M9.5 5.5V3H14.5V5.5", 2.3)
    + _ink(
        "M5.2 8.8H18.8L17.9 20Q17.7 22 15.7 22H8.3Q6.3 22 6.1 20Z"
        + _slab(9.9, 15.2, 1.9, 8, 0.9)
        + _slab(14.1, 15.2, 1.9, 8, 0.9)
    ),
    "flag": _pen("M5 3.5V21")
    + _solid("M5.5 4.5C11 1.5 14 7.5 20 4.5V13.5C14 16.5 11 10.5 5.5 13.5Z"),
    "exit": _pen("M10.5 4H6Q4 4 4 6V18Q4 20 6 20H10.5M10 12H20.5M16.3 7.5L20.8 12L16.3 16.5"),
    "more": _ink(_dots(2.4, (4, 12), (12, 12), (20, 12))),
    "home": _pen("M2.5 11.5L12 3L21.5 11.5", 2.4)
    + _ink("M5 13L12 6.8L19 13V21.5H5Z" + put(PIPS["H"], 12, 15.4, 0.075)),
    "door": _ink("M4.5 21V10C4.5 -.5 19.5 -.5 19.5 10V21Z" + oval(15.4, 13.4, 1.4))
    + _pen("M2.5 21H21.5", 2.2),
    "plus": _pen("M12 4.5V19.5M4.5 12H19.5", 3.2),
    "minus": _pen("M4.5 12H19.5", 3.2),
    "equal": _pen("M5 8.3H19M5 15.7H19", 3.2),
    "paste": _pen(_slab(12, 13, 15, 17, 2.4) + "M8.8 12H15.2M8.8 16.5H13", 2.3)
    + _ink(_slab(12, 4.6, 8.6, 5.6, 1.8)),
    "people": _ink(oval(8.3, 7.6, 4.2) + oval(17.8, 9.2, 3.4))
    + _solid("M2 20C2 12.9 14.6 12.9 14.6 20Z")
    + _solid("M16.6 15.4C19.6 14.8 22.2 16.8 22.2 20H18.2Q18.2 17.4 16.6 15.4Z", 1.8),
    "pad": _ink(
        "M7 5H17C20 5 21.6 7 22.4 10.5L23.3 15.5C23.9 19.4 20.2 21 18.2 18.2L16.6 16H7.4L5.8 18.2"
        "C3.8 21 .1 19.4 .7 15.5L1.6 10.5C2.4 7 4 5 7 5Z"
        "M6.2 7.6V9.5H4.3V11.5H6.2V13.4H8.2V11.5H10.1V9.5H8.2V7.6Z"
        + _dots(1.4, (18.1, 9), (15.3, 12))
    ),
    "add-person": _ink(oval(8.6, 7.4, 4.2))
    + _solid("M2 20.5C2 13 15.2 13 15.2 20.5Z")
    + _pen("M19 7.8V14.2M15.8 11H22.2", 2.4),
    # An hourglass, as "history" is already a clock face.
    "clock": _pen("M5 3H19M5 21H19", 2.4)
    + _pen("M7 3.5C7 10 11 10 11 12S7 14 7 20.5M17 3.5C17 10 13 10 13 12S17 14 17 20.5", 2)
    + _ink("M8 7.6H16L12 13Z")
    + _ink("M7 21L12 15.6L17 21Z"),
    "pencil": group(
        _solid(
            "M-2.3 -5.2H2.3V4.4H-2.3ZM-2.3 -8.6V-10Q-2.3 -11.4 -1 -11.4H1Q2.3 -11.4 2.3 -10V-8.6Z",
            1.6,
        ),
        _pen("M-2.3 5L0 11.4L2.3 5", 1.6),
        _ink("M-1.4 8.4L0 12L1.4 8.4Z"),
        x=12,
        y=12,
        turn=45,
    ),
    "save": _solid("M6 4.5Q6 3 7.5 3H16.5Q18 3 18 4.5V21L12 15.8L6 21Z"),
    "speech": _ink(
        _BUBBLE
        + _dots(1.55, (8.6, 7.2), (15.4, 7.2))
        + "M7.8 10.6H16.2C15.8 16.2 8.2 16.2 7.8 10.6Z"
    ),
    "globe": _pen(oval(12, 12, 9.5), 2.2)
    + _pen("M12 2.5C6.4 7 6.4 17 12 21.5C17.6 17 17.6 7 12 2.5M3.4 8.8H20.6M3.4 15.2H20.6", 1.7),
    "lock": _pen("M7.6 10.5V7.4C7.6 1.5 16.4 1.5 16.4 7.4V10.5")
    + _ink(
        _slab(12, 16, 17, 12.4, 3) + "M10.9 16.2A2.2 2.2 0 1 1 13.1 16.2V18.6Q12 20.2 10.9 18.6Z"
    ),
    "ladder": _solid("M2.8 20.5V15.8H9V9.8H15.2V3.8H21.2V20.5Z"),
    "picture": _pen(_slab(12, 12, 19.4, 16.4, 2.6), 2.2)
    + _ink("M2.6 18L9 10.4L13.6 15.6L16.4 13L21.4 18L20.4 20H3.6Z" + oval(16.4, 8.6, 1.9)),
    "table": _pen(_slab(12, 12, 19.4, 16.4, 2.6), 2.2)
    + _pen("M3 14.6H21M8.9 9V20M15.1 9V20", 1.7)
    + _ink("M3 4.4H21V9.4H3Z"),
    "question": _pen("M7 7.8C7.2 1.8 17 1.8 17 7.6C17 11.4 12 11.2 12 15", 3.2)
    + _ink(oval(12, 20.4, 2.1)),
    "scales": _pen("M12 3V20.5M7.6 20.8H16.4M5 7.6L19 4.4", 2.2)
    + _pen("M1.6 15.4L5 7.6L8.4 15.4M15.6 12.2L19 4.4L22.4 12.2", 1.3)
    + _solid("M1.4 15.4H8.6C8 19 2 19 1.4 15.4ZM15.4 12.2H22.6C22 15.8 16 15.8 15.4 12.2Z", 1.3),
    # The seats' emblems.
    "sun": _ink(oval(12, 12, 5.4)) + _pen(put(ring("M0 -8.3L0 -10.4", 8), 12, 12), 2.5),
    "moon": _solid("M9.6 3A9.3 9.3 0 1 0 21 14.6A8.4 8.4 0 0 1 9.6 3Z", 1.6),
    "leaf": _ink("M21 2.5C23.5 14 17 22.5 8 19Q10 14 15.4 9.2Q9 12 5.4 17.2C-.5 7 12 5.5 21 2.5Z")
    + _pen("M3.4 21.4Q4.6 18.6 6.4 16.6", 2.2),
    "bolt": _solid("M14.5 2L5 13.5H11L9.5 22L19 10.2H13Z", 1.8),
}


def _hand() -> str:
    """A pointing glove, with the tip of its finger at (9, 1)."""
    glove = (
        "M7 3.5C7 .8 11 .8 11 3.5V8.8C11.4 7.1 14.2 7.3 14.3 9.5C15 8 17.4 8.5 17.4 10.6"
        "C18.4 9.4 20.4 10.1 20.4 12V14.5C20.4 17.3 19.4 18.5 18.3 20H9C7 18.4 5 15.8 3 13.2"
        "C1.5 11 4 9.4 5.5 11.2L7 13Z"
    )
    cuff = _slab(13.6, 21.3, 11.2, 3.4, 1.3)
    return "".join(
        [
            pierced(glove, WHITE),
            line(glove, INK, 1, soft=True),
            line("M11 8.8V11.5M14.3 9.5V11.9M17.4 10.6V12.5M7 13V14.2", INK, 0.8, soft=True),
            pierced(cuff, WHITE),
            line(cuff, INK, 1),
        ]
    )


def files() -> dict[str, str]:
    drawings = _ICONS | {"hand": _hand()}
    return {f"icons/{name}.svg": document(24, 24, art) for name, art in drawings.items()}
