"""Sound. With no audio device the game plays in silence."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

import pygame

from whist.store.settings import Settings
from whist.ui.paint.assets import SOUNDS
from whist.ui.shell.quiet import quietly


class Audio:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self.hushed = False  # for the kiosk's demo
        self._settings = settings
        self._takes: dict[str, deque[pygame.mixer.Sound]] = {}

    @property
    def is_open(self) -> bool:
        return bool(pygame.mixer.get_init())

    def open(self) -> None:
        with quietly(), suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, -16, 1, 1024)
            pygame.mixer.set_num_channels(12)

    def play(self, name: str) -> None:
        """Play the next take of a sound, so that none is heard twice running."""
        settings = self._settings()
        if self.hushed or settings.mute or not settings.volume or not self.is_open:
            return
        if name not in self._takes:
            self._takes[name] = deque(map(pygame.mixer.Sound, sorted(SOUNDS.glob(f"{name}-*.wav"))))
        if takes := self._takes[name]:
            takes.rotate()
            takes[0].set_volume((settings.volume / 10) ** 1.7)  # the ear hears ratios
            takes[0].play()

    def stop(self) -> None:
        if self.is_open:
            pygame.mixer.stop()
