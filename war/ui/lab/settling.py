"""The first seat's win rate as games are added, inside its interval."""

from collections.abc import Sequence
from math import ceil, log10

from war.odds.tally import Share
from war.ui.geometry import Box
from war.ui.lab.axes import footnote, marks, plot_in, scale, upright_interval
from war.ui.lab.inks import Inks
from war.ui.lab.survey import Findings
from war.ui.render.bands import line_in_band
from war.ui.render.painter import Sprite
from war.ui.render.text import BOLD
from war.ui.widgets.canvas import Canvas
from war.words import odds as words
from war.words.numbers import whole

_THICKNESS = 2.4
_DASH = 12


def draw_settling(
    canvas: Canvas, inks: Inks, box: Box, side: Findings, sides: Sequence[Findings]
) -> None:
    """Draw the win rate as games are added, on a scale on which each step is ten times."""
    tenfolds = max(1, ceil(log10(max(each.games for each in sides))))
    _room_for_the_scale, box = footnote(canvas, inks, box, words.settling_axis()).cut_top(8)
    _room_for_the_figure, plot = plot_in(box).cut_right(54)
    band = tuple(
        (log10(each.games) / tenfolds, each.low, each.rate, each.high) for each in side.running_rate
    )
    x, y, width, height = canvas.pixels(plot.inset(-_THICKNESS))
    recipe = (line_in_band, width, height, canvas.px(_THICKNESS), inks.ground, inks.accent, band)
    canvas.sprites.append(Sprite(recipe, x, y, fleeting=True))
    scale(canvas, inks, plot)
    names = [(plot.x + plot.w * n / tenfolds, whole(10**n)) for n in range(tenfolds + 1)]
    crowded = canvas.measure(whole(10**tenfolds), 12) + 2 > plot.w / tenfolds
    marks(canvas, inks, plot, names[:: -2 if crowded else 1])
    now = side.running_rate[-1]
    # The key keeps out of the line's way.
    key_row = plot.bottommost(20) if now.rate > 0.6 else plot.topmost(20)
    _draw_even_share(canvas, inks, plot, side.rules.seats, key_row)
    end = plot.x + plot.w * log10(now.games) / tenfolds, plot.bottom - plot.h * now.rate
    _draw_end(canvas, inks, plot, *end, now)


def _draw_even_share(canvas: Canvas, inks: Inks, plot: Box, seats: int, key_row: Box) -> None:
    y = plot.bottom - plot.h / seats
    for dash in range(int(plot.w / _DASH)):
        canvas.wash(Box(plot.x + dash * _DASH, y - 0.5, _DASH / 2, 1.5), inks.text)
    name = words.even_share()
    key = key_row.rightmost(canvas.measure(name, 12) + 14)
    canvas.plate(key.indented(-30).inset(0, 2), inks.ground, 4)
    canvas.text(name, key, 12, inks.soft)
    for dash in (1, 2):
        canvas.wash(Box(key.x - dash * _DASH, key.cy, _DASH / 2, 1.5), inks.text)


def _draw_end(canvas: Canvas, inks: Inks, plot: Box, x: float, y: float, now: Share) -> None:
    upright_interval(canvas, inks, plot, x, now)
    canvas.disc(x, y, 7, inks.accent)
    figure = Box(x + 8, min(y, plot.bottom - 9) - 9, 48, 18)
    canvas.plate(figure, inks.ground, 4)
    canvas.text(words.rate(now.rate), figure, 15, inks.accent, BOLD)
