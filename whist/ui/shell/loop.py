"""The loop: fixed ticks of 1/60 s over a stack of scenes, drawn only when something has changed."""

import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pygame

from whist import clock
from whist.store.disk_queue import DiskQueue
from whist.store.log import ErrorLog
from whist.store.settings_file import SettingsFile
from whist.store.trace import Trace
from whist.ui.input.intents import POINTER, Do, Intent
from whist.ui.paint.tween import TICKS
from whist.ui.shell import sdl
from whist.ui.shell.heap import give_back_holes
from whist.ui.shell.language import WindowLanguage
from whist.ui.shell.root_flow import RootFlow
from whist.ui.shell.scene import Scene
from whist.ui.shell.screen import Screen
from whist.ui.shell.stack import SceneStack
from whist.ui.shell.stage import Stage
from whist.words.speech import Speaking
from whist.words.spelling import for_the_ear
from whist.words.text import printable
from whist.words.title import Common, KeyName
from whist.words.troubles import Trouble

MOST_CATCH_UP = 15  # ticks: after a longer stall the game just goes on from where it was
LONGEST_SLEEP = 0.2  # seconds that the loop sleeps while nothing moves, unless an event wakes it
POLL = 0.027  # seconds between looks where no event can wake it, as with a pad: input is answered within two frames
ALLOWANCE = 0.008  # seconds into a new scene's frame, after which its pictures are left to come late
OPENING = 20  # ticks for which a scene is new
POINTER_SHOWN = 3 * TICKS
_ANSWERED = (Do.LEFT, Do.RIGHT, Do.UP, Do.DOWN, Do.NEXT, Do.PREVIOUS)  # by speech, even where they move nothing
_REPAINT = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.KEYMAPCHANGED,
)


@dataclass(eq=False, repr=False)
class Loop:
    """The game's main loop. It hands input to the top scene, steps it, and draws whatever has changed.

    While nothing moves it sleeps, which takes 0.3% of a core, not 1.5%.
    Tests call `step` and `draw` themselves, with no clock.
    """

    screen: Screen
    stage: Stage
    stack: SceneStack
    flow: RootFlow
    settings: SettingsFile
    disk: DiskQueue
    log: ErrorLog
    trace: Trace
    language: WindowLanguage

    def __post_init__(self) -> None:
        self.display_is_lost = False  # the compositor has gone, and the loop has stopped for that
        self.has_time: Callable[[], bool] | None = None  # in this frame; with no clock, there is always time
        self._stale = True  # the scenes must be drawn again
        self._repaint = True  # and the whole screen painted, whether it has changed or not
        self._minimised = False
        self._confirmed_in: Scene | None = None
        self._pointer_moved = -POINTER_SHOWN
        self._typing: bool | None = None
        self._failures = 0  # frames in a row that have ended in an error
        self._new_until = 0  # the tick at which the top scene stops being new

    @property
    def animating(self) -> bool:
        """Whether the next frame may differ from the last, even with no input."""
        is_unfinished = self.stage.canvas.painter.pending and not self._minimised
        return self.stack.top.animating or self.stage.notices.animating or self.flow.animating or is_unfinished

    def run(self) -> None:
        """Run frames at the pace of the clock, until the game ends."""
        began = clock.monotonic()  # of the current frame
        ticks_due = 1.0
        was_resting = False
        self.has_time = lambda: clock.monotonic() - began < ALLOWANCE
        while self.stack.running:
            now = clock.monotonic()
            ticks_due = min(ticks_due + (now - began) * TICKS, MOST_CATCH_UP)
            began = now
            ticks = int(ticks_due)
            if ticks:
                ticks_due -= ticks
                self.frame(pygame.event.get(), ticks)
            is_resting = not (self.animating or self.stage.input.repeating or self.disk.busy)
            if is_resting and not was_resting:
                give_back_holes()  # 2 MiB at a table, in 1 ms
            was_resting = is_resting
            if is_resting:
                _sleep_until_event()
            else:
                next_frame = began + (self.flow.ticks_a_frame - ticks_due) / TICKS
                spare = next_frame - clock.monotonic()
                if spare > 0:
                    clock.sleep(spare)

    def frame(self, events: Sequence[pygame.Event], ticks: int = 1) -> None:
        """Some ticks and then one drawing. An unexpected error is logged, and the game goes back to its title."""
        try:
            for left in reversed(range(ticks)):
                self.step(() if left else events)  # the earlier ticks are older than the events
                if not left or not self.stack.top.announced:  # no scene goes by unseen
                    self.draw()
            self._failures = 0
        except Exception:
            self._failures += 1
            self._recover(traceback.format_exc())

    def step(self, events: Sequence[pygame.Event] = ()) -> None:
        """One tick."""
        self.stage.tick += 1
        scene = self.stack.top
        was_animating = self.animating
        if sdl.compositor_has_gone(events):
            self.display_is_lost = True
            self.stack.quit()
            return
        for event in events:
            self._window_event(event)
        for intent in self.stage.input.intents(events, typing=scene.takes_text):
            self._stale = True
            if not intent.began or self.stack.top is scene:  # a click belongs to the scene in which it began
                self._dispatch(intent)
        self.screen.set_fullscreen(self.settings.now.fullscreen)
        if self.stage.audio.update(events):
            self._stale = True  # the settings say whether there is a device
        self.disk.report()
        self.flow.update()
        needs_the_expert = any(each.needs_the_expert for each in self.stack.scenes)
        self.stage.jobs.step(self.stack.top.watched_job(), may_idle=not needs_the_expert)
        if self.language.follow(self.settings.now.language):
            self.stage.notices.clear()  # they are in the old language
            self._stale = True
        if self.stack.top is scene:
            scene.update()
        self.stage.notices.update()
        self._stale = self._stale or was_animating or self.animating
        if self.stack.top is not scene:
            self.stage.input.forget_click()
        self._follow_input()
        self._speak()

    def draw(self, *, everything: bool = False) -> bool:
        """Show whatever has changed, and return whether anything had."""
        self._repaint |= everything
        changed: list[pygame.Rect] = []
        if not self._minimised and (self._stale or self._repaint or self.stack.changed):
            self._draw_scenes()
            changed = self.stage.canvas.paint(self.screen.surface, everything=self._repaint)
            if changed:
                self.screen.show(changed)
            self._stale = self._repaint = self.stack.changed = False
        self.announce()
        return bool(changed)

    def announce(self) -> None:
        """Tell the trace of any scene that is new."""
        for depth, scene in enumerate(self.stack.scenes):
            if not scene.announced:
                self.trace("overlay" if depth else "scene", name=scene.name)
                scene.announced = True

    def _draw_scenes(self) -> None:
        canvas = self.stage.canvas
        self._fit_canvas()
        canvas.strokes = {}
        if self.stack.changed:
            self._new_until = self.stage.tick + OPENING
        is_new = self.stage.tick < self._new_until
        canvas.painter.begin_frame(self.has_time, is_new=is_new, is_page=self.stack.top.overlay)
        for scene in self.stack.visible:
            scene.draw(canvas)
        self.flow.draw(canvas)
        if canvas.lacked_letters:  # in a name from a file, say, which there was nobody to refuse
            self.stage.notices.post_once(Common.UNSHOWN())
        self.stage.notices.draw(canvas, self.stack.top.notice_room)

    def _dispatch(self, intent: Intent) -> None:
        now = self.settings.now
        top = self.stack.top
        if intent.device == POINTER:
            self._pointer_moved = self.stage.tick
        if intent.is_a_person and intent.do is not Do.HOVER:
            self.stage.speech.hush()
        if intent.do in _ANSWERED:
            self.stage.speech.answer_key()
        if self.flow.intercepts(intent):
            return
        if intent.do is Do.FULLSCREEN:
            self.settings.change(fullscreen=not now.fullscreen)
        elif intent.do is Do.MUTE:
            self.settings.change(mute=not now.mute)
            self.stage.audio.stop()
            self.stage.notices.show_only(Common.SOUND_ON() if now.mute else Common.SOUND_OFF())
        elif intent.do is Do.SPEECH or (intent.do is Do.SCORES and intent.device >= 0 and top.offers_speech):
            self._switch_speech()
        elif intent.do is Do.SAY_AGAIN:
            self.stage.speech.repeat()
        elif not intent.is_a_person:
            for scene in self.stack.scenes:
                scene.handle(intent)
        elif intent.do is Do.CONFIRM:
            doubled = intent.hasty and self._confirmed_in is not top  # its twin has just opened this scene
            self._confirmed_in = top
            if not doubled:
                top.handle(intent)
        else:
            top.handle(intent)

    def _switch_speech(self) -> None:
        """Whoever asks for speech wants to hear it, so it ends a mute, but not a kiosk's."""
        now = self.settings.now
        if now.mute and not now.speak and not self.flow.unattended:
            self.settings.change(mute=False)
        self.settings.change(speak=not now.speak)

    def _speak(self) -> None:
        speech = self.stage.speech
        audio = self.stage.audio
        notices = self.stage.notices
        volume = audio.speech_volume(in_kiosk=self.flow.unattended)
        silenced = audio.hushed or (self.flow.unattended and not volume)  # and then a screen reader is too
        came_on = speech.follow(self.settings.now.speak and not silenced, volume)
        if came_on:
            speech.say(self._speech_keys())
        repeated = notices.take_repeated()
        if repeated:
            speech.renew(notices.on_show)
        if speech.voice and (came_on or repeated or self._stale or self.stack.changed):
            with for_the_ear():
                speech.read(self.stack.top, self.stack.top.reading(), notices.on_show)

    def _speech_keys(self) -> list[str]:
        label = self.stage.input.keys.label
        keys = {"hand": Do.SAY_HAND, "trick": Do.SAY_TRICK, "score": Do.SAY_SCORE, "again": Do.SAY_AGAIN}
        if self.stage.input.device >= 0:
            return [Speaking.ON(off=KeyName.SELECT()), Speaking.BUTTONS()]
        return [Speaking.ON(off=label(Do.SPEECH)), Speaking.KEYS(1, **{name: label(do) for name, do in keys.items()})]

    def _window_event(self, event: pygame.Event) -> None:
        if event.type in _REPAINT:
            self._repaint = True
            self._minimised = False
            self._fit_canvas()
        elif event.type == pygame.DROPFILE:
            self.flow.open_file(Path(event.file))
        elif self.flow.unattended:
            if event.type == pygame.WINDOWMINIMIZED:
                self.screen.window.restore()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stack.quit()

    def _fit_canvas(self) -> None:
        if self.stage.canvas.size != self.screen.surface.size:
            self.stage.canvas.resize(self.screen.surface.size)
            self._repaint = True

    def _follow_input(self) -> None:
        resting = self.flow.unattended and self.stage.tick - self._pointer_moved >= POINTER_SHOWN
        pointer = not resting and (self.stage.input.device == POINTER or not self.screen.fullscreen)
        if pointer != pygame.mouse.get_visible():
            pygame.mouse.set_visible(pointer)
        if self._typing != self.stack.top.takes_text:  # or an input method would swallow the game's keys
            self._typing = self.stack.top.takes_text
            if self._typing:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def _recover(self, report: str) -> None:
        is_logged = self.log.add(report)
        self.trace("error", text=report.splitlines()[-1])
        sentences = [Trouble.ERROR()]
        with suppress(Exception):
            if self.flow.save():
                sentences.append(Trouble.SAVED())
        sentences.append(Trouble.LOGGED(file=self.log.path) if is_logged else Trouble.NOT_LOGGED())
        print(f"whist: {printable(' '.join(sentences))}", file=sys.stderr)
        if self._failures >= 3:  # not even the title will run
            raise SystemExit(1)
        self._repaint = True
        self.flow.home()
        if not self.flow.unattended:
            self.stage.notices.post(" ".join(sentences))


def _sleep_until_event() -> None:
    """Or for `LONGEST_SLEEP`. Where SDL cannot wait this polls, which costs far less than a frame."""
    if sdl.wait_for_event(LONGEST_SLEEP):
        return
    for _ in range(round(LONGEST_SLEEP / POLL)):
        clock.sleep(POLL)
        if pygame.event.peek():
            return
