"""The dearest frame on entering each scene of a screenshot tour. Run it with the tour's name; it prints JSON."""

import gc
import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

import pygame

from tests.support.puppet import SIZES, Puppet
from tests.support.stand_ins import InlineExecutor, InlineThinker
from tools.tours import stops
from whist.ui.shell.loop import ALLOWANCE, OPENING

LOOKING = 60  # ticks that the player spends on the title, behind which the rest is loaded


class Stopwatch:
    """A stand-in for the puppet's `send`, which times each scene's first frames."""

    def __init__(self) -> None:
        self.dearest: defaultdict[str, float] = defaultdict(float)
        self._elsewhere = 0.0
        self._left = 0

    def aside(self, work: Callable[..., object]) -> Callable[..., object]:
        """A tour's stand-ins do in the frame what the game leaves to its worker and its disk thread."""

        def uncounted(*arguments: Any) -> object:
            began = time.perf_counter()
            outcome = work(*arguments)
            self._elsewhere += time.perf_counter() - began
            return outcome

        return uncounted

    def send(self, puppet: Puppet, *events: pygame.Event) -> None:
        """As `Puppet.send`, with each scene's first frames drawn against the clock."""
        while puppet.scene.name == "title" and puppet.tick < LOOKING:
            puppet.loop.frame([])
        began = time.perf_counter()
        self._elsewhere = 0.0
        puppet.loop.step([*pygame.event.get(), *events])
        began += self._elsewhere
        puppet.loop.has_time = lambda: time.perf_counter() - began < ALLOWANCE
        self._left = self._left - 1 if puppet.scene.announced else OPENING
        if self._left > 0:
            puppet.draw()
            cost = time.perf_counter() - began
            self.dearest[puppet.scene.name] = max(self.dearest[puppet.scene.name], cost)
            if puppet.canvas.painter.pending:  # its thread has the rest of the frame
                time.sleep(max(0, 1 / 60 - cost))
        elif events or puppet.tick % OPENING == 0:  # so that the caches hold what they would
            puppet.draw()
        puppet.loop.announce()


def dearest_entries(tour: str) -> dict[str, float]:
    watch = Stopwatch()
    gc.freeze()  # as the game does with what it has loaded
    with (
        patch.object(Puppet, "send", lambda *arguments: watch.send(*arguments)),
        patch.object(InlineThinker, "_consult", watch.aside(InlineThinker._consult)),
        patch.object(InlineThinker, "_consult_game", watch.aside(InlineThinker._consult_game)),
        patch.object(InlineThinker, "survey", watch.aside(InlineThinker.survey)),
        patch.object(InlineExecutor, "submit", watch.aside(InlineExecutor.submit)),
    ):
        for _ in stops(tour, SIZES["1080p"]):
            continue
    return watch.dearest


if __name__ == "__main__":
    print(json.dumps(dearest_entries(sys.argv[1])))
