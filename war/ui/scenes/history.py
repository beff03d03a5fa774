"""The list of games, to resume, replay or delete."""

from functools import partial

from war.storage import SavedGame
from war.ui.motion.geometry import Box
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM, SOFT
from war.ui.scenes.navigation import Page, ToDialog, ToReplay, ToSavedGame
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import page, page_body, panel
from war.ui.widgets.portraits import draw_portrait
from war.words import controls, dialogs
from war.words import past as words

_ROW, _GAP = 52, 6


class HistoryScene(Scene):
    """Reads from the store only the games that are in view."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.first = 0
        self._total = 0
        self._games: list[SavedGame] = []

    @property
    def _room(self) -> int:
        """The rows that fit."""
        return int((page_body(self.bounds, self.bounds.h).h + _GAP) / (_ROW + _GAP))

    def refresh(self) -> None:
        store = self.library.store
        self.first = max(0, min(self.first, store.count() - self._room))
        self._games = store.games(self.first, self._room)
        # Counted again, since reading the page may have found a game that cannot be listed.
        self._total = store.count()

    def scroll(self, lines: int) -> None:
        self.first += lines
        self.refresh()

    def _delete(self, saved: SavedGame) -> None:
        self.library.delete(saved)
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        body, footer = page(canvas, words.history(), self.navigator.back, canvas.bounds.h)
        body = body.centred(760, body.h)
        for index, saved in enumerate(self._games):
            self._draw_game(canvas, body._replace(y=body.y + index * (_ROW + _GAP), h=_ROW), saved)
        if not self._games:
            canvas.icon("history", body.cx, body.cy - 44, 56, SOFT)
            canvas.text(words.no_games(), body, 18, CREAM, align="centre")
        self._draw_footer(canvas, footer.centred(760, footer.h))

    def _draw_footer(self, canvas: Canvas, row: Box) -> None:
        records, row = row.cut_right(150, 12)
        newer, row = row.cut_left(120, 6)
        older, place = row.cut_left(120, 12)
        last = self.first + len(self._games)
        up = partial(self.scroll, -self._room) if self.first else None
        down = partial(self.scroll, self._room) if last < self._total else None
        button(canvas, newer, "newer", words.newer(), up, "pageup")
        button(canvas, older, "older", words.older(), down, "pagedown")
        if self._games:
            canvas.text(words.in_view(self.first + 1, last, self._total), place, 14, SOFT)
        open_records = partial(self.navigator.go, Page.RECORDS)
        button(canvas, records, "records", words.records(), open_records, "r", "trophy")

    def _draw_game(self, canvas: Canvas, row: Box, saved: SavedGame) -> None:
        emblem, row = panel(canvas, row, 8).cut_left(36, 8)
        if saved.winner is not None:
            winner = saved.seating.players[saved.winner]
            draw_portrait(canvas, winner, emblem.cx, emblem.cy, 38, saved.winner)
        else:
            canvas.icon("equal" if saved.finished else "pause", emblem.cx, emblem.cy, 22, SOFT)
        delete, row = row.cut_right(40, 6)
        replay, row = row.cut_right(76, 6)
        go = self.navigator.go
        if not saved.finished:
            resume, row = row.cut_right(96, 6)
            sit = partial(go, ToSavedGame(saved))
            button(canvas, resume, f"resume:{saved.id}", words.resume(), sit, icon="play", size=14)
        watch = partial(go, ToReplay(saved)) if saved.steps else None
        button(canvas, replay, f"replay:{saved.id}", controls.replay(), watch, size=14)
        ask = partial(go, ToDialog(dialogs.delete_game(saved.setup), partial(self._delete, saved)))
        button(canvas, delete, f"delete:{saved.id}", words.delete(), ask, icon="trash", shown="")
        upper, lower = row.cut_top(20)
        faces, lower = lower.cut_left(17 * len(saved.seating.players), 4)
        for seat, player in enumerate(saved.seating.players):
            draw_portrait(canvas, player, faces.x + 8 + 17 * seat, faces.cy + 1, 16)
        canvas.text(self._headline(saved), upper, 15.5, CREAM, BOLD)
        canvas.text(words.played(saved.setup, saved.played_at), lower, 13, SOFT)

    def _headline(self, saved: SavedGame) -> str:
        if not saved.finished:
            return words.unfinished(saved.rounds, saved.counts)
        return words.finished(saved.seating, saved.winner, saved.gave_up, saved.rounds, saved.wars)
