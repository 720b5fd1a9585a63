"""Works the real loop as a player would, tick by tick and with no clock: for screenshots, the soak and the tests."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

import pygame
from pygame import FRect

from tests.support.recording_voice import RecordingVoice
from tests.support.stand_ins import InlineExecutor, InlineThinker
from whist.ai import Level, choose
from whist.engine import Card, Deal, SeatView
from whist.model.settings import Settings
from whist.store.folder import DataFolder
from whist.store.trace import Trace
from whist.thinking.thinker import Thinker
from whist.ui.app import opened
from whist.ui.home.flow import HomeFlow
from whist.ui.input.intents import HASTE
from whist.ui.lobby.feature import PhonesFeature
from whist.ui.menu.feature import Feature
from whist.ui.menu.menu import Menu, Placed
from whist.ui.menu.rows import Tabs
from whist.ui.options import Options
from whist.ui.paint.canvas import Point, TextBlock
from whist.ui.shell.audio import Audio
from whist.ui.shell.loop import Loop
from whist.ui.table.press_guard import CURTAIN
from whist.ui.table.scenes.at_table import AtTable
from whist.ui.table.scenes.play import PlayScene

F = TypeVar("F", bound=Feature)
SIZES = {
    "800x480": (800, 480),
    "1280x800": (1280, 800),
    "1080p": (1920, 1080),
    "4k": (3840, 2160),
    "ultrawide": (3440, 1440),
    "portrait": (1080, 1920),
}


class Puppet:
    def __init__(self, loop: Loop, folder: DataFolder, *, draws: bool = False) -> None:
        """Without `draws`, a frame is painted only when it is looked at, which is far quicker."""
        self.loop, self.folder, self.draws = loop, folder, draws
        self.stage, self.stack, self.screen, self.canvas, self.draw = (
            loop.stage,
            loop.stack,
            loop.screen,
            loop.stage.canvas,
            loop.draw,
        )

    @property
    def scene(self) -> Any:
        return self.stack.top

    @property
    def tick(self) -> int:
        return self.stage.tick

    @property
    def settings(self) -> Settings:
        return self.stage.settings

    @property
    def session(self) -> Any:
        """The one at the table, or else that of the match whose summary is on show."""
        menus = self.loop.flow.menus() if isinstance(self.loop.flow, HomeFlow) else None
        return getattr(self.stack.scenes[0], "session", menus and menus.matches.session)

    @property
    def script(self) -> Any:
        """That of the lesson or puzzle at the table."""
        return self.session.script

    @property
    def phones(self) -> Any:
        return self.feature(PhonesFeature).lobby

    def feature(self, kind: type[F]) -> F:
        assert isinstance(self.loop.flow, HomeFlow)
        return next(feature for feature in self.loop.flow.menus().features if type(feature) is kind)

    @property
    def view(self) -> SeatView:
        view: SeatView = self.session.match.view(self.session.hand.turn)
        return view

    def offer_match(self, seed: str = "", deals: Sequence[Deal] = ()) -> None:
        assert isinstance(self.loop.flow, HomeFlow)
        self.loop.flow.menus().matches.offer(seed, deals)

    @property
    def on_turn(self) -> bool:
        return isinstance(self.scene, PlayScene) and self.scene.awaited is not None

    @property
    def words(self) -> list[str]:
        """All the text on the screen."""
        self.draw()
        return [" ".join(each.what.lines) for each in self.canvas.strokes if isinstance(each.what, TextBlock)]

    def reads(self, text: str) -> bool:
        return any(text in words for words in self.words)

    def send(self, *events: pygame.Event) -> None:
        """One tick, with whatever SDL has queued, such as a virtual pad's events. An error is raised, not logged."""
        self.loop.step([*pygame.event.get(), *events])
        if self.draws:
            self.draw()
        self.loop.announce()

    def wait(self, ticks: int = HASTE) -> None:
        for _ in range(ticks):
            self.send()

    def wait_until(self, ready: Callable[[], object], most: int = 20_000) -> None:
        for _ in range(most):
            if ready():
                return
            self.send()
        raise TimeoutError(f"still in the scene {self.scene.name!r} after {most} ticks")

    def settle(self) -> None:
        """Wait until nothing moves."""
        self.wait(1)
        self.wait_until(lambda: not self.loop.animating)
        self.wait()

    def tap(self, key: int, mod: int = 0) -> None:
        self.send(pygame.Event(pygame.KEYDOWN, key=key, mod=mod), pygame.Event(pygame.KEYUP, key=key, mod=mod))

    def press(self, *keys: int) -> None:
        """Each key in turn, none of them in haste."""
        for key in keys:
            self.tap(key)
            self.wait()

    def type(self, text: str) -> None:
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def click(self, point: Point, release_at: Point | None = None) -> None:
        down, up = ((round(x * self.canvas.unit), round(y * self.canvas.unit)) for x, y in (point, release_at or point))
        self.send(
            pygame.Event(pygame.MOUSEMOTION, pos=down, rel=(1, 1)),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=down, button=pygame.BUTTON_LEFT),
            pygame.Event(pygame.MOUSEMOTION, pos=up, rel=(up[0] - down[0], up[1] - down[1])),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=up, button=pygame.BUTTON_LEFT),
        )
        self.wait()

    def controls(self) -> dict[str, FRect]:
        """Everything in sight or in the drawer that can be pressed, by its label."""
        if not isinstance(self.scene, Menu):
            return {tool.label: box for tool, box in self.scene.bar.placed()}
        found: dict[str, FRect] = {}
        for row, box in (placed for line in self.scene.arrange() for placed in line):
            if box and isinstance(row, Tabs):
                found.update(zip((name() for name in row.names), row.boxes(box), strict=True))
            elif box and row.takes_focus:
                found[row.label] = box
        return found

    def choose(self, *labels: str) -> None:
        """Click each control in turn. At the table the drawer is opened first, and left to close."""
        for label in labels:
            scene, box = self.scene, self.controls()[label]
            if isinstance(scene, AtTable):
                self.click(scene.bar.tab.center)
            self.click((box.right - 24, box.centery))
            if scene is self.scene and isinstance(scene, AtTable) and scene.bar.is_open:
                self.send(pygame.Event(pygame.MOUSEMOTION, pos=(1, self.canvas.size[1] // 2), rel=(1, 1)))

    @property
    def focused(self) -> str:
        placed: Placed = self.scene.focused(self.scene.arrange())
        return placed.row.label

    def corner_of(self, card: Card) -> Point:
        """Where the card's index is, in the large hand."""
        pose = self.scene.table.pose(card)
        x, y = (pygame.Vector2(-0.26, -0.34) * pose.height).rotate(-pose.angle)
        return pose.x + x, pose.y + y

    def play_a_card(self, level: Level = Level.BOOK) -> None:
        """Wait for a person's turn, and click the card that `level` would play."""
        self.wait_until(lambda: self.on_turn)
        self.settle()
        if self.scene.curtain_is_down:
            self.wait(CURTAIN.gap)
            self.press(pygame.K_RETURN)
            self.settle()
        self.click(self.corner_of(choose(self.view, level).card))

    def finish_the_hand(self, level: Level = Level.BOOK) -> None:
        while True:
            self.wait_until(lambda: self.on_turn or self.scene.name not in ("deal", "play"))
            if not self.on_turn:
                self.wait(60)
                return
            self.play_a_card(level)

    def photograph(self, path: Path) -> None:
        self.draw()
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.screen.surface, path)


@contextmanager
def game(
    folder: Path,
    *,
    draws: bool = False,
    thinker: type[Thinker] = InlineThinker,
    disk: Callable[[], Executor | None] = InlineExecutor,
    witness: Trace | None = None,
    looks_for_sound: bool = False,
    **options: Any,
) -> Iterator[Puppet]:
    """The game at its first frame, keeping its files in `folder`. It needs no screen and no speakers."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("LANGUAGE", "en")
    options.setdefault("listen", ("127.0.0.1", 0))  # phones, if they are turned on, are served to no other computer
    options = {"size": (1280, 800), **options, "settings": {"fullscreen": False, **options.get("settings", {})}}
    with ExitStack() as closing_all:
        trace = closing_all.enter_context(closing(witness or Trace(options.get("trace"))))
        # The search for a sound device takes 50 ms, and would end at no certain tick.
        with patch.object(Audio, "start", Audio.start if looks_for_sound else Audio.open):
            opening = opened(Options(data_dir=folder, **options), trace, thinker, disk(), RecordingVoice)
            loop, files = closing_all.enter_context(opening)
        yield Puppet(loop, files, draws=draws)
