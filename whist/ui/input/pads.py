"""Gamepads and arcade encoders: plugging, dead zones, and which of their controls are held."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller, sdl2

from whist.model.settings import ENCODER_JOBS
from whist.ui.input.intents import Do

ENGAGE = 0.55  # of a stick's reach
RELEASE = 0.38  # a worn stick rests as far out as 0.3
SPRING_BACK = 6  # ticks in which a released stick may overshoot to the other side
PLUGGING = 10  # ticks: an axis that is off its centre so soon after plugging in rests there, as a pedal does
CENTRED = 15  # ticks at the centre that show it to be a stick after all

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Do.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Do.BACK,
    pygame.CONTROLLER_BUTTON_X: Do.LAST_TRICK,
    pygame.CONTROLLER_BUTTON_Y: Do.HINT,
    pygame.CONTROLLER_BUTTON_BACK: Do.SCORES,
    pygame.CONTROLLER_BUTTON_START: Do.MENU,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Do.JUMP_LEFT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Do.JUMP_RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Do.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Do.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Do.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Do.RIGHT,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Do.SAY_SCORE,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Do.SAY_AGAIN,
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: Do.SAY_HAND, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: Do.SAY_TRICK}
_OPPOSITE = {Do.LEFT: Do.RIGHT, Do.RIGHT: Do.LEFT, Do.UP: Do.DOWN, Do.DOWN: Do.UP}
_XBOX_MAKERS = (0x045E, 0x28DE)  # the USB ids of Microsoft and Valve, whose pads bear the same signs
_STICK_AXES = (0, 1, 6, 7)  # some encoders report their lever on the last pair


class Change(NamedTuple):
    """A control that has been pressed and now means `do`, or with None has been let go."""

    device: int
    control: Hashable
    do: Do | None
    button: int | None = None
    repeats: bool = True  # while it is held


class Pad:
    """One gamepad or encoder that is plugged in, and where its sticks point."""

    def __init__(self, index: int, tick: int) -> None:
        self.joystick = pygame.joystick.Joystick(index)
        self.controller = controller.Controller(index) if controller.is_controller(index) else None
        maker = int.from_bytes(bytes.fromhex(self.joystick.get_guid())[4:6], "little")
        self.has_xbox_signs = self.controller is not None and maker in _XBOX_MAKERS
        self._sticks: dict[int, list[float]] = {}
        self._pointing: dict[int, Do | None] = {}
        self._overshoots_to: Do | None = None  # the far side of the stick that was last released
        self._overshoots_until = 0  # a tick
        self._plugged_at = tick
        self._last: dict[int, tuple[float, int]] = {}  # each axis's value, and when it last came to or left the centre
        self._resting: set[int] = set()
        self.has_sprung = False  # a stick has come back to its centre

    def tilt(self, axis: int, amount: float, tick: int) -> Do | None:
        """Where the stick of `axis` now points. It keeps its direction until it has clearly left it."""
        stick = axis // 2
        position = self._sticks.setdefault(stick, [0.0, 0.0])
        position[axis % 2] = 0 if self._rests(axis, amount, tick) else amount
        x, y = position
        reach = {Do.LEFT: -x, Do.RIGHT: x, Do.UP: -y, Do.DOWN: y}
        pointing = self._pointing.get(stick)
        if pointing and reach[pointing] < RELEASE:
            self._overshoots_to = _OPPOSITE[pointing]
            self._overshoots_until = tick + SPRING_BACK
            self.has_sprung = True
            pointing = None
        if not pointing:
            furthest = max(reach, key=reach.__getitem__)
            overshoot = furthest == self._overshoots_to and tick < self._overshoots_until
            needed = 0.9 if overshoot else ENGAGE
            if reach[furthest] >= needed:
                pointing = furthest
        self._pointing[stick] = pointing
        return pointing

    def _rests(self, axis: int, amount: float, tick: int) -> bool:
        """Whether the axis lies off its centre with nobody touching it, as a pedal does."""
        first = axis not in self._last and not self.controller  # SDL reports where a bare axis began, and then its move
        before, since = self._last.get(axis, (0, tick))
        was_centred = abs(before) < RELEASE
        centred = abs(amount) < RELEASE
        if not centred and (first or tick - self._plugged_at < PLUGGING):
            self._resting.add(axis)
        elif was_centred and tick - since >= CENTRED:
            self._resting.discard(axis)
        self._last[axis] = amount, since if centred == was_centred else tick
        return axis in self._resting


class Pads:
    """The pads that are plugged in, by instance id. It turns their events into changes."""

    def __init__(self) -> None:
        self.plugged: dict[int, Pad] = {}

    def open(self) -> None:
        """Start listening. SDL then announces the pads that are already there."""
        with suppress(pygame.error, sdl2.error):
            pygame.joystick.init()
            controller.init()

    def close(self) -> None:
        self.plugged.clear()
        controller.quit()

    def is_encoder(self, device: int) -> bool:
        """Whether it is a device that SDL has no mapping for, such as an arcade cabinet's."""
        return device in self.plugged and self.plugged[device].controller is None

    def has_xbox_signs(self, device: int) -> bool:
        return device in self.plugged and self.plugged[device].has_xbox_signs

    def changes(self, event: pygame.Event, tick: int, encoder_buttons: tuple[int, ...]) -> Iterator[Change]:
        kind = event.type
        if kind in (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED):
            yield from self._find_new(tick)
            return
        device = getattr(event, "instance_id", None)
        if device not in self.plugged:
            return
        pad = self.plugged[device]
        if kind in (pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED):
            del self.plugged[device]
            yield Change(device, "plug", Do.PAD_LOST)
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            job = _BUTTONS.get(event.button, Do.OTHER)
            yield Change(device, event.button, job if kind == pygame.CONTROLLERBUTTONDOWN else None)
        elif kind == pygame.CONTROLLERAXISMOTION and event.axis < 2:
            yield Change(device, "stick", pad.tilt(event.axis, event.value / 32767, tick))
        elif kind == pygame.CONTROLLERAXISMOTION and event.axis in _TRIGGERS:
            yield Change(device, ("trigger", event.axis), _TRIGGERS[event.axis] if event.value > 24000 else None)
        elif pad.controller:
            return  # every CONTROLLER event has a JOY twin
        elif kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            jobs = dict(zip(encoder_buttons, map(Do, ENCODER_JOBS), strict=True))
            job = jobs.get(event.button, Do.OTHER)
            yield Change(device, event.button, job if kind == pygame.JOYBUTTONDOWN else None, event.button)
        elif kind == pygame.JOYHATMOTION:
            x, y = event.value
            yield Change(device, "hat-x", (None, Do.RIGHT, Do.LEFT)[x])
            yield Change(device, "hat-y", (None, Do.UP, Do.DOWN)[y])
        elif kind == pygame.JOYAXISMOTION and event.axis in _STICK_AXES:
            yield Change(
                device, ("stick", event.axis // 2), pad.tilt(event.axis, event.value, tick), repeats=pad.has_sprung
            )

    def _find_new(self, tick: int) -> Iterator[Change]:
        # Indices shift as pads leave, so the event's own is not trusted.
        count = pygame.joystick.get_count() if pygame.joystick.get_init() else 0
        for index in range(count):
            with suppress(pygame.error, sdl2.error):  # it may have just left
                device = pygame.joystick.Joystick(index).get_instance_id()
                if device not in self.plugged:
                    self.plugged[device] = Pad(index, tick)
                    yield Change(device, "plug", Do.PAD_FOUND)
