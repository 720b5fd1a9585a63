"""Run the kiosk's real loop at full speed with random visitors, watching for errors and for growth in memory.

Visitors get any kind of visit and any language. They play, press keys and click at random, try to close the window, and
walk off at any moment. It fails on any error, on an hour of play with no hand finished, or if resident memory, read
after each hand, ever stands 5 MiB above its level at the hundredth. It needs Linux.

To save time it plays with no clock, at the fast speed and on a small dummy screen, draws one frame for every 180 ticks,
and lets the book stand in for the expert. With --no-visitors it runs the attract loop alone.
"""

from __future__ import annotations

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame

from tests.support.puppet import SIZES, Puppet, game
from tests.support.stand_ins import BookThinker
from whist.features.kiosk.board import KioskBoard
from whist.features.kiosk.visit_kinds import VISITS
from whist.games.kinds import CLASSIC, GAMES
from whist.store.trace import Trace
from whist.ui.paint.tween import TICKS
from whist.words.languages import LANGUAGES

WARM_UP = 100  # hands, in which the caches fill
MOST_GROWTH = 5.0  # MiB
STALL = 3600 * TICKS  # an hour with no hand finished is a dead end
IDLE = 20  # seconds
FRAME = 180  # ticks for each frame drawn
_KEYS = [
    getattr(pygame, f"K_{name}")
    for name in "LEFT RIGHT UP DOWN TAB SPACE RETURN ESCAPE BACKSPACE PAGEDOWN F11 h u l s c f m q PLUS MINUS".split()  # noqa: SIM905
]
_CLICK = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP

Frame = list[pygame.Event]


@dataclass
class Report:
    """What a soak has counted, and the errors that it has met."""

    demo_hands: int = 0
    visitors_hands: int = 0
    ticks: int = 0
    seen: Counter[str] = field(default_factory=Counter)  # each scene, overlay and other event of the trace
    errors: list[str] = field(default_factory=list)
    memory: list[float] = field(default_factory=list)  # MiB resident after each hand

    @property
    def hands(self) -> int:
        return self.demo_hands + self.visitors_hands

    def growth(self, warm_up: int = WARM_UP) -> float:
        """From the end of the warm-up to the highest point after it."""
        later = self.memory[warm_up - 1 :]
        return max(later) - later[0] if later else 0

    def __str__(self) -> str:
        return (
            f"{self.hands} hands ({self.demo_hands} demo), {self.ticks / TICKS / 3600:.1f} hours of play, "
            f"{self.seen['welcome']} visitors, {self.seen['signed']} signed, {len(self.errors)} errors, "
            f"{self.memory[-1] if self.memory else 0:.1f} MiB, growth {self.growth():.2f} MiB"
        )


class Witness(Trace):
    """Takes the place of the game's trace, and fills in the report."""

    def __init__(self, report: Report) -> None:
        super().__init__(None)
        self._report = report
        self._demo = True

    def __call__(self, event: str, **fields: object) -> None:
        report = self._report
        report.seen[str(fields.get("name", event))] += 1
        if event in ("dealt", "resumed"):  # a short visit begins in mid-hand
            self._demo = bool(fields.get("demo"))
        elif event == "scored":
            report.demo_hands += self._demo
            report.visitors_hands += not self._demo
            report.memory.append(resident())
        elif event == "error":
            report.errors.append(str(fields["text"]))


def resident() -> float:
    """This process's memory in MiB, as Linux gives it."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def soak(
    hands: int,
    seed: str,
    *,
    kind: str = CLASSIC,
    size: tuple[int, int] = SIZES["800x480"],
    visitors: bool = True,
    ticks: int = FRAME,
    progress: Callable[[Report], object] = lambda _: None,
) -> Report:
    """Each frame is `ticks` ticks and one drawing, as on a machine too slow to draw them all."""
    report = Report()
    settings = {"speed": "fast", "game": kind, "game_options": ("knock-out.players=5", "nomination.players=7")}
    options: dict[str, Any] = {"kiosk": True, "idle": IDLE, "seed": seed, "size": size, "settings": settings}
    with (
        TemporaryDirectory() as folder,
        game(Path(folder), thinker=BookThinker, witness=Witness(report), **options) as puppet,
    ):
        chance = random.Random(seed)
        frames = _passers_by(puppet, chance) if visitors else repeat([])
        counted = last_hand = 0
        while report.hands < hands:
            puppet.loop.frame([*pygame.event.get(), *next(frames)], ticks)
            report.ticks = puppet.tick
            if report.hands > counted:
                counted, last_hand = report.hands, puppet.tick
                progress(report)
            if not puppet.stack.running or puppet.tick - last_hand > STALL:
                report.errors.append(f"{'stuck' if puppet.stack.running else 'quit'} in the scene {puppet.scene.name}")
                break
        if report.errors and puppet.folder.log.path.exists():
            print(puppet.folder.log.path.read_text(encoding="utf-8"), file=sys.stderr)
    return report


def _passers_by(puppet: Puppet, chance: random.Random) -> Iterator[Frame]:
    """Somebody plays, fiddles or does both, and walks off at any moment. The demo runs until the next one comes."""
    while True:
        puppet.folder.shared(KioskBoard).choose(
            volume=puppet.folder.shared(KioskBoard).volume, visit=chance.choice(VISITS)
        )
        yield _tap(pygame.K_RETURN)
        puppet.folder.settings.override(language=chance.choice([*LANGUAGES]))  # as the first screen would
        fiddling = chance.choice((0.02, 0.1, 0.3, 0.9))
        for _ in range(chance.randint(1, 200)):
            yield _fiddle(puppet, chance) if chance.random() < fiddling else _tap(pygame.K_RETURN)
        while not puppet.loop.flow.animating:
            yield []
        yield from repeat([], chance.randint(0, 100))


def _fiddle(puppet: Puppet, chance: random.Random) -> Frame:
    place = chance.randrange(puppet.canvas.size[0]), chance.randrange(puppet.canvas.size[1])
    move = pygame.Event(pygame.MOUSEMOTION, pos=place, rel=(1, 1))
    key = chance.choice(_KEYS)
    button = chance.choice((1, 1, 1, 2, 3))
    return chance.choice(
        [
            *[_tap(key)] * 6,
            *[[move, *(pygame.Event(kind, pos=place, button=button) for kind in _CLICK)]] * 3,
            _tap(key, chance.choice((pygame.KMOD_LALT, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT))),
            _tap(key) + _tap(chance.choice(_KEYS)),
            [pygame.Event(pygame.KEYDOWN, key=chance.choice(_KEYS[:4]), mod=0)],  # and left jammed
            [pygame.Event(pygame.TEXTINPUT, text=chance.choice("asskzéß1 ♠"))],
            [pygame.Event(pygame.MOUSEWHEEL, y=chance.choice((-1, 1)))],
            [pygame.Event(chance.choice((pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST)))],
        ]
    )


def _tap(key: int, mod: int = 0) -> Frame:
    return [pygame.Event(kind, key=key, mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=500, help="of each game")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--seed", default="SOAK")
    parser.add_argument("--size", choices=SIZES, default="800x480")
    parser.add_argument("--ticks", type=int, default=FRAME, help="ticks for each frame drawn")
    parser.add_argument("--no-visitors", dest="visitors", action="store_false", help="only the attract loop")
    flags = parser.parse_args()
    began = time.perf_counter()

    def progress(report: Report) -> None:
        if report.hands % 20 == 0 or report.hands == flags.hands:
            print(f"{time.perf_counter() - began:5.0f} s: {report}", flush=True)

    options = {"size": SIZES[flags.size], "visitors": flags.visitors, "ticks": flags.ticks, "progress": progress}
    has_failed = False
    for kind in flags.games:
        print(kind, flush=True)
        report = soak(flags.hands, flags.seed, kind=kind, **options)
        for error in dict.fromkeys(report.errors):
            print(error)
        has_failed |= bool(report.errors) or report.growth() >= MOST_GROWTH
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
