"""A class list as it was read, shown before it is added. One click mends a wrong guess."""

from functools import partial

from war.ui.actions import Action, Command
from war.ui.classroom.class_list import ClassList, Rows
from war.ui.classroom.enrolment import enrolment
from war.ui.geometry import Box
from war.ui.render.text import BOLD, REGULAR
from war.ui.render.theme import AMBER, CREAM, GOLD, SOFT, faded
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import Block, Column, Paragraph, Picture, Row, space
from war.ui.widgets.buttons import BUTTON_HEIGHT, Button, Style, Tile, main_button
from war.ui.widgets.canvas import SMALLEST_TEXT, Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import Page
from war.ui.widgets.portraits import draw_portrait
from war.words import controls
from war.words import pupils as words
from war.words.catalogue import paragraph

_OUTCOME, _NARROWEST = 190, 104
"""The widths of the column that says what becomes of a row, and of any other at least."""


class ListScene(Scene):
    def __init__(self, context: Context, rows: Rows) -> None:
        super().__init__(context)
        self.list = ClassList(rows)
        self.refresh()

    def refresh(self) -> None:
        self._names = self.list.names()
        self._plan = enrolment(self._names, self.store)

    def _choose(self, column: int) -> None:
        self.list.column, self.list.flipped = column, set()
        self.refresh()

    def _flip(self, row: int) -> None:
        self.list.flipped ^= {row}
        self.refresh()

    def _add(self) -> None:
        self.refresh()  # Another window may have added them meanwhile.
        self._plan.save(self.store)
        self.household.read()
        self.navigator.back()

    def do(self, action: Action) -> bool:
        if action is Command.CONFIRM and self.settings.child_lock:
            self.navigator.home()
            return True
        return super().do(action)

    def content(self, canvas: Canvas) -> Block:
        plan, locked = self._plan, self.settings.child_lock
        no_room = len(self._names) - len(plan.new) - len(plan.known)
        left_out = len(self.list.rows) - len(self._names)
        counts = words.list_counts(len(plan.new), len(plan.known), left_out, no_room)
        how = words.unlock_to_add() if locked else words.how_to_mend()
        canvas.tell("counts", paragraph(counts, words.named([*plan.new.values()])))
        canvas.tell("how", how)
        room = max(2, int((min(canvas.window.w - 24, 880) - _OUTCOME) / _NARROWEST))
        # With more columns than fit, the chosen one stays in view, and the likeliest of the rest.
        order = self.list.columns
        shown = sorted(list(dict.fromkeys([self.list.column, *order]))[:room])
        rows = (self._row(index, shown) for index in range(len(self.list.rows)))
        body = Column(
            Paragraph(counts, 16, AMBER if no_room else CREAM, BOLD),
            Paragraph(how, 14, SOFT),
            Picture(partial(self._draw_headings, shown), 0, BUTTON_HEIGHT),
            *rows,
            space().heightened(),
            gap=3,
        )
        page = Page(words.class_list(), body)
        label = words.add(len(plan.new)) if plan.new and not locked else controls.ok()
        # At the top, since the list may run off the foot of the window.
        add = main_button("add", label, Command.CONFIRM if locked else self._add, "check")
        page.corner = Row(space(), add)
        return page

    def _draw_headings(self, shown: list[int], canvas: Canvas, box: Box) -> None:
        outcome, rest = box.inset(3, 0).cut_left(_OUTCOME, 6)
        order = self.list.columns
        if len(order) > len(shown):
            hidden = [each for each in sorted(order) if each not in shown]
            following = next((each for each in hidden if each > self.list.column), hidden[0])
            choose = partial(self._choose, following)
            Button("column:next", words.another_column(), choose, size=14).draw(canvas, outcome)
        else:
            canvas.text(words.goes_by(), outcome.indented(8), 14, GOLD, BOLD)
        for column, place in zip(shown, rest.columns(len(shown), 4), strict=True):
            title = self.list.headings[column] or words.column(column + 1)
            chosen = column == self.list.column
            Button(
                f"column:{column}",
                title,
                partial(self._choose, column),
                style=Style.lit(chosen),
                size=14,
                shown=_cut(canvas, title, place.w - 16, BOLD),
                state=controls.chosen(chosen),
                about=words.for_example(self.list.cells(column)[:3]),
            ).draw(canvas, place)

    def _row(self, index: int, shown: list[int]) -> Block:
        cells, player = self.list.rows[index], self._plan.new.get(index)
        label = cells[self.list.column] or next(filter(None, cells))
        if player is not None:
            outcome = player.name
        elif index in self._plan.known:
            outcome = words.here_already()
        else:
            outcome = words.no_place() if index in self._names else words.left_out()

        def draw(canvas: Canvas, box: Box) -> None:
            first, rest = box.cut_left(_OUTCOME, 6)
            face, first = first.cut_left(box.h, 8)
            if player is None:
                sign = "check" if index in self._plan.known else "close"
                canvas.icon(sign, face.cx, face.cy, 14, SOFT)
                canvas.text(outcome, first, 14, SOFT)
            else:
                draw_portrait(canvas, player, face.cx, face.cy, face.h)
                canvas.text(_cut(canvas, outcome, first.w, BOLD), first, 15, CREAM, BOLD)
            if index not in self._names and sum(map(bool, cells)) == 1:
                canvas.text(_cut(canvas, label, rest.w - 12, REGULAR), rest.inset(6, 0), 14, SOFT)
                return
            for column, place in zip(shown, rest.columns(len(shown), 4), strict=True):
                lit = column == self.list.column and index in self._names
                if lit:
                    canvas.plate(place, faded(CREAM, 28), 6)
                text = _cut(canvas, cells[column], place.w - 12, REGULAR)
                canvas.text(text, place.inset(6, 0), 14, CREAM if lit else SOFT)

        state = outcome if player is None else words.added_as(player)
        control = Control(f"row:{index}", label, partial(self._flip, index), state=state)
        fill = None if index in self._names else faded((0, 0, 0), 90)
        return Tile(control, Picture(draw, 0, 25), fill, padding=3)


def _cut(canvas: Canvas, text: str, width: float, weight: str) -> str:
    """As much of a cell as fits."""
    while len(text) > 2 and canvas.measure(text, SMALLEST_TEXT + 1, weight) > width:
        text = text[: min(len(text) - 2, int(width / 5))] + "…"
    return text
