"""Cards moving between spots: a time and a layout in, poses out."""

from enum import Enum, auto
from typing import NamedTuple

from war.core.cards import Card
from war.ui.easing import ease_in_out, ease_out, hump, mix
from war.ui.layout import Layout, Pose, showcase
from war.ui.readout import Readout
from war.ui.spots import Spot, Zone


class Path(Enum):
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
    path: Path


class Picture(NamedTuple):
    """The cards at one moment, in the order of drawing."""

    table: dict[Card, Pose]
    stacks: dict[Spot, tuple[Pose, list[Card]]]
    thrown: dict[Card, Pose]
    moving: dict[Card, float]
    """The greatest width that each card in flight has on its way."""


class Timeline:
    """Written once by `motion`, and then only read. Times are seconds at normal speed."""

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
        past = [cue for cue in self.readouts if cue[0] <= time]
        now = past[-1][1]
        since = next(at for at, cue in past if (cue.marked, cue.banner) == (now.marked, now.banner))
        return now, time - since

    def sample(self, time: float, layout: Layout) -> Picture:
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

        picture = Picture({}, {}, {}, {})
        for card, spot in resting.items():
            if card in flying:
                move = flying[card]
                layer = picture.thrown if move.path is Path.THROW else picture.table
                origin, target = layout.pose(move.origin), layout.pose(move.target)
                layer[card] = _in_flight(move, origin, target, time)
                picture.moving[card] = max(origin.width, target.width)
            elif spot.stacked:
                base = Spot(spot.zone, spot.seat) if spot.slot else spot
                if base not in picture.stacks:
                    picture.stacks[base] = (self._stack_pose(base, time, layout), [])
                picture.stacks[base][1].append(card)
            else:
                picture.table[card] = layout.pose(spot)
        return picture

    def _stack_pose(self, base: Spot, time: float, layout: Layout) -> Pose:
        pose = layout.pose(base)
        if base.zone is Zone.DECK and time < self.glide:
            return _between(showcase(layout.bounds), pose, ease_out(time / self.glide))
        return pose


def _between(origin: Pose, target: Pose, share: float) -> Pose:
    return Pose(*(mix(a, b, share) for a, b in zip(origin, target, strict=True)))


def _in_flight(move: Move, origin: Pose, target: Pose, time: float) -> Pose:
    progress = (time - move.start) / (move.end - move.start)
    if move.path is Path.HOVER:
        return origin._replace(lift=0.7 * hump(progress) ** 0.5)
    if move.path is Path.THROW:
        travel, turning, arc = ease_out(progress), ease_in_out((progress - 0.05) / 0.85), 0.16
    elif move.path is Path.SWEEP:
        travel, turning, arc = ease_in_out(progress), ease_in_out(progress / 0.6), 0.06
    else:
        travel, turning, arc = ease_in_out(progress), ease_in_out(progress), 0
    x, y, _, angle, *_ = _between(origin, target, travel)
    flips = origin.turn != target.turn
    dx, dy = target.x - origin.x, target.y - origin.y
    # The arc bows out at right angles to the straight line, towards the near edge for the player.
    bow = arc * hump(travel) * (1 if move.path is Path.THROW else -1)
    return Pose(
        x - dy * bow,
        y + dx * bow * 0.2,
        mix(origin.width, target.width, ease_in_out(progress)),
        angle,
        mix(origin.turn, target.turn, turning),
        hump(progress) if move.path is Path.THROW or (flips and move.path is Path.SLIDE) else 0,
    )
