"""A player's progress in the number games, by level, for a parent or a teacher."""

from datetime import date

from war.core.number_games import Level
from war.core.seating import Player
from war.storage.progress import RECENT, Progress
from war.ui.classroom.level_rows import level_rows
from war.ui.classroom.progress_sheet import file_name, rows_of, sheet
from war.ui.render.theme import GOLD, SOFT
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Column, Panel, Paragraph, Row, icon
from war.ui.widgets.buttons import Button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import Page
from war.words import progress as words


class ProgressScene(Scene):
    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context)
        self.player = player
        self._progress: dict[Level, Progress] = {}

    def refresh(self) -> None:
        self.player = self.household.find(self.player) or self.player
        self._progress = self.store.classwork.progress(self.player.id)

    def _save(self) -> None:
        lines = rows_of(self.store, self.player, by_day=False)
        self.save_file(file_name(self.player, date.today()), sheet(lines))

    def content(self, canvas: Canvas) -> Block:
        save = Button("save", words.save(), self._save if self._progress else None, "s", "save")
        if self._progress:
            levels, note = level_rows(canvas, self._progress), words.note(RECENT)
        else:
            canvas.tell("nothing-yet", words.nothing_yet())
            message = Paragraph(words.nothing_yet(), 17, align="centre")
            levels = AtMost(Panel(Column(icon("star", 52, GOLD), message, gap=16), 30), 460)
            note = ""
        footer = Row(Paragraph(note, 14, SOFT), save)
        return Page(words.progress_of(self.player), levels, footer)
