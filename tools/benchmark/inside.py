"""What has to be timed inside the real loop. Each command runs in a process of its own, and prints JSON."""

from __future__ import annotations

import json
import os
import random
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event, Thread
from unittest.mock import patch

import pygame

from tools.benchmark.outside import memory
from tools.puppet import Puppet, game
from whist.thinking.thinker import Thinker
from whist.ui.table.layout import Zone

Figures = dict[str, float]


def frames(puppet: Puppet) -> Figures:
    """The cost of a frame, from its input to its showing, over two hands."""
    costs = _play(puppet, hands=2)
    held_up = len(costs.pop("held up"))
    screen = puppet.screen.surface
    copy = screen.copy()
    blit = median(_timed(lambda: screen.blit(copy)) for _ in range(100))
    percentiles = {kind: _p99(costs[kind]) for kind in ("deal", "gathering", "drawn")}
    return {"blit": blit, "held_up": held_up, "dearest": max(costs["drawn"]), **percentiles}


def slow_disk(puppet: Puppet) -> Figures:
    """The dearest frame while a save is under way."""
    with patch("os.fsync", lambda _: time.sleep(0.2)):
        return {"worst": max(_play(puppet, hands=1)["saving"])}


def answers(puppet: Puppet) -> Figures:
    """From a key, pressed at a random moment after the loop has come to rest, to the frame that shows it."""
    shown, waits = Event(), []
    puppet.press(pygame.K_RETURN)
    while not puppet.on_turn:
        puppet.wait()
    puppet.settle()
    puppet.draw()
    show, idle_frames = puppet.screen.show, 0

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
            _tap(pygame.K_RIGHT)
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
        puppet.wait(3)
        _go_on(puppet)
        puppet.loop.frame(pygame.event.get())
        if was != puppet.scene.name == "hand-summary":
            sizes.append(memory(os.getpid()))
    return {"early": sizes[4], "late": sizes[-1]}


def _play(puppet: Puppet, hands: int) -> dict[str, list[float]]:
    frame = puppet.loop.frame
    costs: dict[str, list[float]] = {"deal": [], "gathering": [], "saving": [], "held up": [], "drawn": []}

    def timed_frame(events: Sequence[pygame.Event], ticks: int) -> None:
        nonlocal hands
        was, lively = puppet.scene.name, puppet.loop.lively
        show.reset_mock()
        cost = _timed(lambda: frame(events, ticks))
        table = getattr(puppet.scene, "table", None)
        gathering = table and (not table.gleam.done or table.cards_in(Zone.SWEPT) or table.turn is None)
        if show.called:
            costs["drawn"].append(cost)
        if lively and (puppet.scene.name == "deal" or gathering):
            costs["deal" if puppet.scene.name == "deal" else "gathering"].append(cost)
        if puppet.folder.disk.busy and was == "play":
            costs["saving"].append(cost)
        if puppet.scene.name == was == "play" and not (puppet.on_turn or puppet.scene.director.busy):
            costs["held up"].append(cost)
        hands -= was != puppet.scene.name == "hand-summary"
        if not hands:
            puppet.stack.quit()
        _go_on(puppet)

    screen = puppet.screen
    with patch.object(puppet.loop, "frame", timed_frame), patch.object(screen, "show", wraps=screen.show) as show:
        puppet.loop.run()
    return costs


def _go_on(puppet: Puppet) -> None:
    if not puppet.loop.lively and puppet.tick % 24 < 4:
        _tap(pygame.K_RETURN)


def _tap(key: int) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=0))


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def _p99(costs: list[float]) -> float:
    return quantiles(costs, n=100)[-1]


if __name__ == "__main__":
    measure = {each.__name__: each for each in (frames, slow_disk, answers, long_match)}[sys.argv[1]]
    quick = {"speed": "fast"} if measure is long_match else {}
    with (
        TemporaryDirectory() as folder,
        game(
            Path(folder),
            thinker=Thinker,
            disk=lambda: None,
            seed="BENCHMARK",
            opponents="expert" if measure is frames else None,
            settings={"fullscreen": True, **quick},
        ) as opened,
    ):
        print(json.dumps(measure(opened)))
