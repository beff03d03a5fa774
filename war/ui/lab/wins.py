"""Who wins: a bar for each seat, and for the games that nobody won."""

from collections.abc import Sequence
from typing import NamedTuple

from war.odds.tally import Share, share
from war.ui.geometry import Box, clamp
from war.ui.lab.axes import LINE, footnote
from war.ui.lab.inks import Inks
from war.ui.lab.survey import Findings
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import Colour, blend
from war.ui.widgets.canvas import SMALLEST_TEXT, Canvas
from war.ui.widgets.emblems import draw_seat
from war.words import odds as words

_LOWEST_ROW, _TALLEST_ROW = 28, 76
# Where it is wide enough, a low row has its bar between its name and its figures.
_ONE_LINE_FROM, _ONE_LINE = 400, 18
_NAME, _FIGURES = 100, 160


class _Bar(NamedTuple):
    name: str
    games: int
    seat: int | None = None
    short_name: str = ""

    def colour(self, inks: Inks) -> Colour:
        return inks.soft if self.seat is None else inks.seats[self.seat]


def _bars(side: Findings) -> list[_Bar]:
    seats = [_Bar(words.seat(n), wins, n) for n, wins in enumerate(side.wins)]
    for seat, skill in enumerate(side.skills):
        name = words.skilled_seat(seat, skill)
        seats[seat] = seats[seat]._replace(name=name, short_name=words.skill_name(skill))
    others = [
        _Bar(words.drawn(), side.drawn),
        _Bar(words.endless(), side.endless),
        _Bar(words.cut_off_too(), side.cut_off, short_name=words.cut_off()),
    ]
    return seats + [bar for bar in others if bar.games]


def _rows(sides: Sequence[Findings]) -> int:
    return max(len(_bars(side)) for side in sides)


def least_wins_height(sides: Sequence[Findings], width: float) -> float:
    return _rows(sides) * (_ONE_LINE if width >= _ONE_LINE_FROM else _LOWEST_ROW) + LINE + 1


def draw_wins(
    canvas: Canvas, inks: Inks, box: Box, side: Findings, sides: Sequence[Findings]
) -> None:
    box, count = footnote(canvas, inks, box, words.wins_axis()), _rows(sides)
    rows = box.centred(box.w, count * _TALLEST_ROW).rows(count)
    size = round(clamp(min(rows[0].h * 0.38, box.w / 21), 13, 21))
    roomy = all(_width_in_full(canvas, bar, side, size) <= box.w for bar in _bars(side))
    for bar, row in zip(_bars(side), rows, strict=False):
        found = share(bar.games, side.games)
        if row.h < _LOWEST_ROW - 2 and row.w >= _ONE_LINE_FROM:
            name, track = row.cut_left(_NAME, 4)
            figures, track = track.cut_right(_FIGURES)
            _draw_figures(canvas, inks, figures, bar, found, size, with_interval=True)
            track = track.inset(0, 3)
        else:
            line, track = row.cut_top(size * 1.3, 1)
            name = _draw_figures(canvas, inks, line, bar, found, size, with_interval=roomy)
            track = track.topmost(track.h * 0.68)
        _draw_name(canvas, inks, name, bar, size)
        _draw_track(canvas, inks, track, bar.colour(inks), found)


def _small(size: float) -> int:
    return max(12, round(size * 0.8))


def _width_in_full(canvas: Canvas, bar: _Bar, side: Findings, size: float) -> float:
    """The least that holds a bar's emblem, name, rate and interval on one line."""
    found = share(bar.games, side.games)
    emblem = 0 if bar.seat is None else size + 7
    name = canvas.measure(bar.short_name or bar.name, SMALLEST_TEXT, SEMIBOLD)
    rate = canvas.measure(words.rate(found.rate), size, BOLD) + 6
    interval = canvas.measure(words.interval(found.low, found.high), _small(size)) + 6
    return emblem + name + rate + interval


def _draw_figures(
    canvas: Canvas, inks: Inks, line: Box, bar: _Bar, found: Share, size: float, with_interval: bool
) -> Box:
    """Draw a row's figures, and return the rest of the line."""
    interval, rate = words.interval(found.low, found.high), words.rate(found.rate)
    if with_interval:
        place, line = line.cut_right(canvas.measure(interval, _small(size)), 6)
        canvas.text(interval, place, _small(size), inks.soft)
    place, line = line.cut_right(canvas.measure(rate, size, BOLD), 6)
    canvas.text(rate, place, size, bar.colour(inks), BOLD)
    return line


def _draw_name(canvas: Canvas, inks: Inks, line: Box, bar: _Bar, size: float) -> None:
    if bar.seat is not None:
        emblem, line = line.cut_left(size + 1, 6)
        draw_seat(canvas, bar.seat, emblem.cx, emblem.cy, size + 1)
    fits = canvas.measure(bar.name, SMALLEST_TEXT, SEMIBOLD) <= line.w
    canvas.text(bar.name if fits else bar.short_name or bar.name, line, size, inks.text, SEMIBOLD)


def _draw_track(canvas: Canvas, inks: Inks, track: Box, colour: Colour, found: Share) -> None:
    """Draw a bar whose whole length stands for all of the games."""
    ground = inks.ground
    canvas.plate(track, blend(ground, inks.text, 0.12), 3, fleeting=True)
    if found.wins:
        filled = track.leftmost(max(2, track.w * found.rate))
        canvas.plate(filled, blend(ground, colour, 0.72), 3, fleeting=True)
    low, high = (track.x + track.w * bound for bound in (found.low, found.high))
    canvas.plate(Box(low, track.cy - 1, high - low, 2), inks.text, 0, fleeting=True)
    for x in (low, high):
        canvas.wash(Box.around(x, track.cy, 1.6, min(track.h, 12)), inks.text)
