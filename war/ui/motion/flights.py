"""The ways in which one card gets from spot to spot."""

import math
from enum import Enum, auto
from typing import NamedTuple

from war.core.cards import Card
from war.ui.motion.easing import ease_in_out, ease_out, hump, mix
from war.ui.motion.pose import Pose
from war.ui.motion.seat_areas import SeatArea
from war.ui.motion.spots import Spot, Stance, Zone
from war.ui.motion.tempo import IMPACT

# Shares of a strike: when the winner is wound up, and when it lets go of the blow.
_WOUND, _HELD = 0.25, 0.56
_SWING, _REARING = 22, 9
"""Degrees: of a card in the air, and of one that winds up."""


class Route(Enum):
    THROW = auto()
    """Off a stack in an arc, turning over on the way if it must."""
    SLIDE = auto()
    """Along the felt, or turning over where it lies."""
    HOVER = auto()
    """Lifted, and trembling."""
    STRIKE = auto()
    """The winner's blow, the loser's skid, or the clash of a tie."""
    SWEEP = auto()
    """Face down and under a pile."""
    STREAM = auto()
    """The same, for the spoils of a war: one after another, and through the air."""
    RIFFLE = auto()
    """From the side pile to the hand, the halves by different ways."""


class Move(NamedTuple):
    card: Card
    origin: Spot
    target: Spot
    start: float
    end: float
    route: Route


def between(origin: Pose, target: Pose, share: float) -> Pose:
    return Pose(*(mix(a, b, share) for a, b in zip(origin, target, strict=True)))


def in_flight(move: Move, origin: Pose, target: Pose, time: float, place: SeatArea) -> Pose:
    """A moving card's pose. `place` is the area of the seat that it goes to."""
    progress = (time - move.start) / (move.end - move.start)
    steady = ease_in_out(progress)
    match move.route:
        case Route.HOVER:
            tremble = math.sin(42 * (time - move.start)) * origin.width * 0.012 * progress
            rise = origin.width * 0.05 * hump(progress) ** 0.5
            return origin._replace(x=origin.x + tremble, y=origin.y - rise)
        case Route.STRIKE if move.target.stance is Stance.BACK:
            return _skidding(origin, target, progress)
        case Route.STRIKE:
            return _striking(origin, target, progress, place, move.target.stance is Stance.TIED)
        case Route.RIFFLE:
            way = 1 if move.origin.slot % 2 else -0.4
            pose = between(origin, target, steady)
            return pose._replace(y=pose.y - way * origin.width * 0.6 * hump(progress))
        case Route.SWEEP:
            # It stays face up for a while, since a quick click may have come before it was seen.
            turn = mix(origin.turn, target.turn, ease_in_out((progress - 0.35) / 0.55))
            pose = between(origin, target, (steady + ease_out(progress)) / 2)
            return pose._replace(turn=turn, dim=origin.dim)
        case Route.STREAM:
            pose, across = between(origin, target, steady), target.x - origin.x
            return pose._replace(
                y=pose.y - (abs(across) * 0.3 + origin.width * 0.3) * hump(progress**0.8),
                angle=pose.angle - math.copysign(180, across) * steady,
                turn=origin.turn * (1 - ease_in_out((progress - 0.45) / 0.5)),
            )
        case Route.SLIDE:
            flips = origin.turn != target.turn
            return between(origin, target, steady)._replace(lift=0.8 * flips * hump(progress))
        case Route.THROW:
            return _thrown(move, origin, target, progress, place.outwards[0] or 1)


def _thrown(move: Move, origin: Pose, target: Pose, progress: float, side: int) -> Pose:
    along = ease_out(progress)
    pose, way = between(origin, target, along), math.dist(origin[:2], target[:2])
    # A back is the same either way up, so it can make a half turn.
    tossed = move.target.zone in (Zone.HEAP, Zone.SCATTER)
    spin = -180 * (1 - along) if tossed else -_SWING * hump(progress**0.6)
    return pose._replace(
        x=pose.x + side * way * 0.2 * hump(along),
        y=pose.y - way * 0.16 * hump(along**2),
        width=mix(origin.width, target.width, ease_in_out(progress)),
        angle=pose.angle + side * spin,
        turn=mix(origin.turn, target.turn, ease_in_out((progress - 0.05) / 0.85)),
        lift=hump(progress),
    )


def _striking(origin: Pose, target: Pose, progress: float, place: SeatArea, tied: bool) -> Pose:
    """The pose of a card that rears back, lunges, holds the blow, and comes to rest."""
    across, down = place.outwards
    reach = (0.5 if place.pitch else 0.34) * (0.4 if tied else 1)
    back = 0.26 if tied else 0.16
    if progress < _WOUND:
        wound = ease_out(progress / _WOUND)
        out, angle = back * wound, origin.angle - across * _REARING * wound
    elif progress < IMPACT:
        lunge = ((progress - _WOUND) / (IMPACT - _WOUND)) ** 2
        out = mix(back, -reach, lunge)
        angle = mix(origin.angle - across * _REARING, target.angle, lunge)
    else:
        out, angle = -reach * (1 - ease_in_out((progress - _HELD) / (1 - _HELD))), target.angle
    pose = between(origin, target, ease_in_out(progress / IMPACT))
    out *= origin.width
    return target._replace(x=pose.x + across * out, y=pose.y + down * out * 0.5, angle=angle)


def _skidding(origin: Pose, target: Pose, progress: float) -> Pose:
    """The pose of a beaten card, which is jolted by the blow and slides away."""
    if progress < IMPACT:
        return origin
    jolt = 0.45 * ease_out((progress - IMPACT) / 0.08)
    skid = ease_out((progress - _HELD) / (1 - _HELD))
    pose = between(origin, target, jolt + 0.55 * skid)
    return pose._replace(x=pose.x + (target.x - origin.x) * 0.6 * hump(skid), dim=target.dim)
