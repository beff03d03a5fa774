"""The door to the number games: one child or two, and then a level by its picture."""

from collections.abc import Callable, Sequence
from functools import partial

from war.core.number_games import LEVELS, Level
from war.core.seating import Player, Seating
from war.ui.games.numbers import children as pupils
from war.ui.games.numbers.level_tiles import level_tiles
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import CREAM
from war.ui.scenes.players import PlayersScene
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Column, Row, Text, icon, space
from war.ui.widgets.buttons import Button, Tile, choice, main_button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import Page
from war.ui.widgets.portraits import portrait
from war.words import controls, people
from war.words import number_games as words
from war.words.game import name_of
from war.words.pupils import another_child, the_class


class NumberGamesScene(Scene):
    """It remembers who plays. Their own level is ticked, and any other can be played."""

    def __init__(self, context: Context, class_page: Callable[[Context], Scene]) -> None:
        super().__init__(context)
        self._class_page = class_page
        self.children: list[Player] = []
        self._own = LEVELS[0]

    @property
    def number_cards(self) -> bool:
        return True

    def refresh(self) -> None:
        self.children = pupils.children(self.household, self.settings)
        self._own = pupils.level_for(self.store, self.children)

    def _choose(self, children: Sequence[Player]) -> None:
        # A second child who is new joins the household, so that their progress is kept.
        pupils.remember(self.live_settings, self.household.joined(Seating(tuple(children))).players)
        self.refresh()

    def _count(self, count: int) -> None:
        second = self.household.newcomer(Seating(tuple(self.children)))
        self._choose([*self.children, second][:count])

    def _sit(self, leaving: Player, coming: Player) -> None:
        other = {leaving.id: coming, coming.id: leaving}
        self._choose([other.get(each.id, each) for each in self.children])

    def _play(self, level: Level) -> None:
        level = self._own if level is self._own.offered else level  # Which may be one table.
        self.navigator.play(pupils.plan_for(self.children, level))

    def content(self, canvas: Canvas) -> Block:
        counts = {1: words.one_child(), 2: words.two_children()}
        count = choice("children", people.who_is_playing(), counts, len(self.children), self._count)
        faces = (self._child(*each) for each in enumerate(self.children))
        who = Row(AtMost(count, 280).widened(0), *faces, gap=10, wraps=True).heightened(0)
        body = Column(who, level_tiles(canvas, self._own, self._play), gap=10)
        deal = main_button("deal", controls.deal(), partial(self._play, self._own), "cards")
        to_class = Button("class", the_class(), self.to(self._class_page), "p", "chart")
        return Page(controls.number_games(), AtMost(body, height=500), Row(to_class, space(), deal))

    def _child(self, place: int, player: Player) -> Block:
        change = self.to(PlayersScene, player, partial(self._sit, player))
        name = Text(name_of(player), 15, CREAM, SEMIBOLD)
        content = Row(portrait(player, 38, place), name, icon("down", 16), gap=6)
        return Tile(Control(f"child:{place}", another_child(player), change), content, padding=4)
