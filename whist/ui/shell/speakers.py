"""Looking for a sound device without holding up the game. The mixer must stay closed meanwhile."""

import struct
import sys
from threading import Thread

import pygame

from whist.ui.shell.quiet import quietly
from whist.ui.shell.sdl import keep_loaded, library

_WANTED = struct.pack("iHBxH22x", 44100, pygame.AUDIO_S16, 1, 1024)  # an SDL_AudioSpec with no callback


def worth_trying() -> bool:
    """On Windows with no device, SDL waits eight seconds for one before it gives up. Its list answers at once."""
    sdl = library() if sys.platform == "win32" else None
    if not sdl:
        return True
    listed = not sdl.SDL_AudioInit(None) and sdl.SDL_GetNumAudioDevices(0) > 0
    sdl.SDL_AudioQuit()
    return bool(listed)


class Search(Thread):
    """One try at opening a device. A sound server that has hung would make pygame's own try stop every thread."""

    found = False

    def run(self) -> None:
        keep_loaded("libasound.so.2")  # or each try would leak its configuration, 140 KiB
        with quietly():
            self.found = worth_trying() and _opens()


def _opens() -> bool:
    if not (sdl := library()):
        return True  # pygame must find out for itself
    if sdl.SDL_AudioInit(None):
        return False
    device = sdl.SDL_OpenAudioDevice(None, 0, _WANTED, None, pygame.AUDIO_ALLOW_ANY_CHANGE)
    sdl.SDL_AudioQuit()  # which closes it
    return bool(device)
