"""The parts of a running game, put together."""

from functools import cached_property
from threading import Event, Thread
from typing import TYPE_CHECKING

import pygame

from war.core.errors import InputError
from war.core.rules import CLASSIC
from war.desktop.language import preferred_languages
from war.storage import TEXT_SIZES, Plan, Settings, Store
from war.ui.actions import Action, Command, Dropped
from war.ui.audio.sounds import Sounds
from war.ui.audio.speech import Speech
from war.ui.kinds import kind_of
from war.ui.pads import Pads
from war.ui.play.household import Household, resized
from war.ui.play.live_settings import LiveSettings
from war.ui.render.theme import Look
from war.ui.scenes.scene import Context, Navigator, Scene
from war.ui.shell.keys import seat_caps
from war.ui.shell.language import change_language
from war.ui.shell.lock import Padlock, under_lock
from war.ui.shell.narrator import Narrator
from war.ui.shell.navigator import SceneNavigator
from war.ui.shell.stack import SceneStack
from war.ui.shell.toast import Toast
from war.ui.shell.warning import SavingWarning
from war.ui.shell.window import Window
from war.ui.widgets.canvas import Canvas
from war.words import controls, dialogs, pads
from war.words.catalogue import language
from war.words.languages import best_match

if TYPE_CHECKING:
    from war.ui.lab.lab import Lab


class App:
    def __init__(self, store: Store, window: Window, sounds: Sounds, settings: Settings) -> None:
        self.window = window
        self._own_size = window.size
        self.sounds = sounds
        self.speech = Speech()
        self.pads = Pads()
        self.narrator: Narrator | None = None
        self._reader_search = Thread(target=self._look_for_reader, name="reader", daemon=True)
        self._reader_found = Event()
        self.toast = Toast()
        self.padlock = Padlock(self._unlock)
        self._warning = SavingWarning(store)
        self._system_language = best_match(preferred_languages())
        self._language: str | None = None
        self.store = store
        self.live_settings = LiveSettings(store, settings, self._follow_settings)
        self.stack = SceneStack(window.viewport)
        self.household = Household(store)
        self.navigator = SceneNavigator(self.stack, self._context)
        self._follow_settings()

    def _context(self, navigator: Navigator) -> Context:
        return Context(
            navigator,
            self.store,
            self.household,
            self.live_settings,
            self.sounds,
            self.speech,
            self.pads,
            seat_caps,
        )

    @property
    def locked(self) -> bool:
        return self.live_settings.settings.child_lock

    def open(self, plan: Plan | None = None, auto: bool = False) -> None:
        """Start `plan`, with the household in its people's seats, or else go on from last time."""
        last = None if plan else self.store.last_played()
        if plan is not None:
            seating = self.household.first_people(plan.rules.seats, len(plan.seating.people))
            self.navigator.play(plan._replace(seating=seating), auto, dealt=True)
        elif self.live_settings.settings.taking_turns:
            self.navigator.home()
        elif last is not None and not last.finished:
            self.navigator.resume(last, auto)
        elif auto and (last is None or not self.locked):
            self.navigator.play_usual(auto=True)
        else:
            self.navigator.home()

    def compose(self) -> Canvas:
        look = Look.of(self.live_settings.settings)
        game = self.navigator.game
        caps = () if game is None else seat_caps(game.seating).values()
        canvas = self.stack.compose(look, {cap.lower() for cap in caps})
        if self.locked:
            self.padlock.draw(canvas)
        self._warning.draw(canvas)
        self.toast.draw(canvas)
        return canvas

    def ready(self) -> Scene:
        """The scene on top, with its controls up to date even between two events of one frame."""
        if self.stack.changed:
            self.compose()
        self.stack.changed = True
        return self.stack.top

    def do(self, action: Action) -> None:
        """It goes to the field being typed in, a control, the scene or the window: the first of
        those that takes it."""
        said = self.speech.count
        taken = self._pass_on(action)
        if self.narrator is not None and self.speech.count == said:
            self.narrator.owe_answer(action, taken)

    def _pass_on(self, action: Action) -> bool:
        """Returns whether anything took it."""
        scene = self.ready()
        shown, focused = scene.controls, scene.controls.focused
        if (meant := self._allowed(action)) is None:
            if action is Command.BACK:
                self.speech.say(controls.locked())
            return False
        if shown.field is not None and shown.field.do(meant):
            return True
        if (meant := self._allowed(shown.resolve(meant))) is None:
            return False
        if callable(meant):
            meant()
        elif not (scene.do(meant) or self._do_anywhere(meant)):
            return False
        if shown.focused != focused and (control := shown.in_focus):
            scene.scroller.reveal(control.box)
        return True

    def _allowed(self, action: Action) -> Action | None:
        return under_lock(action) if self.locked else action

    def _do_anywhere(self, action: Action) -> bool:
        match action:
            case Command.BACK:
                self.navigator.back()
            case Command.SHOW_MENU | Command.SHOW_RULES | Command.SHOW_ODDS | Command.SHOW_KEYS:
                self._show(action)
            case Command.PASTE:
                self.stack.top.paste(self.window.clipboard())
            case Command.MUTE:
                self.live_settings.toggle("muted")
            case Command.SPEECH:
                self.live_settings.toggle("speech")
            case Command.SAY_AGAIN:
                self.speech.repeat()
            case Command.FULL_SCREEN:
                self.live_settings.toggle("fullscreen")
            case Command.LEAVE_FULL_SCREEN if self.window.fullscreen:
                self.live_settings.change(fullscreen=False)
            case Command.LARGER_TEXT:
                self._enlarge_text(1)
            case Command.SMALLER_TEXT:
                self._enlarge_text(-1)
            case Command.USUAL_TEXT:
                self._enlarge_text(-len(TEXT_SIZES))
            case Command.QUIT:
                self._close()
            case Dropped(paths):
                self._play_files(paths)
            case _:
                return False
        return True

    def _show(self, command: Command) -> None:
        """Open one of the screens that any other may ask for. The start waits for none of them."""
        navigator, plan = self.navigator, self.stack.about
        if command is Command.SHOW_MENU:
            from war.ui.menus.menu import MenuScene

            navigator.open(MenuScene)
        elif command is Command.SHOW_RULES:
            from war.ui.menus.rules import RulesScene

            navigator.open(RulesScene, plan)
        elif command is Command.SHOW_ODDS:
            from war.ui.lab.scene import OddsScene

            # The lab would pass off the rules of a game with a name of its own as War's.
            rules = CLASSIC if kind_of(plan).own_name else plan.setup.rules
            navigator.open(OddsScene, self._lab, rules)
        else:
            from war.ui.shell.key_list import keys_that_work
            from war.ui.shell.keys_page import KeysScene

            keys = keys_that_work(self.stack.top, self.compose(), self.live_settings.settings)
            navigator.open(KeysScene, keys)

    @cached_property
    def _lab(self) -> "Lab":
        """The odds lab, which is kept so that its results are there to come back to."""
        from war.ui.lab.lab import Lab

        return Lab()

    def update(self, seconds: float) -> None:
        """Let time pass for all that belongs to no scene."""
        self.sounds.update(seconds)
        if self.narrator is not None:
            self.narrator.update(seconds)
        if problem := self.speech.update(seconds):
            self.announce(problem, interrupt=False)
        self.stack.changed |= self.toast.update(seconds) | self.padlock.update(seconds)
        if self.household.update(seconds):
            self.stack.refresh()
        self._follow_warning()

    def _follow_warning(self) -> None:
        before = self._warning.text
        if notices := self._warning.update(self.locked):
            self.navigator.ask(notices)
        self.stack.changed |= self._warning.text != before
        if self.window.strip != bool(self._warning.text):
            self.window.strip = not self.window.strip
            self.stack.resize(self.window.viewport)
            if self.window.strip:
                self.sounds.play("last-minute")

    def _close(self) -> None:
        if (warning := self._warning.on_closing(self.locked)) is None:
            self.navigator.quit()
        else:
            from war.ui.shell.closing import ClosingScene

            self.navigator.open(ClosingScene, warning)

    def after_frame(self) -> None:
        """Start whatever may take long, now that there is something on the screen."""
        if self._reader_search.ident is None and self.narrator is None:
            self._reader_search.start()
        if self._reader_found.is_set():
            self._reader_found.clear()
            self.live_settings.assume("speech", True)
        try:
            self.pads.turn(self.live_settings.settings.controllers)
        except pygame.error as error:
            self.live_settings.change(controllers=False)
            self.announce(pads.not_started(str(error)))

    def _look_for_reader(self) -> None:
        # It needs subprocess, which is slow to import.
        from war.ui.audio.speech.reader_search import finds_screen_reader

        if finds_screen_reader():
            self._reader_found.set()

    def announce(self, text: str, interrupt: bool = True) -> None:
        self.toast.show(text)
        self.speech.say(text, interrupt)
        self.stack.changed = True

    def _enlarge_text(self, steps: int) -> None:
        self.live_settings.enlarge_text(steps)
        self.announce(
            controls.text_size(self.live_settings.settings.text_size, self.stack.viewport.zoomed)
        )

    def _unlock(self) -> None:
        self.live_settings.change(child_lock=False, taking_turns=False)
        self.sounds.play("unlock")
        self.announce(controls.unlocked())

    def _play_files(self, paths: list[str]) -> None:
        """Of files dropped together, play the first that can be; or refuse them all at once."""
        from war.hands.files import read_dropped  # Large, and seldom wanted.

        rules, causes = self.stack.about.setup.rules, []
        for path in paths:
            try:
                reading = read_dropped(path, rules)
                if min(map(len, reading.hands)) < rules.value.cards:
                    raise InputError(dialogs.needs_pairs())
            except InputError as error:
                causes.append(str(error))
            else:
                game = self.navigator.game
                seating = self.household.seating if game is None else game.seating
                seating = resized(seating, len(reading.hands))
                self.navigator.play(Plan(seating, rules, hands=reading.hands))
                if reading.notes:
                    self.navigator.ask(dialogs.how_it_was_read(reading.notes))
                return
        self.navigator.ask(dialogs.unplayable_files(causes))

    def remember_window(self) -> None:
        """Save its size once it has settled; of a maximised one, only that it is."""
        window, settings = self.window, self.live_settings.settings
        if window.fullscreen:
            return
        if window.maximised != settings.maximised:
            self.live_settings.change(maximised=window.maximised)
        if not window.maximised and window.size != self._own_size:
            self._own_size = window.size
            self.live_settings.change(window_size=window.size)

    def _follow_settings(self) -> None:
        settings = self.live_settings.settings
        self.stack.changed = True
        self.sounds.volume = 0 if settings.muted else settings.volume / 100
        self.sounds.by_ear = settings.speech
        self._follow_language(settings.language or self._system_language)
        self._follow_speech(settings.speech)
        if settings.text_size / 100 != self.window.zoom:
            self.window.zoom = settings.text_size / 100
            self.stack.resize(self.window.viewport)
        if settings.fullscreen != self.window.fullscreen:
            self.window.set_fullscreen(settings.fullscreen)

    def _follow_language(self, code: str) -> None:
        if code == self._language:
            return
        self._language, self.toast.text = code, ""
        if problem := change_language(code):
            self.announce(problem)
        self.stack.refresh()

    def _follow_speech(self, on: bool) -> None:
        self.speech.turn(on, language())
        if not on:
            self.narrator = None
        elif self.narrator is None:
            self.narrator = Narrator(self.speech)
