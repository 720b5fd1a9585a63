"""The parts of the game inside an open window: this builds them, and hands each what it needs."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from threading import Lock
from typing import TYPE_CHECKING

from whist.model.looks import Locked
from whist.store.folder import DataFolder
from whist.store.trace import Trace
from whist.ui.home.flow import HomeFlow
from whist.ui.input.keys import Keys
from whist.ui.input.mapper import Mapper
from whist.ui.options import Options
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.fonts import can_show
from whist.ui.shell import sdl
from whist.ui.shell.audio import Audio
from whist.ui.shell.language import WindowLanguage
from whist.ui.shell.loop import Loop
from whist.ui.shell.notices import Notices
from whist.ui.shell.root_flow import RootFlow
from whist.ui.shell.screen import Screen
from whist.ui.shell.speech import Speech
from whist.ui.shell.stack import SceneStack
from whist.ui.shell.stage import Stage
from whist.ui.table.parts import TableParts
from whist.words.text import printable
from whist.words.title import Common

if TYPE_CHECKING:
    from whist.thinking.thinker import Thinker
    from whist.ui.home.menus import Menus
    from whist.ui.shell.voice import Voice
    from whist.words.glossary import Term

_IMPORTING = Lock()  # two threads that import the same package can deadlock


@contextmanager
def assembled(
    options: Options,
    screen: Screen,
    canvas: Canvas,
    folder: DataFolder,
    notices: Notices,
    trace: Trace,
    window_language: WindowLanguage,
    thinking: type[Thinker] | None,
    voice: Callable[[], Voice] | None,
) -> Iterator[Loop]:
    """The loop, with its first frame shown. Leaving saves the game."""
    with ExitStack() as on_leaving:
        speech = on_leaving.enter_context(closing(Speech(trace, notices.post, voice)))
        stage = on_leaving.enter_context(_staged(screen, canvas, notices, speech, options.kiosk))
        stack = SceneStack(on_arrival=notices.move_along)

        def table_parts(locked_looks: Callable[[], Locked]) -> TableParts:
            from whist.features.lessons.collection import terms_taught
            from whist.features.talk.past_games import load_past_games
            from whist.features.talk.talk import Talk
            from whist.thinking.thinker import Thinker  # the title has no need of the computer players

            thinker_class = thinking or Thinker
            thinker = on_leaving.enter_context(closing(thinker_class(notices.post)))
            talk = Talk(None if options.kiosk else partial(load_past_games, folder.records))

            def terms() -> list[Term]:
                return [] if options.kiosk else terms_taught(folder.profiles.lessons_done)

            return TableParts(stage, stack, folder.settings, thinker, trace, talk, locked_looks, terms)

        def build_menus(home: Callable[[], None]) -> Menus:
            import_the_features()
            from whist.ui.feature_list import features
            from whist.ui.home.menus import Menus

            parts = table_parts(lambda: menus.locked_looks())
            menus: Menus = Menus(parts, folder, options, home, features)
            return menus

        flow: RootFlow
        if options.kiosk:
            flow = _kiosk(table_parts(locked_looks=dict), folder, options)
            on_leaving.callback(flow.save)
        else:
            flow = HomeFlow(stage, stack, folder, options, build_menus)
            on_leaving.callback(flow.save)
            flow.start()
        loop = Loop(screen, stage, stack, flow, folder.settings, folder.disk, folder.log, trace, window_language)
        for notice in options.notices:
            notices.post(notice)
        loop.frame([], 1)
        # None of these is needed for the first frame, and each takes a while.
        screen.settle()
        stage.audio.start()
        sdl.keep_loaded("XInput1_4.dll")  # Wine 8's would be unloaded under its own thread, which then crashes
        stage.input.pads.open()
        flow.settle()
        if isinstance(flow, HomeFlow):
            folder.disk.run(import_the_features, lambda _: flow.menus())
        names = () if options.kiosk else folder.settings.now.names
        if not can_show(options.seed + "".join(names)):
            notices.post_once(Common.UNSHOWN())
        yield loop


def import_the_features() -> None:
    """Load the rest of the game, which would delay the title by 0.2 s.

    The disk's thread does so behind the title, and an early key press waits for it.
    """
    with _IMPORTING:
        import whist.ui.feature_list  # noqa: F401


def _kiosk(parts: TableParts, folder: DataFolder, options: Options) -> RootFlow:
    from whist.features.kiosk.board import KioskBoard
    from whist.features.kiosk.house import FILE, read_house  # the title waits for nothing that it does not need
    from whist.ui.kiosk.flow import KioskFlow
    from whist.ui.paint.lettering import lacks_letters
    from whist.words.kiosk.operator import BadHouse

    house, mistakes = read_house(folder.settings_folder, lacks_letters)
    for mistake in (BadHouse.IN_FILE(file=FILE, mistake=each) for each in mistakes):
        folder.log.add(mistake)
        print(f"whist: {printable(mistake)}", file=sys.stderr)
    return KioskFlow(parts, house, folder.shared(KioskBoard), folder.log, options)


@contextmanager
def _staged(screen: Screen, canvas: Canvas, notices: Notices, speech: Speech, kiosk: bool) -> Iterator[Stage]:
    """The stage that every scene is given. Leaving closes its sound and its pads."""
    settings = canvas.settings
    mapper = Mapper(
        Keys(sdl.key_at), settings, lambda at: canvas.to_points(screen.to_pixels(at)), needs_focus=not kiosk
    )
    stage = Stage(canvas, Audio(settings), mapper, notices, speech)
    try:
        yield stage
    finally:
        stage.audio.close()
        mapper.pads.close()
