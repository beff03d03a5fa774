"""Going from screen to screen, and which game is in play. `Navigator` says what each call does.

The screens and the game are imported when they are first wanted, so that the window opens sooner.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Concatenate

from war.luck import random_deal
from war.storage import Plan, SavedGame
from war.ui.actions import Callback
from war.ui.kinds import kind_of, others_wait, who_is_next
from war.ui.play.doors import Doors, as_played
from war.ui.scenes.scene import Context, Navigator, P, Scene
from war.ui.shell.stack import SceneStack
from war.words.dialogs import Prompt

if TYPE_CHECKING:
    from war.core.history import History
    from war.ui.play.game import Game


class SceneNavigator:
    def __init__(self, stack: SceneStack, context_for: Callable[[Navigator], Context]) -> None:
        self.running = True
        self.game: Game | None = None
        self._stack = stack
        self._context = context_for(self)

    def open(
        self, scene: Callable[Concatenate[Context, P], Scene], *args: P.args, **named: P.kwargs
    ) -> None:
        self._stack.push(scene(self._context, *args, **named))

    def ask(self, prompt: Prompt, agreed: Callback | None = None) -> None:
        from war.ui.scenes.dialog import DialogScene

        self.open(DialogScene, prompt, agreed)

    def play(self, plan: Plan, auto: bool = False, dealt: bool = False) -> None:
        from war.core.history import History

        if plan.deal is None and plan.hands is None:
            kind = kind_of(plan)
            plan = kind.cards(plan) if kind.cards else plan._replace(deal=random_deal())
        self._take_up(self._context.store.begin(plan), History(plan.setup))
        self.table(auto=auto, deal=not dealt)

    def deal(self, plan: Plan, auto: bool = False) -> None:
        welcome = None if auto else kind_of(plan).welcome
        if welcome and (scene := welcome(self._context, plan)):
            self._stack.push(scene)
        else:
            self.play(plan, auto)

    def play_usual(self, auto: bool = False) -> None:
        """Deal the game that was last set up."""
        context = self._context
        doors = Doors(context.store, context.household, context.live_settings)
        self.play(as_played(doors.usual), auto)

    def resume(self, saved: SavedGame, auto: bool = False, ended: Game | None = None) -> None:
        """`ended` is the game before it in a match, if that has only just finished."""

        def go_on(history: History) -> None:
            game = self._take_up(saved, history)
            if saved != self._context.store.last_played():
                game.save()  # So that the next launch comes back to it.
            if saved.match and saved.match.games and not (saved.steps or saved.finished):
                self._between_games(game, auto, ended)
            else:
                self.table(auto=auto)

        self.load(saved, go_on)

    def load(self, saved: SavedGame, then: Callable[[History], object]) -> None:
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
            self.home()

    def table(self, skip: bool = False, auto: bool = False, deal: bool = False) -> None:
        from war.ui.table.scene import TableScene

        assert self.game is not None
        table = TableScene(self._context, self.game, kind_of(self.game.plan))
        table.pacer.skipping, table.pacer.auto = skip, auto
        if deal:
            table.pacer.show_deal(table.settings)
        self._stack.reset(table)

    def finale(self, auto: bool = False) -> None:
        ended = self.game
        assert ended is not None
        if (following := self._context.store.next_in_match(ended.saved)) is None:
            from war.ui.finale.scene import FinaleScene

            ending = kind_of(ended.plan).ending or FinaleScene
            self._stack.reset(ending(self._context, ended))
            return
        self.resume(following, auto, ended)
        if self.game is not None:
            self.game.awards = ended.awards  # They are stamped when the match is over.

    def home(self) -> None:
        context, self.game = self._context, None
        settings = context.live_settings.settings
        if not settings.child_lock:
            self._stack.reset(self._title())
            return
        # The title screen is all buttons, so a child goes straight to the game last played.
        last = context.store.last_played()
        if last is not None and not last.finished and not settings.taking_turns:
            self.resume(last)
        elif settings.taking_turns or (
            last and others_wait(last.plan, context.household, settings)
        ):
            self._stack.reset(who_is_next(context))
        elif last is None:
            self.play_usual()
        else:
            self.play(last.plan.with_new_cards)

    def drop_game(self) -> None:
        if self.game is not None:
            self.game = None
            self._stack.replace_bottom(self._title())

    def back(self) -> None:
        if len(self._stack.scenes) > 1:
            self._stack.pop()
        else:
            self.home()

    def quit(self) -> None:
        self.running = False

    def _title(self) -> Scene:
        from war.ui.menus.title import TitleScene

        return TitleScene(self._context)

    def _take_up(self, saved: SavedGame, history: History) -> Game:
        from war.ui.play.game import Game

        self.game = game = Game(self._context.store, saved, history)
        if (questions := kind_of(saved.plan).questions) is not None:
            game.questions = questions(game)
        return game

    def _between_games(self, game: Game, auto: bool, ended: Game | None) -> None:
        from war.ui.finale.between_games import BetweenGamesScene

        self._stack.reset(BetweenGamesScene(self._context, game, auto, ended))
