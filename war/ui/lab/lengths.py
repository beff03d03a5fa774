"""How long games last: a histogram, and a bar apart for those that were not played out."""

import math
from collections.abc import Sequence
from functools import reduce
from operator import add

from war.odds.spread import Bin
from war.ui.geometry import Box, clamp
from war.ui.lab.axes import LINE, SMALL, footnote, marks, plot_in, scale
from war.ui.lab.inks import Inks
from war.ui.lab.survey import Findings
from war.ui.render.text import BOLD
from war.ui.render.theme import Colour, blend
from war.ui.widgets.canvas import Canvas
from war.words import odds as words
from war.words.numbers import whole

_BINS = 20
_WIDEST_BAR = 70


def draw_lengths(
    canvas: Canvas,
    inks: Inks,
    box: Box,
    side: Findings,
    sides: Sequence[Findings],
    mine: int | None,
) -> None:
    """Draw the games' lengths, all `sides` on one scale. `mine` is a length to point out."""
    sides = [each for each in sides if each.games]
    shared = reduce(add, (each.played_out for each in sides)).histogram(_BINS)
    bins = side.played_out.counted_in(shared)
    tallest = max(_tallest(each, shared) for each in sides)
    # An even number of per cent, so that the middle line is a whole one too.
    top = math.ceil(tallest * 50) / 50
    box = footnote(canvas, inks, box, _axis(side, shared), [_axis(each, shared) for each in sides])
    flag, box = box.cut_top(LINE + 2)
    plot = plot_in(box)
    scale(canvas, inks, plot, top)
    whole_height = side.games * top
    if any(map(_unfinished, sides)):
        width = max(canvas.measure(_name_apart(each), SMALL, BOLD) for each in sides) + 6
        apart, plot = plot.cut_right(max(48, width) if bins else plot.w, 12)
        _draw_apart(canvas, inks, apart, side, whole_height)
    if not bins:
        return
    columns = plot.centred(len(bins) * _WIDEST_BAR, plot.h).columns(len(bins), 1.5)
    marked = next((n for n, each in enumerate(bins) if mine and _holds(each, mine)), None)
    for index, (each, column) in enumerate(zip(bins, columns, strict=True)):
        colour = inks.accent if index == marked else blend(inks.ground, inks.text, 0.6)
        _draw_bar(canvas, column, each.games / whole_height, colour)
    _draw_marks(canvas, inks, plot, bins, columns)
    if mine is not None and marked is not None:
        _draw_flag(canvas, inks, Box(plot.x, flag.y, plot.w, LINE), columns[marked], mine)


def _axis(side: Findings, shared: list[Bin]) -> str:
    if not shared:
        return ""
    last = side.played_out.counted_in(shared)[-1]
    return words.lengths_axis(last.low if last.high is None and last.games else None)


def _unfinished(side: Findings) -> int:
    """How many games were cut off by the limit, or were endless."""
    return side.cut_off + side.endless


def _name_apart(side: Findings) -> str:
    return words.endless() if side.rules.limit is None else words.cut_off()


def _tallest(side: Findings, bins: list[Bin]) -> float:
    counts = (each.games for each in side.played_out.counted_in(bins))
    return max([_unfinished(side), *counts]) / side.games


def _holds(each: Bin, rounds: int) -> bool:
    return each.low <= rounds <= (each.high or rounds)


def _draw_bar(canvas: Canvas, column: Box, part: float, colour: Colour) -> Box:
    bar = column.bottommost(max(1.5, column.h * part) if part else 0)
    canvas.plate(bar, colour, 2, fleeting=True)
    return bar


def _draw_apart(
    canvas: Canvas, inks: Inks, column: Box, side: Findings, whole_height: float
) -> None:
    games = _unfinished(side)
    bar = _draw_bar(canvas, column.centred(36, column.h), games / whole_height, inks.apart)
    figure = Box(column.x, bar.y - LINE - 1, column.w, LINE)
    canvas.text(words.rate(games / side.games), figure, SMALL, inks.apart, BOLD, "centre")
    name = Box(column.x, column.bottom + 3, column.w, LINE)
    canvas.text(_name_apart(side), name, SMALL, inks.apart, BOLD, "centre")


def _draw_marks(canvas: Canvas, inks: Inks, plot: Box, bins: list[Bin], columns: list[Box]) -> None:
    # A bin of one length is named under its middle; a wider one where it starts.
    single = bins[0].low == bins[0].high
    names = [
        (column.cx, whole(each.low)) if single else (column.x, whole(each.low - 1))
        for each, column in zip(bins, columns, strict=True)
    ]
    widest = canvas.measure(whole(bins[-1].low), 12)
    every = math.ceil((widest + 14) / (columns[0].w + 1.5))
    marks(
        canvas,
        inks,
        plot,
        [(x, name) for x, name in names[::every] if x + widest / 2 < plot.right + 8],
    )


def _draw_flag(canvas: Canvas, inks: Inks, row: Box, column: Box, rounds: int) -> None:
    label = words.last_game(rounds)
    width = min(row.w, canvas.measure(label, SMALL, BOLD))
    canvas.wash(Box(column.cx - 0.75, row.bottom, 1.5, column.bottom - row.bottom), inks.accent)
    left = clamp(column.cx - width / 2, row.x, row.right - width)
    canvas.text(label, Box(left, row.y, width, row.h), SMALL, inks.accent, BOLD)
