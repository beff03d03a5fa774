"""The scene stack, and the things that every scene can ask for."""

from pathlib import Path
from typing import Any

from war.core.errors import InputError
from war.core.history import History
from war.core.rules import Rules
from war.core.setup import Setup
from war.inputs import random_deal, read_hands
from war.storage import SavedGame, Settings, Store
from war.ui.art.sound import Speaker
from war.ui.art.theme import Look
from war.ui.game import Game
from war.ui.geometry import Box, bounds_for
from war.ui.scenes.dialog import Dialog
from war.ui.scenes.loading import Loading
from war.ui.scenes.scene import Scene
from war.ui.scenes.table import Table
from war.ui.scenes.welcome import Welcome
from war.ui.widgets.canvas import Canvas
from war.ui.window import Window


class App:
    def __init__(self, store: Store, window: Window, settings: Settings) -> None:
        self.store = store
        self.window = window
        self.speaker = Speaker()
        self.running = True
        self.changed = True
        """Whether the last frame may be out of date."""
        self.game: Game | None = None
        self._use(settings)
        self.scenes: list[Scene] = [Welcome(self, settings.rules)]

    # Scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def bounds(self) -> Box:
        return bounds_for(self.window.size)

    @property
    def title(self) -> str:
        return next(title for scene in reversed(self.scenes) if (title := scene.title))

    @property
    def rules(self) -> Rules:
        return next(rules for scene in reversed(self.scenes) if (rules := scene.rules))

    def show(self, scene: Scene) -> None:
        scene.controls.pointer = self.scene.controls.pointer
        self.scene.controls.pointer = (-1, -1)
        self.scenes.append(scene)
        self.changed = True

    def back(self) -> None:
        self.scenes.pop()
        self.changed = True

    def reset(self, scene: Scene) -> None:
        """Make `scene` the only one."""
        self.show(scene)
        del self.scenes[:-1]

    def compose(self) -> Canvas:
        """Describe the frame. No pixel is touched."""
        first = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        canvas = Canvas(self.window.size, self.look, self.scenes[first].controls)
        self.scenes[first].draw(canvas)
        if self.scene.overlay:
            canvas.cover(self.scene.controls)
            self.scene.draw(canvas)
        self.scene.controls.all = canvas.controls
        return canvas

    def tell(self, heading: str, message: str) -> None:
        self.show(Dialog(self, heading, message))

    def quit(self) -> None:
        self.running = False

    # Games

    def open(self, setup: Setup | None, auto: bool) -> None:
        """Start `setup`, or with none go back to the game last played if it is unfinished."""
        last = None if setup else self.store.last_played()
        if setup is not None:
            self.start_game(setup, auto, dealt=True)
        elif last is not None and not last.finished:
            self.resume(last, auto)
        elif auto:
            self.start_game(Setup(self.settings.rules, random_deal()), auto)

    def show_deck(self, rules: Rules) -> None:
        self.game = None
        self.reset(Welcome(self, rules))

    def start_game(self, setup: Setup, auto: bool = False, dealt: bool = False) -> None:
        table = self.sit(Game.begin(self.store, setup), auto)
        if not dealt:
            table.pacer.show_deal(self.settings)

    def resume(self, saved: SavedGame, auto: bool = False) -> None:
        def sit(history: History) -> None:
            game = Game(self.store, saved, history)
            game.save()
            self.sit(game, auto)

        Loading(self, saved, sit).begin()

    def sit(self, game: Game, auto: bool = False) -> Table:
        """Go to the table, with `game` on it."""
        self.game = game
        table = Table(self, game)
        table.pacer.auto = auto
        self.reset(table)
        return table

    def give_up(self, game: Game) -> None:
        game.give_up()
        self.sit(game)

    def play_file(self, path: str) -> None:
        try:
            hands = read_hands(path, self.rules, name=Path(path).name)
        except InputError as error:
            self.tell("That file cannot be played", f"{error}.")
        else:
            self.start_game(Setup(self.rules, hands=hands))

    def erase(self, saved: SavedGame | None = None) -> None:
        """Erase one game, or every game and record. An erased game leaves the table too."""
        if saved is None:
            self.store.erase_games()
        else:
            self.store.delete(saved.id)
        if self.game is not None and (saved is None or saved.id == self.game.saved.id):
            self.game = None
            self.scenes[0] = Welcome(self, self.settings.rules)

    # Settings

    def change(self, **changes: Any) -> None:
        """Change settings for good. Only these are written, so no command-line flag ever is."""
        self._use(self.settings._replace(**changes))
        self.store.save_settings(**changes)

    def _use(self, settings: Settings) -> None:
        self.settings = settings
        self.look = Look(settings.back, settings.felt, settings.four_colour)
        self.changed = True
        self.speaker.volume = 0 if settings.muted else settings.volume / 100
        if settings.muted:
            self.speaker.hush()

    def toggle_mute(self) -> None:
        self.change(muted=not self.settings.muted)

    def toggle_fullscreen(self) -> None:
        self.change(fullscreen=not self.settings.fullscreen)
        self.window.set_fullscreen(self.settings.fullscreen)

    def paste(self) -> None:
        self.scene.pasted(self.window.clipboard())
