from functools import cache

import pygame
import pytest

from whist.ui.paint import cloth, room

# Every test opens a game of its own, and would spend most of its time on making the same pictures again.
paint_cloth, paint_room = cache(cloth.paint), room.paint
staged_room = cache(lambda name, size, stage: paint_room(name, size, pygame.Rect(stage)))


@pytest.fixture
def kiosk(launcher, by_the_book, monkeypatch):
    """Opens the kiosk, at its first frame."""
    monkeypatch.setattr(cloth, "paint", paint_cloth)
    monkeypatch.setattr(room, "paint", lambda name, size, stage: staged_room(name, size, tuple(stage)))

    def open_kiosk(**options):
        return launcher.open(**{"kiosk": True, "size": (800, 480), "seed": "BATH", "thinker": by_the_book, **options})

    return open_kiosk


@pytest.fixture
def visit(kiosk):
    """Opens the kiosk, and brings a visitor to their first turn."""

    def begin(**options):
        puppet = kiosk(**options)
        puppet.press(pygame.K_SPACE, pygame.K_RETURN, pygame.K_RETURN)
        puppet.wait_until(lambda: puppet.scene.name == "how-to")
        puppet.wait(40)
        puppet.press(pygame.K_RETURN)
        puppet.settle()
        return puppet

    return begin
