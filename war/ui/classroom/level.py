"""An adult sets the level of one child, or of a group."""

from war.core.number_games import Level
from war.core.seating import Player
from war.ui.classroom.progress import ProgressScene
from war.ui.games.numbers import children as pupils
from war.ui.games.numbers.level_tiles import level_tiles
from war.ui.scenes.player import PlayerScene
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Grid
from war.ui.widgets.buttons import Button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import Page
from war.words import people
from war.words import pupils as words


class LevelScene(Scene):
    def __init__(self, context: Context, players: tuple[Player, ...]) -> None:
        super().__init__(context)
        self._players = players
        self._own = pupils.level_for(self.store, players)

    @property
    def number_cards(self) -> bool:
        return True

    def refresh(self) -> None:
        self._players = tuple(self.household.find(each) or each for each in self._players)

    def update(self, seconds: float) -> bool:
        if not any(map(self.household.find, self._players)):
            self.navigator.back()  # They have been removed.
        return False

    def _set(self, level: Level) -> None:
        for player in self._players:
            self.store.classwork.save_level(player.id, level)
        self.navigator.back()

    def content(self, canvas: Canvas) -> Block:
        player, *others = self._players
        change = self.to(PlayerScene, player)
        buttons = [
            Button("progress", words.progress(), self.to(ProgressScene, player), "p", "chart"),
            Button("change", people.change(player), change, "n", "pencil", shown=people.name()),
        ]
        tiles = AtMost(level_tiles(canvas, self._own, self._set), height=440)
        footer = None if others else AtMost(Grid(buttons, 2, 10), 460)
        return Page(words.level_of(self._players), tiles, footer)
