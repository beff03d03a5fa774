"""The table's geometry: a window's bounds in, a place for each seat and a pose for each spot out.

The seats' front cards meet in the middle of the felt, with the caption above them or between their
rows. The first seat is below on the left and the second on the right. A third is between them, or
with a fourth at the top right and top left.
"""

from functools import lru_cache
from typing import NamedTuple

from war.core.rules import Rules
from war.ui.geometry import Box, bars, clamp
from war.ui.motion.pose import ASPECT, THICKNESS, Pose
from war.ui.motion.seat_areas import (
    LEFT,
    RIGHT,
    SeatArea,
    Station,
    in_fan,
    in_front,
    in_heap,
    scattered,
)
from war.ui.motion.spots import Spot, Zone

PANEL_NEEDS = 860
"""The width below which the side panel folds away."""

_PANEL = 224
_MARGIN, _GAP = 16, 10
_TALLEST_STACK = ASPECT + 40 * THICKNESS
_OPEN_PITCH, _PAIR_PITCH = 1.06, 1.08
_SIDEWAYS = 0.72
"""A side pile lies on its side, and is as wide as the hand."""
_FINGER = 31
"""The least that can be hit."""
TRAY = 5
"""The border round a seat's open cards."""
_LOW = 360
"""The height of felt below which margins and gaps give way to the cards."""


class Furniture(NamedTuple):
    """What shares the window with the cards."""

    panel: bool = False
    footer: bool = False
    ladder: bool = False
    top_bar: bool = True
    caption: bool = True


class Layout:
    def __init__(self, bounds: Box, rules: Rules, furniture: Furniture) -> None:
        self.bounds = bounds
        self.top, self.felt, self.bottom = bars(bounds)
        if not furniture.footer:
            self.felt = self.felt._replace(h=self.felt.h + self.bottom.h)
        self.arena = self.felt
        if not furniture.top_bar:
            # Most of its room stays clear, for the lock in the corner.
            self.felt, self.arena = bounds, bounds.bottommost(bounds.h - 0.7 * self.top.h)
        self.panel: Box | None = None
        if furniture.panel and bounds.w >= PANEL_NEEDS:
            side, self.arena = self.felt.cut_right(_PANEL + 14)
            self.panel = side.inset(0, 14).leftmost(_PANEL)
        self._side_piles, self._open = rules.pickup.beside, rules.choose
        self._pitch = _PAIR_PITCH * (rules.value.cards - 1)
        low = self.arena.h < _LOW
        self._gap = _GAP / 2 if low else _GAP
        margin = _MARGIN if self.arena.w < 800 else 2 * _MARGIN
        field = self.arena.inset(*((8, 6) if low else (margin, _MARGIN * 0.8))).centred(1180, 1180)
        self.ladder: Box | None = None
        if furniture.ladder:
            self.ladder, field = field.cut_bottom(clamp(field.h * 0.1, 28, 46), self._gap)
        band = clamp(field.h * 0.115, 42 if low else 46, 60)
        if rules.choose > 1 and rules.seats == 2:
            self._seat_two_who_pick(field, band)
        elif rules.choose > 1:
            self._seat_more_who_pick(field, band, rules.seats)
        elif rules.seats == 2:
            self._seat_two(field, band if furniture.caption else 0)
        elif rules.seats == 3:
            self._seat_three(field, band)
        else:
            self._seat_four(field, band)
        self.caption = self.band.centred(clamp(field.w * 0.56, min(420, field.w - 116), 520), band)
        self.stake = self.centre if rules.seats == 2 else (self.band.cx, self.band.cy)
        """Where the cards at stake are counted."""
        # Beside the caption, in the band that no seat has.
        width = band / ASPECT
        self.middle = Pose(self.caption.x - _GAP - width / 2 - 4, self.band.cy + 1, width)

    @property
    def station_row(self) -> Box:
        station = self.areas[0].station.box
        return self.field._replace(y=station.y, h=station.h)

    def _seat_two(self, field: Box, band: float) -> None:
        half = (field.w - 2 * _GAP) / 2
        station = min(clamp(field.h * 0.27, 54, 150), half / 2.4)
        widest = half * (0.33 if self._pitch else 0.5)
        width = min(widest, (field.h - band - station - 4 * self._gap) / ASPECT)
        gap = min((field.h - band - station - width * ASPECT) / 2, 6 * _GAP)
        self.field = field.centred(field.w, band + width * ASPECT + station + 2 * gap)
        self.band, row = self.field.cut_top(band, gap)
        left, right = row.columns(2, 2 * _GAP + width * (0.3 if self._pitch else 0.1))
        self.areas = [
            self._over_station(left, (LEFT, 0), width, station),
            self._over_station(right, (RIGHT, 0), width, station),
        ]
        self.centre = (self.field.cx, self.areas[0].front.y)

    def _seat_three(self, field: Box, band: float) -> None:
        """An arch: the third seat's card is the keystone, with its fan below and theirs above."""
        third, gap = (field.w - 2 * _GAP) / 3, self._gap
        station = clamp(min(field.h * 0.2, third / 2.6), 44, 130)
        height = field.h - band - station - 4 * gap
        width = min(third * 0.8 / (1 + self._pitch), height * 0.72 / ASPECT)
        fan = min(height - width * ASPECT, max(width * 0.8, 50))
        self.field = field.centred(field.w, band + width * ASPECT + fan + station + 4 * gap)
        self.band, rows = self.field.cut_top(band, gap)
        stations, cards = rows.cut_bottom(station, 2 * gap)
        self.centre = (cards.cx, cards.cy)
        self.areas, apart = [], clamp(third - 175, _GAP, 3 * _GAP)
        for column, side in ((0, LEFT), (2, RIGHT), (1, 0)):
            cell, seat = cards.columns(3, _GAP)[column], stations.columns(3, apart)[column]
            beside, line = cell.cut_top(fan, gap) if side else cell.cut_bottom(fan, gap)
            front = Pose(cards.cx + side * width * (1.22 + self._pitch), line.cy, width)
            beside = beside if side else beside.centred(width * (1.4 + self._pitch), fan)
            used = self._station(seat, LEFT).box.w
            at = self._station(seat if side else seat.centred(used, station), side or LEFT)
            way = (side, 1 if side else -1)
            self.areas.append(SeatArea(at, front, beside, side, way, pitch=width * self._pitch))

    def _seat_four(self, field: Box, band: float) -> None:
        half, row = (field.w - 2 * _GAP) / 2, (field.h - band - 2 * self._gap) / 2
        station, width = half / 2.6, half * (0.3 if self._pitch else 0.5)
        tall = row >= width * ASPECT + station + _GAP
        if tall:
            row = min(row, width * ASPECT + station + 4 * _GAP)
        else:
            share = 0.18 if self._pitch else 0.31 if self._side_piles else 0.37
            width = min(half * share, (row - self._gap) / ASPECT)
        self.field = field.centred(field.w, 2 * row + band + 2 * self._gap)
        upper, rest = self.field.cut_top(row, self._gap)
        self.band, lower = rest.cut_top(band, self._gap)
        self.centre = (self.field.cx, self.band.cy)
        cells = {}
        for down, cells_row in ((1, lower), (-1, upper)):
            cells[LEFT, down], cells[RIGHT, down] = cells_row.columns(2, 2 * _GAP)
        self.areas = [
            self._over_station(cells[corner], corner, width, station)
            if tall
            else self._beside_station(cells[corner], corner, width)
            for corner in ((LEFT, 1), (RIGHT, 1), (RIGHT, -1), (LEFT, -1))
        ]

    def _seat_two_who_pick(self, field: Box, band: float) -> None:
        """The open cards have a row of their own, between the front card and the station."""
        half, gap = (field.w - 2 * _GAP) / 2, 1.5 * self._gap
        station = min(clamp(field.h * 0.17, 44, 110), half / 3)
        height = min((field.h - band - station - 3 * gap) / 2, half * 0.42 * ASPECT)
        self.field = field.centred(field.w, band + 2 * height + station + 3 * gap)
        self.band, rows = self.field.cut_top(band, self._gap)
        self.areas = []
        for side, cell in zip((LEFT, RIGHT), rows.columns(2, 2 * _GAP), strict=True):
            place = self._over_station(cell, (side, 0), height / ASPECT, station)
            row = self._open_row(cell.bottommost(station + gap + height).topmost(height))
            self.areas.append(place._replace(open_row=row))
        self.centre = (self.field.cx, self.areas[0].front.y)

    def _seat_more_who_pick(self, field: Box, band: float, seats: int) -> None:
        """Front card and fan are at the middle of the table, open cards and station further out."""
        half = (field.w - 2 * _GAP) / 2
        row = min((field.h - band - 2 * self._gap) / 2, half * 0.66)
        self.field = field.centred(field.w, 2 * row + band + 2 * self._gap)
        upper, rest = self.field.cut_top(row, self._gap)
        self.band, lower = rest.cut_top(band, self._gap)
        self.centre = (self.field.cx, self.band.cy)
        cells = [*lower.columns(2, 2 * _GAP), *reversed(upper.columns(2, 2 * _GAP))]
        ways = [(LEFT, 1), (RIGHT, 1), (RIGHT, -1), (LEFT, -1)]
        self.areas = []
        for cell, (side, down) in zip(cells[:seats], ways, strict=False):
            cut = Box.cut_top if down > 0 else Box.cut_bottom
            width = min(half * (0.23 if self._open <= 3 else 0.17), row * 0.62 / ASPECT)
            inner, outer = _cut_inner(cell, side, width)
            front, fan = cut(inner, width * ASPECT, self._gap / 2)
            cards, station = cut(outer, row - clamp(row * 0.36, 40, outer.w / 2.6))
            pose = Pose(front.cx, front.cy, width)
            open_row = self._open_row(cards.inset(0, self._gap / 2 + 2))
            self.areas.append(
                SeatArea(self._station(station, side), pose, fan, side, (side, down), open_row)
            )
        if seats == 3:
            self.areas[2] = self._at_the_head(upper, self.areas[2])

    def _open_row(self, room: Box) -> Box:
        """The box of a seat's open cards. More than three overlap before they shrink."""
        room = room.inset(TRAY, 0)
        width = min(room.h / ASPECT, room.w / (3 * _OPEN_PITCH - 0.06))
        width = min(width, room.w - _FINGER * (self._open - 1))
        return room.centred(width * (1 + _OPEN_PITCH * (self._open - 1)), width * ASPECT)

    def _over_station(
        self, cell: Box, way: tuple[int, int], width: float, height: float
    ) -> SeatArea:
        """The line of cards has the cell's whole width, and the station a row of its own."""
        side, down = way
        if down < 0:
            line, station = cell.bottommost(width * ASPECT), cell.topmost(height)
        else:
            line, station = cell.topmost(width * ASPECT), cell.bottommost(height)
        front, fan = _cut_inner(line, side, width * (1 + self._pitch))
        pose, pitch = Pose(front.cx, front.cy, width), width * self._pitch
        return SeatArea(self._station(station, side), pose, fan, side, way, pitch=pitch)

    def _beside_station(self, cell: Box, way: tuple[int, int], width: float) -> SeatArea:
        """The front card has the cell's whole height, and fan and station share the rest."""
        side, down = way
        front, rest = _cut_inner(cell, side, width * (1 + self._pitch))
        height = min(max(rest.h * 0.5, 44), rest.w / 2.3)
        station, fan = rest.cut_bottom(height, 6) if down > 0 else rest.cut_top(height, 6)
        pose, pitch = Pose(front.cx, front.cy, width), width * self._pitch
        return SeatArea(self._station(station, side), pose, fan, side, way, pitch=pitch)

    def _at_the_head(self, row: Box, corner: SeatArea) -> SeatArea:
        """The third of three who pick: its front card, between its open cards and its station."""
        assert corner.open_row is not None
        front, fan = (
            corner.front._replace(x=row.cx),
            corner.fan._replace(x=row.cx - corner.fan.w / 2),
        )
        left, right = row.centred(row.w, front.box.h).columns(2, front.width + 4 * _GAP)
        station = self._station(right.centred(right.w, corner.station.box.h), RIGHT)
        return SeatArea(station, front, fan, 0, (0, -1), self._open_row(left))

    def _station(self, room: Box, side: int) -> Station:
        piles = 2 if self._side_piles else 1
        if self._open > 1:
            _switch, room = _cut_inner(room, side, _FINGER - _GAP)
        plate = clamp(
            min(room.h * 0.9, room.w * 0.33), 84 if room.w > 170 + 30 * piles else 66, 130
        )
        # The portrait and the piles shrink together, until the plate has its room.
        height = min(room.h, (room.w - plate - 5 * piles - 4) / (0.84 + piles / _TALLEST_STACK))
        width, face = height / _TALLEST_STACK, height * 0.84
        used = face + plate + piles * (width + 5) + 4
        box = room.leftmost(used) if side == LEFT else room.rightmost(used)

        def inwards(distance: float) -> float:
            return box.x + distance if side == LEFT else box.right - distance

        plate_height = min(clamp(face * 0.7, 52, 76), room.h)
        y = box.cy + (height - width * ASPECT) / 2
        pile = Pose(inwards(face + plate + 9 + width / 2), y, width)
        side_pile = Pose(pile.x - side * (width + 7), y + width * 0.2, width * _SIDEWAYS, 90)
        return Station(
            box,
            side,
            portrait=Box.around(inwards(face / 2), box.cy, face, face),
            plate=Box.around(inwards(face + plate / 2), box.cy, plate, plate_height),
            pile=pile,
            side_pile=side_pile,
            switch=Box.around(inwards(used + _FINGER / 2 + 4), box.cy, _FINGER, _FINGER),
        )

    def pose(self, spot: Spot) -> Pose:
        place = self.areas[spot.seat]
        turn = 1 if spot.face_up else 0
        match spot.zone:
            case Zone.PILE:
                return place.station.pile.raised(spot.slot)
            case Zone.SIDE_PILE:
                return place.station.side_pile.raised(spot.slot)
            case Zone.MIDDLE:
                return self.middle.raised(spot.slot)
            case Zone.DECK:
                return Pose(*self.centre, place.station.pile.width).raised(spot.slot)
            case Zone.OPEN:
                assert place.open_row is not None
                row, width = place.open_row, place.open_row.h / ASPECT
                x = row.x + width / 2 + (row.w - width) * spot.slot / (self._open - 1)
                return Pose(x, row.cy, width, turn=turn)
            case Zone.SCATTER:
                return scattered(place, spot)
            case Zone.HEAP:
                return in_heap(place, spot)
            case Zone.FAN:
                return in_fan(place, spot)._replace(turn=turn)
            case Zone.FRONT:
                return in_front(place, spot)._replace(turn=turn)


def _cut_inner(box: Box, side: int, width: float) -> tuple[Box, Box]:
    """The piece nearest the middle of the table, then the rest."""
    return box.cut_right(width, 1.4 * _GAP) if side == LEFT else box.cut_left(width, 1.4 * _GAP)


@lru_cache(maxsize=4)
def layout_for(bounds: Box, rules: Rules, furniture: Furniture) -> Layout:
    return Layout(bounds, rules, furniture)
