"""Builds the parts of the window and hands each what it needs, and closes them in good order however the game ends."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

import pygame

from whist.store.company import with_flags
from whist.store.folder import DataFolder
from whist.store.limits import cause_of
from whist.store.settings import SYSTEM, Settings
from whist.store.settings_file import SettingsFile
from whist.store.trace import Trace
from whist.ui.input.keys import Keys
from whist.ui.input.mapper import Mapper
from whist.ui.modes.home import Home
from whist.ui.modes.parts import TableParts
from whist.ui.options import Options
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.fonts import can_show, forget_fonts
from whist.ui.shell import sdl
from whist.ui.shell.audio import Audio
from whist.ui.shell.heap import keep_large_pictures_off_the_heap
from whist.ui.shell.language import WindowLanguage
from whist.ui.shell.loop import Loop
from whist.ui.shell.mode import MainMode
from whist.ui.shell.notices import Notices
from whist.ui.shell.quiet import quietly
from whist.ui.shell.screen import Screen
from whist.ui.shell.speech import Speech
from whist.ui.shell.stack import SceneStack
from whist.ui.shell.stage import Stage
from whist.words.commands import CannotRun
from whist.words.phrase import language, speaking
from whist.words.text import printable
from whist.words.title import Common

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from whist.thinking.thinker import Thinker
    from whist.ui.shell.voice import Voice

_HINTS = {
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # the bottom button confirms, whatever letter it bears
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",  # or SDL itself would put the kiosk away
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows would stretch the picture
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # SDL would report SIGTERM as a closed window, which the kiosk ignores
    "SDL_LOGGING": "audio=quiet",  # or an ALSA device that is unplugged would be reported on the terminal
}
_NO_SCREEN = ("offscreen", "dummy")
_ALWAYS_FOCUS = ("x11", "windows", "cocoa")  # elsewhere, as under Wayland with no keyboard, a window may never have it


class CannotStart(Exception):
    """The message is one line that names the cause."""


def launch(options: Options) -> int:
    heard: list[int] = []
    _on_signals(heard.append)  # one that comes while the window opens is acted on as soon as it has
    try:
        trace = Trace(options.trace)
    except OSError as error:
        raise CannotStart(CannotRun.TRACE(file=options.trace, cause=cause_of(error))) from error
    with closing(trace), opened(options, trace) as (loop, _):
        _on_signals(lambda _: loop.stack.quit())
        if not heard:
            loop.run()
    return 0


@contextmanager
def opened(
    options: Options,
    trace: Trace,
    thinking: type[Thinker] | None = None,
    disk: Executor | None = None,
    voice: Callable[[], Voice] | None = None,
) -> Iterator[tuple[Loop, DataFolder]]:
    """The game with its first frame shown. Leaving saves it."""
    keep_large_pictures_off_the_heap()
    with ExitStack() as on_leaving:
        on_leaving.callback(pygame.quit)
        on_leaving.callback(forget_fonts)
        on_leaving.enter_context(speaking(language()))
        window_language = WindowLanguage()
        window_language.follow(options.settings.get("language", SYSTEM))  # for what is said of the settings themselves
        notices = Notices(trace)
        folder = DataFolder(options.data_dir, notices.post, disk, kiosk=options.kiosk)
        on_leaving.callback(folder.disk.close)
        _apply_flags(options, folder.settings)
        window_language.follow(folder.settings.now.language)
        screen = _open_screen(options, folder.settings.now)
        on_leaving.callback(screen.window.destroy)
        speech = on_leaving.enter_context(closing(Speech(trace, notices.post, voice)))
        stage = on_leaving.enter_context(_staged(screen, lambda: folder.settings.now, notices, speech, options.kiosk))
        stack = SceneStack(on_arrival=notices.move_along)

        def table_parts() -> TableParts:
            from whist.session.talk import Talk
            from whist.thinking.thinker import Thinker  # the title has no need of the computer players

            thinker = on_leaving.enter_context(closing((thinking or Thinker)(notices.post)))
            talk = Talk(None if options.kiosk else folder.statistics.recall)
            return TableParts(stage, stack, folder.settings, thinker, trace, talk, lambda: folder.seals.locked())

        mode = (
            _kiosk(table_parts(), folder, options)
            if options.kiosk
            else Home(stage, stack, table_parts, folder, options)
        )
        on_leaving.callback(mode.save)
        if options.phones and isinstance(mode, Home) and (trouble := mode.open_lobby()) and options.listen:
            raise CannotStart(trouble)
        loop = Loop(screen, stage, stack, mode, folder.settings, folder.disk, folder.log, trace, window_language)
        for notice in options.notices:
            notices.post(notice)
        loop.frame([], 1)
        # None of these is needed for the first frame, and each takes a while.
        screen.settle()
        stage.audio.open()
        sdl.keep_loaded("XInput1_4.dll")  # Wine 8's would be unloaded under its own thread, which then crashes
        stage.input.pads.open()
        mode.settle()
        if not can_show("".join([options.seed, *(() if options.kiosk else folder.settings.now.names)])):
            notices.post_once(Common.UNSHOWN())
        yield loop, folder


def _kiosk(parts: TableParts, folder: DataFolder, options: Options) -> MainMode:
    from whist.store.house import FILE, read_house  # the title waits for nothing that it does not need
    from whist.ui.modes.kiosk.kiosk import Kiosk
    from whist.words.house import BadHouse

    house, mistakes = read_house(folder.settings_folder)
    for mistake in (BadHouse.IN_FILE(file=FILE, mistake=each) for each in mistakes):
        folder.log.add(mistake)
        print(f"whist: {printable(mistake)}", file=sys.stderr)
    return Kiosk(parts, house, folder.board, folder.log, options)


@contextmanager
def _staged(
    screen: Screen, settings: Callable[[], Settings], notices: Notices, speech: Speech, kiosk: bool
) -> Iterator[Stage]:
    canvas = Canvas(screen.surface.size, settings)
    mapper = Mapper(
        Keys(sdl.key_at), settings, lambda at: canvas.to_points(screen.to_pixels(at)), needs_focus=not kiosk
    )
    stage = Stage(canvas, Audio(settings), mapper, notices, speech)
    try:
        yield stage
    finally:
        stage.audio.close()
        canvas.close()
        mapper.pads.close()


def _on_signals(stop: Callable[[int], object]) -> None:
    for name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: stop(number))


def _open_screen(options: Options, settings: Settings) -> Screen:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "regency-whist"  # as the desktop entry says; pygame has set the script's name
    try:
        with quietly():
            pygame.display.init()
        if pygame.display.get_driver() in _NO_SCREEN and "SDL_VIDEODRIVER" not in os.environ:
            raise CannotStart(CannotRun.NO_DISPLAY())
        if pygame.display.get_driver() == "x11":  # shared memory is quicker and lighter than a texture, GPU or not
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        in_background = options.kiosk or pygame.display.get_driver() not in _ALWAYS_FOCUS
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", str(int(in_background)))
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", str(int(options.kiosk)))
        return Screen(settings.fullscreen, options.size, kiosk=options.kiosk)
    except pygame.error as error:
        raise CannotStart(CannotRun.WINDOW(cause=error)) from error


def _apply_flags(options: Options, settings: SettingsFile) -> None:
    settings.override(**({"fullscreen": True} if options.kiosk else {}) | options.settings)
    company, plain_seats = with_flags(settings.now.company, options.partner, options.opponents)
    settings.override(company=company, plain_seats=plain_seats)
