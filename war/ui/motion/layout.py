"""The table's geometry: a window's bounds in, a pose for each spot out."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from war.core.state import Seat
from war.ui.motion.geometry import Box, clamp
from war.ui.motion.spots import Spot, Zone

ASPECT = 1.4
THICKNESS = 0.0038
"""Of one card in a stack, in card widths."""
TOP_BAR, BOTTOM_BAR = 48, 56
PANEL_NEEDS = 860
"""The width below which the side panel folds away."""

_PANEL = 224
_MARGIN = 14
_PLATE = 56
_FULL_STACK = 52 * THICKNESS
# Degrees each way, in turn: a hand does not lay cards square.
_TILT = 1.5


class Pose(NamedTuple):
    """How a card is drawn. `x` and `y` are its centre."""

    x: float
    y: float
    width: float
    angle: float = 0
    turn: float = 0
    """From 0, face down, through 0.5, edge on, to 1, face up."""
    lift: float = 0
    """From 0, on the felt, to 1."""

    @property
    def box(self) -> Box:
        return Box.around(self.x, self.y, self.width, self.width * ASPECT)

    def raised(self, cards: int) -> "Pose":
        """On top of a stack of `cards` that stands here."""
        return self._replace(y=self.y - cards * THICKNESS * self.width)


class Bars(NamedTuple):
    top: Box
    felt: Box
    bottom: Box


def bars(bounds: Box) -> Bars:
    top, rest = bounds.cut_top(TOP_BAR)
    bottom, felt = rest.cut_bottom(BOTTOM_BAR)
    return Bars(top, felt, bottom)


def showcase(bounds: Box) -> Pose:
    """The deck before it is dealt."""
    stage = bounds.centred(bounds.w, 760)
    return Pose(stage.cx, stage.y + stage.h * 0.42, min(stage.h * 0.235, 170))


class Layout:
    """The player is on the left and below; the computer on the right and above."""

    def __init__(self, bounds: Box, wants_panel: bool) -> None:
        self.bounds = bounds
        self.top, self.felt, self.bottom = bars(bounds)
        self.arena = self.felt
        self.panel: Box | None = None
        if wants_panel and bounds.w >= PANEL_NEEDS:
            side, self.arena = self.felt.cut_right(_PANEL + _MARGIN)
            self.panel = side.inset(0, _MARGIN)._replace(w=_PANEL)
        arena = self.arena.centred(1100, 1100)
        self.tall = arena.h > arena.w * 1.2
        if self.tall:
            self.pile_width = min(arena.w * 0.2, arena.h * 0.125)
            stack = self.pile_width * (ASPECT + _FULL_STACK)
            self.field = arena.inset(_MARGIN, stack + _MARGIN)
        else:
            self.pile_width = min(arena.w * 0.155, (arena.h / 2 - 42) / (ASPECT + _FULL_STACK), 150)
            self.field = arena.inset(self.pile_width + 2.2 * _MARGIN, 0)
        self._band = clamp(self.field.h * 0.135, 52, 68)
        room = self.field.h - self._band
        self.duel_width = min(
            (self.field.w - 2.6 * _MARGIN) / 2, (room - 5 * _MARGIN) / ASPECT, 250
        )
        self.war_width = min(self.field.w / 3.2, (room - 4 * _MARGIN) / 2 / ASPECT)
        self._piles = [self._place_pile(arena, seat) for seat in Seat]

    def pose(self, spot: Spot) -> Pose:
        if spot.zone is Zone.PILE:
            return self._piles[spot.seat].raised(spot.slot)
        if spot.zone is Zone.DECK:
            return Pose(self.field.cx, self.field.cy, self.pile_width).raised(spot.slot)
        turn = 1 if spot.face_up else 0
        if spot.zone is Zone.DUEL:
            x = self.field.cx - _side(spot.seat) * (self.duel_width / 2 + _MARGIN * 0.9)
            y = self.field.cy - (self._band + _MARGIN) / 2 + 4
            return Pose(x, y, self.duel_width, turn=turn)
        width, offsets = _row(spot.depth, spot.per_war, self.field.w, self.war_width)
        y = self.field.cy + _side(spot.seat) * ((self._band + width * ASPECT) / 2 + 12)
        square = spot.face_up or spot.slot % spot.per_war == 0
        angle = 0 if square else _TILT * (-1) ** (spot.slot + spot.seat)
        return Pose(self.field.cx + offsets[spot.slot], y, width, angle, turn)

    def caption(self, at_war: bool) -> Box:
        """Between the rows in a war, otherwise under the two cards."""
        if at_war:
            return self.field.centred(560, self._band)
        below = self.pose(Spot(Zone.DUEL)).box.bottom + _MARGIN
        width = 2 * self.duel_width + 1.8 * _MARGIN
        return Box(self.field.cx - width / 2, below, width, self._band)

    def plate(self, seat: int) -> Box:
        """A seat's name and count, beside its pile."""
        pile = self._piles[seat].box
        if self.tall:
            return Box.around(pile.cx - _side(seat) * (pile.w / 2 + 100), pile.cy, 150, _PLATE)
        return Box.around(pile.cx, self.field.cy, pile.w + 12, _PLATE)

    def _place_pile(self, arena: Box, seat: int) -> Pose:
        width = self.pile_width
        # A pile grows upwards, so the room for a full one is left above it.
        room = width * _FULL_STACK
        if self.tall:
            out = arena.h / 2 - width * ASPECT / 2 - _MARGIN
            return Pose(arena.cx, arena.cy + (out if seat == Seat.PLAYER else room - out), width)
        out = (_PLATE + width * ASPECT) / 2 + 9
        x = arena.cx - _side(seat) * (arena.w / 2 - width / 2 - 1.2 * _MARGIN)
        return Pose(x, arena.cy + (out + room - 5 if seat == Seat.PLAYER else -out - 2), width)


def _side(seat: int) -> int:
    return 1 if seat == Seat.PLAYER else -1


@lru_cache(maxsize=32)
def _row(depth: int, per_war: int, room: float, largest: float) -> tuple[float, list[float]]:
    """The width of a row's cards, and each slot's distance from the row's middle.

    The deciding card always lies clear. To fit in `room` the others first close up as far as
    their indices, then all shrink by up to a third, and only then do they close up further.
    """
    clear, index = 1.1, 0.23
    wanted = [0.36 if slot % per_war else 0.62 for slot in range(depth * per_war - 1)]
    width = clamp(room / (1 + clear + index * len(wanted)), largest * 2 / 3, largest)
    spare = room / width - 1 - clear
    least = min(index, spare / max(1, len(wanted)))
    share = clamp((spare - least * len(wanted)) / (sum(wanted) - least * len(wanted) or 1))
    places = [0, *accumulate((*(least + (gap - least) * share for gap in wanted), clear))]
    return width, [(place - places[-1] / 2) * width for place in places]


@lru_cache(maxsize=4)
def layout_for(bounds: Box, wants_panel: bool) -> Layout:
    return Layout(bounds, wants_panel)
