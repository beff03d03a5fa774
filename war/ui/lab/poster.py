"""A report laid out: a panel for each side, with its rules, chart and caption, and the verdict."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from war.core.rules import Rules
from war.ui.geometry import Box, Viewport
from war.ui.lab.aces import draw_aces
from war.ui.lab.axes import SMALL
from war.ui.lab.inks import ON_PAPER, Inks
from war.ui.lab.lengths import draw_lengths
from war.ui.lab.report import Chart, Report
from war.ui.lab.settling import draw_settling
from war.ui.lab.survey import Findings
from war.ui.lab.wins import draw_wins, least_wins_height
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import Look
from war.ui.widgets.blocks import (
    Block,
    Column,
    Grid,
    Padded,
    Panel,
    Paragraph,
    Row,
    Text,
    icon,
    space,
)
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Controls
from war.ui.widgets.page import WIDEST
from war.words import numbers
from war.words import odds as words
from war.words.catalogue import right_to_left
from war.words.game import rules_name

_GAP, _PADDING = 6, 8
_LEAST_CHART, _LEAST_STACKED_CHART = 124, 170
_NARROWEST_SIDE = 310
_LARGE_TEXT_FROM = 720
"""The width of a side."""

_SLIDE_PIXELS = (1920, 1080)
# A slide's text is as large as leaves the charts room.
_ZOOMS = (1.3, 1.15, 1, 0.85)
_ROOM_TO_SPARE = 40


class Poster(NamedTuple):
    report: Report
    headings: Sequence[Block]
    inks: Inks
    stacked: bool = False
    last_game: Mapping[Rules, int] | None = None
    """The rounds of a game to point out, under its rules."""
    squeeze: float = 0
    """How much height the bars of Who wins give up, to keep the verdict in view."""

    def whole(self, canvas: Canvas) -> Block:
        sides = self.report.sides
        wide = min(canvas.bounds.w, WIDEST) / self._across > _LARGE_TEXT_FROM
        # The sides share the heights of their texts, so that their charts line up.
        rules = [self._rules(side) for side in sides]
        captions = [self._caption(side, 17 if wide else 14) for side in sides]
        panels = (
            self._panel(index, _AsTallAs(rules[index], rules), _AsTallAs(captions[index], captions))
            for index in range(len(sides))
        )
        return Column(Grid(panels, self._across, _GAP), self._verdict(), gap=_GAP)

    def charts(self) -> Block:
        """The charts and the verdict in brief, where there is no room for more words."""
        panels = (self._panel(index) for index in range(len(self.report.sides)))
        brief, inks = self.report.verdict.brief, self.inks
        line = Row(icon("scales", 18, inks.accent), Paragraph(brief, 14, inks.text), gap=8)
        verdict = Panel(line, 3) if brief else None
        return Column(_Abreast(panels, self._across, _GAP), verdict, gap=3)

    def notes(self) -> Block:
        """What `charts` leaves out."""
        panels = (
            self._grounded(Column(self._caption(side, 14), self._rules(side), gap=4))
            for side in filter(self.report.has_chart, self.report.sides)
        )
        return Column(self._verdict(), *panels, gap=_GAP)

    @property
    def _across(self) -> int:
        return 1 if self.stacked else len(self.report.sides)

    def _rules(self, side: Findings) -> Block:
        text = words.rules_in_full(side.rules, side.deals, side.skills)
        return Paragraph(text, SMALL, self.inks.soft)

    def _caption(self, side: Findings, size: float) -> Block:
        return Paragraph(self.report.caption(side), size, self.inks.text)

    def _panel(self, index: int, above: Block | None = None, below: Block | None = None) -> Block:
        side, inks = self.report.sides[index], self.inks
        games = Text(numbers.games(side.games), 16, inks.accent, BOLD)
        heading = Row(self.headings[index], space(), games)
        chart: Block = _Chart(self, side)
        if not self.report.has_chart(side):
            chart = Paragraph(self.report.caption(side), 17, inks.text, align="centre").heightened()
            below = None
        return self._grounded(Column(heading, above, chart, below, gap=4))

    def _verdict(self) -> Block | None:
        verdict, inks = self.report.verdict.full, self.inks
        row = Row(icon("scales", 26, inks.accent), Paragraph(verdict, 15, inks.text), gap=12)
        return self._grounded(row) if verdict else None

    def _grounded(self, child: Block) -> Block:
        return (Padded if self.inks is ON_PAPER else Panel)(child, _PADDING)


class _Abreast(Grid):
    """A grid that keeps its columns, however narrow they are."""

    def _widest(self, canvas: Canvas) -> float:
        return 0


class _AsTallAs(Padded):
    def __init__(self, child: Block, others: Sequence[Block]) -> None:
        super().__init__(child, 0)
        self._others = others

    def height(self, canvas: Canvas, width: float) -> float:
        return max(other.height(canvas, width) for other in self._others)

    def draw(self, canvas: Canvas, box: Box) -> None:
        super().draw(canvas, box.topmost(super().height(canvas, box.w)))


class _Chart(Block):
    tall = 1

    def __init__(self, poster: Poster, side: Findings) -> None:
        self._poster, self._report, self._side = poster, poster.report, side

    def width(self, canvas: Canvas) -> float:
        return _NARROWEST_SIDE

    def height(self, canvas: Canvas, width: float) -> float:
        if self._report.chart is Chart.WINS:
            return least_wins_height(self._report.sides, width) - self._poster.squeeze
        return _LEAST_STACKED_CHART if self._poster.stacked else _LEAST_CHART

    def draw(self, canvas: Canvas, box: Box) -> None:
        side, sides, inks = self._side, self._report.sides, self._poster.inks
        with canvas.unmirrored(box) as box:
            match self._report.chart:
                case Chart.WINS:
                    draw_wins(canvas, inks, box, side, sides)
                case Chart.LENGTHS:
                    mine = (self._poster.last_game or {}).get(side.rules)
                    draw_lengths(canvas, inks, box, side, sides, mine)
                case Chart.ACES:
                    draw_aces(canvas, inks, box, side)
                case Chart.SETTLING:
                    draw_settling(canvas, inks, box, side, sides)


def slide(report: Report, look: Look) -> Canvas:
    """The poster as a picture to save, on white so that it can be printed."""
    sides, inks = report.sides, ON_PAPER
    # A lone side is headed by its rules, since the slide has the chart's title already.
    names = map(report.heading, range(len(sides))) if sides[1:] else [rules_name(sides[0].rules)]
    poster = Poster(report, [Text(name, 17, inks.text, SEMIBOLD) for name in names], inks)
    title = Text(words.slide_title(report.chart), 26, inks.text, BOLD, "centre")
    for zoom in _ZOOMS:
        canvas = Canvas(Viewport(_SLIDE_PIXELS, zoom=zoom), look, Controls(), {})
        box, content = canvas.bounds.inset(16, 12), Column(title, poster.whole(canvas))
        if content.height(canvas, box.w) + _ROOM_TO_SPARE <= box.h:
            break
    canvas.wash(canvas.bounds, inks.ground)
    canvas.mirrored = right_to_left()
    content.draw(canvas, box)
    return canvas
