"""Game controllers: those that are plugged in, and whose each one is."""

from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from war.core.seating import Seating

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller
    from pygame.joystick import JoystickType

_WAR, _GREETING = (0.8, 0.5, 450), (0.0, 0.6, 120)
"""The strengths of the slow and the quick motor, and milliseconds."""


class Pads:
    """A pad goes by SDL's instance id, which is a new one each time that it is plugged in."""

    def __init__(self) -> None:
        self.on = False
        self.seats: dict[int, int] = {}
        """By pad."""
        self.dropped: set[int] = set()
        """The seats whose pads were unplugged, until each has one again."""
        self.asking = False
        """Whether the screen that asks whose pad is whose is open."""
        self.unmapped: set[int] = set()
        """The pads whose buttons SDL has no names for."""
        self._open: dict[int, Controller | JoystickType] = {}

    def turn(self, on: bool) -> None:
        """Starting can stall for half a minute over some USB devices, or raise `pygame.error`.

        SDL then reports each pad as just plugged in. It is never stopped again: under Wine,
        that unloads a library whose thread is still running.
        """
        if on == self.on:
            return
        if on:
            from pygame._sdl2 import controller

            controller.init()
        self.on, self.seats, self.dropped = on, {}, set()

    def plugged_in(self, index: int) -> None:
        from pygame._sdl2.controller import Controller, is_controller

        with suppress(pygame.error):  # It has been pulled out again.
            if is_controller(index):
                pad = Controller(index)
                self._open[pad.as_joystick().get_instance_id()] = pad
            else:
                joystick = pygame.joystick.Joystick(index)
                self._open[joystick.get_instance_id()] = joystick
                self.unmapped.add(joystick.get_instance_id())

    def unplugged(self, pad: int) -> int | None:
        """Returns the seat that it had."""
        if (gone := self._open.pop(pad, None)) is not None:
            gone.quit()
        self.unmapped.discard(pad)
        if (seat := self.seats.pop(pad, None)) is not None:
            self.dropped.add(seat)
        return seat

    @property
    def unseated(self) -> set[int]:
        """The pads that are plugged in and have no seat."""
        return self._open.keys() - self.seats.keys()

    def free_seats(self, seating: Seating) -> list[int]:
        """The people who have no pad. A pad whose seat is no longer a person's leaves it."""
        self.seats = {pad: seat for pad, seat in self.seats.items() if seat in seating.people}
        return [seat for seat in seating.people if seat not in self.seats.values()]

    def likely_seats(self, seating: Seating) -> list[int]:
        """Whose a new pad may be: the people who have lost one, or else all who have none."""
        free = self.free_seats(seating)
        self.dropped &= set(free)
        return sorted(self.dropped) or free

    def take_seat(self, pad: int, seating: Seating) -> int | None:
        """The one that it has, or else the first that is likely."""
        if (likely := self.likely_seats(seating)) and pad not in self.seats:
            self.sit(pad, likely[0])
        return self.seats.get(pad)

    def sit(self, pad: int, seat: int) -> None:
        self.seats[pad] = seat
        self.dropped.discard(seat)

    def greet(self, pad: int) -> None:
        if pad in self._open:
            self._open[pad].rumble(*_GREETING)

    def rumble(self) -> None:
        """Those that are in somebody's hands, for a war."""
        for pad in self.seats.keys() & self._open.keys():
            self._open[pad].rumble(*_WAR)
