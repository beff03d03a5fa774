"""The parts of a running game, put together."""

from dataclasses import replace

from war.core.errors import InputError
from war.core.setup import Setup
from war.storage import Settings, Store
from war.ui.audio.speaker import Speaker
from war.ui.play.household import Household, new_deal, resized
from war.ui.play.library import Library
from war.ui.play.preferences import Preferences
from war.ui.render.theme import Look
from war.ui.scenes.navigation import Navigator, Start, ToDeck, ToDialog, ToNewGame, ToSavedGame
from war.ui.scenes.scene import Context
from war.ui.shell.keys import key_cap
from war.ui.shell.router import Router
from war.ui.shell.stack import SceneStack
from war.ui.shell.window import Window
from war.ui.widgets.canvas import Canvas
from war.words import dialogs


class App:
    def __init__(self, store: Store, window: Window, speaker: Speaker, settings: Settings) -> None:
        self.window = window
        self._own_size = window.size
        self.speaker = speaker
        self.library = Library(store)
        self.preferences = Preferences(store, settings, self._follow_settings)
        self.stack = SceneStack(window.viewport)
        self.household = Household(store)
        self.router = Router(self.stack, self._context)
        self._follow_settings()

    def _context(self, navigator: Navigator) -> Context:
        def clipboard() -> str:
            return self.window.clipboard()

        return Context(
            navigator,
            self.library,
            self.household,
            self.preferences,
            self.speaker,
            clipboard,
            key_cap,
        )

    def open(self, setup: Setup | None, auto: bool, people: int = 1) -> None:
        """Start `setup`, or with none go back to the game last played if it is unfinished."""
        rules, seating = self.preferences.settings.rules, self.household.seating
        last = None if setup else self.library.store.last_played()
        if setup is not None:
            seating = self.household.first_people(setup.rules.seats, people)
            self.router.go(ToNewGame(setup, seating, Start(auto=auto)))
        elif last is not None and not last.finished:
            self.router.go(ToSavedGame(last, Start(auto=auto)))
        elif auto:
            self.router.go(
                ToNewGame(new_deal(rules, seating), seating, Start(deal=True, auto=True))
            )
        else:
            self.router.go(ToDeck(rules))

    def compose(self) -> Canvas:
        settings = self.preferences.settings
        look = Look(settings.back, settings.felt, settings.four_colour, settings.high_contrast)
        return self.stack.compose(look)

    def play_files(self, paths: list[str]) -> None:
        """Of files dropped together, play the first that can be; or refuse them all at once."""
        from war.hands.files import read_dropped  # Large, and seldom wanted.

        rules, causes = self.stack.rules, []
        for path in paths:
            try:
                reading = read_dropped(path, rules)
            except InputError as error:
                causes.append(str(error))
            else:
                seats = len(reading.hands)
                setup = Setup(replace(rules, seats=seats), hands=reading.hands)
                game = self.library.in_play
                seating = self.household.seating if game is None else game.seating
                self.router.go(ToNewGame(setup, resized(seating, seats)))
                if reading.notes:
                    self.router.go(ToDialog(dialogs.how_it_was_read(reading.notes)))
                return
        self.router.go(ToDialog(dialogs.unplayable_files(causes)))

    def remember_window(self) -> None:
        """Save its size once it has settled; of a maximised one, only that it is."""
        window, settings = self.window, self.preferences.settings
        if window.fullscreen:
            return
        if window.maximised != settings.maximised:
            self.preferences.change(maximised=window.maximised)
        if not window.maximised and window.size != self._own_size:
            self._own_size = window.size
            self.preferences.change(window_size=window.size)

    def _follow_settings(self) -> None:
        settings = self.preferences.settings
        self.stack.changed = True
        self.speaker.volume = 0 if settings.muted else settings.volume / 100
        if settings.text_size / 100 != self.window.zoom:
            self.window.zoom = settings.text_size / 100
            self.stack.resize(self.window.viewport)
        if settings.fullscreen != self.window.fullscreen:
            self.window.set_fullscreen(settings.fullscreen)
