"""The class at a glance, for a teacher or a parent, and all that they can do with it."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

from war.core.errors import InputError
from war.core.seating import Player, guest
from war.storage.progress import RECENT
from war.storage.pupils import Listed
from war.ui.actions import Action, Command, Dropped
from war.ui.classroom import roll
from war.ui.classroom.class_list import ClassList, Rows, read_file, read_rows
from war.ui.classroom.enrolment import enrolment
from war.ui.classroom.level import LevelScene
from war.ui.classroom.list_page import ListScene
from war.ui.classroom.new_class import NewClassScene
from war.ui.classroom.overview import child_tile, three_answers
from war.ui.classroom.progress_sheet import rows_of, sheet
from war.ui.games.numbers.door import NumberGamesScene
from war.ui.render.theme import SOFT
from war.ui.scenes.player import PlayerScene
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import Block, Column, Grid, Paragraph, Row, Text, space
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import Page
from war.words import people, progress
from war.words import pupils as words
from war.words.game import name_of

_ABREAST = 5


class ClassScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._children: list[roll.Child] = []
        self._others: list[Player] = []
        """Those who are not in the class, but have a name or have answered."""
        self._has_pupils = False

    def refresh(self) -> None:
        members, work = roll.the_class(self.store, self.household), self.store.classwork
        self._has_pupils = bool(work.pupils())
        self._children = roll.children(self.store, members)
        others = roll.in_order(each for each in self.household.players if each not in members)
        self._others = [each for each in others if each.name.strip() or work.progress(each.id)]

    def paste(self, text: str) -> None:
        self._show_list(partial(read_rows, text))

    def do(self, action: Action) -> bool:
        if not isinstance(action, Dropped):
            return super().do(action)
        if len(action.paths) > 1:
            self.navigator.ask(words.not_added(words.one_at_a_time()))
        else:
            self._show_list(partial(read_file, action.paths[0]))
        return True

    def _show_list(self, read: Callable[[], Rows]) -> None:
        try:
            self.navigator.open(ListScene, read())
        except InputError as error:
            self.navigator.ask(words.not_added(str(error)))

    def _new_player(self) -> None:
        if self.household.full:
            self.navigator.ask(words.no_room())
        else:
            self.navigator.open(PlayerScene, guest(self.household.players), self._join)

    def _join(self, player: Player) -> None:
        if self._has_pupils and player.id is not None:
            self.store.classwork.enrol({player: Listed()})

    def _save(self, players: Iterable[Player]) -> None:
        rows = (row for each in players for row in rows_of(self.store, each, by_day=True))
        self.save_file(f"war-class-{date.today().isoformat()}.csv", sheet(rows))

    def _take_turns(self) -> None:
        self.live_settings.change(child_lock=True, taking_turns=True)
        self.navigator.home()

    def content(self, canvas: Canvas) -> Block:
        everyone = tuple(each.player for each in self._children)
        button = partial(Button, size=14)
        new = words.new_pupil() if self._has_pupils else people.new_player()
        lock, narrow = self.asking(words.taking_turns(), self._take_turns), canvas.window.narrow
        turns = Button("turns", words.take_turns(), lock, "k", "lock", style=Style.MAIN)
        # Above the class, since that may run off the foot of the window.
        tools = (
            button("paste", words.paste_names(), Command.PASTE, icon="paste"),
            button("new", new, self._new_player, "n", "add-person"),
            button("move", words.move_all(), self.to(LevelScene, everyone), "l", "ladder"),
            button("save", progress.save(), partial(self._save, everyone), "s", "save"),
            button(
                "new-class", words.new_class(), self.to(NewClassScene, self._save), "c", "trash"
            ),
            *[turns] * narrow,
        )
        answers = three_answers(canvas, self._children)
        tiles = [
            child_tile(canvas, each, self.to(LevelScene, (each.player,))) for each in self._children
        ]
        tiles += (space() for _ in range(_ABREAST - len(tiles)))
        how = words.how_to_use(RECENT) if self._has_pupils else words.how_to_begin()
        canvas.tell("how", how)
        others = [
            button(f"player:{each.id}", name_of(each), self.to(LevelScene, (each,)))
            for each in self._others
        ]
        body = Column(
            Row(*(each.widened() for each in tools), gap=5, wraps=True),
            answers,
            Grid(tiles, _ABREAST, 4),
            Row(
                Paragraph(how, 13, SOFT),
                *[Text(words.not_in_class(), 13, SOFT), *others] if others else [],
                wraps=True,
            ),
            space().heightened(),
            gap=4,
        )
        page = Page(words.the_class(), body)
        page.corner = None if narrow else Row(space(), turns)
        return page


def door_with_class(context: Context) -> Scene:
    """The number games' door, with its button to this page."""
    return NumberGamesScene(context, ClassScene)


def open_class_list(over: Scene, rows: Rows) -> None:
    """For `war --class`. A list that adds nobody is not shown, so the command can be run again."""
    if not over.settings.child_lock:
        over.navigator.open(ClassScene)
    if enrolment(ClassList(rows).names(), over.store).changes:
        over.navigator.open(ListScene, rows)
