import json
import os
from contextlib import ExitStack
from functools import cache, lru_cache

import pytest

from whist.ai.expert import ONE_THREAD

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", LANGUAGE="en")
os.environ.update(ONE_THREAD)  # before any test imports numpy, so that sums are rounded as in the worker


class Launcher:
    """Opens the game in a folder of its own, as often as a test likes, and reads its trace."""

    def __init__(self, folder):
        self.folder, self._trace = folder / "data", folder / "trace.jsonl"
        self._closing = ExitStack()
        self.puppet = None

    def open(self, *, settings=(), **options):
        """Start the game, closing it first if it is running. The company is the book's and the pace is fast."""
        from tests.support.puppet import game

        self.close()
        settings = {"speed": "fast", "company": ("anne", "wentworth", "person", "emma"), **dict(settings)}
        self.puppet = self._closing.enter_context(game(self.folder, trace=self._trace, settings=settings, **options))
        return self.puppet

    def pad(self, **kind):
        """Plug a virtual pad into the running game."""
        from tests.support.virtual_pad import Hands

        hands = Hands(self.puppet, **kind)
        self._closing.callback(hands.pad.unplug)
        return hands

    def trace(self, *events):
        """The lines so far, or only those of `events`."""
        lines = map(json.loads, self._trace.read_text().splitlines())
        return [line for line in lines if not events or line["event"] in events]

    def close(self):
        self._closing.close()


@pytest.fixture
def launcher(tmp_path):
    launcher = Launcher(tmp_path)
    yield launcher
    launcher.close()


@pytest.fixture
def clock():
    """The game's clock, stopped until the test moves it."""
    from tests.support.clock import StoppedClock
    from whist.clock import using

    with using(stopped := StoppedClock()):
        yield stopped


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The files of a running game."""
    from tests.store.samples import opened

    monkeypatch.setattr(os, "fsync", lambda file: None)  # hundreds of saves, and no power cut
    with opened(tmp_path) as folder:
        yield folder


@cache
def _rasteriser():
    from whist.ui.paint import shapes

    return lru_cache(maxsize=700)(shapes._rasterise)


@pytest.fixture(autouse=True)
def shared_sprites(request, monkeypatch):
    """Each test of the window opens a new game, and would otherwise spend most of its time on the same pictures.

    That also turns off painting ahead on a thread, which a test marked `painting_threads` keeps.
    """
    if request.node.get_closest_marker("painting_threads"):
        return
    if {"ui", "journeys", "words"} & {*request.node.nodeid.split("/")}:
        rasterise = _rasteriser()
        monkeypatch.setattr("whist.ui.paint.shapes._rasterise", lambda svg, size: rasterise(svg, size).copy())
        monkeypatch.setattr("whist.ui.paint.background.BackgroundPainter.expect", lambda painter, pictures: None)
        monkeypatch.setattr("os.fsync", lambda file: None)


@pytest.fixture
def by_the_book():
    """A thinker whose expert is only the book, for journeys that would ask it thousands of questions."""
    from tests.support.stand_ins import BookThinker

    return BookThinker
