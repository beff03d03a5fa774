"""The first seat's win rate, by the aces that it was dealt."""

from war.ui.geometry import Box
from war.ui.lab.axes import LINE, footnote, plot_in, scale, upright_interval
from war.ui.lab.inks import Inks
from war.ui.lab.survey import Findings
from war.ui.render.text import BOLD
from war.ui.render.theme import blend
from war.ui.widgets.canvas import Canvas
from war.words import numbers
from war.words import odds as words


def draw_aces(canvas: Canvas, inks: Inks, box: Box, side: Findings) -> None:
    figures, box = footnote(canvas, inks, box, words.aces_axis()).cut_top(LINE, 4)
    plot = plot_in(box, 2 * LINE - 2)
    scale(canvas, inks, plot)
    columns = plot.columns(len(side.by_aces))
    for worded in (numbers.games, words.sample, numbers.whole):
        samples = [worded(found.games) for found in side.by_aces]
        if max(canvas.measure(each, 12) for each in samples) <= columns[0].w - 4:
            break
    for aces, (found, column) in enumerate(zip(side.by_aces, columns, strict=True)):
        name, sample = Box(column.x, plot.bottom + 2, column.w, 2 * LINE - 2).rows(2)
        canvas.text(str(aces), name, 15, inks.text, BOLD, "centre")
        canvas.text(samples[aces], sample, 12, inks.soft, align="centre")
        figure = words.rate(found.rate, 0) if found.games else "–"
        canvas.text(
            figure, column._replace(y=figures.y, h=figures.h), 15, inks.accent, BOLD, "centre"
        )
        if found.games:
            bar = column.inset(column.w * 0.18, 0).bottommost(plot.h * found.rate)
            canvas.plate(bar, blend(inks.ground, inks.accent, 0.72), 3, fleeting=True)
            upright_interval(canvas, inks, plot, column.cx, found)
