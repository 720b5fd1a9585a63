"""Past hands, and the measure of skill."""

from collections.abc import Iterator

import pygame

from tests.support.puppet import Puppet
from tools.past_hands import fill


def tour(puppet: Puppet) -> Iterator[str]:
    puppet.choose("Learn", "Your skill")
    yield "skill-to-come"
    fill(puppet.folder.records.direct, 60)
    puppet.choose("Back", "Your skill")
    yield "skill"
    puppet.choose("Back", "Past hands", "2", "Mark")
    yield "past-hand"
    puppet.press(pygame.K_ESCAPE)
    yield "past-hands"
