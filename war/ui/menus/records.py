"""A player's shelf of medals, with the household's past games beside it."""

from functools import partial

from war.core.seating import Player
from war.ui.geometry import Box
from war.ui.menus.past_games import PastGames
from war.ui.play.medals import NEEDS, Medal, shelf_of
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, SOFT
from war.ui.scenes.scene import Context, Scene
from war.ui.scenes.shortlist import faces
from war.ui.widgets.blocks import Block, Column, Panel, Paragraph, Picture, Row, Text, space
from war.ui.widgets.buttons import Button, faceless
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.medals import MEDAL_ASPECT, draw_medal
from war.ui.widgets.page import Page
from war.words import dialogs, medals
from war.words import played_games as words
from war.words.speech import sentences

_SHELVES = (tuple(Medal)[:4], tuple(Medal)[4:7], tuple(Medal)[7:])
_WOOD, _WOOD_EDGE = (150, 89, 46), (96, 54, 26)
_SHELF_SHARE = 0.42


class RecordsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.player = self.household.first_seated
        self.games = PastGames(self)
        self._tapped: Medal | None = None

    def refresh(self) -> None:
        self.player = self.household.find(self.player) or self.household.first_seated
        self.shelf = shelf_of(self.store, self.player)
        self.games.refresh()

    def scroll(self, lines: int) -> None:
        self.games.scroll(lines)

    def _choose(self, player: Player) -> None:
        self.player, self._tapped = player, None
        self.refresh()

    def _tap(self, medal: Medal) -> None:
        self._tapped = medal

    def _erase(self) -> None:
        self.store.erase_games()
        self.navigator.drop_game()
        self.refresh()
        self.offer_to_delete_copies()

    def content(self, canvas: Canvas) -> Block:
        shelf = self.shelf
        tally = words.tally(shelf.wins, shelf.losses, shelf.draws)
        held = (medals.in_full(medal.value, figure) for medal, figure in shelf.medals.items())
        canvas.tell("shelf", sentences(tally, *held))
        caption = Picture(partial(self._draw_caption, tally), height=60)
        cabinet = Panel(Column(Picture(self._draw_shelves, height=180).heightened(), caption), 10)
        own = Column(faces(self, self.player, self._choose), cabinet, gap=6)
        games = self.games.block(canvas)

        def side_by_side(canvas: Canvas, box: Box) -> None:
            left, right = box.cut_left(box.w * _SHELF_SHARE, 10)
            own.draw(canvas, left)
            games.draw(canvas, right)

        both = Picture(side_by_side, height=own.height(canvas, own.width(canvas))).heightened()
        body = Column(own, games) if self.bounds.narrow else both
        ask = self.asking(dialogs.erase_all(), self._erase)
        erase = Button("erase", words.erase_all(), ask, "e", "trash")
        footer = Row(erase, space(), self.games.paging(canvas), wraps=True)
        return Page(words.records_of(self.player), body, footer)

    def _draw_shelves(self, canvas: Canvas, box: Box) -> None:
        box = box.centred(box.w, box.w * 1.1)
        for row, shelf in zip(box.rows(len(_SHELVES), 3), _SHELVES, strict=True):
            plank, row = row.cut_bottom(6)
            canvas.plate(plank, _WOOD, 3, _WOOD_EDGE, 1)
            pitch = row.w / len(_SHELVES[-1])
            cells = row.centred(pitch * len(shelf), row.h).columns(len(shelf), 1)
            for cell, medal in zip(cells, shelf, strict=True):
                width = min(cell.w - 6, cell.h / MEDAL_ASPECT)
                y = cell.bottom - width * MEDAL_ASPECT / 2
                draw_medal(canvas, medal, cell.cx, y, width, medal in self.shelf.medals)
                faceless(canvas, self._control(medal), cell)

    def _control(self, medal: Medal) -> Control:
        won = self.shelf.medals
        return Control(
            f"medal:{medal.value}",
            medals.in_full(medal.value, won.get(medal)),
            partial(self._tap, medal),
            state="" if medal in won else medals.not_yet(),
            about=medals.how_to_win(medal.value, NEEDS.get(medal)),
        )

    def _draw_caption(self, tally: str, canvas: Canvas, box: Box) -> None:
        """Draw the words under the shelf: about the medal pointed at, or else the tally."""
        drawn = {each.id: each for each in canvas.controls if each.id.startswith("medal:")}
        pointed = (each.id for each in drawn.values() if each.box.holds(*canvas.input.pointer))
        tapped = self._tapped and f"medal:{self._tapped.value}"
        medal = drawn.get(next(pointed, None) or canvas.input.focused or tapped or "")
        if medal is None:
            heading, note = Text(tally, 15, CREAM, SEMIBOLD, "centre"), words.records_note()
        else:
            heading, note = Text(medal.label, 16, AMBER, BOLD, "centre"), medal.about
        first, second = box.cut_top(22)
        heading.draw(canvas, first)
        Paragraph(note, 13.5, SOFT, align="centre").draw(canvas, second)
