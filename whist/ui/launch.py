"""Opening the window, and closing everything in good order however the game ends."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pygame

from whist.ai.company import host_seat, with_level
from whist.store.bureau import Bureau
from whist.store.scribe import Scribe
from whist.store.trace import Trace
from whist.thinking.thinker import Thinker
from whist.ui.app import App
from whist.ui.options import Options
from whist.ui.paint.lettering import forget_fonts
from whist.ui.scenes.title import Title
from whist.ui.shell.heap import keep_large_pictures_off_the_heap
from whist.ui.shell.quiet import quietly

_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # or a window without the focus would not hear the pads
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows would stretch the picture
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # SDL would report SIGTERM as a closed window, which the kiosk ignores
}
_NO_SCREEN = ("offscreen", "dummy")


class CannotStart(Exception):
    """The message is one line that names the cause."""


def launch(options: Options) -> int:
    heard: list[int] = []
    _on_signals(heard.append)  # one that comes while the window opens is acted on as soon as it has
    with opened(options, Thinker(lambda text: app.notify(text)), Scribe()) as app:
        _on_signals(lambda _: app.quit())
        if not heard:
            app.run()
    return 0


@contextmanager
def opened(options: Options, thinker: Thinker, scribe: Scribe) -> Iterator[App]:
    """The game with its first frame shown. Leaving saves it."""
    keep_large_pictures_off_the_heap()
    with ExitStack() as closing:
        trace = _open_trace(options)
        closing.callback(trace.close)
        closing.callback(pygame.quit)
        closing.callback(forget_fonts)
        closing.callback(thinker.close)
        bureau = Bureau(options.data_dir, scribe, kiosk=options.kiosk)
        closing.callback(bureau.close)
        _apply_flags(options, bureau)
        app = _open_window(options, bureau, thinker, trace)
        closing.callback(app.shut)
        _welcome(app)
        app.frame([], 1)
        # None of these is needed for the first frame, and each takes a while.
        app.screen.settle()
        app.audio.open()
        app.input.pads.open()
        yield app


def _on_signals(stop: Callable[[int], object]) -> None:
    for name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: stop(number))


def _open_trace(options: Options) -> Trace:
    try:
        return Trace(options.trace)
    except OSError as error:
        raise CannotStart(f"cannot write the trace {options.trace}: {error.strerror}") from error


def _open_window(options: Options, bureau: Bureau, thinker: Thinker, trace: Trace) -> App:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "regency-whist"  # as the desktop entry says; pygame has set the script's name
    try:
        with quietly():
            pygame.display.init()
        if pygame.display.get_driver() in _NO_SCREEN and "SDL_VIDEODRIVER" not in os.environ:
            raise CannotStart("cannot open a window: no display was found")
        if pygame.display.get_driver() == "x11":  # shared memory is quicker and lighter than a texture, GPU or not
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        return App(options, bureau, thinker, trace)
    except pygame.error as error:
        raise CannotStart(f"cannot open a window: {error}") from error


def _apply_flags(options: Options, bureau: Bureau) -> None:
    bureau.override(**({"fullscreen": True} if options.kiosk else {}) | options.settings)
    company = bureau.settings.company
    host = host_seat(company)
    if options.partner:
        company = with_level(company, options.partner, host.partner)
    if options.opponents:
        company = with_level(company, options.opponents, host.left, host.right)
    bureau.override(company=company)
    bureau.notices += options.notices


def _welcome(app: App) -> None:
    """Show the first scene. Each imports what it needs, so that the title waits for nothing else."""

    def open_file(path: Path) -> None:
        from whist.ui import dropped

        dropped.open_file(app, path)

    def home() -> None:
        app.leave_table()
        app.show(Title(app))

    app.home, app.open_file = home, open_file
    if app.options.kiosk:
        from whist.ui.kiosk.keeper import Kiosk

        app.keeper = kiosk = Kiosk(app)
        app.home = kiosk.home
        app.home()
    elif app.options.records:
        from whist.ui.scenes.review import watch

        watch(app)
    else:
        home()
