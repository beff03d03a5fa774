"""The menu: eight pictures, each always in its own place. Those that do not apply are dim."""

from functools import partial

from war.storage import Plan
from war.ui.actions import Action, Command
from war.ui.kinds import kind_of
from war.ui.menus.ending import EndingScene
from war.ui.menus.records import RecordsScene
from war.ui.menus.settings import SettingsScene
from war.ui.play.game import Game
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, SOFT
from war.ui.scenes.scene import Scene
from war.ui.table.replay import ReplayScene
from war.ui.widgets.blocks import Block, Column, Grid, Padded, Paragraph, Picture, Row, Text, icon
from war.ui.widgets.buttons import Button, Style, Tile, back_button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import pop_up
from war.words import controls, dialogs, odds, played_games, table
from war.words import menus as words

_WIDTH, _PADDING = 580, 14
_DIM = (96, 112, 108)


class MenuScene(Scene):
    overlay = enter_closes = True

    def refresh(self) -> None:
        game = self.navigator.game
        last = self.store.last_played() if game is None else game.saved
        plan = Plan(self.household.seating, self.settings.rules) if last is None else last.plan
        name = kind_of(plan).name(plan, self.household.named_rules)
        self._to_lock = dialogs.game_to_lock(name, self.household.current(plan.seating))

    def action_at(self, x: float, y: float) -> Action | None:
        boxes = [control.box for control in self.controls.all]
        across = min(box.x for box in boxes) - _PADDING, max(box.right for box in boxes) + _PADDING
        inside = across[0] <= x < across[1] and y - boxes[0].y >= -_PADDING
        return None if inside and y < boxes[-1].bottom + _PADDING else Command.BACK

    def _rewind(self, game: Game) -> None:
        self.navigator.table()
        self.navigator.open(ReplayScene, game.history, game.plan, kind_of(game.plan), rewind=True)

    def _lock(self) -> None:
        self.live_settings.change(child_lock=True)
        game = self.navigator.game
        if game is None:
            self.navigator.home()
        elif game.over and not game.asking:
            self.navigator.finale()
        else:
            self.navigator.table()

    def content(self, canvas: Canvas) -> Block:
        canvas.name, to, game = controls.menu(), self.to, self.navigator.game
        lock = self.asking(dialogs.child_lock(self._to_lock), self._lock)
        playing = game is not None and not game.over
        rewind = partial(self._rewind, game) if game and playing and game.can_rewind else None
        end = to(EndingScene, game) if game and playing else None
        home = None if game is None else self.navigator.home
        entries = [
            _entry("rules", controls.rules(), Command.SHOW_RULES, "r", "book"),
            _entry("rewind", table.rewind(), rewind, "w", "rewind"),
            _entry("end", words.end_the_game(), end, "e", "flag"),
            _entry("title", played_games.title_screen(), home, "t", "door"),
            _entry("records", played_games.records(), to(RecordsScene), "h", "trophy"),
            _entry("odds", odds.title(), Command.SHOW_ODDS, "o", "dice"),
            _entry("settings", words.settings(), to(SettingsScene), "s", "gear"),
            _entry("child-lock", words.child_lock(), lock, "k", "lock"),
        ]
        close = back_button(controls.back(), "back", Style.MAIN)
        leave = Button("quit", words.quit_game(), Command.QUIT, "ctrl+q", "exit")
        heading = Row(Text(controls.menu(), 21, CREAM, BOLD).widened(), leave, close)
        return pop_up(Column(heading, Grid(entries, 4), gap=10), _WIDTH, _PADDING)


def _entry(control_id: str, label: str, action: Action | None, key: str, picture: str) -> Block:
    """An entry with no action keeps its place, but is no control."""
    name = Picture(
        Paragraph(label, 16, CREAM if action else SOFT, SEMIBOLD, "centre").draw, 104, 42
    )
    content = Column(icon(picture, 46, GOLD if action else _DIM), name, gap=2)
    if action is None:
        return Padded(content, 8)
    return Tile(Control(control_id, label, action, key), content, padding=8, shows_key=True)
