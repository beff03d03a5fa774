"""The menu."""

from functools import partial

from war.ui.play.game import Game
from war.ui.render.text import BLACK
from war.ui.render.theme import AMBER
from war.ui.scenes.navigation import (
    Page,
    ToDialog,
    ToNewGame,
    ToTable,
)
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Action
from war.ui.widgets.page import panel
from war.words import controls, dialogs, odds, past
from war.words import menus as words

_SIZE = (460, 360)


class MenuScene(Scene):
    overlay = True

    def click(self, x: float, y: float) -> None:
        if not self.bounds.centred(*_SIZE).holds(x, y):
            self.navigator.back()

    def enter(self) -> None:
        self.navigator.back()

    def _again(self, game: Game) -> None:
        start = partial(self.navigator.go, ToNewGame(game.history.setup))
        if game.over:
            start()
        else:
            self.navigator.go(ToDialog(dialogs.start_again(), start))

    def _give_up(self, game: Game) -> None:
        def give_up() -> None:
            game.give_up()
            self.navigator.go(ToTable(game))

        self.navigator.go(ToDialog(dialogs.give_up(), give_up))

    def draw(self, canvas: Canvas) -> None:
        heading, box = panel(canvas, canvas.bounds.centred(*_SIZE), 22).cut_top(34, 12)
        canvas.text(controls.logo(), heading, 30, AMBER, BLACK, "centre")
        resume, box = box.cut_top(46, 14)
        back, label = self.navigator.back, words.back_to_table()
        button(canvas, resume, "back", label, back, "escape", "play", primary=True, size=17)

        cells = iter(box.grid(2, 4, 10))

        def entry(name: str, label: str, action: Action | Page | None, key: str, icon: str) -> None:
            if isinstance(action, Page):
                action = partial(self.navigator.go, action)
            button(canvas, next(cells), name, label, action, key, icon, size=16, spread=True)

        game = self.library.in_play
        again = None if game is None else partial(self._again, game)
        give_up = None if game is None or game.over else partial(self._give_up, game)
        entry("new-game", controls.new_game(), Page.NEW_GAME, "n", "cards")
        entry("rules", controls.rules(), Page.RULES, "r", "book")
        entry("again", words.start_again(), again, "a", "replay")
        entry("history", past.history(), Page.HISTORY, "h", "history")
        entry("give-up", words.give_up(), give_up, "g", "flag")
        entry("odds", odds.title(), Page.ODDS, "o", "dice")
        entry("quit", words.quit_game(), self.navigator.quit, "ctrl+q", "exit")
        entry("settings", words.settings(), Page.SETTINGS, "s", "gear")
