"""Picking one player out of the household, which may be a whole class."""

import math
from collections.abc import Callable
from functools import partial

from war.core.seating import Player, guest
from war.ui.actions import Callback
from war.ui.geometry import Box
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import CREAM, GOLD
from war.ui.scenes.player import PlayerScene
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Grid, Picture, Row, icon
from war.ui.widgets.buttons import Button, Ticked, Tile
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import Page
from war.ui.widgets.portraits import computer_portrait, draw_name, portrait
from war.words import people as words
from war.words.game import name_of

_LARGEST_TILE = 170


class PlayersScene(Scene):
    """Offers players to choose from. Any choice closes it."""

    def __init__(
        self,
        context: Context,
        chosen: Player | None,
        choose: Callable[[Player], object],
        computers: tuple[Player, ...] = (),
        leave: Callback | None = None,
        people: bool = True,
        seated: tuple[Player, ...] = (),
        skill: bool = False,
    ) -> None:
        """`leave` takes the seat away, and the `seated` are not offered. With `skill`, the
        computers show how strong they are."""
        super().__init__(context)
        self._chosen, self._choose, self._leave = chosen, choose, leave
        self._computers, self._people = computers, people
        self._seated, self._skill = seated, skill

    def _then(self, action: Callback) -> Callback:
        def close_and_act() -> None:
            self.navigator.back()
            action()

        return close_and_act

    def content(self, canvas: Canvas) -> Block:
        household = self.household
        offered = (*(household.players if self._people else ()), *self._computers)
        tiles = [self._tile(canvas, each) for each in offered if each not in self._seated]
        if self._people and not household.full:
            newcomer = guest([*household.players, *self._seated])
            create = self._then(self.to(PlayerScene, newcomer, self._choose))
            control = Control("new-player", words.new_player(), create, "n")
            sign = _named(icon("add-person", 44, GOLD), words.new_player())
            people = len(tiles) - sum(each not in self._seated for each in self._computers)
            tiles.insert(people, Tile(control, sign, canvas.look.panel, GOLD, 7))
        across = min(len(tiles), max(5, math.ceil(len(tiles) / 4)))
        most = _LARGEST_TILE * across, _LARGEST_TILE * math.ceil(len(tiles) / across)
        footer = None
        if self._leave is not None:
            leave = self._then(self._leave)
            footer = Row(Button("remove-seat", words.remove_seat(), leave, "x", "close"))
        heading = words.who_is_playing() if self._people else words.opponent()
        return Page(heading, AtMost(Grid(tiles, across, 6), *most), footer)

    def _tile(self, canvas: Canvas, player: Player) -> Block:
        control_id, about, face = f"player:{player.id}", "", portrait(player, 0)
        if not player.person:
            control_id = f"computer:{player.portrait}"
            if self._skill:
                about, face = words.strength(player), computer_portrait(player, 0)
        choose = self._then(partial(self._choose, player))
        control = Control(control_id, name_of(player), choose, about=about)
        chosen = player == self._chosen
        return Ticked(control, _named(face, name_of(player)), chosen, canvas.look.panel)


def _named(face: Block, name: str) -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        label, picture = box.cut_bottom(26, 1)
        face.draw(canvas, picture)
        draw_name(canvas, name, label, 15, CREAM, SEMIBOLD)

    return Picture(draw, 82, 72).heightened()
