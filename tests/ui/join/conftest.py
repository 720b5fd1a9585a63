"""A window at a served table, with the room beside it in the same process."""

import json
from contextlib import ExitStack

import pygame
import pytest

from tests.net.rooms import offers
from tests.support.nearby import KEY, LINK, MAKERS_TOKEN, nearby
from tests.support.stand_ins import BookThinker
from tools.tours.games import play_until
from tools.tours.phones import Caller
from whist.ui.join.feature import LinkFeature
from whist.ui.paint.tween import TICKS

ENTER = pygame.K_RETURN


class Evening:
    """A window that has opened the link, and the table's maker in a browser, who plays the first legal move."""

    def __init__(self, launcher, closing):
        self.launcher, self._closing = launcher, closing

    def begin(self, settings=(), **choices):
        self.puppet = self.launcher.open(thinker=BookThinker, size=(640, 400), settings=settings)
        self.server = self._closing.enter_context(nearby(self.puppet, **choices))
        self.host = self.server.room.host
        self.maker = Caller(self.server.room, MAKERS_TOKEN, key=KEY).sit(1, "Papa")
        self.open_link()
        return self.puppet

    def open_link(self):
        self.puppet.feature(LinkFeature).join(LINK)
        self.puppet.wait()

    def restart(self):
        before = self.server.clock()
        self.puppet = self.launcher.open(thinker=BookThinker, size=(640, 400))
        self.server.clock = lambda: before + self.puppet.tick / TICKS
        self.open_link()
        return self.puppet

    def deal(self):
        self.puppet.press(ENTER)
        assert not self.maker.say("deal")

    def maker_moves(self):
        table = self.maker.table
        others = [each for each in offers(self.maker).values() if each["type"] in ("bid", "trumps")]
        if others:
            self.maker.send(json.dumps(others[0]))
        elif table["moves"]["cards"]:
            self.maker.say("play", n=table["n"], card=table["moves"]["cards"][0])

    def play_until(self, done):
        """The people at the window press Confirm, moving to a legal bid when they must."""

        def is_done():
            if self.host.awaited == self.maker.table["you"] and not done():
                self.maker_moves()
            if hasattr(self.puppet.scene, "director"):
                self.puppet.scene.director.hurry()
            return done()

        play_until(self.puppet, is_done)

    def to_summary(self):
        self.play_until(lambda: self.puppet.scene.name == "hand-summary")
        self.puppet.wait(TICKS)


@pytest.fixture
def evening(launcher):
    with ExitStack() as closing:
        yield Evening(launcher, closing)
    assert not launcher.trace("error")
