"""Every child by level, with what each most often misses, for a teacher or a parent."""

from datetime import date
from functools import partial

from war.core.errors import InputError
from war.core.number_games import LEVELS, Level
from war.core.seating import Player, guest
from war.storage.progress import Progress
from war.ui.actions import Command
from war.ui.classroom.class_list import class_list, enrol
from war.ui.classroom.level import LevelScene
from war.ui.classroom.progress_sheet import SheetRow, sheet
from war.ui.games.numbers.door import NumberGamesScene
from war.ui.geometry import Box
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, SOFT
from war.ui.scenes.player import PlayerScene
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import Block, Column, Grid, Paragraph, Picture, Row, Text, space
from war.ui.widgets.buttons import Button, Style, Tile
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import Page
from war.ui.widgets.portraits import draw_portrait, fits_a_line
from war.words import people, progress
from war.words import pupils as words
from war.words.game import name_of
from war.words.levels import level_name, pair
from war.words.speech import sentences

_ABREAST = 4
_TILE = (196, 38)
_MOST_MISSED = 3


class ClassScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._groups: dict[Level, dict[Player, Progress | None]] = {}

    def refresh(self) -> None:
        store = self.store
        levels, self._groups = store.classwork.levels(), {level: {} for level in LEVELS}
        for player in sorted(self.household.players, key=lambda each: name_of(each).casefold()):
            level = levels.get(player.id or 0, LEVELS[0])
            self._groups[level][player] = store.classwork.progress(player.id).get(level)

    def paste(self, text: str) -> None:
        store = self.store
        try:
            found = class_list(text, self.household, store)
        except InputError as error:
            self.navigator.ask(words.not_pasted(str(error)))
            return

        def add() -> None:
            enrol(found.names, self.household, store)
            self.refresh()

        self.navigator.ask(words.to_add(*found), add if found.names else None)

    def _new_player(self) -> None:
        if self.household.full:
            self.navigator.ask(words.no_room())
        else:
            self.navigator.open(PlayerScene, guest(self.household.players))

    def _save(self) -> None:
        lines = (
            SheetRow(number, player, day, question, marks)
            for number, player in enumerate(self.household.players, 1)
            for (day, question), marks in self.store.classwork.progress_by_day(player.id).items()
        )
        self.save_file(f"war-class-{date.today().isoformat()}.csv", sheet(lines))

    def _take_turns(self) -> None:
        self.live_settings.change(child_lock=True, taking_turns=True)
        self.navigator.home()

    def content(self, canvas: Canvas) -> Block:
        canvas.tell("how", words.how_to_use())
        groups = [self._group(level, group) for level, group in self._groups.items() if group]
        lock = self.asking(words.taking_turns(), self._take_turns)
        # Above the class, since that may run off the foot of the window.
        tools = Row(
            Button("paste", words.paste_names(), Command.PASTE, icon="paste").widened(),
            Button("new", people.new_player(), self._new_player, "n", "add-person").widened(),
            Button("save", progress.save(), self._save, "s", "save").widened(),
            Button("turns", words.take_turns(), lock, "k", "lock", style=Style.MAIN).widened(),
            wraps=True,
        )
        how, rest = Paragraph(words.how_to_use(), 14, SOFT), space().heightened()
        return Page(words.the_class(), Column(tools, how, *groups, rest, gap=6))

    def _group(self, level: Level, group: dict[Player, Progress | None]) -> Block:
        name, move = level_name(level), self.to(LevelScene, tuple(group))
        spoken = sentences(name, words.move_all())
        button = Button(f"move:{level.value}", spoken, move, size=13, shown=words.move_all())
        heading = Row(Text(name, 17, GOLD, BOLD), space(), button if len(group) > 1 else None)
        tiles = [self._pupil(level, *each) for each in group.items()]
        tiles += (space() for _ in range(-len(tiles) % _ABREAST))
        return Column(heading, Grid(tiles, _ABREAST, 5), gap=4)

    def _pupil(self, level: Level, player: Player, done: Progress | None) -> Block:
        said = progress.not_played()
        if done is not None:
            said = progress.level_aloud(done.total, done.recent, done.most_missed[:_MOST_MISSED])
        go = self.to(LevelScene, (player,))
        control = Control(f"player:{player.id}", name_of(player), go, None, level_name(level), said)
        return Tile(control, Picture(partial(_draw_pupil, player, done), *_TILE), padding=3)


def door_with_class(context: Context) -> Scene:
    """The number games' door, with its button to this page."""
    return NumberGamesScene(context, ClassScene)


def _draw_pupil(player: Player, done: Progress | None, canvas: Canvas, box: Box) -> None:
    face, box = box.cut_left(box.h, 6)
    draw_portrait(canvas, player, face.cx, face.cy, face.w)
    upper, lower = box.leftmost(box.w - 4).rows(2)
    if done is None:
        canvas.text(progress.not_played(), lower, 12, SOFT)
    else:
        share = progress.share(done.total.right, done.total.asked)
        width = canvas.measure(share, 13, BOLD)
        if fits_a_line(canvas, name_of(player), upper.w - width - 4, SEMIBOLD):
            figure, upper = upper.cut_right(width, 4)
        else:
            figure, lower = lower.cut_right(width, 4)
        canvas.text(share, figure, 13, SOFT, BOLD, "right")
        for question, _marks in done.most_missed[:_MOST_MISSED]:
            width = canvas.measure(text := pair(question), 13, BOLD)
            if width <= lower.w:
                place, lower = lower.cut_left(width, 12)
                canvas.text(text, place, 13, AMBER, BOLD)
        if not done.most_missed:
            canvas.text(progress.none_missed(), lower, 12, SOFT)
    canvas.text(name_of(player), upper, 15, CREAM, SEMIBOLD)
