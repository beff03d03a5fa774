"""The charts of the Odds screen."""

import math
from typing import NamedTuple

from war.core.rules import Rules
from war.odds.histogram import Bin
from war.odds.tally import Share, Tally, share
from war.storage import SavedGame
from war.ui.motion.geometry import Box, clamp
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, SEAT_COLOURS, SOFT, blend, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_seat
from war.ui.widgets.shares import share_bar
from war.words import odds as words
from war.words.numbers import percent, whole

_BINS = 20
_GRID = faded(CREAM, 36)


class Summary(NamedTuple):
    """A tally at one moment."""

    games: int
    wins: tuple[int, ...]
    draws: int
    endless: int
    median: float | None
    longest: int | None
    bins: list[Bin]
    aces: list[Share]


def summarise(tally: Tally) -> Summary:
    return Summary(
        tally.games,
        tally.wins,
        tally.draws,
        tally.endless,
        tally.median_rounds,
        tally.max_rounds,
        tally.histogram(_BINS),
        tally.by_aces(),
    )


def draw_wins(canvas: Canvas, box: Box, summary: Summary) -> None:
    heading, box = box.inset(4, 0).cut_top(18, 2)
    labels, bar = box.cut_top(22, 3)
    title, draws = heading.columns(2)
    canvas.text(words.wins(), title, 15, CREAM, SEMIBOLD)
    canvas.text(words.draws(summary.draws, summary.endless), draws, 14, SOFT, align="right")
    for seat, cell in enumerate(labels.columns(len(summary.wins), 4)):
        found = share(summary.wins[seat], summary.games)
        rate = words.win_rate(found.rate, (found.high - found.low) / 2)
        emblem, text = cell.centred(canvas.measure(rate, 16, BOLD) + 27, cell.h).cut_left(20, 6)
        draw_seat(canvas, seat, emblem.cx, emblem.cy, 20)
        canvas.text(rate, text, 16, SEAT_COLOURS[seat], BOLD)
    wins = zip(summary.wins, SEAT_COLOURS, strict=False)
    share_bar(canvas, bar.topmost(10), [*wins, (summary.draws, SOFT)])


def _frame(canvas: Canvas, box: Box, title: str, note: str, axis: str) -> Box:
    heading, box = box.cut_top(20)
    subheading, box = box.cut_top(17, 4)
    foot, box = box.cut_bottom(14)
    canvas.text(title, heading, 15, CREAM, SEMIBOLD)
    canvas.text(note, subheading, 12.5, SOFT)
    canvas.text(axis, foot, 12, SOFT, align="centre")
    return box


def _scale(canvas: Canvas, box: Box, marks: dict[float, str]) -> tuple[Box, Box]:
    """Draw labelled grid lines at heights from 0 to 1. Returns the plot and the row under it."""
    labels, plot = box.cut_left(31, 5)
    under, plot = plot.cut_bottom(17, 1)
    for height, label in marks.items():
        y = plot.bottom - plot.h * height
        canvas.wash(Box(plot.x, y, plot.w, 1), _GRID)
        canvas.text(label, Box(labels.x, y - 7, labels.w, 14), 11, SOFT, align="right")
    return plot, under


def draw_lengths(
    canvas: Canvas, box: Box, summary: Summary, mine: SavedGame | None, rules: Rules
) -> None:
    """`mine` is the player's last game."""
    bins = summary.bins
    if summary.median is None or summary.longest is None:
        _frame(canvas, box, words.lengths(), words.none_ended(), "")
        return
    note = words.lengths_note(summary.median, summary.longest)
    axis = words.lengths_axis(None if bins[-1].high else bins[-1].low)
    flag, box = _frame(canvas, box, words.lengths(), note, axis).cut_top(22)
    ended = sum(each.games for each in bins)
    # An even number of per cent, so that the middle line is a whole one too.
    top = math.ceil(max(each.games for each in bins) * 50 / ended) / 50
    plot, under = _scale(canvas, box, {part: percent(top * part) for part in (0, 0.5, 1)})
    columns = plot.centred(len(bins) * 70, plot.h).columns(len(bins), 1.5)
    every = math.ceil(len(bins) * (canvas.measure(whole(bins[-1].low), 11) + 14) / plot.w)
    marked = None
    if mine is not None:
        marked = max((i for i, each in enumerate(bins) if each.low <= mine.rounds), default=0)
    for index, (each, column) in enumerate(zip(bins, columns, strict=True)):
        height = max(1, plot.h * each.games / ended / top) if each.games else 0
        colour = GOLD if index == marked else blend(canvas.look.panel, CREAM, 0.55)
        canvas.plate(column.bottommost(height), colour, 2, fleeting=True)
        if index % every == 0:
            # A bin of one length is named under its middle; a wider one where it starts.
            single = bins[0].low == bins[0].high
            x, mark = (column.cx, each.low) if single else (column.x, each.low - 1)
            canvas.text(whole(mark), Box.around(x, under.cy, 60, 16), 11, SOFT, align="centre")
    if mine is not None and marked is not None:
        label = words.last_game(
            mine.rounds, None if mine.setup.rules == rules else mine.setup.rules
        )
        x, width = columns[marked].cx, min(flag.w, canvas.measure(label, 12.5, BOLD))
        canvas.wash(Box(x - 0.75, flag.bottom - 4, 1.5, plot.bottom - flag.bottom + 4), GOLD)
        left = clamp(x - width / 2, flag.x, flag.right - width)
        canvas.text(label, Box(left, flag.y, width, 17), 12.5, GOLD, BOLD)


def draw_aces(canvas: Canvas, box: Box, summary: Summary) -> None:
    box = _frame(canvas, box, words.by_aces(), words.by_aces_note(), words.by_aces_axis())
    figures, box = box.cut_top(22)
    plot, under = _scale(canvas, box, {part: percent(part) for part in (0, 0.5, 1)})
    columns = plot.columns(len(summary.aces))
    for aces, (found, column) in enumerate(zip(summary.aces, columns, strict=True)):
        canvas.text(str(aces), column._replace(y=under.y, h=under.h), 13, CREAM, BOLD, "centre")
        figure = percent(found.rate) if found.games else "–"
        canvas.text(figure, column._replace(y=figures.y, h=17), 13, GOLD, BOLD, "centre")
        if found.games:
            bar = column.inset(column.w * 0.18, 0).bottommost(plot.h * found.rate)
            canvas.plate(bar, blend(canvas.look.panel, GOLD, 0.7), 3, fleeting=True)
            low, high = (plot.bottom - plot.h * bound for bound in (found.low, found.high))
            canvas.plate(Box(column.cx - 1, high, 2, low - high), CREAM, 0, fleeting=True)
            for y in (low, high):
                canvas.wash(Box.around(column.cx, y, 11, 1.6), CREAM)
