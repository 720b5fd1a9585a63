"""Looking for a sound device without holding up the game. The mixer must stay closed meanwhile."""

import struct
import sys
from threading import Thread

import pygame

from whist.ui.shell.quiet import quietly
from whist.ui.shell.sdl import keep_loaded, library

_WANTED = struct.pack("iHBxH22x", 44100, pygame.AUDIO_S16, 1, 1024)  # an SDL_AudioSpec with no callback


def worth_trying() -> bool:
    """Whether there may be a device. On Windows with none, SDL's open waits eight seconds, but its list does not."""
    sdl = library() if sys.platform == "win32" else None
    if not sdl:
        return True
    listed = not sdl.SDL_AudioInit(None) and sdl.SDL_GetNumAudioDevices(0) > 0
    sdl.SDL_AudioQuit()
    return bool(listed)


class Search(Thread):
    """A thread that tries once to open a device. With a hung sound server, pygame's own try stops every thread."""

    found = False

    def run(self) -> None:
        keep_loaded("libasound.so.2")  # or each try would leak its configuration, 140 KiB
        with quietly():
            self.found = worth_trying() and _opens()


def _opens() -> bool:
    sdl = library()
    if not sdl:
        return True  # pygame must find out for itself
    if sdl.SDL_AudioInit(None):
        return False
    device = sdl.SDL_OpenAudioDevice(None, 0, _WANTED, None, pygame.AUDIO_ALLOW_ANY_CHANGE)
    sdl.SDL_AudioQuit()  # which closes it
    return bool(device)
