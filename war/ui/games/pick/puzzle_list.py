"""The thirty puzzles on one screen, with one player's stars."""

from dataclasses import dataclass
from functools import partial

from war.core.seating import Player
from war.storage import Plan
from war.storage.puzzles import Star
from war.ui.actions import Action, Command, Decision
from war.ui.games.pick.puzzle_pictures import IDEA_ASPECT, draw_idea, draw_star
from war.ui.games.pick.puzzles import (
    ALL,
    IN_A_LEVEL,
    LEVELS,
    Puzzle,
    StartPuzzle,
    next_to_solve,
    start_puzzle,
)
from war.ui.geometry import Box
from war.ui.render.text import BLACK, BOLD
from war.ui.render.theme import CLEAR, CREAM, GOLD
from war.ui.scenes.scene import Context, Scene
from war.ui.scenes.shortlist import faces
from war.ui.widgets.blocks import AtMost, Block, Column, Grid, Paragraph, Picture, Row, space
from war.ui.widgets.buttons import Button, Tile
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import Page
from war.words import controls
from war.words import puzzles as words
from war.words.speech import key_does, sentences

_ROW = 44


@dataclass(frozen=True)
class LeaveList(Decision):
    """Back, for a child under the lock."""


def way_in(scene: Scene, plan: Plan) -> Block:
    """The set-up screen's button."""
    player = plan.seating.players[plan.seating.people[0]]
    return Button("puzzles", words.puzzles(), scene.to(PuzzleListScene, player), "p", "puzzle")


class PuzzleListScene(Scene):
    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context)
        self.player = player

    def refresh(self) -> None:
        self.player = self.household.find(self.player) or self.household.first_seated
        self._record = self.store.puzzles(self.player.id)
        self._next = next_to_solve(self._record)

    def _choose(self, player: Player) -> None:
        self.player = player
        self.refresh()

    def do(self, action: Action) -> bool:
        match action:
            case StartPuzzle(puzzle):
                start_puzzle(self, puzzle, self.player)
            case Command.CONFIRM if self._next is not None:
                start_puzzle(self, self._next, self.player)
            case LeaveList():
                self.navigator.back()
            case _:
                return super().do(action)
        return True

    def content(self, canvas: Canvas) -> Block:
        record, locked = self._record, self.settings.child_lock
        solved = sum(map(bool, record.stars.values()))
        to_go_on = key_does("enter", words.name(self._next.name)) if self._next else ""
        canvas.tell("stars", sentences(words.tally(solved, record.gold, len(ALL)), to_go_on))
        whose = None if locked else faces(self, self.player, self._choose)
        levels = Column(whose, *map(self._level, LEVELS), gap=6)
        page = Page(words.of_player(self.player), AtMost(levels, 760, 600))
        if locked:
            # The padlock has the usual corner.
            page.back = Picture(lambda _canvas, _box: None, _ROW)
            back = Button("back", controls.back(), LeaveList(), icon="back")
            page.corner = Row(space(), back)
        return page

    def _level(self, level: int) -> Block:
        def draw(canvas: Canvas, box: Box) -> None:
            canvas.plate(box, canvas.look.panel, 12)
            tiles, rest = box.inset(4).cut_right(box.w * 0.52, 6)
            picture, name = rest.cut_left(min(rest.h * IDEA_ASPECT, rest.w * 0.45), 8)
            draw_idea(canvas, picture.inset(2), level)
            Paragraph(words.idea(level), 15 + box.h / 18, CREAM, BOLD).draw(canvas, name)
            puzzles = (self._tile(Puzzle(level, number)) for number in IN_A_LEVEL)
            Grid(puzzles, len(IN_A_LEVEL), 5).draw(canvas, tiles)

        return Picture(draw, height=_ROW).heightened()

    def _tile(self, puzzle: Puzzle) -> Block:
        star = self._record.stars.get(puzzle.name, Star.NONE)
        about = words.idea(puzzle.level)
        if star is Star.SILVER:
            about = words.way_to_gold(self._record.before_gold.get(puzzle.name, 0))
        label, state = words.name(puzzle.name), words.star(star)
        control = Control(f"puzzle:{puzzle.name}", label, StartPuzzle(puzzle), None, state, about)
        face = Picture(partial(_draw_face, puzzle.number, star), 24, 24).heightened()
        return Tile(control, face, edge=GOLD if puzzle == self._next else CLEAR, padding=4)


def _draw_face(number: int, star: Star, canvas: Canvas, box: Box) -> None:
    if star:
        draw_star(canvas, star, box.cx, box.cy, min(box.w, box.h))
    else:
        canvas.text(str(number), box, min(box.w, box.h) * 0.6, CREAM, BLACK, "centre")
