"""Records that cannot be read for a moment are not taken for blank, and so are not played over."""

import pygame
import pytest

from tests.store.samples import records_in_use


def to_the_table(puppet):
    while puppet.scene.name not in ("deal", "play"):
        puppet.wait(30)
        puppet.press(pygame.K_RETURN)


@pytest.mark.parametrize(("way", "out"), [("Today's deals", "Back to the title"), ("The Season", "Leave the table")])
def test_it_says_so_and_the_next_try_finds_the_hand_as_it_was_left(launcher, by_the_book, way, out):
    puppet = launcher.open(thinker=by_the_book, size=(480, 320))
    puppet.choose(way)
    to_the_table(puppet)
    hand = puppet.session.hand
    puppet.press(pygame.K_ESCAPE)
    with records_in_use(launcher.folder):
        puppet.choose(out, way)
    assert puppet.scene.name == "title" and "cannot be read" in launcher.trace("notice")[-1]["text"]
    puppet.choose(way)
    to_the_table(puppet)
    assert puppet.session.hand.deal == hand.deal and launcher.trace("resumed")
