"""The ways to end a game early. Each says what it costs, so nothing more is asked."""

from functools import partial

from war.storage.results import can_count
from war.ui.actions import Action, Callback
from war.ui.play.game import Game
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM, GOLD, SOFT
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import Block, Column, Paragraph, Row, Text, icon
from war.ui.widgets.buttons import Style, Tile, back_button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import pop_up
from war.words import controls
from war.words import menus as words

_WIDTH = 520


class EndingScene(Scene):
    overlay = enter_closes = True

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game = game

    def _end(self, end: Callback) -> None:
        end()
        self.navigator.table()

    def content(self, canvas: Canvas) -> Block:
        canvas.name, game = words.end_the_game(), self._game
        call, give_up = (partial(self._end, end) for end in (game.call_time, game.give_up))
        skip = partial(self.navigator.table, skip=True)
        again = partial(self.navigator.play, game.plan)
        alone = "-alone" if game.seating.you is not None and can_count(game.plan) else ""
        ways = Column(
            Row(
                Text(words.end_the_game(), 21, CREAM, BOLD).widened(),
                back_button(controls.cancel(), style=Style.MAIN),
            ),
            None if game.time_called else _way("call-time", call, "c", "clock", alone),
            _way("skip", skip, "ctrl+e", "skip"),
            _way("again", again, "d", "replay"),
            None if game.seating.you is None else _way("give-up", give_up, "g", "flag"),
        )
        return pop_up(ways, _WIDTH, 14)


def _way(name: str, action: Action, key: str, picture: str, case: str = "") -> Block:
    label, cost = words.ending(name + case)
    text = Column(Text(label, 17, CREAM, BOLD), Paragraph(cost, 14, SOFT), gap=0)
    control = Control(name, label, action, key, about=cost)
    return Tile(control, Row(icon(picture, 32, GOLD), text, gap=14), padding=10, shows_key=True)
