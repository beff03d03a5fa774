"""The list of games, to resume, replay or delete."""

from functools import partial

from war.storage import SavedGame
from war.storage.results import stopped_while_ahead
from war.ui.geometry import Box
from war.ui.kinds import kind_of
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM, GOLD, SOFT, faded
from war.ui.scenes.scene import Scene
from war.ui.table.replay import ReplayScene
from war.ui.widgets.blocks import Block, Column, Paragraph, Picture, Row, Text, icon
from war.ui.widgets.buttons import Button, face
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import AROUND_THE_BODY
from war.ui.widgets.portraits import draw_portrait
from war.words import controls, dialogs, numbers
from war.words import played_games as words
from war.words.catalogue import listing
from war.words.game import name_of
from war.words.speech import sentences

_ROW, _GAP = 80, 6
_FEWEST_ROWS = 3
_FACE = 17


class PastGames:
    """Reads from the store only the games that are in view."""

    def __init__(self, scene: Scene) -> None:
        self.first = 0
        self._scene = scene
        self._total = 0
        self._games: list[SavedGame] = []

    @property
    def _room(self) -> int:
        """The rows that fit."""
        height = self._scene.bounds.h - AROUND_THE_BODY
        return max(_FEWEST_ROWS, int((height + _GAP) / (_ROW + _GAP)))

    def refresh(self) -> None:
        store = self._scene.store
        self.first = max(0, min(self.first, store.count() - self._room))
        self._games = store.games(self.first, self._room)
        # Counted again, since reading the page may have found a game that cannot be listed.
        self._total = store.count()

    def scroll(self, lines: int) -> None:
        self.first += lines
        self.refresh()

    def _delete(self, saved: SavedGame) -> None:
        navigator = self._scene.navigator
        self._scene.store.delete(saved.id)
        if navigator.game is not None and navigator.game.saved.id == saved.id:
            navigator.drop_game()
        self.refresh()

    def _replay(self, saved: SavedGame) -> None:
        navigator, plan = self._scene.navigator, saved.plan
        navigator.load(saved, lambda past: navigator.open(ReplayScene, past, plan, kind_of(plan)))

    def block(self, canvas: Canvas) -> Block:
        if self._games:
            return Picture(self._draw_games, height=self._room * (_ROW + _GAP) - _GAP)
        canvas.tell("empty", words.no_games())
        note = Column(icon("history", 56, SOFT), Paragraph(words.no_games(), 18, align="centre"))
        return Picture(note.draw_within, height=140)

    def paging(self, canvas: Canvas) -> Block | None:
        if len(self._games) >= self._total:
            return None
        span = self.first + 1, self.first + len(self._games), self._total
        canvas.tell("rows", words.in_view_aloud(*span))
        up = partial(self.scroll, -self._room) if self.first else None
        down = partial(self.scroll, self._room) if span[1] < self._total else None
        return Row(
            Text(words.in_view(*span), 14, SOFT),
            Button("newer", words.newer(), up, "pageup", "up", shown=""),
            Button("older", words.older(), down, "pagedown", "down", shown=""),
        )

    def _draw_games(self, canvas: Canvas, box: Box) -> None:
        for saved, row in zip(self._games, box.rows(self._room, _GAP), strict=False):
            self._draw_game(canvas, row, saved)

    def _draw_game(self, canvas: Canvas, row: Box, saved: SavedGame) -> None:
        """Draw a game's row. A click resumes the game, or replays it if it is over."""
        scene, players, headline = self._scene, saved.seating.players, _headline(saved)
        name = kind_of(saved.plan).name(saved.plan, scene.household.named_rules)
        when = numbers.date_and_time(saved.played_at)
        about = sentences(listing(*map(name_of, players)), name, when)
        control = Control(
            f"resume:{saved.id}", words.resume(), partial(scene.navigator.resume, saved)
        )
        if saved.finished:
            watch = partial(self._replay, saved) if saved.steps else None
            control = Control(f"replay:{saved.id}", controls.replay(), watch)
        bin_, row = row.cut_right(34, 4)
        edge = faded(CREAM, 26) if saved.finished else GOLD
        row = face(
            canvas, control._replace(state=headline, about=about), row, canvas.look.panel, edge
        )
        emblem, row = row.inset(8, 5).cut_left(40, 8)
        if stopped_while_ahead(saved):
            canvas.icon("clock", emblem.cx, emblem.cy, 24, GOLD)
        elif saved.winner is not None:
            draw_portrait(canvas, players[saved.winner], emblem.cx, emblem.cy, 40, saved.winner)
        else:
            canvas.icon("equal" if saved.finished else "play", emblem.cx, emblem.cy, 24, GOLD)
        last, row = row.cut_bottom(_FACE + 1)
        middle, first = row.cut_bottom(18)
        canvas.paragraph(headline, first, 15.5, CREAM, middle=True, weight=BOLD)
        canvas.text(name, middle, 13, SOFT)
        who, last = last.cut_left(_FACE * len(players), 6)
        for player, place in zip(players, who.columns(len(players)), strict=True):
            draw_portrait(canvas, player, place.cx, place.cy, _FACE - 1)
        canvas.text(when, last, 13, SOFT)
        if saved.finished and saved.steps:
            canvas.icon("replay", last.right - 8, last.cy, 15, SOFT)
        ask = scene.asking(dialogs.delete_game(name), partial(self._delete, saved))
        delete = Button(
            f"delete:{saved.id}", words.delete(), ask, icon="trash", shown="", state=headline
        )
        delete.draw(canvas, bin_.centred(bin_.w, 36))


def _headline(saved: SavedGame) -> str:
    if not saved.finished:
        return words.unfinished(max(saved.rounds, 1), saved.scores)
    if stopped_while_ahead(saved):
        return words.stopped(saved.rounds)
    return words.finished(saved.seating, saved.winner, saved.gave_up, saved.rounds, saved.wars)
