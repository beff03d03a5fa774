"""Cards moving between spots: a time and a layout in, poses out."""

from enum import Enum, auto
from typing import NamedTuple

from war.core.cards import Card
from war.core.readout import Readout
from war.ui.motion.easing import ease_in_out, ease_out, hump, mix
from war.ui.motion.layout import Layout, Pose, showcase
from war.ui.motion.spots import Spot, Zone


class Route(Enum):
    THROW = auto()
    """Off a stack in an arc, turning over on the way if it must."""
    SLIDE = auto()
    """Along the felt, or turning over where it lies."""
    HOVER = auto()
    """Lifted and held."""
    SWEEP = auto()
    """Face down and under a pile."""


class Move(NamedTuple):
    card: Card
    origin: Spot
    target: Spot
    start: float
    end: float
    route: Route


class Stack(NamedTuple):
    base: Pose
    cards: list[Card]


class Arrangement(NamedTuple):
    """The cards at one moment, in the order of drawing."""

    table: dict[Card, Pose]
    stacks: dict[Spot, Stack]
    thrown: dict[Card, Pose]
    moving: dict[Card, float]
    """The greatest width that each card in flight has on its way."""


class Timeline:
    """Written once by `choreography`, and then only read. Times are seconds at normal speed."""

    def __init__(self, start: dict[Card, Spot], readout: Readout) -> None:
        self.start = start
        self.moves: list[Move] = []
        self.readouts = [(0.0, readout)]
        self.sounds: list[tuple[float, str]] = []
        self.duration = 0.0
        self.peak = 0.0
        """When the step's cards are best seen: landed, judged, and not yet swept away."""
        self.glide = 0.0
        """How long the deck takes to come from where it was shuffled."""

    def readout_at(self, time: float) -> tuple[Readout, float]:
        """The readout, and how long its marks or its banner have been showing."""
        past = [(at, cue) for at, cue in self.readouts if at <= time]
        _at, now = past[-1]
        since = next(at for at, cue in past if (cue.marked, cue.banner) == (now.marked, now.banner))
        return now, time - since

    def sample(self, time: float, layout: Layout) -> Arrangement:
        resting = dict(self.start)
        flying: dict[Card, Move] = {}
        for move in self.moves:
            if move.start > time:
                continue
            if move.origin.stacked:
                # A card that is laid lands on the others, so it goes last in the order.
                del resting[move.card]
            resting[move.card] = move.target
            if time < move.end:
                flying[move.card] = move

        cards = Arrangement({}, {}, {}, {})
        for card, spot in resting.items():
            if card in flying:
                move = flying[card]
                layer = cards.thrown if move.route is Route.THROW else cards.table
                origin, target = layout.pose(move.origin), layout.pose(move.target)
                layer[card] = _in_flight(move, origin, target, time)
                cards.moving[card] = max(origin.width, target.width)
            elif spot.stacked:
                base = Spot(spot.zone, spot.seat) if spot.slot else spot
                if base not in cards.stacks:
                    cards.stacks[base] = Stack(self._stack_pose(base, time, layout), [])
                cards.stacks[base].cards.append(card)
            else:
                cards.table[card] = layout.pose(spot)
        return cards

    def _stack_pose(self, base: Spot, time: float, layout: Layout) -> Pose:
        pose = layout.pose(base)
        if base.zone is Zone.DECK and time < self.glide:
            return _between(showcase(layout.bounds), pose, ease_out(time / self.glide))
        return pose


def _between(origin: Pose, target: Pose, share: float) -> Pose:
    return Pose(*(mix(a, b, share) for a, b in zip(origin, target, strict=True)))


def _in_flight(move: Move, origin: Pose, target: Pose, time: float) -> Pose:
    progress = (time - move.start) / (move.end - move.start)
    if move.route is Route.HOVER:
        return origin._replace(lift=0.7 * hump(progress) ** 0.5)
    if move.route is Route.THROW:
        travel, turning, arc = ease_out(progress), ease_in_out((progress - 0.05) / 0.85), 0.16
    elif move.route is Route.SWEEP:
        travel, turning, arc = ease_in_out(progress), ease_in_out(progress / 0.6), 0.06
    else:
        travel, turning, arc = ease_in_out(progress), ease_in_out(progress), 0
    straight = _between(origin, target, travel)
    flips = origin.turn != target.turn
    dx, dy = target.x - origin.x, target.y - origin.y
    # The arc bows out at right angles to the straight line, towards the near edge for the player.
    bow = arc * hump(travel) * (1 if move.route is Route.THROW else -1)
    return Pose(
        straight.x - dy * bow,
        straight.y + dx * bow * 0.2,
        mix(origin.width, target.width, ease_in_out(progress)),
        straight.angle,
        mix(origin.turn, target.turn, turning),
        hump(progress) if move.route is Route.THROW or (flips and move.route is Route.SLIDE) else 0,
    )
