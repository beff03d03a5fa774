"""The charts of the Odds screen."""

from typing import NamedTuple

from war.core import words
from war.core.rules import Rules
from war.odds.histogram import Bin
from war.odds.tally import Share, Tally, share
from war.ui.art.text import BOLD, SEMIBOLD
from war.ui.art.theme import BLUE, CREAM, GOLD, SOFT, blend, faded
from war.ui.geometry import Box, clamp
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.charts import share_bar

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
    labels, bar = box.inset(4, 0).cut_top(26, 6)
    mine, theirs = summary.wins

    def rate(count: int) -> str:
        found = share(count, summary.games)
        return f"{found.rate:.1%} ± {(found.high - found.low) * 50:.1f}"

    left, middle, right = labels.columns(3, 4)
    endless = f" ({summary.endless:,} endless)" if summary.endless else ""
    canvas.text(f"You win {rate(mine)}", left, 16, GOLD, BOLD)
    canvas.text(words.counted(summary.draws, "draw") + endless, middle, 14, SOFT, align="centre")
    canvas.text(f"Computer {rate(theirs)}", right, 16, BLUE, BOLD, "right")
    share_bar(canvas, bar.cut_top(12)[0], ((mine, GOLD), (summary.draws, SOFT), (theirs, BLUE)))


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
    canvas: Canvas, box: Box, summary: Summary, mine: tuple[int, Rules] | None, rules: Rules
) -> None:
    """`mine` is the length and the rules of the player's last game."""
    bins = summary.bins
    if not bins:
        _frame(canvas, box, "How long games last", "None of these games ever ended.", "")
        return
    note = f"Half are over by round {summary.median:,g}; the longest took {summary.longest:,}."
    axis = "rounds" if bins[-1].high else f"rounds (the last bar: {bins[-1].low:,} and more)"
    flag, box = _frame(canvas, box, "How long games last", note, axis).cut_top(22)
    ended = sum(each.games for each in bins)
    # An even number of per cent, so that the middle line is a whole one too.
    top = -(-max(each.games for each in bins) * 50 // ended) / 50
    plot, under = _scale(canvas, box, {part: f"{top * part:.0%}" for part in (0, 0.5, 1)})
    columns = plot.centred(len(bins) * 70, plot.h).columns(len(bins), 1.5)
    every = -(-len(bins) * (canvas.measure(f"{bins[-1].low:,}", 11) + 14) // plot.w)
    marked = None
    if mine is not None:
        marked = max((i for i, each in enumerate(bins) if each.low <= mine[0]), default=0)
    for index, (each, column) in enumerate(zip(bins, columns, strict=True)):
        height = plot.h * each.games / ended / top
        colour = GOLD if index == marked else blend(canvas.look.panel, CREAM, 0.55)
        canvas.plate(column.cut_bottom(max(height, each.games > 0))[0], colour, 2, fleeting=True)
        if index % every == 0:
            # A bin of one length is named under its middle; a wider one where it starts.
            single = bins[0].low == bins[0].high
            x, mark = (column.cx, each.low) if single else (column.x, each.low - 1)
            canvas.text(f"{mark:,}", Box.around(x, under.cy, 60, 16), 11, SOFT, align="centre")
    if mine is not None and marked is not None:
        other = "" if mine[1] == rules else f" ({words.rules_name(mine[1])})"
        label = f"Your last game: {words.counted(mine[0], 'round')}{other}"
        x, width = columns[marked].cx, min(flag.w, canvas.measure(label, 12.5, BOLD))
        canvas.wash(Box(x - 0.75, flag.bottom - 4, 1.5, plot.bottom - flag.bottom + 4), GOLD)
        left = clamp(x - width / 2, flag.x, flag.right - width)
        canvas.text(label, Box(left, flag.y, width, 17), 12.5, GOLD, BOLD)


def draw_aces(canvas: Canvas, box: Box, summary: Summary) -> None:
    note = "Lines show the 95% interval."
    figures, box = _frame(canvas, box, "Your wins, by aces", note, "aces dealt to you").cut_top(22)
    plot, under = _scale(canvas, box, {0: "0%", 0.5: "50%", 1: "100%"})
    columns = plot.columns(len(summary.aces))
    for aces, (found, column) in enumerate(zip(summary.aces, columns, strict=True)):
        canvas.text(str(aces), column._replace(y=under.y, h=under.h), 13, CREAM, BOLD, "centre")
        figure = f"{found.rate:.0%}" if found.games else "–"
        canvas.text(figure, column._replace(y=figures.y, h=17), 13, GOLD, BOLD, "centre")
        if found.games:
            bar = column.inset(column.w * 0.18, 0).cut_bottom(plot.h * found.rate)[0]
            canvas.plate(bar, blend(canvas.look.panel, GOLD, 0.7), 3, fleeting=True)
            low, high = (plot.bottom - plot.h * bound for bound in (found.low, found.high))
            canvas.plate(Box(column.cx - 1, high, 2, low - high), CREAM, 0, fleeting=True)
            for y in (low, high):
                canvas.wash(Box.around(column.cx, y, 11, 1.6), CREAM)
