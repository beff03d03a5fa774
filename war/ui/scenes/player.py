"""One of the household: their portrait and their name."""

from collections.abc import Callable
from functools import partial
from typing import Any

from war.core.seating import COLOURS, PORTRAITS, Player
from war.storage import clean_name
from war.ui.geometry import Box
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, faded
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import (
    AtMost,
    Block,
    Column,
    Grid,
    Padded,
    Panel,
    Paragraph,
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
    """A change to one of the household is saved at once. Anyone else joins it only on OK.

    Opened from a seat, a new name may mean another person. If that would hand over medals, or
    somebody has the name already, it waits for a button that says which is meant.
    """

    def __init__(
        self, context: Context, player: Player, sit: Callable[[Player], object] | None = None
    ) -> None:
        """`sit` puts a player in the seat that this was opened from."""
        super().__init__(context)
        self.player = player
        self.name = Field(player.name, clean_name, self._typed)
        self.controls.home = "name"
        self._sit = sit
        self._first_name = player.name
        self._has_played = any(self.store.records(player.id))

    @property
    def _namesake(self) -> Player | None:
        typed = self.name.text.strip().casefold()
        others = (each for each in self.household.players if each.id != self.player.id)
        return next((each for each in others if each.name.strip().casefold() == typed != ""), None)

    @property
    def _in_doubt(self) -> bool:
        """Whether the name that is typed may be meant for somebody else."""
        changed = self.name.text.strip() not in ("", self._first_name.strip())
        from_a_seat = self._sit is not None and self.player.id is not None
        return from_a_seat and changed and (self._has_played or self._namesake is not None)

    def refresh(self) -> None:
        self.player = self.household.find(self.player) or self.player
        if not self._in_doubt:
            self.name.text = self.player.name

    def update(self, seconds: float) -> bool:
        if self.player.id is not None and self.household.find(self.player) is None:
            self.navigator.back()  # Another window has removed them.
        return False

    def _typed(self, name: str) -> None:
        self._change(name=self._first_name if self._in_doubt else name)

    def _change(self, **changes: Any) -> None:
        self.player = self.player._replace(**changes)
        if self.player.id is not None:
            self.household.change(self.player)

    def _done(self) -> None:
        if self.player.id is None:
            self._seat(self.household.add(*self.player.face, self.name.text))
        else:
            self._change(name=self.name.text)
            self.navigator.back()

    def _seat_another(self) -> None:
        self._seat(self._namesake or self.household.add(name=self.name.text))

    def _seat(self, player: Player) -> None:
        if self._sit is not None:
            self._sit(player)
        self.navigator.back()

    def _ways_on(self) -> list[Block]:
        if not self._in_doubt:
            return [main_button("done", controls.ok(), self._done, "check")]
        namesake = self._namesake
        rename = ("done", words.rename(self.player), self._done)
        label = words.new_player() if namesake is None else words.seat_instead(namesake)
        another = ("another", label, self._seat_another)
        if namesake is None and self.household.full:
            return [main_button(*rename, "pencil")]
        # Whoever has played with no name is most likely giving their own.
        if namesake is None and not self._first_name.strip():
            return [Button(*another), main_button(*rename, "pencil")]
        return [Button(*rename), main_button(*another, "add-person")]

    def _remove(self) -> None:
        self.household.remove(self.player)
        self.navigator.back()
        self.offer_to_delete_copies()

    def content(self, canvas: Canvas) -> Block:
        player, label = self.player, words.name()
        name = TextBox("name", label, self.name, character_name(player.portrait), 240)
        note = words.renaming_keeps(player) if self._in_doubt else ""
        canvas.tell("renaming", note)
        above = Paragraph(note, 14, AMBER) if note else Text(label, 15, CREAM, SEMIBOLD)
        entry = Column(above, name, gap=4).widened()
        top = AtMost(Row(portrait(player, 80, mood=Mood.PLEASED), entry, gap=18), 440).heightened(0)
        colours = AtMost(Grid(map(self._colour, range(COLOURS)), COLOURS), 280).heightened(0)
        body = Panel(Column(top, colours, Grid(map(self._portrait, PORTRAITS), 5), gap=10), 12)
        ask = self.asking(dialogs.remove_player(player), self._remove)
        footer = Row(
            None
            if player.id is None
            else Button("remove", words.remove_player(), ask, icon="trash"),
            space(),
            *self._ways_on(),
            wraps=True,
        )
        page = Page(name_of(player), AtMost(body, 760, 480), footer)
        if player.id is None:
            page.back = back_button(controls.cancel(), "close")
        return page

    def _portrait(self, name: str) -> Block:
        """A portrait to choose: in the present colour, or else in the first that is free."""
        faces = (Player(name, colour=each) for each in (self.player.colour, *range(COLOURS)))
        face = next(filter(self._is_free, faces), Player(name))
        return self._face(f"portrait:{name}", character_name(name), face, 52)

    def _colour(self, colour: int) -> Block:
        face = Player(self.player.portrait, colour=colour)
        return self._face(f"colour:{colour}", words.colour(colour), face, 34)

    def _is_free(self, face: Player) -> bool:
        """Whether no other player has this face."""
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
