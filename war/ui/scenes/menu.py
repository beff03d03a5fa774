"""The menu."""

from war.ui.art.text import BLACK
from war.ui.art.theme import AMBER
from war.ui.game import Game
from war.ui.scenes.dialog import Dialog
from war.ui.scenes.history import HistoryPage
from war.ui.scenes.new_game import NewGame
from war.ui.scenes.odds import OddsPage
from war.ui.scenes.rules import RulesPage
from war.ui.scenes.scene import Scene
from war.ui.scenes.settings import SettingsPage
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Action
from war.ui.widgets.page import panel

_SIZE = (460, 360)


class Menu(Scene):
    overlay = True

    def click(self, x: float, y: float) -> None:
        if not self.app.bounds.centred(*_SIZE).holds(x, y):
            self.app.back()

    def enter(self) -> None:
        self.app.back()

    def _again(self, game: Game) -> None:
        def start() -> None:
            self.app.start_game(game.history.setup)

        if game.over:
            start()
        else:
            message = "The same cards are dealt again. This game is kept in History."
            self.app.show(Dialog(self.app, "Start again?", message, ("Start again", start)))

    def _give_up(self, game: Game) -> None:
        message = "The computer wins, and the game cannot be resumed."
        agree = ("Give up", lambda: self.app.give_up(game))
        self.app.show(Dialog(self.app, "Give up this game?", message, agree))

    def draw(self, canvas: Canvas) -> None:
        app, game = self.app, self.app.game
        again = None if game is None else lambda: self._again(game)
        give_up = None if game is None or game.over else lambda: self._give_up(game)
        entries: list[tuple[str, Action | None, str, str]] = [
            ("New game", lambda: app.show(NewGame(app)), "n", "cards"),
            ("Rules", lambda: app.show(RulesPage(app, app.rules)), "r", "book"),
            ("Start again", again, "a", "replay"),
            ("History", lambda: app.show(HistoryPage(app)), "h", "history"),
            ("Give up", give_up, "g", "flag"),
            ("Odds", lambda: app.show(OddsPage(app)), "o", "dice"),
            ("Quit", app.quit, "ctrl+q", "exit"),
            ("Settings", lambda: app.show(SettingsPage(app)), "s", "gear"),
        ]
        heading, box = panel(canvas, canvas.bounds.centred(*_SIZE), 22).cut_top(34, 12)
        canvas.text("WAR", heading, 30, AMBER, BLACK, "centre")
        resume, box = box.cut_top(46, 14)
        button(
            canvas, resume, "Back to the table", app.back, "escape", "play", primary=True, size=17
        )
        for entry, cell in zip(entries, box.grid(2, 4, 10), strict=True):
            button(canvas, cell, *entry, size=16, spread=True)
