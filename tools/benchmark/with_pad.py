"""The game as `whist` starts it, with a virtual pad plugged in."""

import pygame

from whist.cli import main
from whist.ui.shell.loop import Loop
from whist.ui.shell.sdl import library

_run = Loop.run


def _plug_and_run(loop: Loop) -> None:
    sdl = library()
    if not sdl or sdl.SDL_JoystickAttachVirtual(1, 6, 15, 1) < 0:  # a known pad, with its axes, buttons and hat
        raise SystemExit(pygame.get_error())
    _run(loop)


if __name__ == "__main__":
    Loop.run = _plug_and_run  # type: ignore[assignment, method-assign]
    raise SystemExit(main())
