"""Where the things to count lie on a number card. The deck in assets/ is drawn from this."""

THING_SIZE = 0.18
"""The diameter of the circle that holds one thing, in card widths."""

_IN_A_ROW = 5
_ACROSS, _DOWN = 0.184, 0.208
_FIRST_ROW = 0.328


def thing_place(index: int) -> tuple[float, float]:
    """The centre of a thing, 0 to 9, right of and below the card's centre, in card widths."""
    row, column = divmod(index, _IN_A_ROW)
    return (column - _IN_A_ROW // 2) * _ACROSS, _FIRST_ROW + row * _DOWN
