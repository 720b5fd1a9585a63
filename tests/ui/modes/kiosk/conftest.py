from functools import cache

import pygame
import pytest

from whist.ui.paint import room

# Every test opens a game of its own, and would spend most of its time on making the same pictures again.
baize, drawing_room = cache(room.baize), room.drawing_room
staged_room = cache(lambda size, stage: drawing_room(size, pygame.Rect(stage)))


@pytest.fixture
def kiosk(evening, by_the_book, monkeypatch):
    """Opens the kiosk, at its first frame."""
    monkeypatch.setattr(room, "baize", baize)
    monkeypatch.setattr(room, "drawing_room", lambda size, stage: staged_room(size, tuple(stage)))

    def open_kiosk(**options):
        return evening.open(**{"kiosk": True, "size": (800, 480), "seed": "BATH", "thinker": by_the_book, **options})

    return open_kiosk


@pytest.fixture
def visit(kiosk):
    """Opens the kiosk, and brings a visitor to their first turn."""

    def begin(**options):
        puppet = kiosk(**options)
        puppet.press(pygame.K_SPACE, pygame.K_RETURN, pygame.K_RETURN)
        puppet.wait_until(lambda: puppet.on_turn)
        puppet.settle()
        return puppet

    return begin
