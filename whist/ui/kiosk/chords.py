"""The operator's chords: controls that are held together, and with no others, for five seconds."""

from collections.abc import Hashable
from enum import Enum, auto

import pygame

from whist.ui.input.intents import KEYBOARD, Do
from whist.ui.input.mapper import Mapper
from whist.ui.paint.tween import TICKS

HOLD = 5 * TICKS
JAMMED = 30 * TICKS  # a control held for so long is stuck, and must not lock the operator out


class OperatorCommand(Enum):
    """What a chord asks for."""

    LEAVE = auto()
    CLEAR_BOARD = auto()
    PANEL = auto()


_CHORDS: dict[frozenset[Hashable], OperatorCommand] = {
    frozenset({pygame.K_LCTRL, pygame.K_LSHIFT, pygame.K_q}): OperatorCommand.LEAVE,
    frozenset({pygame.K_LCTRL, pygame.K_LSHIFT, pygame.K_b}): OperatorCommand.CLEAR_BOARD,
    frozenset({Do.JUMP_LEFT, Do.JUMP_RIGHT, Do.SCORES, Do.MENU}): OperatorCommand.LEAVE,
    frozenset({Do.JUMP_LEFT, Do.JUMP_RIGHT, Do.SCORES, Do.HINT}): OperatorCommand.CLEAR_BOARD,
    frozenset({pygame.K_LCTRL, pygame.K_LSHIFT, pygame.K_p}): OperatorCommand.PANEL,
    frozenset({Do.JUMP_LEFT, Do.JUMP_RIGHT, Do.SCORES, Do.LAST_TRICK}): OperatorCommand.PANEL,
    frozenset({Do.BACK, Do.LAST_TRICK, Do.HINT, Do.LEFT}): OperatorCommand.PANEL,
    # An encoder has no shoulders, and may have only four buttons.
    frozenset({Do.BACK, Do.LAST_TRICK, Do.HINT, Do.DOWN}): OperatorCommand.LEAVE,
    frozenset({Do.BACK, Do.LAST_TRICK, Do.HINT, Do.UP}): OperatorCommand.CLEAR_BOARD,
}
_TWINS: dict[Hashable, int] = {pygame.K_RCTRL: pygame.K_LCTRL, pygame.K_RSHIFT: pygame.K_LSHIFT}


class Chords:
    """A watch on the held keys and buttons, which recognises the operator's chords."""

    def __init__(self, mapper: Mapper) -> None:
        self._mapper = mapper
        self._ages: dict[tuple[int, Hashable], int] = {}  # ticks for which each control has been held
        self._steady: dict[OperatorCommand, int] = {}  # and each chord

    def command(self) -> OperatorCommand | None:
        """Call once a tick. A command is given once for each holding."""
        held = self._mapper.held
        controls = [(device, _TWINS.get(key, key) if device == KEYBOARD else held[device, key]) for device, key in held]
        self._ages = {control: self._ages.get(control, 0) + 1 for control in controls}
        by_device: dict[int, set[Hashable]] = {}
        for (device, control), age in self._ages.items():
            if age < JAMMED:
                by_device.setdefault(device, set()).add(control)
        commands = (_CHORDS.get(frozenset(controls)) for controls in by_device.values())
        self._steady = {command: self._steady.get(command, 0) + 1 for command in commands if command}
        return next((command for command, ticks in self._steady.items() if ticks == HOLD), None)
