"""Under the child lock, pupils take turns with no adult: each picks their own face."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from war.core.seating import Player
from war.storage import Plan
from war.ui.actions import DIRECTIONS, Action, Command, Decision
from war.ui.classroom.class_page import ClassScene
from war.ui.classroom.overview import GREEN
from war.ui.classroom.roll import the_class
from war.ui.games.numbers import children as pupils
from war.ui.geometry import Box
from war.ui.render.text import BLACK, SEMIBOLD
from war.ui.render.theme import CLEAR, CREAM, GOLD
from war.ui.scenes.guarded import GuardedScene
from war.ui.scenes.scene import Context
from war.ui.widgets.blocks import AtMost, Block, Column, Grid, Padded, Picture, Row, Text, space
from war.ui.widgets.buttons import Button, Tile
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.page import Page
from war.ui.widgets.portraits import Mood, draw_name, portrait
from war.words import controls, people
from war.words import pupils as words
from war.words.catalogue import right_to_left
from war.words.game import name_of

_LARGEST = 170
"""Of a tile."""


@dataclass(frozen=True)
class PickPlayer(Decision):
    player: Player


class WhoIsNextScene(GuardedScene):
    """If the number games are set for two children, it waits for two faces."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._wanted = len(pupils.children(self.household, self.settings))
        self._chosen: list[Player] = []
        self._last_picked: str | None = None

    @property
    def window_title(self) -> str:
        return words.window_title()

    @property
    def about(self) -> Plan:
        return Plan(self.household.seating, self.settings.rules)

    def refresh(self) -> None:
        self._players, self._day = the_class(self.store, self.household), date.today()
        self._had_a_turn = self.store.classwork.played_on(self._day)

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        if overnight := self._day != date.today():
            self.refresh()
        return overnight

    def do(self, action: Action) -> bool:
        if action in (Command.NEXT, Command.PREVIOUS, *DIRECTIONS):
            # A click leaves no focus, and the keys go on from the face that was clicked.
            self.controls.focused = self.controls.focused or self._last_picked
            self._last_picked = None
        if isinstance(action, Command) and action in DIRECTIONS:
            self._steer(action)
            return True
        if not isinstance(action, PickPlayer):
            return super().do(action)
        if action.player in self._chosen:
            self._chosen.remove(action.player)
        else:
            self._chosen.append(action.player)
        self._last_picked = _face_id(action.player)
        if len(self._chosen) >= min(self._wanted, len(self._players)):
            pupils.remember(self.live_settings, self._chosen)
            level = pupils.level_for(self.store, self._chosen)
            left = pupils.game_left_by(self.store, self._chosen, level)
            if left is None:
                self.navigator.play(pupils.plan_for(self._chosen, level))
            else:
                self.navigator.resume(left)
        return True

    def _steer(self, direction: Command) -> None:
        """Any one arrow reaches every face, as the player may not see where a row ends."""
        faces = [each for each in self.controls.all if isinstance(each.action, PickPlayer)]
        ids = [each.id for each in faces]
        if direction in (Command.UP, Command.DOWN):
            columns = sum(each.box.y == faces[0].box.y for each in faces)
            ids = [each for column in range(columns) for each in ids[column::columns]]
        onwards = (Command.DOWN, Command.LEFT if right_to_left() else Command.RIGHT)
        step = 1 if direction in onwards else -1
        here = self.controls.focused
        self.controls.focused = ids[(ids.index(here) + step) % len(ids) if here in ids else 0]

    def content(self, canvas: Canvas) -> Block:
        canvas.name = people.who_is_next()
        hint = words.pick_one() if self._wanted == 1 else words.pick_two()
        canvas.tell("hint", hint)
        players, room = self._players, canvas.window.inset(10, 42)
        columns = max(range(1, len(players) + 1), key=partial(_tile_size, room, len(players)))
        faces = Grid((self._face(canvas, player) for player in players), columns, 5)
        rows = -(-len(players) // columns)
        faces_fitted = AtMost(faces, columns * _LARGEST, rows * _LARGEST)
        if not self.settings.child_lock:
            to_class = Button("class", words.the_class(), self.to(ClassScene), "p", "chart")
            return Page(canvas.name, faces_fitted, Row(to_class, space()))
        heading = Text(canvas.name, 28, GOLD, BLACK, "centre")
        return Padded(Column(heading, Text(hint, 15, align="centre"), faces_fitted, gap=4), 10)

    def _face(self, canvas: Canvas, player: Player) -> Block:
        chosen, name = player in self._chosen, name_of(player)
        done = player.id in self._had_a_turn

        def draw(canvas: Canvas, box: Box) -> None:
            label, picture = box.cut_bottom(24)
            portrait(player, 0, mood=Mood.PLEASED if chosen else Mood.CALM).draw(canvas, picture)
            draw_name(canvas, name, label, max(14, box.w / 8), CREAM, SEMIBOLD)
            if done:
                size = max(20, box.w / 5)
                draw_badge(canvas, "check", box.right - size / 2, box.y + size / 2, size, GREEN)

        state = controls.chosen(chosen)
        about = words.has_had_a_turn() if done else ""
        control = Control(_face_id(player), name, PickPlayer(player), state=state, about=about)
        edge = GOLD if chosen else CLEAR
        return Tile(control, Picture(draw, 76, 60).heightened(), canvas.look.panel, edge, 3)


def _face_id(player: Player) -> str:
    return f"player:{player.id}"


def _tile_size(room: Box, tiles: int, columns: int) -> float:
    return min(room.w / columns, room.h / -(-tiles // columns))
