"""Wins, losses and bests, by preset."""

from collections.abc import Callable
from functools import partial

from war.core.rules import PRESETS
from war.storage import Best, Records
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, SOFT, faded
from war.ui.scenes.navigation import (
    ToDialog,
)
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import page, panel
from war.words import dialogs, numbers
from war.words import past as words
from war.words.game import preset_name


def _best(best: Best | None, amount: Callable[[int], str]) -> str:
    return "–" if best is None else amount(best.value)


def _rows(records: Records) -> dict[str, str]:
    return {
        words.wins(): numbers.whole(records.wins),
        words.losses(): numbers.whole(records.losses),
        words.draws(): numbers.whole(records.draws),
        words.streak(): numbers.whole(records.streak),
        words.best_streak(): numbers.whole(records.best_streak),
        words.shortest(): _best(records.shortest, numbers.rounds),
        words.longest(): _best(records.longest, numbers.rounds),
        words.biggest_war(): _best(records.biggest_war, numbers.cards),
        words.best_comeback(): _best(records.biggest_comeback, words.comeback),
    }


class RecordsScene(Scene):
    def refresh(self) -> None:
        self._records = {preset: self.library.store.records(preset) for preset in (*PRESETS, None)}

    def _erase(self) -> None:
        self.library.erase_all()
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        body, footer = page(canvas, words.records(), self.navigator.back, 440)
        names, table = panel(canvas, body, 12).inset(4, 0).cut_left(body.w * 0.17)
        labels = _rows(Records())
        _corner, *rows = names.rows(len(labels) + 1)
        for index, (label, row) in enumerate(zip(labels, rows, strict=True)):
            if index % 2 == 0:
                canvas.plate(row._replace(w=row.w + table.w).inset(-6, 0), faded(CREAM, 13), 6)
            canvas.text(label, row, 15, CREAM, SEMIBOLD)
        columns = table.columns(len(self._records), 4)
        for (preset, records), column in zip(self._records.items(), columns, strict=True):
            heading, *cells = column.rows(len(labels) + 1)
            canvas.text(preset_name(preset), heading, 15, GOLD, BOLD, "centre")
            for value, cell in zip(_rows(records).values(), cells, strict=True):
                canvas.text(value, cell, 15, CREAM, align="centre")
        erase, note = footer.cut_right(170, 12)
        canvas.text(words.records_note(), note, 14, SOFT)
        ask = partial(self.navigator.go, ToDialog(dialogs.erase_all(), self._erase))
        button(canvas, erase, "erase", words.erase_all(), ask, "e", "trash")
