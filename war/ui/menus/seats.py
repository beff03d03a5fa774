"""The row of seats on the set-up screen. No change takes a game to the other door."""

from collections.abc import Callable
from functools import partial

from war.core.rules import OPTIONS
from war.core.seating import COMPUTERS, Player, Seating, computer
from war.ui.actions import Action
from war.ui.geometry import Box
from war.ui.play.household import swapped
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, SEAT_COLOURS, SOFT, blend, faded
from war.ui.scenes.player import PlayerScene
from war.ui.scenes.players import PlayersScene
from war.ui.scenes.scene import Scene
from war.ui.scenes.shortlist import shortlist, someone_else
from war.ui.widgets.blocks import AtMost, Block, Column, Grid, Padded, Picture, Row, icon, space
from war.ui.widgets.buttons import Ticked, Tile
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.portraits import Mood, computer_portrait, draw_name, portrait
from war.words import people as words
from war.words.game import name_of

_FEWEST, *_, _MOST = OPTIONS["seats"].kind.offered
_WIDEST, _NARROWEST, _FACE, _NAME = 170, 80, 56, 30


class Seats:
    def __init__(
        self, scene: Scene, seating: Seating, changed: Callable[[Seating], object], skill: bool
    ) -> None:
        """With `skill`, the computers show how strong they are, and a lone one is chosen here."""
        self._scene, self._seating, self._changed, self._skill = scene, seating, changed, skill

    def _sit(self, seat: int, player: Player) -> None:
        self._changed(swapped(self._seating, self._seating.players[seat], player))

    def _add(self, player: Player) -> None:
        if player not in self._seating.players:
            self._changed(Seating((*self._seating.players, player)))

    def _remove(self, seat: int) -> None:
        players = self._seating.players
        self._changed(Seating(players[:seat] + players[seat + 1 :]))

    def _picker(self, seat: int) -> Action:
        seating, player = self._seating, self._seating.players[seat]
        # A game together keeps two people, and a game against the computer one.
        needed = player.person and len(seating.people) <= 2
        goes = not needed and len(seating.players) > _FEWEST
        return self._scene.to(
            PlayersScene,
            player,
            partial(self._sit, seat),
            computers=() if needed else COMPUTERS,
            leave=partial(self._remove, seat) if goes else None,
            people=player.person or seating.you is None,
            skill=self._skill,
        )

    def block(self, canvas: Canvas) -> Block:
        seating = self._seating
        cells = [
            self._seat(canvas, seat) for seat in range(len(seating.players)) if seat != seating.you
        ]
        if self._skill and seating.against_computer:
            cells = [self._rung(canvas, each) for each in COMPUTERS]
        if len(seating.players) < _MOST:
            add: Action = partial(self._add, computer(seating.players))
            if seating.you is None:
                add = self._scene.to(
                    PlayersScene,
                    None,
                    self._add,
                    COMPUTERS,
                    seated=seating.players,
                    skill=self._skill,
                )
            plus = icon("add-person" if seating.you is None else "plus", 30, GOLD).heightened()
            tile = Tile(
                Control("add-seat", words.add_seat(), add),
                plus,
                canvas.look.panel,
                faded(CREAM, 40),
            )
            cells.append(Column(tile, _name(words.add_seat()), gap=2))
        row: Block = Grid(cells, len(cells), 6)
        if seating.you is not None:
            own = self._asking(canvas, seating.you)
            against = Column(icon("swords", 22, SOFT).heightened(), space(_NAME).widened(0))
            row = Row(Grid(own, len(own), 6), Row(against, row, gap=6), gap=6, wraps=True)
            cells += own
        return AtMost(row, _WIDEST * len(cells))

    def _rung(self, canvas: Canvas, computer: Player) -> Block:
        """One of the three to choose an opponent from. Each stands a step above the last."""
        players = self._seating.players
        seat = next(seat for seat, player in enumerate(players) if not player.person)
        chosen, steps = computer == players[seat], COMPUTERS.index(computer)

        def draw(canvas: Canvas, box: Box) -> None:
            rise = box.h * 0.11
            step, room = box.cut_bottom(rise * (steps + 0.5), 1)
            canvas.plate(step, SEAT_COLOURS[seat] if chosen else faded(CREAM, 50), 3)
            size = min(box.h - 2.5 * rise, box.w)
            face = room.bottommost(size).centred(size, size)
            computer_portrait(computer, size).draw(canvas, face)
            if not chosen:
                canvas.disc(face.cx, face.cy, size, faded(canvas.look.panel, 90))

        choose = partial(self._sit, seat, computer)
        about = words.strength(computer)
        control = Control(f"computer:{computer.portrait}", name_of(computer), choose, about=about)
        tile = Ticked(control, Picture(draw, _FACE, _FACE).heightened(), chosen, canvas.look.panel)
        return Column(tile, _name(name_of(computer)), gap=2)

    def _asking(self, canvas: Canvas, seat: int) -> list[Block]:
        """The one person's seat, among the others who might take it."""
        sitting, household = self._seating.players[seat], self._scene.household.players
        shown, cells = shortlist(household, sitting), []
        for player in shown:
            control = Control(
                f"player:{player.id}", name_of(player), partial(self._sit, seat, player)
            )
            tile = Tile(
                control, AtMost(portrait(player, 40), height=70), canvas.look.panel, padding=10
            )
            standing = Column(tile, _name(name_of(player)), gap=2)
            cells.append(self._seat(canvas, seat) if player == sitting else standing)
        if len(shown) < len(household):
            more = someone_else(self._picker(seat), canvas.look.panel)
            cells.append(Column(more, _name(words.someone_else()), gap=2))
        return cells

    def _seat(self, canvas: Canvas, seat: int) -> Block:
        player, colour = self._seating.players[seat], SEAT_COLOURS[seat]
        face = portrait(player, _FACE, seat, Mood.PLEASED)
        if self._skill and not player.person:
            face = computer_portrait(player, _FACE).heightened()
        control = Control(f"seat:{seat}", words.seat(seat, player), self._picker(seat))
        tile: Block = Tile(control, face, blend(canvas.look.panel, colour, 0.2), colour, padding=4)
        if player.person and seat in self._scene.pads.seats.values():
            tile = _WithPad(tile, seat)
        name: Block = _name(name_of(player))
        if player.person and not (player.id is None and self._scene.household.full):
            edit = self._scene.to(PlayerScene, player, partial(self._sit, seat))
            control = Control(f"edit:{seat}", words.change(player), edit)
            name = Tile(control, _name(name_of(player), pencil=True), padding=0)
        return Column(tile, name, gap=2)


class _WithPad(Padded):
    def __init__(self, tile: Block, seat: int) -> None:
        super().__init__(tile, 0)
        self._colour = SEAT_COLOURS[seat]

    def draw(self, canvas: Canvas, box: Box) -> None:
        super().draw(canvas, box)
        draw_badge(canvas, "pad", box.right - 20, box.bottom - 20, 34, self._colour)


def _name(name: str, pencil: bool = False) -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        box = box.inset(2, 0)
        if pencil and canvas.measure(name, 13, SEMIBOLD) < box.w - 22:
            sign, box = box.cut_right(20)
            canvas.icon("pencil", sign.x + 8, sign.cy, 14, SOFT)
        draw_name(canvas, name, box, 15, CREAM, SEMIBOLD)

    return Picture(draw, _NARROWEST, _NAME)
