"""The offer of the first puzzle, before a player's first game of Pick a card alone."""

from functools import partial

from war.core.seating import Player
from war.storage import Plan
from war.ui.actions import Action, Command
from war.ui.games.pick.puzzle_pictures import draw_idea
from war.ui.games.pick.puzzles import ALL, start_puzzle
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM
from war.ui.scenes.guarded import GuardedScene
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import Block, Column, Grid, Paragraph, Picture
from war.ui.widgets.buttons import Button, main_button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import pop_up
from war.words import puzzles as words
from war.words.speech import key_does, sentences

_FIRST = ALL[0]


def welcome(context: Context, plan: Plan) -> Scene | None:
    """Not under the lock, where a child is to stay with the game that was locked."""
    if plan.seating.you is None or context.live_settings.settings.child_lock:
        return None
    player = plan.seating.players[plan.seating.you]
    if context.household.find(player) is None or context.store.puzzles(player.id).stars:
        return None
    context.store.note_puzzle(player.id, _FIRST.name)
    return FirstPuzzleScene(context, plan, player)


class FirstPuzzleScene(GuardedScene):
    overlay = explains_keys = True

    def __init__(self, context: Context, plan: Plan, player: Player) -> None:
        super().__init__(context, pause=0.4)
        self._plan, self._player = plan, player

    def do(self, action: Action) -> bool:
        if action is Command.BACK:
            self._deal()
        return action is Command.BACK or super().do(action)

    def _deal(self) -> None:
        self.navigator.back()
        self.navigator.play(self._plan)

    def content(self, canvas: Canvas) -> Block:
        canvas.name, puzzle = words.first_offer(), words.name(_FIRST.name)
        keys = (key_does("enter", puzzle), key_does("escape", words.not_now()))
        canvas.tell("offer", sentences(words.there_is_a_way(), *keys))
        accept = partial(start_puzzle, self, _FIRST, self._player)
        answers = [
            Button("not-now", words.not_now(), Command.BACK, "escape"),
            main_button("puzzle", puzzle, accept, "puzzle"),
        ]
        column = Column(
            Paragraph(words.first_offer(), 21, CREAM, BOLD, "centre"),
            Picture(partial(draw_idea, level=_FIRST.level), 160, 90),
            Paragraph(words.there_is_a_way(), 16, align="centre"),
            Grid(answers, 2, 12),
            gap=12,
        )
        return pop_up(column, 440)
