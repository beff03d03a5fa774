"""All else that can be done with a finished game, under its chart."""

from functools import partial
from itertools import pairwise

from war.core.seating import COMPUTERS, Player, Seating
from war.ui.finale.story import Story
from war.ui.play.game import Game
from war.ui.play.household import new_deal, swapped
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM, GOLD
from war.ui.scenes.navigation import To, ToReplay, another
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Column, Grid, Panel, Picture, Row, Text
from war.ui.widgets.buttons import Button, Tile
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import Page
from war.ui.widgets.portraits import computer_portrait
from war.words import controls, picking, set_up
from war.words import played_games as words
from war.words.game import game_name, setup_name

_CHART = (200, 230)
"""Its least width and height."""


def harder_computer(game: Game) -> tuple[Player, Player] | None:
    """After a win by picking cards: the best computer that was beaten, and the next."""
    beaten = [each for each in COMPUTERS if each in game.seating.players]
    if (
        game.history.setup.rules.choose == 1
        or game.winner not in game.seating.people
        or game.saved.cut_short
    ):
        return None
    return next((pair for pair in pairwise(COMPUTERS) if [pair[0]] == beaten[-1:]), None)


class MoreScene(Scene):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game

    def refresh(self) -> None:
        game = self.game
        game.seating = self.household.current(game.seating)
        self.story = Story(game.history, game.seating, game.winner)

    def content(self, canvas: Canvas) -> Block:
        game, setup = self.game, self.game.history.setup
        *others, last = game.seating.players
        same, swap = (
            another(game, setup, each) for each in (game.seating, Seating((last, *others)))
        )
        watch = self.to(ToReplay(game)) if game.history.steps else None
        new = To.NEW_GAME if game.level is None else To.NUMBER_GAMES
        buttons: list[Block] = [
            Button("again", words.same_deal(), self.to(same), "d", "replay"),
            Button("swap", words.swap_sides(), self.to(swap), "s", "shuffle"),
            Button("replay", controls.replay(), watch, "left", "rewind"),
            Button("new-game", controls.new_game(), self.to(new), "n", "cards"),
            Button("title", words.title_screen(), self.to(To.TITLE), "t", "back"),
        ]
        if harder := harder_computer(game):
            buttons.insert(0, self._challenge(*harder))
        if self.speech.on and setup.deal is not None:
            say = partial(self.speech.say, str(setup.deal))
            buttons.append(Button("deal-number", set_up.deal_number(), say, icon="speech"))
        chart = Panel(Picture(self.story.draw, *_CHART).heightened(), 14)
        body = AtMost(Column(Grid(buttons, 3), chart, gap=12), height=560)
        page = Page(setup_name(setup, game.level, self.household.named_rules), body)
        page.name = game_name(setup.rules, game.level, self.household.named_rules)
        return page

    def _challenge(self, beaten: Player, harder: Player) -> Block:
        deal = partial(self._deal_against, beaten, harder)
        control = Control(
            "harder", picking.try_next(harder), deal, "x", about=picking.strength(harder)
        )
        content = Row(computer_portrait(harder, 40), Text(control.label, 16, CREAM, BOLD))
        return Tile(control, content, edge=GOLD, padding=3)

    def _deal_against(self, beaten: Player, harder: Player) -> None:
        game = self.game
        seating = swapped(game.seating, beaten, harder)
        self.household.seat(swapped(self.household.seating, beaten, harder))
        self.navigator.go(another(game, new_deal(game.history.setup.rules, seating), seating))
