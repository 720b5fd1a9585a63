import pygame
import pytest

from tools.soak import BookThinker


@pytest.fixture
def kiosk(evening):
    """Opens the kiosk, at its first frame."""

    def open_kiosk(**options):
        return evening.open(**{"kiosk": True, "size": (800, 480), "seed": "BATH", "thinker": BookThinker(), **options})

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
