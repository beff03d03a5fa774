"""A game controller's events in, actions out. Each scene says what a press means there."""

import pygame
from pygame.event import Event

from war.ui.actions import DIRECTIONS, Command
from war.ui.shell.app import App
from war.ui.shell.keys import REPEAT_DELAY
from war.ui.widgets.controls import Lull

# Makers disagree about which face button means yes, so they all do.
_FACE = (
    pygame.CONTROLLER_BUTTON_A,
    pygame.CONTROLLER_BUTTON_B,
    pygame.CONTROLLER_BUTTON_X,
    pygame.CONTROLLER_BUTTON_Y,
)
_BUTTONS = {
    **dict.fromkeys(_FACE, Command.CONFIRM),
    pygame.CONTROLLER_BUTTON_START: Command.BACK,
    pygame.CONTROLLER_BUTTON_BACK: Command.BACK,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}
_HAT = {(-1, 0): Command.LEFT, (1, 0): Command.RIGHT, (0, 1): Command.UP, (0, -1): Command.DOWN}
_JOYSTICK = (pygame.JOYBUTTONDOWN, pygame.JOYHATMOTION, pygame.JOYAXISMOTION)
# Of 32,767. They are far apart, so that a trembling stick moves the focus once.
_PUSHED, _LET_GO = 20_000, 10_000
_REPEAT_INTERVAL = 0.18
_KEEPS_AWAKE = 300.0
"""Seconds after a press. The system does not count a pad as somebody being there."""


class PadInput:
    def __init__(self, app: App) -> None:
        self._app = app
        self._tilted: dict[int, int] = {}
        """By pad, the axis along which its stick is pushed."""
        self._in_use: set[int] = set()
        """The unmapped pads on which a button has been pressed."""
        self._held: tuple[int, Command] | None = None
        self._until_repeat = self._until_sleep = 0.0
        self._lull = Lull(pause=0)

    def take(self, events: list[Event], seconds: float) -> bool:
        """Returns whether anything was pressed."""
        if not self._app.pads.on:
            self._held = None
        presses = [press for event in events if (press := self._interpret(event))]
        self._lull.update(seconds)
        self._until_repeat -= seconds
        if self._held is not None and self._until_repeat <= 0:
            presses.append(self._held)
            self._until_repeat = _REPEAT_INTERVAL
        for press in presses:
            self._press(*press)
        if presses or self._until_sleep > 0:
            self._until_sleep = _KEEPS_AWAKE if presses else self._until_sleep - seconds
            pygame.display.set_allow_screensaver(self._until_sleep <= 0)
        return bool(presses)

    def _interpret(self, event: Event) -> tuple[int, Command] | None:
        kind, pads = event.type, self._app.pads
        if kind == pygame.JOYDEVICEADDED:
            pads.plugged_in(event.device_index)
        elif kind == pygame.JOYDEVICEREMOVED:
            self._unplugged(event.instance_id)
        elif not pads.on:
            return None
        elif kind == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            return self._hold(event.instance_id, _BUTTONS[event.button])
        elif kind in (pygame.CONTROLLERBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._held = None
        elif kind == pygame.CONTROLLERAXISMOTION:
            return self._tilt(event.instance_id, event.axis, event.value)
        elif kind in _JOYSTICK and event.instance_id in pads.unmapped:
            # A mapped pad sends these too, beside its own.
            return self._interpret_unmapped(event)
        return None

    def _interpret_unmapped(self, event: Event) -> tuple[int, Command] | None:
        """Any button confirms, and the hat and the first two axes steer."""
        pad = event.instance_id
        if event.type == pygame.JOYBUTTONDOWN:
            self._in_use.add(pad)
            return self._hold(pad, Command.CONFIRM)
        if pad not in self._in_use:
            return None  # It may be a pedal or a tilt sensor, whose axes do not rest in the middle.
        if event.type == pygame.JOYAXISMOTION:
            return self._tilt(pad, event.axis, event.value * 32_767)
        self._held = None
        return self._hold(pad, _HAT[event.value]) if event.value in _HAT else None

    def _tilt(self, pad: int, axis: int, value: float) -> tuple[int, Command] | None:
        if axis in _STICK and abs(value) > _PUSHED and pad not in self._tilted:
            self._tilted[pad] = axis
            return self._hold(pad, _STICK[axis][value > 0])
        if abs(value) < _LET_GO and self._tilted.get(pad) == axis:
            del self._tilted[pad]
            self._held = None
        return None

    def _hold(self, pad: int, command: Command) -> tuple[int, Command]:
        self._held = (pad, command) if command in DIRECTIONS else None
        self._until_repeat = REPEAT_DELAY
        return pad, command

    def _press(self, pad: int, command: Command) -> None:
        app, seat = self._app, self._app.pads.seats.get(pad)
        app.sounds.wake()
        was_asking = app.pads.asking
        action = app.ready().from_pad(pad, command)
        if app.pads.seats.get(pad) not in (seat, None):
            if not app.live_settings.settings.reduced_motion:
                app.pads.greet(pad)
            # A child who has just joined goes on pressing, and others are still to join.
            self._lull = Lull(pause=0 if action else 1)
        elif app.pads.asking and not was_asking:
            self._lull = Lull()  # The others are still pressing, and have yet to see it.
        elif command is not Command.CONFIRM:
            self._lull = Lull(pause=0)
        if action is not None and (action is not Command.CONFIRM or self._lull.has_come()):
            app.do(action)

    def _unplugged(self, pad: int) -> None:
        app, self._held = self._app, None
        seat, game = app.pads.unplugged(pad), app.navigator.game
        app.stack.changed = True
        if game is not None and not game.over and seat is not None and seat in game.seating.people:
            if not app.pads.asking:
                from war.ui.scenes.whose_pad import WhosePadScene

                app.navigator.open(WhosePadScene, game.seating)
            app.stack.refresh()
            # The others are still pressing, and have yet to see it.
            self._lull = Lull()
