"""One seat's part of the table, and how cards lie in it."""

import math
from functools import lru_cache
from typing import NamedTuple

from war.ui.geometry import Box
from war.ui.motion.easing import mix
from war.ui.motion.pose import ASPECT, Pose
from war.ui.motion.spots import Spot, Stance

LEFT, RIGHT = -1, 1
SPIN_STEP = 20
"""Dealt cards lie at multiples of this many degrees."""

# In card widths: as much of a card as shows its index, and the most that a fan spreads.
_INDEX, _WIDEST_GAP = 0.25, 0.4
_ROW_GAP, _MOST_ROWS = 0.52, 4
_SMALLEST_CARD = 44
# Inwards and down, in card widths, and degrees. Further cards lie exactly on these.
_HEAP = (
    (0.04, 0.0, -8),
    (0.2, -0.07, 16),
    (-0.08, 0.07, 8),
    (0.3, 0.09, -24),
    (-0.12, -0.08, -16),
    (0.1, 0.03, 24),
)
_HEAPED = 0.8
_LEAN, _REEL = 6, 6
"""Degrees: of a tied card towards the others, and at least of a beaten one away."""


class Station(NamedTuple):
    """Where a player sits: from the table's edge inwards, portrait, name and count, and piles."""

    box: Box
    side: int
    portrait: Box
    plate: Box
    pile: Pose
    side_pile: Pose
    switch: Box
    """Of the helping hand. There is room for it only where cards are picked."""


class SeatArea(NamedTuple):
    station: Station
    front: Pose
    fan: Box
    fan_side: int
    """Which side of the middle the fan is on, or 0."""
    outwards: tuple[int, int]
    """The way from the middle of the table to the front card, across and down."""
    open_row: Box | None = None
    """Just large enough for the open cards."""
    pitch: float = 0
    """Between the two cards of a pair, which lie on either side of `front`."""

    @property
    def showing(self) -> Box:
        """The box round the front card, or the pair."""
        return self.front.box.inset(-self.pitch / 2, 0)


def in_front(place: SeatArea, spot: Spot) -> Pose:
    front = place.front._replace(x=place.front.x + place.pitch * (spot.slot - 0.5))
    across, down = place.outwards
    # A pair has less room to turn in, and so has a card between two rows.
    room = 0.5 if place.pitch else 0.75 if down else 1
    out, angle = 0.0, float(spot.tilt)
    match spot.stance:
        case Stance.FORWARD:
            out = -0.03
        case Stance.BACK:
            out, angle = 0.11 * room**2, -(across or 1) * (_REEL + abs(spot.tilt))
        case Stance.TIED:
            angle = across * _LEAN or spot.tilt
    return front._replace(
        x=front.x + across * out * front.width,
        # Side by side, the winner also stands a little higher.
        y=front.y + (down * 0.6 or 0.5) * out * front.width,
        angle=angle * room,
        dim=float(spot.stance is Stance.BACK),
    )


def in_heap(place: SeatArea, spot: Spot) -> Pose:
    """The pose of a face-down card in a war. Two seats' heaps run together into one."""
    front, (across, down) = place.front, place.outwards
    inwards, lower, angle = _HEAP[spot.slot % len(_HEAP)]
    room = 0.5 if down or place.open_row else 1
    inwards = (inwards + (0 if down else 0.12)) * room * front.width + place.pitch * 0.3
    side = across or 1
    return Pose(
        front.x - side * inwards,
        front.y + side * lower * room * front.width,
        front.width * _HEAPED,
        side * angle * room,
    )


def scattered(place: SeatArea, spot: Spot) -> Pose:
    front, pile = place.front, place.station.pile
    turn = spot.slot + spot.seat * 4
    across, down = turn * 0.618 % 1 - 0.5, turn * 0.755 % 1 - 0.5
    return Pose(
        mix(front.x, pile.x, 0.3) + across * front.width * 1.1,
        mix(front.y, pile.y, 0.3) + down * front.width * 0.9,
        pile.width,
        (turn * 4 % 7 - 3) * SPIN_STEP,
    )


def in_fan(place: SeatArea, spot: Spot) -> Pose:
    room = place.fan
    width, rows = _fan_shape(room.w, room.h, spot.slots, place.front.width * 0.74)
    columns = math.ceil(spot.slots / rows)
    row, column = divmod(spot.slot, columns)
    gap = min(_WIDEST_GAP * width, (room.w - width) / max(columns - 1, 1))
    left = room.x + (room.w - width - gap * (columns - 1)) * (1 - place.fan_side) / 2
    return Pose(
        left + width / 2 + gap * column, room.cy + (row - (rows - 1) / 2) * width * _ROW_GAP, width
    )


@lru_cache(maxsize=32)
def _fan_shape(across: float, down: float, slots: int, largest: float) -> tuple[float, int]:
    """The widest cards that all show their indices, and in how many rows.

    They shrink no further than can be read, though. A very long war closes up instead.
    """

    def widest(rows: int) -> float:
        gaps = math.ceil(slots / rows) - 1
        return min(largest, across / (1 + _INDEX * gaps), down / (ASPECT + _ROW_GAP * (rows - 1)))

    # A single war is always one row.
    rows = max(range(1, min(math.ceil(slots / 5), _MOST_ROWS) + 1), key=widest)
    least = min(_SMALLEST_CARD, down / (ASPECT + _ROW_GAP * (rows - 1)))
    return max(widest(rows), least), rows
