"""Cards over time, and the bar of shares."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from war.core.history import History, Round
from war.core.state import Seat
from war.ui.motion.geometry import Box
from war.ui.render import plots
from war.ui.render.painter import Sprite
from war.ui.render.theme import CREAM, SOFT, Colour
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_badge
from war.words import table as words

_MOST_POINTS = 350
_MOST_MARKS = 150
_MOST_SEARCHED = 20_000


class Series(NamedTuple):
    """The player's cards, as (round, cards) pairs."""

    points: plots.Points
    wars: plots.Points
    rounds: int
    middle: float
    """Half of the deck."""
    reach: float
    """How far the scale goes above and below that: no further than the game needs."""


def thinned(rounds: Sequence[Round], most: int) -> Sequence[Round]:
    """At most `most` of the rounds, evenly spaced and ending with the last."""
    every = max(1, math.ceil(len(rounds) / most))
    return rounds[(len(rounds) - 1) % every :: every]


def wars_among(rounds: Sequence[Round]) -> Sequence[Round]:
    """The rounds to mark as wars: all of them, unless there are too many to tell apart."""
    return thinned([done for done in thinned(rounds, _MOST_SEARCHED) if done.wars], _MOST_MARKS)


def series_of(history: History, count: int) -> Series:
    """The first `count` rounds of a game."""
    rounds = history.rounds[:count]
    wars = tuple((done.number, done.counts[Seat.PLAYER]) for done in wars_among(rounds))
    line = {done.number: done.counts[Seat.PLAYER] for done in thinned(rounds, _MOST_POINTS)}
    line.update(((0, history.dealt.counts[Seat.PLAYER]), *wars))
    span = min(max(count, 10), history.setup.rules.limit or count + 10)
    if count == len(history.rounds) and history.state.outcome is not None:
        span = count
    middle = sum(history.dealt.counts) / 2
    furthest = max(abs(cards - middle) for cards in line.values())
    reach = next((step for step in (3, 6, 13) if furthest <= step), middle) + middle % 1
    return Series(tuple(sorted(line.items())), wars, max(span, 1), middle, min(reach, middle))


def cards_over_time(canvas: Canvas, box: Box, series: Series, star: Round | None = None) -> None:
    """Draw on a panel, with a scale on both axes, and perhaps one round starred."""
    scale, plot = box.cut_left(17, 3)
    axis, plot = plot.cut_bottom(14, 1)
    x, y, width, height = canvas.pixels(plot)
    pad = canvas.px(5)
    recipe = (plots.cards_over_time, width, height, pad, canvas.look.panel, *series)
    canvas.sprites.append(Sprite(recipe, x, y, fleeting=True))
    inner = plot.inset(pad / canvas.scale)

    def height_of(cards: float) -> float:
        return inner.cy - inner.h / 2 * (cards - series.middle) / series.reach

    for cards in (series.middle + side * series.reach for side in (-1, 0, 1)):
        level = Box(scale.x, height_of(cards) - 7, scale.w, 14)
        if cards == int(cards):
            canvas.text(f"{cards:g}", level, 11, SOFT, align="right")
    start, end = axis.inset(2, 0).cut_left(20)
    canvas.text("0", start, 11, SOFT)
    canvas.text(words.axis_end(series.rounds), end, 11, SOFT, align="right")
    if star is not None:
        at_x = inner.x + inner.w * star.number / series.rounds
        draw_badge(canvas, "star", at_x, height_of(star.counts[Seat.PLAYER]), 20, CREAM)


def share_bar(canvas: Canvas, box: Box, shares: Sequence[tuple[float, Colour]]) -> None:
    """Parts of a whole side by side, with a gap between them so that colour is not the only cue."""
    total = sum(share for share, _ in shares) or 1
    x = box.x
    for share, colour in shares:
        width = box.w * share / total
        canvas.plate(Box(x + 1, box.y, width - 2, box.h), colour, box.h / 2, fleeting=True)
        x += width
