"""Drives the real scenes through the real loop, with made-up events and a made-up clock."""

import os
import sys
from unittest.mock import patch

from tests.platforms import game_sys
from war import Rules, parse_hands
from war.core.seating import seated
from war.core.setup import Setup
from war.storage import Plan, Store
from war.ui.shell.launch import load_pygame

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
load_pygame()

import pygame  # noqa: E402

from war.ui.actions import Command  # noqa: E402
from war.ui.audio.sounds import Sounds  # noqa: E402
from war.ui.classroom.class_page import ClassScene  # noqa: E402
from war.ui.kinds import NUMBERS  # noqa: E402
from war.ui.menus.records import RecordsScene  # noqa: E402
from war.ui.menus.set_up import SetUpScene  # noqa: E402
from war.ui.menus.settings import SettingsScene  # noqa: E402
from war.ui.play.doors import door_of  # noqa: E402
from war.ui.render import shapes  # noqa: E402
from war.ui.shell.app import App  # noqa: E402
from war.ui.shell.loop import FPS, Loop  # noqa: E402
from war.ui.shell.window import Window, connect  # noqa: E402
from war.ui.widgets.scrolling import LINE  # noqa: E402

FRAME = 1 / FPS
_CODES = {"enter": "return", "pageup": "page up", "pagedown": "page down"}
_SCENES = {"Class": ClassScene, "Records": RecordsScene, "Settings": SettingsScene}
_SCANCODES = {"/": "SLASH"}
_MODIFIERS = {"": 0, "ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}
_MODIFIERS |= {"alt": pygame.KMOD_ALT, "super": pygame.KMOD_GUI}


def typed_game(*piles, **options):
    rules = Rules(seats=len(piles), **options)
    return Setup(rules, hands=parse_hands("\n".join(piles), rules))


class Driver:
    def __init__(
        self,
        size=(960, 600),
        setup=None,
        folder=None,
        people=1,
        name=None,
        painted=True,
        **settings,
    ):
        """Unless `painted`, frames are only described until `surface` is read.

        That is several times quicker.
        """
        with patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):  # Also beside a real X server.
            connect()
        self.closed = False
        self.clicks = 0
        self.store = Store(folder)
        self.store.save_settings(**settings)
        if name is not None:
            self.store.save_player(self.store.players()[0]._replace(name=name))
        self.app = App(self.store, Window(size), Sounds(), self.store.settings())
        self.app.open(setup and Plan.of(setup, seated(setup.rules.seats, people)))
        self.loop = Loop(self.app)
        self._described = None
        if not painted:
            self.loop._draw = self._describe
        self.send(seconds=0)

    def _describe(self, canvas):
        self.app.stack.changed = False
        self.app.window.set_typing(self.scene.controls.typing)
        before, self._described = self._described, canvas.sprites
        return before != canvas.sprites

    def close(self):
        if self.closed:
            return
        self.closed = True
        self.store.close()
        self.app.speech.close()
        if sys.platform == "linux" and pygame.joystick.get_init():
            from pygame._sdl2 import controller

            self.app.pads._open.clear()
            controller.quit()  # Its virtual pads go with it.
        self.app.window.close()
        self.app.sounds.close(60)

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def screen(self):
        """The name of the scene on top."""
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def history(self):
        return self.in_play.history

    @property
    def in_play(self):
        return self.app.navigator.game

    @property
    def settings(self):
        return self.app.live_settings.settings

    @property
    def title(self):
        return self.app.stack.window_title

    @property
    def surface(self):
        if self.loop._draw == self._describe:
            del self.loop._draw
            self.loop._draw(self.app.compose())
        return self.app.window.surface

    @property
    def words(self):
        return " ".join(label.text for label in self.app.compose().labels)

    @property
    def faces(self):
        """The cards that are drawn face up and at rest."""
        names = map(picture_name, self.app.compose().sprites)
        return {name.removeprefix("cards/") for name in names if name.startswith("cards/")}

    @property
    def navigator(self):
        return self.app.navigator

    def show(self, command):
        """One of the screens that the shell opens, even under the lock."""
        self.app._show(command)

    def open(self, name):
        """A screen that needs no arguments, by its name."""
        opener = {
            "Title": self.navigator.home,
            "SetUp": self.open_set_up,
            "NumberGames": lambda: self.navigator.open(NUMBERS.door.scene),
            "Menu": lambda: self.show(Command.SHOW_MENU),
            "Rules": lambda: self.show(Command.SHOW_RULES),
            "Odds": lambda: self.show(Command.SHOW_ODDS),
        }.get(name)
        opener() if opener else self.navigator.open(_SCENES[name])

    def open_set_up(self):
        self.navigator.open(SetUpScene, door_of(self.app.household.seating))

    def deal(self, setup, people=1, dealt=False, auto=False, level=None, minutes=0):
        seating = self.app.household.first_people(setup.rules.seats, people)
        self.navigator.play(Plan.of(setup, seating, level, minutes), auto, dealt)

    def send(self, *events, seconds=FRAME):
        """One frame. Returns whether it drew anything."""
        pygame.event.clear()
        return self.loop.frame(seconds, list(events))

    def wait(self, seconds, step=0.1):
        for _ in range(round(seconds / step)):
            self.send(seconds=step)

    def until(self, condition, step=0.1):
        for _ in range(20_000):
            if condition():
                return
            self.send(seconds=step)
        raise AssertionError(f"still waiting, on {self.screen}")

    def key(self, *names):
        for name in names:
            self.send(*stroke(name))

    def type(self, text):
        for char in text:
            pressed = stroke(char.lower()) if char.isascii() and char.isalnum() else []
            self.send(*pressed, pygame.event.Event(pygame.TEXTINPUT, text=char))

    def click(self, position=None, button=1):
        """By default, on the felt."""
        width, height = self.app.window.size
        self.clicks += 1
        self.send(*click_events(position or (width // 3, height // 2), button))

    def middle_of(self, name):
        canvas = self.app.compose()
        found = [control.box for control in canvas.controls if control.id == name]
        assert found, f"no {name!r} among {[control.id for control in canvas.controls]}"
        if not canvas.window.holds(found[0].cx, found[0].cy):
            self.scene.scroller.reveal(found[0])
            self.app.stack.changed = True
            return self.middle_of(name)
        return canvas.px(found[0].cx), canvas.px(found[0].cy)

    def press(self, *names):
        for name in names:
            self.click(self.middle_of(name))

    def drop(self, *paths):
        """A frame for each, as a slow desktop would send them."""
        self.send(pygame.event.Event(pygame.DROPBEGIN))
        for path in paths:
            self.send(pygame.event.Event(pygame.DROPFILE, file=str(path)))
        self.send(pygame.event.Event(pygame.DROPCOMPLETE))

    def resize(self, size):
        self.app.window.resize(size)
        pygame.event.pump()
        self.send(pygame.event.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))

    def finish(self):
        """Skip to the result screen, and wait until its buttons listen."""
        self.key("ctrl+e", "y")
        self.watch_finale()

    def watch_finale(self):
        self.until(lambda: self.screen == "Finale")
        self.until(lambda: self.scene.ceremony.ready, step=1)


def picture_name(sprite):
    """Also of one that lies askew or in shadow."""
    recipe = sprite.recipe
    while recipe[0] in (shapes.turned, shapes.dimmed):
        recipe = recipe[1]
    return str(recipe[1])


def key_event(name):
    modifier, _, key = name.partition("+") if "+" in name[:-1] else ("", "", name)
    code = pygame.key.key_code(_CODES.get(key, key))
    place = getattr(pygame, f"KSCAN_{_SCANCODES.get(key, key.upper())}", 0)
    return pygame.event.Event(pygame.KEYDOWN, key=code, mod=_MODIFIERS[modifier], scancode=place)


def stroke(name):
    down = key_event(name)
    return [down, pygame.event.Event(pygame.KEYUP, down.dict)]


def wheel(lines):
    """Up is positive. A Mac's unit is ten points, and the others' is a line."""
    units = lines * LINE / 10 if game_sys.platform == "darwin" else lines
    return pygame.event.Event(pygame.MOUSEWHEEL, y=int(units), precise_y=units)


def click_events(position, button=1):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [pygame.event.Event(kind, pos=position, button=button) for kind in kinds]
