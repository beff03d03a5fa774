"""The pictures that teachers use for a sum, each as the places that the cards' things hop to."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from war.core.cards import Card
from war.core.rules import Value
from war.core.showings import worth
from war.ui.geometry import Box
from war.ui.render.theme import CLEAR, INK, SEAT_COLOURS, Colour, faded
from war.ui.widgets.canvas import Canvas

_TEN, _FIVE = 10, 5
_LINE, _CELL = faded(INK, 150), (255, 255, 255)
LIT = (255, 226, 140)
_ROD, _ONE = (96, 160, 226), (244, 150, 90)
_LARGEST = 74
"""Of a thing's cell."""


class Hop(NamedTuple):
    """One of a card's things, and where it goes."""

    card: Card
    thing: int
    cell: Box
    beat: int = 0
    """Those of beat 0 go together, and then the others go a beat at a time."""
    fill: Colour = CLEAR
    """What its cell becomes."""


class Numeral(NamedTuple):
    """A number that is said on a beat, once the things are being counted."""

    number: int
    place: Box
    beat: int


class Model(NamedTuple):
    cells: list[Box]
    """Those that are drawn empty from the start."""
    hops: list[Hop]
    counts: list[Numeral]
    ties: Sequence[Box] = ()
    """Between things that are paired off."""
    finish: float | None = None
    """Across the page, where the shorter of two bars ends."""


def ten_frames(box: Box, large: Card, small: Card) -> Model:
    """The larger number goes in whole, and the smaller is counted on from it."""
    frames = math.ceil((large.rank + small.rank) / _TEN)
    beside, above = min(box.w / (5.4 * frames), box.h / 2), min(box.w / 5, box.h / (2.2 * frames))
    side = min(max(beside, above), _LARGEST)
    if beside >= above:
        rooms = box.centred(5.4 * side * frames, box.h).columns(frames)
    else:
        rooms = box.centred(box.w, 2.2 * side * frames).rows(frames)
    cells = [cell for room in rooms for cell in room.centred(5 * side, 2 * side).grid(_FIVE, 2)]
    hops = [Hop(large, thing, cells[thing]) for thing in range(large.rank)]
    hops += (Hop(small, n, cells[large.rank + n], n + 1, LIT) for n in range(small.rank))
    counted = hops[large.rank - 1 :]
    return Model(cells, hops, [Numeral(large.rank + h.beat, h.cell, h.beat) for h in counted])


def array(box: Box, large: Card, small: Card) -> Model:
    """A row of the larger number, as many times as the smaller says."""
    side = min(box.w / (large.rank + 1.6), box.h / small.rank, _LARGEST)
    rows = box.centred(side * (large.rank + 1.6), side * small.rank).rows(small.rank)
    model = Model([], [], [])
    for beat, row in enumerate(rows):
        things, total = row.cut_left(side * large.rank)
        model.cells.append(things)
        model.hops.extend(Hop(large, *each, beat) for each in enumerate(things.columns(large.rank)))
        model.counts.append(Numeral(large.rank * (beat + 1), total, beat))
    return model


def rods_and_ones(box: Box, large: Card, small: Card) -> Model:
    """Each thing of the larger card brings a rod of ten cubes, and each of the smaller one cube."""
    pitch = min(box.w / (large.rank + small.rank + 0.6), box.h / 3.4)
    box = box.centred(pitch * (large.rank + small.rank + 0.6), box.h)
    cube = min((box.h - pitch) / _TEN, pitch * 0.7)
    box = box.centred(box.w, pitch + cube * _TEN)
    tens, ones = box.leftmost(pitch * large.rank), box.rightmost(pitch * small.rank)
    model, total = Model([], [], []), 0
    for card, room, cubes, fill in ((large, tens, _TEN, _ROD), (small, ones, 1, _ONE)):
        for thing, column in enumerate(room.columns(card.rank)):
            beat, total = len(model.counts), total + cubes
            foot, above = column.cut_bottom(pitch)
            rod = above.bottommost(cube * cubes).centred(cube, cube * cubes)
            model.hops.extend(Hop(card, -1, each, beat, fill) for each in rod.rows(cubes))
            model.hops.append(Hop(card, thing, foot, beat))
            model.counts.append(Numeral(total, foot, beat))
    return model


def bar(box: Box, large: Card, small: Card, fill: Colour = LIT) -> Model:
    """The larger card cuts it into equal parts, and the things of the smaller fill some."""
    parts = box.centred(box.w, _LARGEST).columns(large.rank)
    hops = [Hop(small, thing, parts[thing], thing + 1, fill) for thing in range(small.rank)]
    return Model(parts, hops, [Numeral(beat, part, beat) for beat, part in enumerate(parts, 1)])


def paired_off(lanes: Sequence[Box], sides: Sequence[Sequence[Card]], kind: Value) -> Model:
    """Things that have a partner in the other lane are tied to it, and the rest light up."""
    rows = [_things(kind, cards) for cards in sides]
    paired, most = sorted(map(len, rows))
    slots = max(_FIVE, most)
    side = min(lanes[0].w / (slots + 0.3 * ((slots - 1) // _FIVE)), lanes[0].h * 0.85, _LARGEST)
    across = [lanes[0].x + side * (n + 0.5 + 0.3 * (n // _FIVE)) for n in range(most)]
    upper, lower = (lane.cy for lane in lanes)
    model = Model([], [], [], [Box(x - 1.5, upper, 3, lower - upper) for x in across[:paired]])
    for lane, things in zip(lanes, rows, strict=True):
        for place, (card, thing) in enumerate(things):
            cell, beat = Box.around(across[place], lane.cy, side, side), max(0, place + 1 - paired)
            model.hops.append(Hop(card, thing, cell, beat, LIT if beat else CLEAR))
            if beat:
                model.counts.append(Numeral(beat, cell, beat))
    return model


def _things(kind: Value, cards: Sequence[Card]) -> list[tuple[Card, int]]:
    """As many of the cards' things as they are worth."""
    things = [(card, thing) for card in sorted(cards, reverse=True) for thing in range(card.rank)]
    return things[: worth(kind, [card.rank for card in cards])]


def two_bars(lanes: Sequence[Box], sides: Sequence[Sequence[Card]]) -> Model:
    """Of one length, each cut and filled as its fraction says."""
    shorter = min(min(cards).rank / max(cards).rank for cards in sides)
    model = Model([], [], [], finish=lanes[0].x + lanes[0].w * shorter)
    for seat, (lane, cards) in enumerate(zip(lanes, sides, strict=True)):
        one = bar(lane.inset(0, lane.h * 0.1), max(cards), min(cards), SEAT_COLOURS[seat])
        model.cells.extend(one.cells)
        model.hops.extend(one.hops)
    return model


def two_lines(lanes: Sequence[Box], sides: Sequence[Sequence[Card]], kind: Value) -> Model:
    """Numbers too large to pair off, as rods and ones laid end to end."""
    values = [worth(kind, [card.rank for card in cards]) for cards in sides]
    unit = lanes[0].w / (_TEN * math.ceil(max(values) / _TEN))
    model = Model([], [], [], finish=lanes[0].x + unit * min(values))
    for lane, cards, value in zip(lanes, sides, values, strict=True):
        line, reached = lane.centred(lane.w, min(lane.h * 0.6, 44)), 0
        tens, ones = divmod(value, _TEN)
        for piece, length in enumerate([_TEN] * tens + [1] * ones):
            cell, line = line.cut_left(unit * length)
            beat, reached = min(piece, tens), reached + length
            model.hops.append(Hop(max(cards), -1, cell, beat, _ROD if length > 1 else _ONE))
            if length > 1:
                model.counts.append(Numeral(reached, cell, beat))
    return model


def draw_cell(canvas: Canvas, cell: Box, fill: Colour = _CELL) -> None:
    canvas.plate(cell.inset(-0.5), fill, min(3, cell.w / 5), _LINE, 1.2)


def draw_fraction(canvas: Canvas, box: Box, ranks: Sequence[int], fill: Colour) -> None:
    for index, part in enumerate(box.columns(max(ranks))):
        draw_cell(canvas, part, fill if index < min(ranks) else _CELL)
