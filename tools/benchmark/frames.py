"""The game as `whist` starts it, timing its own frames while Enter is pressed for it. It prints JSON.

It loads nothing that the title does not, so that what the game loads later is paid for in its frames.
"""

import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from statistics import median, quantiles
from typing import Any

import pygame

from whist.cli import main
from whist.ui.shell.loop import Loop
from whist.ui.shell.screen import Screen

LOOKING = 1  # seconds that the player spends on the title
PRESS_EVERY = 36  # ticks
_pressed: set[int] = set()
_frame = Loop.frame
_show = Screen.show


class Stopwatch:
    """A stand-in for the loop's frame, which times the real one and plays `hands` hands."""

    def __init__(self, hands: int) -> None:
        self.hands = hands
        self.began = time.perf_counter()
        self.costs: defaultdict[str, list[float]] = defaultdict(list)
        self.shown = False
        self.held_up = 0
        self.blit = 0.0

    def show(self, screen: Screen, changed: Sequence[pygame.Rect]) -> None:
        self.shown = True
        _show(screen, changed)

    def frame(self, loop: Loop, events: Sequence[pygame.Event], ticks: int) -> None:
        was: Any = loop.stack.top
        self.shown = False
        began = time.perf_counter()
        _frame(loop, events, ticks)
        cost = time.perf_counter() - began
        kinds = {
            "any": True,
            "drawn": self.shown,
            was.name: self.shown,
            "saving": loop.disk.busy and was.name == "play",
        }
        if loop.has_time:  # the very first frame belongs to the start
            for kind in filter(kinds.get, kinds):
                self.costs[kind].append(cost)
        now = loop.stack.top.name
        if now == was.name == "play" and was.awaited is None and not was.director.busy:
            self.held_up += 1
        if now == "hand-summary" and was.name != now:
            self.hands -= 1
        if not loop.animating and began > self.began + LOOKING:
            if self.hands:
                go_on(loop)
            else:
                self._finish(loop)

    def figures(self) -> dict[str, float]:
        found = {kind: quantiles(self.costs[kind], n=100)[-1] for kind in ("drawn", "deal", "play")}
        dearest = {"dearest": max(self.costs["any"]), "saving": max(self.costs["saving"])}
        return found | dearest | {"held_up": self.held_up, "blit": self.blit}

    def _finish(self, loop: Loop) -> None:
        copy = loop.screen.surface.copy()
        times = []
        for _ in range(100):
            began = time.perf_counter()
            loop.screen.surface.blit(copy)
            times.append(time.perf_counter() - began)
        self.blit = median(times)
        loop.stack.quit()


def go_on(loop: Loop) -> None:
    if loop.stage.tick // PRESS_EVERY not in _pressed:
        _pressed.add(loop.stage.tick // PRESS_EVERY)
        tap(pygame.K_RETURN)


def tap(key: int) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=0))


def play(hands: int, fsync: float, flags: Sequence[str]) -> dict[str, float]:
    """With `fsync`, the disk takes that many seconds over each write."""
    watch = Stopwatch(hands)
    patches: list[tuple[object, str, object]] = [
        (Loop, "frame", lambda *arguments: watch.frame(*arguments)),
        (Screen, "show", lambda *arguments: watch.show(*arguments)),
    ]
    if fsync:
        patches.append((os, "fsync", lambda _: time.sleep(fsync)))
    for patch in patches:
        setattr(*patch)
    main(flags)
    return watch.figures()


if __name__ == "__main__":
    print(json.dumps(play(int(sys.argv[1]), float(sys.argv[2]), sys.argv[3:])))
