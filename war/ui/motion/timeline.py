"""Cards moving between spots: a time and a layout in, poses out."""

from itertools import pairwise
from typing import NamedTuple

from war.core.cards import Card
from war.core.readout import Readout
from war.ui.motion.easing import ease_out
from war.ui.motion.flights import Move, Route, between, in_flight
from war.ui.motion.flourishes import Banner, Chip
from war.ui.motion.layout import Layout
from war.ui.motion.pose import Pose, showcase
from war.ui.motion.seat_areas import SPIN_STEP
from war.ui.motion.sounds import Sound
from war.ui.motion.spots import Spot, Spots, Stance, Zone

LONG_AGO = 60.0
"""An age at which every flourish is over."""
_PAUSE = 0.1
"""A card that rests for less than this is not worth drawing finely."""


class Stack(NamedTuple):
    base: Pose
    cards: list[Card]


class Arrangement(NamedTuple):
    """The cards at one moment, in the order of drawing."""

    table: dict[Card, Pose]
    stacks: dict[Spot, Stack]
    thrown: dict[Card, Pose]
    moving: dict[Card, float]
    """For each card whose shape is changing, the width of the picture that it is made from."""
    lively: set[Card]
    """The front cards, and any that move."""


class Ages(NamedTuple):
    """The seconds for which parts of the readout have been as they are."""

    marked: float = LONG_AGO
    stake: float = LONG_AGO
    callout: float = LONG_AGO
    depth: float = LONG_AGO


class Timeline:
    """Written by `choreography`, which only ever adds to it. Times are seconds at normal speed."""

    def __init__(self, start: Spots, readout: Readout) -> None:
        self.start = start
        self.moves: list[Move] = []
        self.readouts = [(0.0, readout)]
        self.sounds: list[tuple[float, Sound]] = []
        self.scores = readout.scores
        """The counts on the table, before any chip."""
        self.flourishes: list[tuple[float, Banner | Chip]] = []
        self.duration = 0.0
        self.breath_until = 0.0
        """When the cards that decide a war begin to turn. It is 0 in every other step."""
        self.read_by = 0.0
        """When the cards that were turned up have been read, and any war has been paid out."""
        self.asks_at: float | None = None
        """When it waits for the answer to a question."""
        self.lively = True
        """Whether it has flourishes, which it does not where cards only appear in place."""
        self.knocks = True
        """Whether cards show their stance."""
        self.glide = 0.0
        """How long the deck takes to come from where it was shuffled."""

    def readout_at(self, time: float) -> Readout:
        return next(cue for at, cue in reversed(self.readouts) if at <= time)

    def ages_at(self, time: float) -> Ages:
        past = [(at, cue) for at, cue in self.readouts if at <= time]
        ages = dict.fromkeys(Ages._fields, LONG_AGO)
        for (_, earlier), (at, cue) in pairwise(past):
            for part in ages:
                if getattr(cue, part) != getattr(earlier, part):
                    ages[part] = time - at
        return Ages(**ages)

    def sample(self, time: float, layout: Layout) -> Arrangement:
        resting = dict(self.start)
        flying: dict[Card, Move] = {}
        pausing: set[Card] = set()
        for move in self.moves:
            if move.start <= time:
                resting[move.card] = move.target
                if time < move.end:
                    flying[move.card] = move
            elif self.lively and move.start < time + _PAUSE and not move.origin.face_up:
                pausing.add(move.card)

        cards = Arrangement({}, {}, {}, {}, set())
        on_table: dict[Card, Spot] = {}
        for card, spot in resting.items():
            if card in flying:
                on_table[card] = flying[card].origin if spot.stacked else spot
            elif spot.stacked:
                base = Spot(spot.zone, spot.seat) if spot.slot else spot
                if base not in cards.stacks:
                    cards.stacks[base] = Stack(self._stack_pose(base, time, layout), [])
                cards.stacks[base].cards.append(card)
            else:
                on_table[card] = spot
        for card in sorted(on_table, key=lambda card: _height(on_table[card])):
            front = on_table[card].zone is Zone.FRONT
            if front or card in flying:
                cards.lively.add(card)
            if (flight := flying.get(card)) is None:
                cards.table[card] = self._pose(on_table[card], layout)
                if front and card in pausing:
                    cards.moving[card] = cards.table[card].width
                continue
            origin, target = self._pose(flight.origin, layout), self._pose(flight.target, layout)
            over_stacks = flight.route in (Route.THROW, Route.RIFFLE, Route.STREAM)
            layer = cards.thrown if over_stacks else cards.table
            place = layout.areas[flight.target.seat]
            pose = layer[card] = in_flight(flight, origin, target, time, place)
            unchanged = origin if flight.route in (Route.SWEEP, Route.STREAM) else target
            if Zone.SCATTER in (flight.origin.zone, flight.target.zone):
                # In steps, so that a few turned pictures serve the whole deck.
                layer[card] = pose._replace(angle=round(pose.angle / SPIN_STEP) * SPIN_STEP, lift=0)
            elif flight.route is Route.HOVER or pose[2:] != unchanged[2:]:
                cards.moving[card] = max(origin.width, target.width)
        return cards

    def _pose(self, spot: Spot, layout: Layout) -> Pose:
        return layout.pose(spot if self.knocks else spot._replace(stance=Stance.LEVEL, tilt=0))

    def _stack_pose(self, base: Spot, time: float, layout: Layout) -> Pose:
        pose = layout.pose(base)
        if base.zone is Zone.DECK and time < self.glide:
            return between(showcase(layout.bounds), pose, ease_out(time / self.glide))
        return pose


def _height(spot: Spot) -> tuple[bool, bool, bool, int, int]:
    """Sorts the cards on the table from the lowest to the uppermost."""
    front, fan = spot.zone is Zone.FRONT, spot.zone is Zone.FAN
    return front, fan, spot.stance is Stance.FORWARD, spot.slot, spot.seat
