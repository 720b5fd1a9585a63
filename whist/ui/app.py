"""The game as a program: it opens the files and the window, and closes them in good order however it ends.

`assembly.py` builds what is inside the window, and `feature_list.py` lists what the title leads to.
"""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from contextvars import copy_context
from dataclasses import replace
from typing import TYPE_CHECKING, NoReturn

import pygame

from whist.model.cast import with_flags
from whist.model.settings import SYSTEM, Settings
from whist.store.folder import DataFolder
from whist.store.limits import cause_of
from whist.store.settings_file import SettingsFile
from whist.store.trace import Trace
from whist.ui.menu.drawing_room import draw_room
from whist.ui.options import Options
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.fonts import forget_fonts
from whist.ui.shell import sdl
from whist.ui.shell.heap import keep_large_pictures_off_the_heap
from whist.ui.shell.language import WindowLanguage
from whist.ui.shell.notices import Notices
from whist.ui.shell.quiet import quietly
from whist.ui.shell.screen import CannotStart as CannotStart
from whist.ui.shell.screen import Screen
from whist.words.commands import CannotRun
from whist.words.phrase import language, speaking

if TYPE_CHECKING:
    from whist.thinking.thinker import Thinker
    from whist.ui.shell.loop import Loop
    from whist.ui.shell.voice import Voice

_HINTS = {
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # the bottom button confirms, whatever letter it bears
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",  # or SDL itself would put the kiosk away
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows would stretch the picture
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # SDL would report SIGTERM as a closed window, which the kiosk ignores
    "SDL_LOGGING": "audio=quiet",  # or an ALSA device that is unplugged would be reported on the terminal
}
_DRIVERS_WITHOUT_A_SCREEN = ("offscreen", "dummy")
_ALWAYS_FOCUS = ("x11", "windows", "cocoa")  # elsewhere, as under Wayland with no keyboard, a window may never have it


def launch(options: Options) -> int:
    """Run the game until it is quit, and return the exit status. Raises CannotStart."""
    early_signals: list[int] = []
    _on_signals(early_signals.append)  # one that comes while the window opens is acted on as soon as it has
    try:
        trace = Trace(options.trace)
    except OSError as error:
        raise CannotStart(CannotRun.TRACE(file=options.trace, cause=cause_of(error))) from error
    with closing(trace), opened(options, trace) as (loop, folder):
        folder.disk.run(_start_collecting)  # after the rest of the game, which is being loaded on that thread
        _on_signals(lambda _: loop.stack.quit())
        sdl.when_x_server_goes(lambda: _leave_without_display(loop, folder))
        if not early_signals:
            loop.run()
        if loop.display_is_lost:
            _leave_without_display(loop, folder)
    return 0


def _start_collecting() -> None:
    """Turn on the garbage collector, which `cli` stopped, for all but what has been loaded.

    A full collection then takes 0.2 ms, not 36.
    """
    gc.freeze()
    gc.enable()


def _leave_without_display(loop: Loop, folder: DataFolder) -> NoReturn:
    """Save, and exit with a failure so that a kiosk is started again. Closing the window would need the display."""
    try:
        loop.flow.save()
        folder.disk.close()
        folder.log.add(CannotRun.DISPLAY_LOST())
        print(f"whist: {CannotRun.DISPLAY_LOST()}", file=sys.stderr, flush=True)
    finally:
        os._exit(1)


@contextmanager
def opened(
    options: Options,
    trace: Trace,
    thinking: type[Thinker] | None = None,
    disk: Executor | None = None,
    voice: Callable[[], Voice] | None = None,
) -> Iterator[tuple[Loop, DataFolder]]:
    """The game with its first frame shown. Leaving saves it. Tests pass stand-ins for the last three arguments."""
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
        keep_large_pictures_off_the_heap(screen.window.size)
        canvas = on_leaving.enter_context(closing(Canvas(screen.window.size, lambda: folder.settings.now)))
        _appear_while_loading(screen, canvas, folder, options)
        from whist.ui.assembly import assembled

        with assembled(options, screen, canvas, folder, notices, trace, window_language, thinking, voice) as loop:
            yield loop, folder


def _appear_while_loading(screen: Screen, canvas: Canvas, folder: DataFolder, options: Options) -> None:
    """Under X11, SDL sleeps for 0.1 s as a window goes fullscreen. The game is loaded and its room painted meanwhile.

    So this module imports as little as it can: whatever `assembly` imports comes at no cost.
    """
    with ThreadPoolExecutor(2, "opening") as threads:
        jobs = [threads.submit(copy_context().run, _load_the_title, folder, options)]
        if not options.kiosk:
            jobs.append(threads.submit(draw_room, canvas))
        screen.appear()
    for job in jobs:
        job.result()
    if canvas.size != screen.surface.size:  # on a dense display, or at the window manager's wish
        canvas.resize(screen.surface.size)


def _load_the_title(folder: DataFolder, options: Options) -> None:
    from whist.ui.assembly import import_the_features
    from whist.ui.home.title_lines import title_lines

    if not options.kiosk:
        title_lines(folder, options, has_played=False)  # which reads the saved match
        folder.disk.run(import_the_features)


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
        if pygame.display.get_driver() in _DRIVERS_WITHOUT_A_SCREEN and "SDL_VIDEODRIVER" not in os.environ:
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
    """Override the settings for this run with what the command line asked for."""
    if options.kiosk:
        settings.override(fullscreen=True)
    settings.override(**options.settings)
    company, plain_seats = with_flags(settings.now.company, options.partner, options.opponents)
    settings.override(company=company, plain_seats=plain_seats, table_level=options.opponents)
    if options.game_options:
        rules = replace(settings.now.variant(settings.now.game), **options.game_options)
        settings.override(**settings.now.choosing(rules))
