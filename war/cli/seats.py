"""What the terminal calls the seats."""

from war.core.seating import Seating, seated

_NAMES = ("", "Computer", "Third", "Fourth")
_SUBJECTS = ("", "The computer", "The third seat", "The fourth seat")


def terminal_seating(seats: int, in_prose: bool = False) -> Seating:
    """You, and the others by their places. With `in_prose`, as they would begin a sentence."""
    names = _SUBJECTS if in_prose else _NAMES
    players = seated(seats).players
    return Seating(tuple(each._replace(name=names[seat]) for seat, each in enumerate(players)))
