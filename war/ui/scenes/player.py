"""One of the household: their portrait and their name."""

from collections.abc import Callable
from functools import partial
from typing import Any

from war.core.seating import COLOURS, PORTRAITS, Player
from war.storage import clean_name
from war.ui.geometry import Box
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import CREAM, faded
from war.ui.scenes.navigation import ToDialog
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import (
    AtMost,
    Block,
    Column,
    Grid,
    Padded,
    Panel,
    Picture,
    Row,
    Text,
    space,
)
from war.ui.widgets.buttons import Button, Ticked, back_button, main_button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.field import Field
from war.ui.widgets.page import Page
from war.ui.widgets.portraits import Mood, portrait
from war.ui.widgets.text_box import TextBox
from war.words import controls, dialogs
from war.words import people as words
from war.words.game import character_name, name_of


class PlayerScene(Scene):
    """A change to one of the household is saved at once. Anyone else joins it only on OK."""

    def __init__(
        self, context: Context, player: Player, joined: Callable[[Player], object]
    ) -> None:
        super().__init__(context)
        self.player = player
        self.name = Field(player.name, clean_name, lambda name: self._change(name=name))
        self.controls.home = "name"
        self._joined = joined

    def refresh(self) -> None:
        self.player = self.household.find(self.player) or self.player
        self.name.text = self.player.name

    def update(self, seconds: float) -> bool:
        if self.player.id is not None and self.household.find(self.player) is None:
            self.navigator.back()  # Another window has removed them.
        return False

    def _change(self, **changes: Any) -> None:
        self.player = self.player._replace(**changes)
        if self.player.id is not None:
            self.household.change(self.player)

    def _done(self) -> None:
        if self.player.id is None:
            self.player = self.household.add(*self.player.face)
            self._change(name=self.name.text)
            self._joined(self.household.find(self.player) or self.player)
        self.navigator.back()

    def _remove(self) -> None:
        self.household.remove(self.player)
        self.navigator.back()
        self.offer_to_delete_copies()

    def content(self, canvas: Canvas) -> Block:
        player, label = self.player, words.name()
        name = TextBox("name", label, self.name, character_name(player.portrait), 240)
        entry = Column(Text(label, 15, CREAM, SEMIBOLD), name, gap=4).widened()
        top = AtMost(Row(portrait(player, 80, mood=Mood.PLEASED), entry, gap=18), 440).heightened(0)
        colours = AtMost(Grid(map(self._colour, range(COLOURS)), COLOURS), 280).heightened(0)
        body = Panel(Column(top, colours, Grid(map(self._portrait, PORTRAITS), 5), gap=10), 12)
        ask = self.to(ToDialog(dialogs.remove_player(player), self._remove))
        footer = Row(
            None
            if player.id is None
            else Button("remove", words.remove_player(), ask, icon="trash"),
            space(),
            main_button("done", controls.ok(), self._done, "check"),
        )
        page = Page(name_of(player), AtMost(body, 760, 480), footer)
        if player.id is None:
            page.back = back_button(controls.cancel(), "close")
        return page

    def _portrait(self, name: str) -> Block:
        """In the present colour, or else in the first that nobody has it in."""
        faces = (Player(name, colour=each) for each in (self.player.colour, *range(COLOURS)))
        face = next(filter(self._is_free, faces), Player(name))
        return self._face(f"portrait:{name}", character_name(name), face, 52)

    def _colour(self, colour: int) -> Block:
        face = Player(self.player.portrait, colour=colour)
        return self._face(f"colour:{colour}", words.colour(colour), face, 34)

    def _is_free(self, face: Player) -> bool:
        """Two players with one face could not be told apart."""
        others = (each for each in self.household.players if each.id != self.player.id)
        return face.face == self.player.face or all(each.face != face.face for each in others)

    def _face(self, control_id: str, label: str, face: Player, size: float) -> Block:
        picture = portrait(face, size)
        if self._is_free(face):
            choose = partial(self._change, portrait=face.portrait, colour=face.colour)
            return Ticked(
                Control(control_id, label, choose), picture, face.face == self.player.face
            )

        def draw_taken(canvas: Canvas, box: Box) -> None:
            picture.draw(canvas, box)
            canvas.disc(box.cx, box.cy, min(box.w, box.h) + 1, faded(canvas.look.panel, 190))

        return Padded(Picture(draw_taken, size, size).heightened(), 7)
