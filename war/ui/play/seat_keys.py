"""Each person's own key."""

from war.core.seating import Seating

# For each number of seats, the keys of a US keyboard that lie as the seats do.
_PLACES = {2: "al", 3: "aly", 4: "z/oq"}


def seat_keys(seating: Seating) -> dict[str, int]:
    """The people's seats, by the places of their keys. A lone person has Enter, and needs none."""
    places = _PLACES[len(seating.players)]
    return {places[seat]: seat for seat in seating.people} if seating.you is None else {}
