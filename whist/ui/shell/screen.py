"""The window, fullscreen or not, at the display's own resolution."""

from collections.abc import Sequence

import pygame

from whist.assets import SPRITES
from whist.ui.paint.canvas import Point
from whist.ui.paint.shapes import Size
from whist.ui.shell import sdl
from whist.words.title import Masthead


class CannotStart(Exception):
    """The message is one line that names the cause."""


class Screen:
    """The game's window, and the surface that is shown in it. It is hidden until `appear`."""

    def __init__(self, fullscreen: bool, size: Size | None, *, kiosk: bool = False) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        shrink = min(1, 0.9 * desktop[0] / 1280, 0.9 * desktop[1] / 800)
        self._windowed = size or (round(1280 * shrink), round(800 * shrink))
        self._kiosk = kiosk
        self.fullscreen = fullscreen
        self.window = pygame.Window(
            Masthead.WINDOW(),
            desktop if fullscreen else self._windowed,
            fullscreen_desktop=fullscreen,
            hidden=True,
            resizable=True,
            allow_high_dpi=True,
        )
        self.window.minimum_size = (320, 320)
        self._hold_screensaver()

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    def appear(self) -> None:
        if not sdl.show_window(self.window):
            self.window.show()

    def settle(self) -> None:
        """Once the first frame is shown."""
        self.window.set_icon(pygame.image.load(SPRITES / "icon.png"))
        if self.fullscreen:
            self.window.grab_keyboard = self._kiosk  # so that Alt+Tab and the Windows key lead nowhere; not on macOS

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        monitor = sdl.monitor_of(self.window) or pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        if fullscreen:
            self._windowed = self.window.size
            # With no window manager, as in a cabinet, nobody else will do this. Only X11 can be without one.
            if pygame.display.get_driver() == "x11" and not sdl.has_frame(self.window):
                self.window.size = monitor.size
                self.window.position = monitor.topleft
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            place = monitor.move_to(size=self._windowed, center=monitor.center)
            self.window.size = place.size
            self.window.position = place.topleft
        self._hold_screensaver()

    def to_pixels(self, position: Point) -> Point:
        """On a dense display the pointer is reported in larger units than the pixels."""
        density = self.surface.width / max(1, self.window.size[0])
        return position[0] * density, position[1] * density

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        if not sdl.show_parts(self.window, changed):
            self.window.flip()

    def _hold_screensaver(self) -> None:
        # A pad does not count as activity, so the screen would blank in mid-game.
        pygame.display.set_allow_screensaver(not (self.fullscreen or self._kiosk))
