"""The side panel: cards over time, the chance to win, and the last rounds."""

from typing import NamedTuple

from war.core.history import History, Round
from war.core.rules import Value
from war.core.seating import Seating
from war.odds.chance import Chance, has_chance
from war.odds.high_cards import Edge, EdgeSearch
from war.ui.geometry import Box
from war.ui.render.text import BLACK, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, SEAT_COLOURS, SOFT
from war.ui.table.charts import cards_over_time, series_of
from war.ui.widgets.blocks import draw_panel
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_seat
from war.ui.widgets.shares import share_bar
from war.words import chance as sentences
from war.words import table as words
from war.words.catalogue import paragraph

_ROW = 23
# A rough figure is shown while a settled one is slow to come: in quick play, or with more seats.
_ROUGH_PLAYOUTS = 100
_NOTABLE_DRAW = 0.005
_HEADING, _CHANCE, _GAP = 22, 92, 12
_REASON_SIZE = 13
LEAST_HEIGHT = 3 * (_HEADING + _GAP) + 2 * _CHANCE + 4 * _ROW
"""With a chart as tall as the chance, and four rounds."""


class Estimate(NamedTuple):
    wins: tuple[float, ...]
    draw: float
    margin: float
    counts: tuple[int, ...]
    steps: int
    """The position that it is for."""
    settled: bool
    edge: Edge | None = None
    """The high cards that explain it, if it disagrees with the counts and they are why."""

    @property
    def shown_wins(self) -> list[str]:
        return [
            words.estimate(share, certain=self.margin == 0 or not cards)
            for share, cards in zip(self.wins, self.counts, strict=True)
        ]


class SidePanel:
    """Shows the game as of a step that has been revealed, and nothing later."""

    def __init__(self, history: History) -> None:
        self.estimate: Estimate | None = None
        self._history = history
        self._has_chance = has_chance(history.setup.rules)
        self._chance: Chance | None = None
        self._search: EdgeSearch | None = None
        self._asked: tuple[int, bool] | None = None
        self._behind = False
        self._caught_up: int | None = None
        """The step that `work` last heard of."""
        self._counts = history.dealt.counts

    @property
    def settled(self) -> bool:
        """Whether `work` has no more to find out."""
        return not self._has_chance or (self._search is not None and self._search.done)

    def work(self, steps: int, spoils_shown: bool, seconds: float) -> bool:
        """Catch up with the table, and work on the chance. Returns whether to redraw."""
        moved, self._caught_up = self._caught_up not in (None, steps), steps
        return self._estimate(steps, spoils_shown, seconds) or moved

    def _estimate(self, steps: int, spoils_shown: bool, seconds: float) -> bool:
        if not self._has_chance:
            return False
        chance = self._chance
        if chance is None or self._asked != (steps, spoils_shown):
            self._behind = (chance is not None and not chance.done) or len(self._counts) > 2
            self._asked = (steps, spoils_shown)
            seen = self._history.seen(steps, spoils_shown)
            state = self._history.state_at(steps)
            chance = self._chance = Chance(state, seen)
            self._counts, self._search = state.counts, None
        elif chance.done:
            return self._explain(chance, steps, spoils_shown, seconds)
        else:
            chance.work(seconds)
        if not chance.done and not (self._behind and chance.playouts >= _ROUGH_PLAYOUTS):
            return False
        self._behind = False
        self.estimate = Estimate(
            chance.wins, chance.draw, chance.margin, self._counts, steps, chance.done
        )
        return True

    def _explain(self, chance: Chance, steps: int, spoils_shown: bool, seconds: float) -> bool:
        if self._search is None:
            history = self._history
            seen = history.seen(steps, spoils_shown)
            self._search = EdgeSearch(history.state_at(steps), seen, chance)
        if self._search.done or self.estimate is None:
            return False
        self._search.work(seconds)
        self.estimate = self.estimate._replace(edge=self._search.edge)
        return self._search.edge is not None

    def summary(self, steps: int, seating: Seating) -> str:
        """The panel in sentences, with the chance to win once `work` has settled it."""
        history, estimate = self._history, self.estimate
        said = [sentences.cards_over_time(history, history.rounds_done(steps), seating)]
        # A game that is over has no margin, and no chance to speak of.
        if estimate and estimate.steps == steps and estimate.settled and estimate.margin:
            said.append(sentences.chances(seating, estimate.shown_wins))
            if estimate.draw >= _NOTABLE_DRAW:
                said.append(sentences.draw_chance(estimate.draw))
        return paragraph(*said, self._reason(steps, seating))

    def _reason(self, steps: int, seating: Seating) -> str:
        """Why the chance differs from the counts, if that is known for the position in view."""
        estimate = self.estimate
        if estimate is None or estimate.edge is None or estimate.steps != steps:
            return ""
        return sentences.high_cards(seating, *estimate.edge)

    def draw(self, canvas: Canvas, box: Box, steps: int, seating: Seating) -> None:
        """It is a frame behind the table, whose busiest frame is the one that shows a new step."""
        if self._caught_up == steps - 1:
            steps -= 1
        done = self._history.rounds_done(steps)
        stale = self.estimate is not None and self.estimate.steps != steps
        key = (self._history, box, done, stale, self.estimate, seating)
        canvas.reuse("side panel", key, lambda: self._draw(canvas, box, steps, stale, seating))

    def _draw(self, canvas: Canvas, box: Box, steps: int, stale: bool, seating: Seating) -> None:
        inside, done = draw_panel(canvas, box), self._history.rounds_done(steps)
        chart_height = min(150, (inside.h - _HEADING) * 0.33)
        if reason := self._reason(steps, seating):
            # At the foot, so that nothing jumps as it comes and goes: it hides the oldest rounds.
            foot, inside = inside.cut_bottom(canvas.height_of(reason, inside.w, _REASON_SIZE))
            canvas.paragraph(reason, foot, _REASON_SIZE, AMBER)
            chart_height = min(chart_height, inside.h - _HEADING - _GAP - _CHANCE)
        chart, inside = inside.cut_top(_HEADING + chart_height, _GAP)
        self._draw_chart(canvas, chart, done, seating)
        if self._has_chance:
            chance, inside = inside.cut_top(_CHANCE, _GAP)
            self._draw_chance(canvas, chance, stale, seating)
        if inside.h >= _HEADING + _ROW:
            self._draw_rounds(canvas, inside, done)

    def _draw_chart(self, canvas: Canvas, box: Box, done: int, seating: Seating) -> None:
        heading, box = box.cut_top(_HEADING - 4, 4)
        key, title = heading.cut_right(canvas.measure(words.war_mark(), 12), 18)
        canvas.text(
            words.cards_over_time(seating, self._history.setup.rules), title, 14, CREAM, SEMIBOLD
        )
        canvas.disc(key.x - 8, key.cy + 1, 5, CREAM)
        canvas.text(words.war_mark(), key, 12, SOFT)
        cards_over_time(canvas, box, series_of(self._history, done, seating))

    def _draw_rounds(self, canvas: Canvas, box: Box, done: int) -> None:
        heading, box = box.cut_top(18, 3)
        canvas.text(words.last_rounds(), heading, 14, CREAM, SEMIBOLD)
        latest = self._history.rounds[max(0, done - int(box.h / _ROW)) : done]
        if not latest:
            canvas.text(words.no_rounds(), box.topmost(_ROW), 13, SOFT)
        kind = self._history.setup.rules.value
        for index, each in enumerate(reversed(latest)):
            _draw_round(canvas, Box(box.x, box.y + index * _ROW, box.w, _ROW), each, kind)

    def _draw_chance(self, canvas: Canvas, box: Box, stale: bool, seating: Seating) -> None:
        heading, box = box.cut_top(18)
        canvas.text(words.chance(seating), heading, 14, CREAM, SEMIBOLD)
        figure, box = box.cut_top(44)
        bar, note = box.cut_top(8, 5)
        canvas.text(words.chance_note(len(seating.players)), note, 12, SOFT)
        estimate = self.estimate
        if estimate is None:
            canvas.text("…", figure, 36, CREAM, BLACK)
            return
        wins = estimate.shown_wins
        width = 130 if seating.you is None else canvas.measure(wins[seating.you], 36, BLACK) + 4
        figures, aside = figure.cut_left(width)
        if seating.you is not None:
            canvas.text(wins[seating.you], figures, 36, SEAT_COLOURS[seating.you], BLACK)
        else:
            cells = figures.inset(0, 2).grid(2, 1 if len(wins) == 2 else 2)
            for seat, (win, cell) in enumerate(zip(wins, cells, strict=False)):
                draw_seat(canvas, seat, cell.x + 8, cell.cy, 16)
                canvas.text(win, cell.indented(19), 17, SEAT_COLOURS[seat], BLACK)
        _draw_doubts(canvas, aside, estimate, stale)
        shares = zip(estimate.wins, SEAT_COLOURS, strict=False)
        with canvas.unmirrored(bar) as bar:
            share_bar(canvas, bar, [*shares, (estimate.draw, SOFT)])


def _draw_doubts(canvas: Canvas, box: Box, estimate: Estimate, stale: bool) -> None:
    """Any chance of a draw, over the margin. One that is too long for its line takes both."""
    notable = estimate.draw >= _NOTABLE_DRAW
    draw = words.draw_chance(estimate.draw, not estimate.margin) if notable else ""
    margin = words.margin(estimate.margin) if estimate.margin else ""
    lines = (draw, words.updating() if stale else margin)
    if any(canvas.measure(line, 12) > box.w for line in lines):
        canvas.paragraph(next(filter(None, lines)), box, 12, SOFT, "right", middle=True)
    else:
        for line, row in zip(lines, box.inset(0, 6).rows(2), strict=True):
            canvas.text(line, row, 12, SOFT, align="right")


def _draw_round(canvas: Canvas, row: Box, done: Round, kind: Value) -> None:
    number, row = row.cut_left(max(18, canvas.measure(str(done.number), 12) + 5), 2)
    emblem, row = row.cut_right(18, 4)
    canvas.text(str(done.number), number, 12, SOFT)
    if done.wars:
        swords, row = row.cut_right(14, 1)
        canvas.icon("swords", swords.cx, swords.cy, 14, CREAM)
    canvas.text(words.comparison(done.ranks, kind=kind), row, 14)
    if done.winner is not None:
        draw_seat(canvas, done.winner, emblem.cx, emblem.cy, 18)
