"""What the charts share: scales, captions and interval lines."""

from collections.abc import Sequence

from war.odds.tally import Share
from war.ui.geometry import Box
from war.ui.lab.inks import Inks
from war.ui.render.theme import faded
from war.ui.widgets.canvas import Canvas
from war.words.numbers import percent

SMALL = 13
LINE = 17
"""The height of a line of small text."""

_GRID_ALPHA = 50


def footnote(canvas: Canvas, inks: Inks, box: Box, words: str, beside: Sequence[str] = ()) -> Box:
    """Write under a chart, and return the room above: the same as for the notes `beside` it."""
    height = max(canvas.height_of(each, box.w, SMALL) for each in (words, *beside))
    foot, box = box.cut_bottom(height, 1)
    canvas.paragraph(words, foot, SMALL, inks.soft, "centre")
    return box


def plot_in(box: Box, under: float = LINE) -> Box:
    """The room for the plot, beside the scale and above the names."""
    return Box(box.x + 38, box.y, box.w - 38, box.h - under - 3)


def scale(canvas: Canvas, inks: Inks, plot: Box, top: float = 1) -> None:
    """Draw lines across the plot, with their percentages to its left."""
    for part in (0, 0.5, 1):
        y = plot.bottom - plot.h * part
        canvas.wash(Box(plot.x, y, plot.w, 1), faded(inks.text, _GRID_ALPHA))
        canvas.text(
            percent(top * part), Box(plot.x - 40, y - 8, 35, 16), 12, inks.soft, align="right"
        )


def marks(canvas: Canvas, inks: Inks, plot: Box, names: Sequence[tuple[float, str]]) -> None:
    """Draw ticks under the plot, each with a name centred on it."""
    for x, name in names:
        canvas.wash(Box(x - 0.5, plot.bottom, 1, 4), inks.soft)
        width = canvas.measure(name, 12) + 2
        canvas.text(
            name, Box(x - width / 2, plot.bottom + 4, width, 16), 12, inks.soft, align="centre"
        )


def upright_interval(canvas: Canvas, inks: Inks, plot: Box, x: float, found: Share) -> None:
    low, high = (plot.bottom - plot.h * bound for bound in (found.low, found.high))
    canvas.plate(Box(x - 1, high, 2, low - high), inks.text, 0, fleeting=True)
    for y in (low, high):
        canvas.wash(Box.around(x, y, 11, 1.6), inks.text)
