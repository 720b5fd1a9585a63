"""A gamepad with no hardware. It is attached to pygame's own SDL, which then sends the events that a real one would."""

import ctypes
import struct
from functools import cache

import pygame

from whist.ui.shell.sdl import library


@cache
def sdl():
    library().SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return library()


STEAM_DECK = 0x28DE, 0x1205  # its maker's USB id, and its own
_DESCRIPTION = struct.Struct("8H2I8P")  # an SDL_VirtualJoystickDesc


class VirtualPad:
    def __init__(self, *, mapped=True, model=(0, 0)):
        """One that is not `mapped` is an arcade encoder: SDL knows nothing of what its buttons mean."""
        self.mapped = mapped
        self.model = model
        self.id = None

    def plug(self):
        version, axes, buttons, hats = 1, 6, 15, 1
        description = _DESCRIPTION.pack(version, self.mapped, axes, buttons, hats, *self.model, *[0] * 11)
        index = sdl().SDL_JoystickAttachVirtualEx(description)
        assert index >= 0, pygame.get_error()
        self.id = sdl().SDL_JoystickGetDeviceInstanceID(index)

    def unplug(self):
        ids = [sdl().SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl().SDL_NumJoysticks())]
        if self.id in ids:
            sdl().SDL_JoystickDetachVirtual(ids.index(self.id))
        self.id = None

    def press(self, button):
        self._set("Button", button, ctypes.c_uint8(1))

    def release(self, button):
        self._set("Button", button, ctypes.c_uint8(0))

    def tilt(self, axis, amount):
        self._set("Axis", axis, ctypes.c_int16(round(amount * 32767)))

    def hat(self, x, y):
        self._set("Hat", 0, ctypes.c_uint8((y > 0) + 2 * (x > 0) + 4 * (y < 0) + 8 * (x < 0)))

    def _set(self, kind, control, value):
        joystick = sdl().SDL_JoystickFromInstanceID(self.id)
        assert joystick, "the game has not opened this pad"
        sdl().SDL_JoystickUpdate()  # SDL polls, so it must see the state before as well as after
        getattr(sdl(), f"SDL_JoystickSetVirtual{kind}")(ctypes.c_void_p(joystick), control, value)
        sdl().SDL_JoystickUpdate()


class Hands:
    """A pad in somebody's hands, in front of a running game."""

    def __init__(self, puppet, **kind):
        self.puppet, self.pad = puppet, VirtualPad(**kind)
        self.plug()

    def plug(self):
        self.pad.plug()
        self.puppet.wait()

    def unplug(self):
        self.pad.unplug()
        self.puppet.wait(2)

    def tap(self, button):
        self.pad.press(button)
        self.pad.release(button)
        self.puppet.wait(1)

    def press(self, *buttons):
        """Each button in turn, none of them in haste."""
        for button in buttons:
            self.tap(button)
            self.puppet.wait()
