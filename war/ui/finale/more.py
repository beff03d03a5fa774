"""All else that can be done with a finished game, under its chart."""

from functools import partial

from war.ui.finale.story import Story
from war.ui.kinds import kind_of
from war.ui.menus.set_up import SetUpScene
from war.ui.play.doors import door_of
from war.ui.play.game import Game
from war.ui.scenes.scene import Context, Scene
from war.ui.table.replay import ReplayScene
from war.ui.widgets.blocks import AtMost, Block, Column, Grid, Panel, Picture
from war.ui.widgets.buttons import Button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import Page
from war.words import controls, set_up
from war.words import played_games as words
from war.words.game import with_deal_number

_CHART = (200, 230)
"""Its least width and height."""


class MoreScene(Scene):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game

    def refresh(self) -> None:
        game = self.game
        game.seating = self.household.current(game.seating)
        self.story = Story(game.history, game.seating, game.winner)

    def content(self, canvas: Canvas) -> Block:
        game, plan, navigator = self.game, self.game.plan, self.navigator
        kind = kind_of(plan)
        watch = self.to(ReplayScene, game.history, plan, kind) if game.history.steps else None
        new = self.to(kind.door.scene) if kind.door else self.to(SetUpScene, door_of(plan.seating))
        buttons: list[Block] = [
            Button(
                "again",
                words.same_deal(),
                partial(navigator.play, plan._replace(match=None)),
                "d",
                "replay",
            ),
            Button("replay", controls.replay(), watch, "left", "rewind"),
            Button("new-game", controls.new_game(), new, "n", "cards"),
            Button("title", words.title_screen(), navigator.home, "t", "back"),
        ]
        if self.speech.on and plan.deal is not None:
            say = partial(self.speech.say, str(plan.deal))
            buttons.append(Button("deal-number", set_up.deal_number(), say, icon="speech"))
        chart = Panel(Picture(self.story.draw, *_CHART).heightened(), 14)
        body = AtMost(
            Column(Grid(buttons, 3 if len(buttons) > 4 else 2), chart, gap=12), height=560
        )
        name = kind.name(plan, self.household.named_rules)
        page = Page(name if plan.deal is None else with_deal_number(name, plan.deal), body)
        page.name = name  # The number is long to listen to.
        return page
