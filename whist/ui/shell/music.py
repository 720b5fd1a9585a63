"""The fortepiano in the next room: each piece in turn, streamed from its file."""

import os
from collections import deque
from contextlib import suppress

import pygame

from whist.assets import SOUNDS

FADE = 0.04  # of the full volume, in a tick


class Music:
    """Only while the mixer is open."""

    def __init__(self) -> None:
        self._programme = deque(sorted((SOUNDS / "music").glob("*.ogg")))
        self._programme.rotate(os.urandom(1)[0])  # so that not every evening begins with the minuet
        self._volume = 0.0

    def update(self, volume: float) -> None:
        """One tick. It rises gently, falls at once, and costs nothing while it is silent."""
        playing = pygame.mixer.music.get_busy()
        if volume != self._volume or (volume and not playing):
            self._volume = min(volume, self._volume + FADE)
            pygame.mixer.music.set_volume(self._volume)
        if playing and not volume:
            pygame.mixer.music.unload()
        elif volume and self._programme and not playing:
            piece = self._programme.popleft()
            with suppress(pygame.error, OSError):  # a piece that cannot be played leaves the programme
                pygame.mixer.music.load(piece)
                pygame.mixer.music.play()
                self._programme.append(piece)
