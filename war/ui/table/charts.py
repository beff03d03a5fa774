"""The chart of cards over time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from war.core.history import History, Round
from war.core.rules import once_through
from war.core.seating import Seating
from war.ui.geometry import Box
from war.ui.render import plots
from war.ui.render.painter import Sprite
from war.ui.render.theme import CREAM, SEAT_COLOURS, SOFT
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_badge, draw_seat
from war.words import table as words

_MOST_POINTS = 350
_MOST_MARKS = 150
_MOST_SEARCHED = 20_000


class Series(NamedTuple):
    """The seats' scores, as (round, cards) pairs. Where two mirror each other, one is drawn."""

    lines: dict[int, plots.Points]
    wars: plots.Points
    rounds: int
    middle: float
    """The middle of the scale: with two seats, half of the deck."""
    reach: float
    """How far the scale goes above and below that: no further than the game needs."""


def thinned(rounds: Sequence[Round], most: int) -> Sequence[Round]:
    """At most `most` of the rounds, evenly spaced and ending with the last."""
    every = max(1, math.ceil(len(rounds) / most))
    return rounds[(len(rounds) - 1) % every :: every]


def wars_among(rounds: Sequence[Round]) -> Sequence[Round]:
    """The rounds to mark as wars: all of them, unless there are too many to tell apart."""
    return thinned([done for done in thinned(rounds, _MOST_SEARCHED) if done.wars], _MOST_MARKS)


def series_of(history: History, count: int, seating: Seating) -> Series:
    """The chart's lines for the first `count` rounds of a game."""
    rounds, dealt = history.rounds[:count], history.dealt
    wars = wars_among(rounds)
    counts = {done.number: done.scores for done in (*thinned(rounds, _MOST_POINTS), *wars)}
    counts = dict(sorted({0: dealt.scores, **counts}.items()))
    tug_of_war = len(dealt.seats) == 2 and not once_through(dealt.rules)
    seats = (seating.you or 0,) if tug_of_war else dealt.seats
    lines = {seat: tuple((number, held[seat]) for number, held in counts.items()) for seat in seats}
    # A war is marked on its winner's line, if that is drawn.
    marks = tuple(
        (done.number, done.scores[done.winner if done.winner in seats else seats[0]])
        for done in wars
    )
    span = min(max(count, 10), history.setup.rules.limit or count + 10)
    if count == len(history.rounds) and history.state.outcome is not None:
        span = count
    deck = sum(dealt.counts) + len(dealt.middle)
    if len(seats) > 1:
        most = max(max(held) for held in counts.values())
        top = min(deck, 10 * math.ceil(max(most, 1) / 10))
        return Series(lines, marks, max(span, 1), top / 2, top / 2)
    middle = deck / 2
    furthest = max(abs(held[0] - middle) for held in counts.values())
    reach = next((step for step in (3, 6, 13) if furthest <= step), middle) + middle % 1
    return Series(lines, marks, max(span, 1), middle, min(reach, middle))


def cards_over_time(
    canvas: Canvas, box: Box, series: Series, star: tuple[Round, int] | None = None
) -> None:
    """Draw on a panel, with a scale on both axes, and perhaps a star on one round of one seat."""
    with canvas.unmirrored(box) as box:
        _draw_chart(canvas, box, series, star)


def _draw_chart(canvas: Canvas, box: Box, series: Series, star: tuple[Round, int] | None) -> None:
    scale, plot = box.cut_left(17, 3)
    axis, plot = plot.cut_bottom(14, 1)
    x, y, width, height = canvas.pixels(plot)
    pad = canvas.px(5)
    lines = tuple((SEAT_COLOURS[seat], points) for seat, points in series.lines.items())
    first, *others = series.lines
    below = None if others else SEAT_COLOURS[1 - first]
    drawing = plots.Plot(lines, below, series.wars, series.rounds, series.middle, series.reach)
    recipe = (plots.cards_over_time, width, height, pad, canvas.look.panel, drawing)
    canvas.sprites.append(Sprite(recipe, x, y, fleeting=True))
    inner = plot.inset(pad / canvas.scale)

    def place(number: float, cards: float) -> tuple[float, float]:
        up = inner.h / 2 * (cards - series.middle) / series.reach
        return inner.x + inner.w * number / series.rounds, inner.cy - up

    for cards in (series.middle + side * series.reach for side in (-1, 0, 1)):
        _x, level = place(0, cards)
        if cards == int(cards):
            canvas.text(f"{cards:g}", Box(scale.x, level - 7, scale.w, 14), 11, SOFT, align="right")
    start, end = axis.inset(2, 0).cut_left(20)
    canvas.text("0", start, 11, SOFT)
    canvas.text(words.axis_end(series.rounds), end, 11, SOFT, align="right")
    if others:
        # Each line ends in its seat's emblem, so that colour is not the only cue.
        for seat, points in series.lines.items():
            out = (point for point in points if not point[1] and points[0][1])
            last = next(out, points[-1])
            draw_seat(canvas, seat, *place(*last), 13)
    if star is not None:
        done, seat = star
        cards = done.scores[seat if seat in series.lines else first]
        draw_badge(canvas, "star", *place(done.number, cards), 20, CREAM)
