"""A player's wins, losses and bests by preset, and their running scores."""

from collections.abc import Callable
from functools import partial

from war.core.rules import PRESETS
from war.core.seating import Player
from war.storage import Best, Records
from war.ui.motion.geometry import Box
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, SOFT, faded
from war.ui.scenes.navigation import ToDialog
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.buttons import button, face
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import page, panel
from war.ui.widgets.portraits import draw_portrait
from war.ui.widgets.scores import draw_score
from war.words import dialogs, numbers
from war.words import past as words
from war.words.game import name_of, preset_name

_SCORES_A_ROW = 5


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
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        seated = (player for player in self.household.seating.players if player.id is not None)
        self.player = next(seated, self.household.players[0])

    def refresh(self) -> None:
        store = self.library.store
        self._records = {name: store.records(self.player.id, name) for name in (*PRESETS, None)}
        self._scores = store.scores(self.player.id)

    def _choose(self, player: Player) -> None:
        self.player = player
        self.refresh()

    def _erase(self) -> None:
        self.library.erase_all()
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        body, footer = page(canvas, words.records_of(self.player), self.navigator.back, 540)
        if len(self.household.players) > 1:
            tabs, body = body.cut_top(44, 6)
            self._draw_players(canvas, tabs)
        if self._scores:
            rows = 1 if len(self._scores) <= _SCORES_A_ROW else 2
            scores, body = body.cut_bottom(rows * 32, 6)
            self._draw_scores(canvas, scores, rows)
        self._draw_table(canvas, panel(canvas, body, 8).inset(8, 0))
        erase, note = footer.cut_right(170, 12)
        canvas.text(words.records_note(), note, 14, SOFT)
        ask = partial(self.navigator.go, ToDialog(dialogs.erase_all(), self._erase))
        button(canvas, erase, "erase", words.erase_all(), ask, "e", "trash")

    def _draw_players(self, canvas: Canvas, row: Box) -> None:
        players = self.household.players
        for player, cell in zip(
            players, row.centred(len(players) * 70, row.h).columns(len(players), 6), strict=True
        ):
            control = Control(
                f"player:{player.id}", name_of(player), cell, partial(self._choose, player)
            )
            box = face(canvas, control, CREAM if player == self.player else None)
            draw_portrait(canvas, player, box.cx, box.cy, box.h - 6)

    def _draw_scores(self, canvas: Canvas, box: Box, rows: int) -> None:
        label, box = box.cut_left(100, 4)
        canvas.text(words.running_score(), label, 14, CREAM, SEMIBOLD)
        cells = box.leftmost(min(box.w, 130 * _SCORES_A_ROW)).grid(_SCORES_A_ROW, rows, 3)
        for (opponent, score), cell in zip(self._scores.items(), cells, strict=False):
            draw_score(canvas, cell, None, opponent, score)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        names, table = box.cut_left(box.w * 0.18)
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
