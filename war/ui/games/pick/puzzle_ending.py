"""The end of a puzzle: its star, or the level's lesson and another try."""

from dataclasses import dataclass

from war.core.state import Seat
from war.storage import Plan
from war.storage.puzzles import Star
from war.ui.actions import BESIDE_THE_TABLE, Action, Command, Decision, Keymap
from war.ui.games.pick.puzzle_list import PuzzleListScene
from war.ui.games.pick.puzzle_pictures import IDEA_ASPECT, draw_idea, draw_star
from war.ui.games.pick.puzzles import (
    IN_A_LEVEL,
    Puzzle,
    StartPuzzle,
    next_to_solve,
    puzzle_of,
    star_of,
    start_puzzle,
)
from war.ui.geometry import TOP_BAR, Box, clamp
from war.ui.motion.easing import overshoot
from war.ui.play.game import Game
from war.ui.render.rays import rays
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, SHADE
from war.ui.scenes.corner import corner_width, draw_corner
from war.ui.scenes.scene import Context, Scene
from war.ui.table.bar import draw_heading
from war.ui.widgets.blocks import Block, Picture
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Lull
from war.ui.widgets.emblems import draw_display_text, size_to_fill
from war.ui.widgets.growing import grown
from war.ui.widgets.medals import MEDAL_ASPECT, draw_medal
from war.ui.widgets.portraits import Mood, draw_portrait
from war.words import medals
from war.words import puzzles as words
from war.words.game import final_title, seat_counts
from war.words.speech import key_does, sentences

_POP = 0.5
"""Seconds in which the star arrives."""


@dataclass(frozen=True)
class ShowPuzzles(Decision):
    pass


class PuzzleEndingScene(Scene):
    arrows_start_focus = False
    mirrors = False

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        self.star = star_of(game)
        self._puzzle = puzzle_of(game.plan)
        self._age = 0.0
        self._lull = Lull()
        self.sounds.play("win" if game.awards else "right" if self.star else "help")

    @property
    def window_title(self) -> str:
        state = self.game.history.state
        return final_title(self.game.seating, state.rounds, state.scores, self.game.winner)

    @property
    def about(self) -> Plan:
        return self.game.plan

    @property
    def keymap(self) -> Keymap:
        """With the buttons' keys, which would not pass the child lock as mere shortcuts."""
        own = {each.key: each.action for each in self._buttons() if each.key and each.action}
        return {**BESIDE_THE_TABLE, **own, "space": Command.CONFIRM}

    def refresh(self) -> None:
        self.game.seating = self.household.current(self.game.seating)
        self._player = self.game.seating.players[Seat.PLAYER]
        self._record = self.store.puzzles(self._player.id)
        self._next = next_to_solve(self._record, self._puzzle) if self.star else None

    def update(self, seconds: float) -> bool:
        self._lull.update(seconds)
        before, self._age = self._age, self._age + seconds
        if self.star and before < _POP <= self._age:
            self.sounds.play("stamp" if self.game.awards else "star")
        return before < _POP

    def do(self, action: Action) -> bool:
        if action is Command.CONFIRM:
            action = self._buttons()[0].action or action
        if not isinstance(action, Decision):
            return super().do(action)
        # Presses that only go on from the puzzle must not sweep its star away unseen.
        if self._lull.has_come():
            if isinstance(action, StartPuzzle):
                start_puzzle(self, action.puzzle, self._player)
            else:
                self.navigator.open(PuzzleListScene, self._player)
        return True

    def _buttons(self) -> list[Button]:
        """The first is the one that Enter presses."""
        again = Button("again", words.try_again(), StartPuzzle(self._puzzle), "t", "replay")
        every = Button("puzzles", words.all_puzzles(), ShowPuzzles(), "p", "puzzle")
        buttons = [every, again] if self.star else [again, every]
        if self._next is not None:
            buttons.insert(
                0, Button("next", words.next_puzzle(), StartPuzzle(self._next), "n", "right")
            )
        buttons[0].style = Style.MAIN
        return buttons

    @property
    def _message(self) -> str:
        if self.game.awards:
            return medals.earned(self._player, self.game.awards[0].medal.value, None)
        if not self.star:
            return words.lesson(self._puzzle.level)
        if self.star is Star.SILVER and self._record.stars.get(self._puzzle.name) is Star.SILVER:
            return words.way_to_gold(self._record.before_gold.get(self._puzzle.name, 0))
        return words.star(self.star)

    def content(self, canvas: Canvas) -> Block:
        return Picture(self._draw)

    def _draw(self, canvas: Canvas, bounds: Box) -> None:
        top, body = bounds.cut_top(TOP_BAR)
        body = body.inset(12, clamp(body.h * 0.04 - 4, 4, 20)).centred(760, 560)
        row, body = body.cut_bottom(clamp(body.h * 0.13, 36, 60), 6)
        level, body = body.cut_bottom(clamp(body.h * 0.13, 24, 44), 6)
        message, body = body.cut_bottom(clamp(body.h * 0.18, 34, 56))
        line, picture = body.cut_top(clamp(body.h * 0.24, 30, 76), 4)
        self._draw_picture(canvas, picture)
        canvas.name = headline = words.solved() if self.star else words.not_this_time()
        size = min(line.h * 0.92, size_to_fill(canvas, headline, line.w))
        draw_display_text(canvas, headline, line.cx, line.cy, size, AMBER if self.star else CREAM)
        size = clamp(message.h * 0.36, 14, 19)
        canvas.paragraph(
            self._message, message, size, CREAM, "centre", middle=True, weight=SEMIBOLD
        )
        cells = level.centred(level.h * 1.2 * len(IN_A_LEVEL), level.h).columns(len(IN_A_LEVEL))
        for number, cell in zip(IN_A_LEVEL, cells, strict=True):
            star = self._record.stars.get(Puzzle(self._puzzle.level, number).name, Star.NONE)
            draw_star(canvas, star, cell.cx, cell.cy, level.h * 0.9)
        buttons = self._buttons()
        row = row.centred(220 * len(buttons), row.h)
        for button, cell in zip(buttons, row.columns(len(buttons), 8), strict=True):
            button.size = round(clamp(row.h * 0.36, 15, 19))
            button.draw(canvas, cell)
        if not self.settings.child_lock:
            canvas.wash(top, SHADE)
            heading = top.leftmost(top.w - corner_width(top))
            draw_heading(
                canvas, heading, words.name(self._puzzle.name), words.idea(self._puzzle.level)
            )
            draw_corner(canvas, self, top)
        counts = seat_counts(self.game.seating, self.game.history.state.scores)
        star_won = words.star(self.star) if self.star else ""
        said = dict.fromkeys((counts, star_won, self._message))
        canvas.tell("result", sentences(*said, key_does("enter", buttons[0].label)))

    def _draw_picture(self, canvas: Canvas, box: Box) -> None:
        """Each player with their score, and between them the medal, the star or the idea."""
        size = min(box.h * 0.92, box.w * 0.3, 220)
        if self.star and not canvas.look.high_contrast:
            canvas.put((rays, canvas.px(size * 2.4), GOLD), box.cx, box.cy)
        moods = (Mood.PLEASED, Mood.GRACIOUS) if self.star else (Mood.RUEFUL, Mood.CALM)
        for seat, player in enumerate(self.game.seating.players):
            x, face = box.cx + (2 * seat - 1) * size * 1.2, size * 0.62
            draw_portrait(canvas, player, x, box.cy - face * 0.12, face, seat, moods[seat])
            score, tall = str(self.game.history.state.scores[seat]), max(face * 0.34, 20)
            canvas.pill(x, box.cy + face * 0.44, tall * 1.5, tall, canvas.look.panel, CREAM)
            canvas.lettering(score, x, box.cy + face * 0.44, tall * 0.72, CREAM)
        if not self.star:
            draw_idea(canvas, box.centred(size * 1.5, size * 1.5 / IDEA_ASPECT), self._puzzle.level)
            return
        arrived = 1 if self.settings.reduced_motion else overshoot(self._age / _POP)
        with grown(canvas, round(arrived, 2), box.cx, box.cy):
            if self.game.awards:
                draw_medal(canvas, self.game.awards[0].medal, box.cx, box.cy, size / MEDAL_ASPECT)
            else:
                draw_star(canvas, self.star, box.cx, box.cy, size)
