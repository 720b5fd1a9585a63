import pygame
import pytest

from tests.support.table_talk import hand
from whist.engine import Card, Deal, Seat, Suit

SOUTH_LEADS = Deal(
    (hand("T98 T98 T987 T98"), hand("765 765 654 7654"), hand("AKQJ AKQ AKQ AKQ"), hand("432 J432 J32 J32")),
    Seat.EAST,
    Suit.SPADES,
    Card.parse("S7"),
)


@pytest.fixture
def lead(launcher, by_the_book):
    """Opens the game at South's first lead, when any card may be played."""

    def begin(**options):
        puppet = launcher.open(**{"deals": (SOUTH_LEADS,), "thinker": by_the_book, "size": (640, 400), **options})
        puppet.press(pygame.K_RETURN)
        if options.get("kiosk"):
            puppet.press(pygame.K_RETURN, pygame.K_RETURN)
            puppet.wait_until(lambda: puppet.scene.name == "how-to")
            puppet.wait(40)
            puppet.press(pygame.K_RETURN)
        puppet.wait_until(lambda: puppet.on_turn)
        puppet.settle()
        return puppet

    return begin


@pytest.fixture
def played(launcher):
    """Gives the cards that South has played."""
    return lambda: [line["card"] for line in launcher.trace("played") if line["seat"] == "S"]
