"""The list of games, to resume, replay or delete."""

from __future__ import annotations

import time
from functools import partial
from typing import TYPE_CHECKING

from war.core import words
from war.storage import SavedGame
from war.ui.art.text import BOLD
from war.ui.art.theme import CREAM, SOFT
from war.ui.geometry import Box
from war.ui.scenes.dialog import Dialog
from war.ui.scenes.loading import Loading
from war.ui.scenes.records import RecordsPage
from war.ui.scenes.replay import Replay
from war.ui.scenes.scene import Scene
from war.ui.table.scores import game_name
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_seat
from war.ui.widgets.page import page, panel

if TYPE_CHECKING:
    from war.ui.app import App

_ROW, _GAP = 52, 6


class HistoryPage(Scene):
    """Reads from the store only the games that are in view."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.first = 0

    def scroll(self, lines: int) -> None:
        self.first = max(0, self.first + lines)

    def _replay(self, saved: SavedGame) -> None:
        app = self.app
        Loading(app, saved, lambda history: app.show(Replay(app, history, 0))).begin()

    def _delete(self, saved: SavedGame) -> None:
        message = f"{game_name(saved.setup)} will be gone for good. Your records stay as they are."
        agree = ("Delete", lambda: self.app.erase(saved))
        self.app.show(Dialog(self.app, "Delete this game?", message, agree))

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        body, footer = page(canvas, "History", app.back, canvas.bounds.h)
        body = body.centred(760, body.h)
        room, total = int((body.h + _GAP) / (_ROW + _GAP)), app.store.count()
        self.first = max(0, min(self.first, total - room))
        games = app.store.games(self.first, room)
        for index, saved in enumerate(games):
            self._draw_game(canvas, body._replace(y=body.y + index * (_ROW + _GAP), h=_ROW), saved)
        if not games:
            canvas.icon("history", body.cx, body.cy - 44, 56, SOFT)
            canvas.text("Games appear here as you play them.", body, 18, CREAM, align="centre")

        records, footer = footer.centred(760, footer.h).cut_right(150, 12)
        newer, footer = footer.cut_left(120, 6)
        older, place = footer.cut_left(120, 12)
        up = partial(self.scroll, -room) if self.first else None
        down = partial(self.scroll, room) if self.first + room < total else None
        button(canvas, newer, "Newer", up, "pageup")
        button(canvas, older, "Older", down, "pagedown")
        if games:
            shown = f"{self.first + 1:,}–{self.first + len(games):,} of {total:,}"
            canvas.text(shown, place, 14, SOFT)
        button(canvas, records, "Records", lambda: app.show(RecordsPage(app)), "r", "trophy")

    def _draw_game(self, canvas: Canvas, row: Box, saved: SavedGame) -> None:
        emblem, row = panel(canvas, row, 8).cut_left(36, 8)
        if saved.winner is not None:
            draw_seat(canvas, saved.winner, emblem.cx, emblem.cy, 30)
        else:
            canvas.icon("equal" if saved.finished else "pause", emblem.cx, emblem.cy, 22, SOFT)
        delete, row = row.cut_right(40, 6)
        replay, row = row.cut_right(76, 6)
        name = partial("{} {}".format, saved.id)
        if not saved.finished:
            resume, row = row.cut_right(96, 6)
            action = partial(self.app.resume, saved)
            button(canvas, resume, "Resume", action, icon="play", name=name("Resume"), size=14)
        watch = partial(self._replay, saved) if saved.steps else None
        button(canvas, replay, "Replay", watch, name=name("Replay"), size=14)
        button(canvas, delete, "", partial(self._delete, saved), icon="trash", name=name("Delete"))
        upper, lower = row.cut_top(20)
        canvas.text(_headline(saved), upper, 15.5, CREAM, BOLD)
        canvas.text(f"{game_name(saved.setup)} · {_when(saved.played_at)}", lower, 13, SOFT)


def _headline(saved: SavedGame) -> str:
    if not saved.finished:
        return f"Unfinished: round {saved.rounds:,}, {saved.counts[0]} cards to {saved.counts[1]}"
    result = "You gave up" if saved.gave_up else words.verdict(saved.winner)
    return f"{result}: {words.counted(saved.rounds, 'round')}, {words.counted(saved.wars, 'war')}"


def _when(played_at: float) -> str:
    try:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(played_at)).lstrip("0")
    except (OverflowError, OSError, ValueError):
        return "date unknown"
