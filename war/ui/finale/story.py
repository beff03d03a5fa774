"""A finished game in figures, and as a chart."""

from war.core.history import History
from war.core.seating import Seating
from war.odds.turning import turning_point
from war.ui.geometry import Box
from war.ui.render.text import BLACK, SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, SOFT
from war.ui.table.charts import cards_over_time, series_of
from war.ui.widgets.canvas import Canvas
from war.words import chance, numbers, table
from war.words import played_games as words
from war.words.controls import one_of
from war.words.speech import sentences


class Story:
    def __init__(self, history: History, seating: Seating, winner: int | None) -> None:
        self._state = history.state
        self._seating = seating
        self._winner = winner
        self._summary = chance.cards_over_time(history, len(history.rounds), seating)
        self._series = series_of(history, len(history.rounds), seating)
        self._turning_point = None if winner is None else turning_point(history, winner)
        self._biggest_war = max((done.stake for done in history.rounds if done.wars), default=0)

    def draw(self, canvas: Canvas, box: Box) -> None:
        narrow = canvas.bounds.narrow
        canvas.tell("chart", self._summary)
        figures, box = box.cut_top(60, 4) if narrow else box.cut_left(110, 14)
        self._draw_figures(canvas, figures)
        heading, chart = box.cut_top(18, 6)
        key, chart = chart.cut_bottom(18, 4)
        wars, title = heading.cut_right(canvas.measure(table.war_mark(), 13), 22)
        canvas.text(
            table.cards_over_time(self._seating, self._state.rules), title, 14, CREAM, SEMIBOLD
        )
        canvas.disc(wars.x - 6, wars.cy + 1, 5, CREAM)
        canvas.text(table.war_mark(), wars, 13, SOFT, align="right")
        star = None
        if self._turning_point is not None and self._winner is not None:
            note = words.turning_point(self._turning_point.number)
            key = key.indented(22).centred(canvas.measure(note, 13), key.h)
            canvas.icon("star", key.x - 10, key.cy, 13, CREAM)
            canvas.text(note, key, 13, SOFT, align="right")
            star = (self._turning_point, self._winner)
        cards_over_time(canvas, chart, self._series, star)

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        state = self._state
        facts = {
            words.rounds_label(state.rounds): state.rounds,
            words.wars_label(state.wars): state.wars,
        }
        if self._biggest_war:
            facts[words.biggest_war_label(self._biggest_war)] = self._biggest_war
        biggest = (
            one_of(words.biggest_war(), numbers.cards(self._biggest_war))
            if self._biggest_war
            else ""
        )
        canvas.tell(
            "figures", sentences(numbers.rounds(state.rounds), numbers.wars(state.wars), biggest)
        )
        cells = box.columns(len(facts)) if box.w > box.h * 2 else box.rows(len(facts))
        for (label, value), row in zip(facts.items(), cells, strict=True):
            number, below = row.centred(row.w, 62).cut_top(30)
            canvas.text(numbers.whole(value), number, 27, GOLD, BLACK, "centre")
            canvas.paragraph(label, below, 13, SOFT, "centre")
