"""The game's sounds and music."""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

import pygame

from whist.assets import SOUNDS
from whist.model.settings import Settings
from whist.ui.paint.tween import TICKS
from whist.ui.shell.music import Music
from whist.ui.shell.quiet import quietly
from whist.ui.shell.speakers import Search, worth_trying

LOOK_EVERY = 3 * TICKS
_CADENCES = ("hand", "win", "loss", "rubber", "slam", "lurch", "exact", "out")
EAGER_LOOKS = 100  # after so many with nothing to play, as in a kiosk with no speakers, it looks a tenth as often


class Audio:
    """The player of sounds and music. With no audio device it is silent, and keeps looking for one."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self.hushed = False  # for the kiosk's demo
        self.is_open = False
        self._settings = settings
        self._takes: dict[str, deque[pygame.mixer.Sound]] = {}
        self._music: Music | None = None
        self._search: Search | None = None
        self._waited = 0  # ticks since the last search
        self._looks = 0  # searches since the last sound

    def start(self) -> None:
        """Begin to look for a device. Nothing waits for it: a later `update` opens it."""
        self._search = Search(name="sound", daemon=True)
        self._search.start()

    def open(self) -> None:
        with quietly(), suppress(pygame.error, NotImplementedError):
            if worth_trying():
                pygame.mixer.init(44100, -16, 1, 1024)
                pygame.mixer.set_num_channels(12)
                self.is_open = True
                self._music = self._music or Music()

    def update(self, events: Iterable[pygame.Event]) -> bool:
        """One tick: let go of a device that is lost, or open one that has been found. Returns whether it did."""
        was_open = self.is_open
        if self.is_open:
            if any(map(_is_loss, events)):
                self.close()
            elif self._music:
                self._music.update(self._music_volume)
        elif not self._search:
            self._waited += 1
            if self._waited >= LOOK_EVERY * (1 if self._looks < EAGER_LOOKS else 10):
                self._waited = 0
                self._looks += 1
                self.start()
        elif not self._search.is_alive():
            if self._search.found:
                self.open()
            self._search = None
        return self.is_open != was_open

    @property
    def _music_volume(self) -> float:
        """The music is turned down during a cadence, which may be in another key."""
        settings = self._settings()
        if self.hushed or settings.mute:
            return 0
        ducked = any(take.get_num_channels() for name in _CADENCES for take in self._takes.get(name, ()))
        return _gain(settings.music) * (0.25 if ducked else 1)

    def speech_volume(self, *, in_kiosk: bool) -> float:
        """The share of its own volume that a voice may use. Only a kiosk holds speech to the volume of the sounds."""
        settings = self._settings()
        if settings.mute:
            return 0
        return _gain(settings.volume) if in_kiosk else 1

    def play(self, name: str) -> None:
        """Play the next take of a sound, so that none is heard twice running."""
        settings = self._settings()
        if self.hushed or settings.mute or not settings.volume:
            return
        self._looks = 0
        if not self.is_open:
            return
        if name not in self._takes:
            self._takes[name] = deque(map(pygame.mixer.Sound, sorted(SOUNDS.glob(f"{name}-*.wav"))))
        if takes := self._takes[name]:
            takes.rotate()
            takes[0].set_volume(_gain(settings.volume))
            takes[0].play()

    def stop(self) -> None:
        if self.is_open:
            pygame.mixer.stop()
            pygame.mixer.music.unload()

    def close(self) -> None:
        if self._search:
            self._search.join(1)  # SDL should not be shut down under it, but a hung server is not worth waiting for
        if self.is_open:
            self.stop()  # or the mixer can deadlock with a sound that ends just then
            self._takes.clear()  # they are in this device's format
            with quietly():
                pygame.mixer.quit()
            self.is_open = False


def _gain(volume: int) -> float:
    return float((volume / 10) ** 1.7)  # the ear hears ratios


def _is_loss(event: pygame.Event) -> bool:
    """SDL gives the number 0 to a device that was not in use."""
    return event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture and event.which != 0
