"""The one module that knows every scene. Each is loaded when first wanted, to start sooner."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from war.core.history import History
from war.core.rules import CLASSIC
from war.storage import SavedGame
from war.ui.games.numbers.children import take_turns
from war.ui.play.doors import door_of, finish_line
from war.ui.play.game import Game
from war.ui.play.household import new_deal
from war.ui.scenes.navigation import (
    Destination,
    Navigator,
    Start,
    To,
    ToDialog,
    ToEnding,
    ToFinale,
    ToHouseRules,
    ToKeys,
    ToLevel,
    ToMore,
    ToMoreGames,
    ToNewGame,
    ToPlayer,
    ToPlayers,
    ToProgress,
    ToReplay,
    ToSavedGame,
    ToSetUp,
    ToSidePanel,
    ToTable,
    ToWhosePad,
)
from war.ui.scenes.scene import Context, Scene
from war.ui.shell.stack import SceneStack
from war.words.dialogs import Prompt

if TYPE_CHECKING:
    from war.ui.lab.lab import Lab


class SceneNavigator:
    """The scenes' `Navigator`."""

    def __init__(self, stack: SceneStack, context_for: Callable[[Navigator], Context]) -> None:
        self.running = True
        self._stack = stack
        self._context = context_for(self)
        self._library = self._context.library
        self._live_settings = self._context.live_settings
        self._shown: Game | None = None
        """The game that the bottom scene shows."""

    def quit(self) -> None:
        self.running = False

    def ask_before_closing(self, prompt: Prompt) -> None:
        from war.ui.shell.closing import ClosingScene

        self._stack.push(ClosingScene(self._context, prompt))

    def back(self) -> None:
        if len(self._stack.scenes) == 1:
            self.go(To.TITLE)
            return
        if self._shown is not self._library.in_play:
            # It has been erased, so it leaves the table too.
            self._stack.replace_bottom(self._title())
        self._stack.pop()

    def deal_usual(self, auto: bool = False) -> None:
        settings, seating = self._live_settings.settings, self._context.household.seating
        setup, start = new_deal(settings.rules, seating), Start(deal=True, auto=auto)
        self.go(
            ToNewGame(setup, seating, start, minutes=finish_line(settings.rules, settings.minutes))
        )

    def _play_locked(self) -> None:
        """Go on with the game last played, or deal another like it."""
        settings, household = self._live_settings.settings, self._context.household
        last = self._library.store.last_played()
        if settings.taking_turns:
            self.go(To.WHO_IS_NEXT)
        elif last is None:
            self.deal_usual()
        elif not last.finished:
            self.go(ToSavedGame(last))
        elif last.level and take_turns(household, settings, last.seating):
            self.go(To.WHO_IS_NEXT)
        else:
            setup = new_deal(last.setup.rules, last.seating)
            self.go(ToNewGame(setup, last.seating, level=last.level, minutes=last.minutes))

    def go(self, destination: Destination) -> None:
        stack, library, context = self._stack, self._library, self._context
        match destination:
            case To.TITLE if self._live_settings.settings.child_lock:
                # The title screen is all buttons, so a child goes straight to a game.
                self._play_locked()
            case To.TITLE:
                stack.reset(self._title())
            case To.NEW_GAME:
                self.go(ToSetUp(door_of(context.household.seating)))
            case To.WHO_IS_NEXT:
                from war.ui.classroom.who_is_next import WhoIsNextScene

                self._shown = library.in_play = None
                stack.reset(WhoIsNextScene(context))
            case To():
                stack.push(self._plain(destination))
            case ToNewGame(setup, seating, start, level, minutes):
                self._sit(library.begin(setup, seating, level, minutes), start)
            case ToSavedGame(saved, start):
                self._load(saved, lambda history: self._sit(library.resume(saved, history), start))
            case ToTable(game, start):
                self._sit(game, start)
            case ToFinale(game):
                from war.ui.finale.scene import FinaleScene

                stack.reset(FinaleScene(context, game))
            case ToMore(game):
                from war.ui.finale.more import MoreScene

                stack.push(MoreScene(context, game))
            case ToReplay(SavedGame() as saved, rewind):
                self._load(saved, lambda history: self._replay(history, saved, rewind))
            case ToReplay(Game() as game, rewind):
                self._replay(game.history, game.saved._replace(seating=game.seating), rewind)
            case ToSidePanel(game, steps):
                from war.ui.table.side_panel_page import SidePanelScene

                stack.push(SidePanelScene(context, game, steps))
            case ToPlayer(player, joined):
                from war.ui.scenes.player import PlayerScene

                stack.push(PlayerScene(context, player, joined))
            case ToPlayers():
                from war.ui.scenes.players import PlayersScene

                stack.push(PlayersScene(context, destination))
            case ToSetUp(door):
                from war.ui.menus.set_up import SetUpScene

                stack.push(SetUpScene(context, door))
            case ToEnding(game):
                from war.ui.menus.ending import EndingScene

                stack.push(EndingScene(context, game))
            case ToMoreGames():
                from war.ui.menus.more_games import MoreGamesScene

                stack.push(MoreGamesScene(context, destination))
            case ToLevel(players):
                from war.ui.classroom.level import LevelScene

                stack.push(LevelScene(context, players))
            case ToProgress(player):
                from war.ui.classroom.progress import ProgressScene

                stack.push(ProgressScene(context, player))
            case ToHouseRules(rules, changed, people):
                from war.ui.scenes.house_rules import HouseRulesScene

                stack.push(HouseRulesScene(context, rules, people, changed))
            case ToKeys(keys):
                from war.ui.shell.keys_page import KeysScene

                stack.push(KeysScene(context, keys))

            case ToWhosePad(seating):
                from war.ui.scenes.whose_pad import WhosePadScene

                stack.push(WhosePadScene(context, seating))
            case ToDialog(prompt, agreed):
                from war.ui.scenes.dialog import DialogScene

                stack.push(DialogScene(context, prompt, agreed))

    def _plain(self, to: To) -> Scene:
        from war.ui.classroom import class_page
        from war.ui.games.numbers import door
        from war.ui.lab import scene
        from war.ui.menus import language, menu, records, rules, settings

        context, stack = self._context, self._stack
        match to:
            case To.RULES:
                return rules.RulesScene(context, stack.rules, stack.level)
            case To.ODDS:
                # The lab has no name for a number game's rules, and would pass them off as War's.
                start = stack.rules if stack.level is None else CLASSIC
                return scene.OddsScene(context, self._lab, start)
        plain: dict[To, Callable[[Context], Scene]] = {
            To.MENU: menu.MenuScene,
            To.NUMBER_GAMES: door.NumberGamesScene,
            To.CLASS: class_page.ClassScene,
            To.RECORDS: records.RecordsScene,
            To.SETTINGS: settings.SettingsScene,
            To.LANGUAGE: language.LanguageScene,
        }
        return plain[to](context)

    @cached_property
    def _lab(self) -> "Lab":
        """It outlives the Odds screen, so that the results are there to come back to."""
        from war.ui.lab.lab import Lab

        return Lab()

    def _title(self) -> Scene:
        from war.ui.menus.title import TitleScene

        self._shown = self._library.in_play = None
        return TitleScene(self._context)

    def _sit(self, game: Game, start: Start) -> None:
        from war.ui.table.scene import TableScene

        self._shown = game
        self._stack.reset(TableScene(self._context, game, start))

    def _replay(self, history: History, saved: SavedGame, rewind: bool) -> None:
        from war.ui.table.replay import ReplayScene

        self._stack.push(ReplayScene(self._context, history, saved.seating, saved.level, rewind))

    def _load(self, saved: SavedGame, then: Callable[[History], object]) -> None:
        """An ordinary game is ready before this returns, and no dialog is seen."""
        from war.ui.shell.loading import LoadingScene

        stack = self._stack

        def loaded(history: History) -> None:
            if len(stack.scenes) > 1:
                stack.pop()
            then(history)

        loading = LoadingScene(self._context, saved, loaded, overlay=bool(stack.scenes))
        if not loading.quick:
            stack.push(loading)
        elif history := loading.load(float("inf")):
            then(history)
        elif stack.scenes:
            stack.refresh()
        else:
            self.go(To.TITLE)
