"""An adult sets the level of one child, or of a group."""

from functools import partial

from war.core.number_games import TABLES, Level
from war.core.seating import Player
from war.storage.pupils import Listed
from war.ui.classroom import roll
from war.ui.classroom.progress import ProgressScene
from war.ui.games.numbers import children as pupils
from war.ui.games.numbers.level_tiles import level_tiles
from war.ui.scenes.player import PlayerScene
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Column, Row, Text
from war.ui.widgets.buttons import Button, Style, Switch
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import Page
from war.words import controls, people, progress
from war.words import pupils as words
from war.words.levels import level_name


class LevelScene(Scene):
    def __init__(self, context: Context, players: tuple[Player, ...]) -> None:
        super().__init__(context)
        self._players = players
        self._own = pupils.level_for(self.store, players)
        self._whole_group = False

    @property
    def number_cards(self) -> bool:
        return True

    def refresh(self) -> None:
        self._players = tuple(self.household.find(each) or each for each in self._players)
        work, (first, *others) = self.store.classwork, self._players
        levels, members = work.levels(), roll.the_class(self.store, self.household)
        self._group = [each for each in members if levels.get(each.id or 0) is self._own]
        self._in_class = first.id in work.pupils()
        totals = {level: done.total for level, done in work.progress(first.id).items()}
        counts = {level: progress.out_of(right, asked) for level, (asked, right) in totals.items()}
        self._counts = {} if others else counts

    def update(self, seconds: float) -> bool:
        if not any(map(self.household.find, self._players)):
            self.navigator.back()  # They have been removed.
        return False

    def _set(self, level: Level) -> None:
        for player in (*self._players, *(self._group if self._whole_group else ())):
            self.store.classwork.save_level(player.id, level)
        self.navigator.back()

    def _toggle_group(self) -> None:
        self._whole_group = not self._whole_group

    def _toggle_pupil(self) -> None:
        self.store.classwork.enrol({self._players[0]: None if self._in_class else Listed()})
        self.refresh()

    def _table(self, level: Level) -> Block:
        chosen = level is self._own
        return Button(
            f"level:{level.value}",
            level_name(level),
            partial(self._set, level),
            style=Style.lit(chosen),
            shown=str(level.table),
            state=controls.chosen(chosen),
        ).widened()

    def content(self, canvas: Canvas) -> Block:
        player, *others = self._players
        tiles = level_tiles(canvas, self._own, self._set, self._counts)
        tables = Row(Text(words.one_table(), 14), Row(*map(self._table, TABLES), gap=4), wraps=True)
        title = words.level_of(self._players)
        body = AtMost(Column(tiles, tables), height=460)
        if others:
            return Page(title, body)
        change, group = self.to(PlayerScene, player), words.whole_group(len(self._group))
        footer = Row(
            Switch("group", group, self._whole_group, self._toggle_group)
            if len(self._group) > 1 and player in self._group
            else None,
            Switch("pupil", words.in_class(), self._in_class, self._toggle_pupil),
            Button("progress", words.progress(), self.to(ProgressScene, player), "p", "chart"),
            Button("change", people.change(player), change, "n", "pencil", shown=people.name()),
            wraps=True,
        )
        return Page(title, body, footer)
