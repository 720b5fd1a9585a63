"""What has to be timed inside the real loop. Each command runs in a process of its own, and prints JSON."""

from __future__ import annotations

import json
import os
import random
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from unittest.mock import patch

import pygame

from tests.support.puppet import Puppet, game
from tools.benchmark.frames import go_on, tap
from tools.benchmark.outside import memory
from whist.features.season.evenings import evenings
from whist.features.season.progress import seal
from whist.features.season.seals import Seals
from whist.thinking.thinker import Thinker
from whist.ui.home.flow import HomeFlow
from whist.words.season import SeasonTile

Figures = dict[str, float]


def answers(puppet: Puppet) -> Figures:
    """From a key, pressed at a random moment after the loop has come to rest, to the frame that shows it."""
    shown = Event()
    waits = []
    puppet.press(pygame.K_RETURN)
    while not puppet.on_turn:
        puppet.wait()
    puppet.settle()
    puppet.draw()
    show = puppet.screen.show
    idle_frames = 0

    def showing(changed: Sequence[pygame.Rect]) -> None:
        show(changed)
        shown.set()

    def player() -> None:
        nonlocal idle_frames
        for _ in range(40):
            time.sleep(0.4)
            shown.clear()
            idle_frames += shown.wait(random.uniform(0.3, 0.6))
            began = time.perf_counter()
            tap(pygame.K_RIGHT)
            shown.wait()
            waits.append(time.perf_counter() - began)
        puppet.stack.quit()

    with patch.object(puppet.screen, "show", showing):
        Thread(target=player).start()
        puppet.loop.run()
    return {"median": median(waits), "worst": max(waits), "idle_frames": idle_frames}


def long_match(puppet: Puppet) -> Figures:
    """Memory after 5 hands and after 30, drawing every fourth tick, with no waiting on the clock."""
    sizes: list[float] = []
    while len(sizes) < 30:
        was = puppet.scene.name
        _press_on(puppet)
        if was != puppet.scene.name == "hand-summary":
            sizes.append(memory(os.getpid()))
    return {"early": sizes[4], "late": sizes[-1]}


def season(puppet: Puppet) -> Figures:
    """Memory at the last card of each evening. Each is given its seal, so that the next one opens."""
    sizes = {}
    size = 0.0
    assert isinstance(puppet.loop.flow, HomeFlow)
    for evening in evenings():
        puppet.loop.flow.home()
        puppet.loop.flow.menus().enter(SeasonTile.LABEL)
        while puppet.scene.name != "closing":
            size = memory(os.getpid()) if puppet.on_turn else size
            _press_on(puppet)
        sizes[evening.title] = size
        puppet.folder.shared(Seals).add([seal(evening, 0)])
    return sizes


def _press_on(puppet: Puppet) -> None:
    puppet.wait(3)
    if not puppet.loop.animating:
        go_on(puppet.loop)
    puppet.loop.frame(pygame.event.get())


if __name__ == "__main__":
    measure = {each.__name__: each for each in (answers, long_match, season)}[sys.argv[1]]
    quick = {} if measure is answers else {"speed": "fast"}
    with (
        TemporaryDirectory() as folder,
        game(
            Path(folder),
            thinker=Thinker,
            disk=lambda: None,
            seed="BENCHMARK",
            settings={"fullscreen": True, **quick},
        ) as opened,
    ):
        print(json.dumps(measure(opened)))
