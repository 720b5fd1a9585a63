"""What SDL can do and pygame does not offer. If SDL cannot be reached each is falsy, and there is a way round."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import NoReturn

import pygame

_CAN_WAIT = ("x11", "wayland", "windows", "cocoa")
_X_ERROR_HANDLER = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)
_handlers: list[object] = []  # ctypes frees a callback that Python no longer holds


def show_window(window: pygame.Window) -> bool:
    """Show a hidden window. While pygame's own call waits for the window manager, it stops every other thread."""
    if sdl := library():
        sdl.SDL_ShowWindow(_handle(sdl, window))
    return bool(sdl)


def show_parts(window: pygame.Window, parts: Sequence[pygame.Rect]) -> bool:
    """Send only `parts` to the display. At 1080p, 300x300 pixels take 0.1 ms and the whole takes 0.5."""
    if not (sdl := library()):
        return False
    areas = (ctypes.c_int * (4 * len(parts)))(*(side for part in parts for side in part))
    return not sdl.SDL_UpdateWindowSurfaceRects(_handle(sdl, window), areas, len(parts))


def monitor_of(window: pygame.Window) -> pygame.Rect | None:
    """Where on the desktop the window's own monitor lies."""
    sdl = library()
    bounds = (ctypes.c_int * 4)()
    if not sdl or sdl.SDL_GetDisplayBounds(sdl.SDL_GetWindowDisplayIndex(_handle(sdl, window)), bounds):
        return None
    return pygame.Rect(*bounds)


def has_frame(window: pygame.Window) -> bool:
    """Under macOS and Wayland SDL cannot tell, and this is always False."""
    top = ctypes.c_int()
    if sdl := library():
        sdl.SDL_GetWindowBordersSize(_handle(sdl, window), ctypes.byref(top), None, None, None)
    return top.value > 0


def wait_for_event(seconds: float) -> bool:
    """Sleep until there is an event, and leave it queued. pygame's own wait looks a thousand times a second."""
    sdl = library()
    if not sdl or pygame.display.get_driver() not in _CAN_WAIT or sdl.SDL_NumJoysticks() > 0:
        return False  # SDL would look as often itself
    sdl.SDL_WaitEventTimeout(None, round(seconds * 1000))
    return True


def compositor_has_gone(events: Sequence[pygame.Event]) -> bool:
    """SDL reports a broken connection to Wayland only by a request to quit that follows no closing of the window."""
    kinds = {event.type for event in events}
    return pygame.QUIT in kinds and pygame.WINDOWCLOSE not in kinds and pygame.display.get_driver() == "wayland"


def when_x_server_goes(last_act: Callable[[], NoReturn]) -> None:
    """Xlib ends the program on the spot when its server has gone. Have it call `last_act`, which must not draw."""
    if pygame.display.get_driver() == "x11":
        handler = _X_ERROR_HANDLER(lambda _display: last_act())
        _handlers.append(handler)
        ctypes.CDLL("libX11.so.6").XSetIOErrorHandler(handler)


def key_at(scancode: int) -> int:
    """The keycode that the keyboard's layout has there."""
    return int(sdl.SDL_GetKeyFromScancode(scancode)) if (sdl := library()) else 0


@cache
def keep_loaded(name: str) -> None:
    """SDL unloads a driver's library after each use, which not all can bear. ctypes never unloads one."""
    with suppress(OSError):  # it belongs to another system
        ctypes.CDLL(name)


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


@cache
def library() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded. Outside Windows, a module's symbols include those of what it links to."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else sys.modules["pygame.window"].__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError, KeyError):
        return None
    return sdl
