"""Outlines as SVG path data, in absolute ``M``, ``L``, ``Q``, ``C`` and ``Z`` commands.

The game's rasteriser has no ``<use>``, patterns or clipping, so repeats are worked out here.
"""

import math
import re
from collections.abc import Callable, Iterable
from itertools import pairwise

Point = tuple[float, float]
Segment = tuple[str, list[Point]]


def number(value: float) -> str:
    """Format to two decimals, nudged so that halves round alike on every platform."""
    return f"{round(value + 1e-7, 2) + 0.0:g}"


def _parse(outline: str) -> list[Segment]:
    segments = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", outline):
        values = [float(value) for value in re.findall(r"-?\d*\.?\d+", arguments)]
        if len(values) != {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}.get(command):
            raise ValueError(f"cannot read {command}{arguments} in {outline}")
        segments.append((command, list(zip(values[::2], values[1::2], strict=True))))
    return segments


def _format(segments: Iterable[Segment]) -> str:
    return "".join(
        command + " ".join(f"{number(x)} {number(y)}" for x, y in points)
        for command, points in segments
    )


def ajar(outline: str) -> str:
    """Stop each closed outline a hair short of its start, and let its ``Z`` span the gap.

    The rasteriser subdivides a closing segment of no length a thousand times, which would
    double the cost of a court card.
    """
    segments = _parse(outline)
    start: Point | None = None
    for (command, points), (following, _) in pairwise(segments):
        if command == "M":
            start = points[0]
        elif following == "Z" and points[-1] == start and len(points) > 1:
            points[-1] = _between(points[-1], points[-2], 0.1 / math.dist(*points[-2:]))
    return _format(segments)


def warp(outline: str, move: Callable[[float, float], Point]) -> str:
    """Pass every point of an outline through a function."""
    return _format((name, [move(x, y) for x, y in points]) for name, points in _parse(outline))


def put(outline: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scale an outline, turn it clockwise by degrees, then move its origin to (x, y)."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return warp(outline, lambda u, v: (x + u * cos - v * sin, y + u * sin + v * cos))


def lengthen(curve: str, extra: float) -> str:
    """Carry one open curve straight on at both ends."""
    trail = _flatten(curve)
    start, end = (
        _between(tip, inner, -extra / math.dist(tip, inner))
        for tip, inner in ((trail[0], trail[1]), (trail[-1], trail[-2]))
    )
    return _format([("M", [start]), ("L", [trail[0]]), *_parse(curve)[1:], ("L", [end])])


def flip(outline: str) -> str:
    """Reflect in the line x = 0."""
    return warp(outline, lambda x, y: (-x, y))


def pair(outline: str) -> str:
    """An outline and its reflection. Where the two overlap, a fill leaves a hole."""
    return outline + flip(outline)


def whole(half: str) -> str:
    """Close the right half of a shape, drawn from the axis to the axis, with its reflection."""
    segments = _parse(half)
    back = [
        (command, [(-x, y) for x, y in [*reversed(points[:-1]), before[-1]]])
        for (_, before), (command, points) in pairwise(segments)
    ]
    return _format([*segments, *reversed(back)]) + "Z"


def polar(radius: float, angle: float) -> Point:
    """The point at an angle in degrees, clockwise from straight up."""
    return radius * math.sin(math.radians(angle)), -radius * math.cos(math.radians(angle))


def polygon(points: Iterable[Point]) -> str:
    return _format(("L" if index else "M", [point]) for index, point in enumerate(points)) + "Z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    height = rx if ry is None else ry
    unit = whole("M0 -100C55 -100 100 -55 100 0C100 55 55 100 0 100")
    return warp(unit, lambda u, v: (x + u * rx / 100, y + v * height / 100))


def star(points: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if i % 2 else outer, i * 180 / points) for i in range(2 * points))


def scallops(count: int, radius: float, bulge: float) -> str:
    """A disc whose rim is a run of round lobes."""
    step = 360 / count
    segments: list[Segment] = [("M", [polar(radius, -step / 2)])]
    for index in range(count):
        handles = [polar(radius + bulge, (index + side) * step) for side in (-0.45, 0.45)]
        segments.append(("C", [*handles, polar(radius, (index + 0.5) * step)]))
    return _format(segments) + "Z"


def ring(outline: str, count: int, start: float = 0) -> str:
    """Copies of an outline turned evenly about the origin."""
    return "".join(put(outline, turn=start + index * 360 / count) for index in range(count))


def stamp(outline: str, points: Iterable[Point], scale: float = 1) -> str:
    """A copy of an outline at each point."""
    return "".join(put(outline, x, y, scale) for x, y in points)


def _flatten(outline: str) -> list[Point]:
    trail: list[Point] = []
    for command, points in _parse(outline):
        if command not in "QC":
            trail += points
            continue
        controls = [trail[-1], *points]
        for step in range(1, 17):
            row = controls
            while len(row) > 1:
                row = [_between(a, b, step / 16) for a, b in pairwise(row)]
            trail += row
    return trail


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def crop(outline: str, radius: float) -> str:
    """One closed outline, with whatever lies outside a circle about the origin drawn in to it."""
    trail = _flatten(outline)
    points = []
    for a, b in pairwise([*trail, trail[0]]):
        if max(math.hypot(*a), math.hypot(*b)) <= radius:
            points.append(a)
            continue
        # Short steps, so that a long edge bends round the circle and does not cut across it.
        steps = math.ceil(math.dist(a, b) / 5 - 1e-6)
        for step in range(steps):
            x, y = _between(a, b, step / steps)
            share = radius / max(radius, math.hypot(x, y))
            points.append((x * share, y * share))
    return polygon(points)


def along(curve: str, count: int, outline: str) -> str:
    """Copies of an outline spaced evenly on one open curve, each with its x axis along it."""
    steps = [(a, b, math.dist(a, b)) for a, b in pairwise(_flatten(curve))]
    gap = sum(length for _, _, length in steps) / count
    # The nudge keeps a copy off a corner, where rounding would choose its heading.
    copies, ahead = [], gap / 2 + 1e-6
    for a, b, length in steps:
        while ahead < length:
            heading = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
            copies.append(put(outline, *_between(a, b, ahead / length), turn=heading))
            ahead += gap
        ahead -= length
    return "".join(copies)


def scatter(region: str, gap: float, margin: float) -> list[Point]:
    """The points of a staggered grid that lie at least a margin inside one closed outline."""
    trail = _flatten(region)
    edges = list(pairwise([*trail, trail[0]]))

    def inside(x: float, y: float) -> bool:
        crossings = sum(
            (a[1] > y) != (b[1] > y) and x < _between(a, b, (y - a[1]) / (b[1] - a[1]))[0]
            for a, b in edges
        )
        return crossings % 2 == 1

    xs, ys = ([int(point[axis] * 2 / gap) for point in trail] for axis in (0, 1))
    grid = [
        (column * gap / 2, row * gap / 2)
        for row in range(min(ys), max(ys) + 1)
        for column in range(min(xs), max(xs) + 1)
        if (row + column) % 2 == 0
    ]
    rim = [polar(margin, angle) for angle in range(10, 360, 45)]
    return [(x, y) for x, y in grid if all(inside(x + u, y + v) for u, v in rim)]
