"""Wins, losses and bests, by preset."""

from collections.abc import Callable

from war.core import words
from war.core.rules import PRESETS
from war.storage import Best, Records
from war.ui.art.text import BOLD, SEMIBOLD
from war.ui.art.theme import CREAM, GOLD, SOFT, faded
from war.ui.scenes.dialog import Dialog
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import page, panel


def _best(best: Best | None, noun: str, prefix: str = "") -> str:
    return "–" if best is None else prefix + words.counted(best.value, noun)


_ROWS: dict[str, Callable[[Records], str]] = {
    "Wins": lambda records: f"{records.wins:,}",
    "Losses": lambda records: f"{records.losses:,}",
    "Draws": lambda records: f"{records.draws:,}",
    "Winning streak": lambda records: f"{records.streak:,}",
    "Best streak": lambda records: f"{records.best_streak:,}",
    "Shortest game": lambda records: _best(records.shortest, "round"),
    "Longest game": lambda records: _best(records.longest, "round"),
    "Biggest war": lambda records: _best(records.biggest_war, "card"),
    "Best comeback": lambda records: _best(records.biggest_comeback, "card", "from "),
}


class RecordsPage(Scene):
    def _erase(self) -> None:
        message = "Every saved game and every record will be gone for good. Your settings stay."
        self.app.show(Dialog(self.app, "Erase everything?", message, ("Erase", self.app.erase)))

    def draw(self, canvas: Canvas) -> None:
        body, footer = page(canvas, "Records", self.app.back, 440)
        names, table = panel(canvas, body, 12).inset(4, 0).cut_left(body.w * 0.17)
        rows = len(_ROWS) + 1
        for index, (name, row) in enumerate(zip(_ROWS, names.rows(rows)[1:], strict=True)):
            if index % 2 == 0:
                canvas.plate(row._replace(w=row.w + table.w).inset(-6, 0), faded(CREAM, 13), 6)
            canvas.text(name, row, 15, CREAM, SEMIBOLD)
        presets = (*PRESETS, None)
        for preset, column in zip(presets, table.columns(len(presets), 4), strict=True):
            records = self.app.store.records(preset)
            heading, *cells = column.rows(rows)
            canvas.text(words.preset_title(preset), heading, 15, GOLD, BOLD, "centre")
            for value, cell in zip(_ROWS.values(), cells, strict=True):
                canvas.text(value(records), cell, 15, CREAM, align="centre")
        erase, note = footer.cut_right(170, 12)
        canvas.text("Each deal counts once. Hand files do not count.", note, 14, SOFT)
        button(canvas, erase, "Erase all…", self._erase, "e", "trash")
