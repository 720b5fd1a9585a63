"""The window, fullscreen or not, at the display's own resolution."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame

from whist.ui.files import SPRITES
from whist.ui.paint.canvas import Point
from whist.ui.paint.shapes import Size


class Screen:
    def __init__(self, fullscreen: bool, size: Size | None, *, kiosk: bool = False) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        shrink = min(1, 0.9 * desktop[0] / 1280, 0.9 * desktop[1] / 800)
        self._windowed = size or (round(1280 * shrink), round(800 * shrink))
        self._kiosk = kiosk
        self.fullscreen = fullscreen
        self.window = pygame.Window(
            "Regency Whist",
            desktop if fullscreen else self._windowed,
            fullscreen_desktop=fullscreen,
            resizable=True,
            allow_high_dpi=True,
        )
        self.window.minimum_size = (320, 320)
        self.window.set_icon(pygame.image.load(SPRITES / "icon.png"))
        self.window.grab_keyboard = kiosk and fullscreen  # so that Alt+Tab and the Windows key lead nowhere
        self._hold_screensaver()

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        if fullscreen:
            self._windowed = self.window.size
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size = self._windowed
        self._hold_screensaver()

    def to_pixels(self, position: Point) -> Point:
        """On a dense display the pointer is reported in larger units than the pixels."""
        density = self.surface.width / max(1, self.window.size[0])
        return position[0] * density, position[1] * density

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        """Send the changed parts to the display. Sending the whole of a large screen costs more than drawing on it."""
        if sdl := _sdl():
            areas = (ctypes.c_int * (4 * len(changed)))(*(side for area in changed for side in area))
            window = ctypes.c_void_p(sdl.SDL_GetWindowFromID(self.window.id))
            if sdl.SDL_UpdateWindowSurfaceRects(window, areas, len(changed)) == 0:
                return
        self.window.flip()

    def _hold_screensaver(self) -> None:
        # A pad does not count as activity, so the screen would blank in mid-game.
        pygame.display.set_allow_screensaver(not (self.fullscreen or self._kiosk))


@cache
def _sdl() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded, if it can be reached: pygame.Window can only flip the whole picture."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else sys.modules["pygame.window"].__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError, KeyError):
        return None
    return sdl
