"""The loop: fixed ticks of 1/60 s over a stack of scenes, drawn only when something has changed."""

from __future__ import annotations

import sys
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame

from whist.store.bureau import Bureau
from whist.store.settings import Settings
from whist.store.trace import Trace
from whist.thinking.thinker import Thinker
from whist.ui.input.intents import POINTER, Do, Intent
from whist.ui.input.mapper import Mapper
from whist.ui.options import Options
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.paint.tween import TICKS
from whist.ui.shell import sdl
from whist.ui.shell.audio import Audio
from whist.ui.shell.notices import Notices
from whist.ui.shell.scene import Scene
from whist.ui.shell.screen import Screen

if TYPE_CHECKING:
    from whist.session.sitting import Sitting

MOST_CATCH_UP = 15  # ticks: after a longer stall the game just goes on from where it was
DOZE = 0.1  # seconds that the loop sleeps while nothing moves, unless an event wakes it
REST = 0.027  # the same where nothing can wake it, as with a pad: input is still answered within two frames
POINTER_SHOWN = 3 * TICKS
_REPAINT = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
)


class Keeper(Protocol):
    """What watches over an unattended game."""

    @property
    def lively(self) -> bool: ...

    def intercepts(self, intent: Intent) -> bool: ...

    def update(self) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...


class App:
    def __init__(self, options: Options, bureau: Bureau, thinker: Thinker, trace: Trace) -> None:
        self.options, self.bureau, self.thinker, self.trace = options, bureau, thinker, trace
        self.screen = Screen(self.settings.fullscreen, options.size, kiosk=options.kiosk)
        self.canvas = Canvas(self.screen.surface.size, lambda: self.settings)
        self.input = Mapper(lambda: self.settings, self._to_points)
        self.audio = Audio(lambda: self.settings)
        self.notices = Notices()
        self.scenes: list[Scene] = []
        self.sitting: Sitting | None = None  # the one to save on leaving
        self.keeper: Keeper | None = None  # in the kiosk
        self.home: Callable[[], None] = self.quit  # shows the title
        self.open_file: Callable[[Path], None] | None = None
        self.running = True
        self.tick = 0
        self._stale = self._repaint = True
        self._minimised = False
        self._confirmed_in: Scene | None = None
        self._pointer_moved = -POINTER_SHOWN
        self._typing: bool | None = None
        self._failures = 0

    @property
    def settings(self) -> Settings:
        return self.bureau.settings

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def lively(self) -> bool:
        return self.scene.lively or self.notices.lively or bool(self.keeper and self.keeper.lively)

    def show(self, scene: Scene) -> None:
        """Make `scene` the only one."""
        self.scenes, self._stale = [scene], True
        self.notices.move_along()

    def open(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.notices.move_along()
        self._stale = True

    def close(self, scene: Scene) -> None:
        if scene is self.scene and len(self.scenes) > 1:
            self.scenes.pop()
            self.scene.uncovered()
            self._stale = True

    def notify(self, text: str) -> None:
        self.notices.add(text)
        self.trace("notice", text=text)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.bureau.change(fullscreen=fullscreen)
        self.screen.set_fullscreen(fullscreen)

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        """The only place that reads the clock."""
        then, owed = time.monotonic(), 1.0
        while self.running:
            now = time.monotonic()
            owed, then = min(owed + (now - then) * TICKS, MOST_CATCH_UP), now
            if ticks := int(owed):
                owed -= ticks
                self.frame(pygame.event.get(), ticks)
            busy = self.lively or self.input.repeating or self.bureau.scribe.busy
            if not busy and not sdl.wait_for_event(DOZE):
                time.sleep(REST)
            elif (early := (1 - owed) / TICKS - (time.monotonic() - now)) > 0:
                time.sleep(early)

    def frame(self, events: Sequence[pygame.Event], ticks: int = 1) -> None:
        """Some ticks and then one drawing. An unexpected error is logged, and the game goes back to its title."""
        try:
            for left in reversed(range(ticks)):
                self.step(() if left else events)  # the ticks owed are older than the events
                if not left or not self.scene.announced:  # no scene goes by unseen
                    self.draw()
            self._failures = 0
        except Exception:
            self._failures += 1
            self._recover(traceback.format_exc())

    def step(self, events: Sequence[pygame.Event] = ()) -> None:
        """One tick."""
        self.tick += 1
        scene, was_lively = self.scene, self.lively
        for event in events:
            self._window_event(event)
        for intent in self.input.intents(events, typing=scene.takes_text):
            self._stale = True
            self._dispatch(intent)
        self.bureau.scribe.report()
        while self.bureau.notices:
            self.notify(self.bureau.notices.pop(0))
        if self.keeper:
            self.keeper.update()
        if self.scene is scene:
            scene.update()
        self.notices.update()
        self._stale = self._stale or was_lively or self.lively
        self._follow_input()

    def draw(self) -> bool:
        """Show whatever has changed, and return whether anything had."""
        if self._minimised or not (self._stale or self._repaint):
            self.announce()
            return False
        self._fit_canvas()
        self.canvas.strokes = {}
        bottom = max(index for index, scene in enumerate(self.scenes) if not index or not scene.overlay)
        for scene in self.scenes[bottom:]:
            scene.draw(self.canvas)
        if self.keeper:
            self.keeper.draw(self.canvas)
        self.notices.draw(self.canvas)
        changed = self.canvas.paint(self.screen.surface, everything=self._repaint)
        if changed:
            self.screen.show(changed)
        self._stale = self._repaint = False
        self.announce()
        return bool(changed)

    def leave_table(self) -> None:
        """Save the match as it stands, on this very card."""
        if self.sitting:
            self.sitting.keep()
        self.sitting = None

    def shut(self) -> None:
        self.leave_table()
        self.audio.stop()  # pygame.quit() can deadlock with a sound that ends just then
        self.canvas.close()
        self.input.pads.close()
        self.screen.window.destroy()

    def announce(self) -> None:
        """Tell the trace of any scene that is new."""
        for depth, scene in enumerate(self.scenes):
            if not scene.announced:
                self.trace("overlay" if depth else "scene", name=scene.name)
                scene.announced = True

    def _dispatch(self, intent: Intent) -> None:
        if intent.device == POINTER:
            self._pointer_moved = self.tick
        if self.keeper and self.keeper.intercepts(intent):
            return
        if intent.do is Do.FULLSCREEN:
            self.set_fullscreen(not self.screen.fullscreen)
        elif intent.do is Do.MUTE:
            self.bureau.change(mute=not self.settings.mute)
            self.audio.stop()
            self.notices.show_only("Sound off" if self.settings.mute else "Sound on")
        elif not intent.is_a_person:
            for scene in list(self.scenes):
                scene.handle(intent)
        elif intent.do is Do.CONFIRM:
            doubled = intent.hasty and self._confirmed_in is not self.scene  # its twin has just opened this scene
            self._confirmed_in = self.scene
            if not doubled:
                self.scene.handle(intent)
        else:
            self.scene.handle(intent)

    def _window_event(self, event: pygame.Event) -> None:
        if event.type in _REPAINT:
            self._repaint, self._minimised = True, False
            self._fit_canvas()
        elif self.keeper:
            if event.type == pygame.WINDOWMINIMIZED:
                self.screen.window.restore()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE and self.open_file:
            self.open_file(Path(event.file))

    def _fit_canvas(self) -> None:
        if self.canvas.size != self.screen.surface.size:
            self.canvas.close()
            self.canvas, self._repaint = Canvas(self.screen.surface.size, lambda: self.settings), True

    def _follow_input(self) -> None:
        resting = self.keeper and self.tick - self._pointer_moved >= POINTER_SHOWN
        pointer = not resting and (self.input.device == POINTER or not self.screen.fullscreen)
        if pointer != pygame.mouse.get_visible():
            pygame.mouse.set_visible(pointer)
        if self._typing != self.scene.takes_text:  # or an input method would swallow the game's keys
            self._typing = self.scene.takes_text
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _to_points(self, position: Point) -> Point:
        x, y = self.screen.to_pixels(position)
        return x / self.canvas.unit, y / self.canvas.unit

    def _recover(self, report: str) -> None:
        where = f"The details are in {self.bureau.log_path}" if self.bureau.log(report) else "No log could be written."
        saved = "Your game is saved. " if self.sitting and self.bureau.is_saving else ""
        message = f"Something went wrong. {saved}{where}"
        print(f"whist: {message}", file=sys.stderr)
        self.trace("error", text=report.splitlines()[-1])
        with suppress(Exception):
            self.leave_table()
        if self._failures >= 3:  # not even the title will run
            raise SystemExit(1)
        self._repaint = True
        self.home()
        if not self.keeper:
            self.notify(message)
