"""The keyboard, where no X server is needed."""

import pygame
import pytest

from whist.ui.input.intents import Do
from whist.ui.input.keys import Keys


def down(key, scancode=0, mod=0):
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)


@pytest.mark.parametrize(("mod", "job"), [(0, Do.RIGHT), (pygame.KMOD_NUM, Do.OTHER)])
def test_while_a_name_is_typed_the_keypad_moves_only_if_it_types_no_digit(mod, job):
    assert Keys(lambda place: 0).job(down(pygame.K_KP6, mod=mod), typing=True) is job


def test_a_key_that_is_held_as_the_layout_changes_is_still_let_go():
    layout = {pygame.KSCAN_Q: pygame.K_a}
    keys = Keys(lambda place: layout.get(place, 0))
    pressed = keys.key(down(pygame.K_a, pygame.KSCAN_Q))
    layout[pygame.KSCAN_Q] = ord("й")
    keys.read_layout()
    assert keys.key(pygame.Event(pygame.KEYUP, key=ord("й"), scancode=pygame.KSCAN_Q)) == pressed
    assert keys.key(down(ord("й"), pygame.KSCAN_Q)) == pygame.K_q
