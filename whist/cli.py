"""The command line: read the arguments, then open the window or run a command without one.

Each command imports what it needs when it runs, so that a bot never loads pygame and the window never loads numpy.
"""

import errno
import gc
import os
import sys
from collections.abc import Sequence
from typing import Any

from whist.commands.arguments import (
    RULE_FLAGS,
    SERVER_COUNTS,
    Flags,
    Parser,
    build_parser,
    conflict,
    game_settings,
    rule_settings,
)
from whist.commands.terminal import complain
from whist.engine import Rules
from whist.games.kinds import CLASSIC
from whist.words.commands import BadFlag, CannotRun
from whist.words.languages import translations
from whist.words.phrase import language, speaking


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv` and return its exit status."""
    argv = sys.argv[1:] if argv is None else list(argv)
    try:
        if argv == ["worker"]:  # how the game starts its own thinking process
            from whist.thinking import worker

            return worker.serve()
        parser = build_parser() if argv else Parser(add_help=False)  # a double click need not wait 8 ms for it
        flags = {"command": None} | vars(parser.parse_args(argv))
        catalogue = translations(flags["language"]) if "language" in flags else language()
        with speaking(catalogue):
            status = _run(parser, flags)
        print(end="", flush=True)  # here, where output that cannot be written is caught
        return status
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # A reader such as `head` may leave early. Windows calls that an invalid argument, and names no file.
        left = errno.EINVAL if sys.platform == "win32" and not error.filename else errno.EPIPE
        if error.errno not in (errno.EPIPE, left):
            complain(str(error))
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the last flush would complain as well
        return 1


def _run(parser: Parser, flags: Flags) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    command = flags["command"]
    if command and "watch" not in flags and not sys.stdout:
        parser.error(CannotRun.NO_OUTPUT())
    if message := conflict(flags):
        parser.error(message)
    if command == "bot":
        return _bot(flags)
    if command == "serve":
        return _serve(parser, flags)
    if command == "statistics":
        return _statistics(flags)
    if command == "check-kiosk":
        return _check_kiosk(flags)
    if command == "replay" or "deals" in flags:
        return _with_hand_records(parser, flags)
    return _open_window(parser, flags)


def _bot(flags: Flags) -> int:
    from whist.commands import bot

    return bot.serve(flags.get("character") or flags["level"])


def _serve(parser: Parser, flags: Flags) -> int:
    from whist.commands.serve import CannotStartServer, serve
    from whist.net.serve.options import ServeOptions

    given: Flags = {name: flags[name] for name in ServeOptions.__dataclass_fields__ if name in flags}
    values: Flags = {**SERVER_COUNTS, **given}
    try:
        return serve(ServeOptions(**values))
    except CannotStartServer as error:
        parser.error(str(error))


def _statistics(flags: Flags) -> int:
    if "kiosk" in flags:
        from whist.commands import kiosk

        return kiosk.statistics(flags.get("data_dir"))
    from whist.commands.statistics import statistics

    return statistics(flags.get("data_dir"), flags.get("profile"), "json" in flags)


def _check_kiosk(flags: Flags) -> int:
    from whist.commands import kiosk
    from whist.ui.paint.lettering import lacks_letters

    return kiosk.check(flags.get("data_dir"), lacks_letters)


def _with_hand_records(parser: Parser, flags: Flags) -> int:
    """Replay a PBN file or play its deals. One that cannot be used at all is a wrong argument."""
    from whist.pbn import PbnError

    try:
        if flags["command"] == "replay":
            return _replay(parser, flags)
        return _play_file(parser, flags)
    except PbnError as error:
        parser.error(str(error))


def _replay(parser: Parser, flags: Flags) -> int:
    from whist import pbn
    from whist.commands import replay

    settings = rule_settings(flags)
    score = flags.get("score")
    found = [
        replay.with_flags(each, settings, score) if isinstance(each, pbn.Record) else each
        for each in pbn.load(flags["file"])
    ]
    records = tuple(record for record in found if isinstance(record, pbn.Record))
    target = min((record.rules.target for record in records), default=Rules(**settings).target)
    if score and max(score) >= target:
        parser.error(BadFlag.SCORE_HAS_WON(score=f"{score[0]}-{score[1]}", target=target))
    if "review" in flags:
        from whist.commands.review import review

        return review(found, flags["review"], "json" in flags)
    if "watch" not in flags:
        return replay.replay(found, "json" in flags)
    faults = [f"{flags['file'].name}: {fault}" for fault in found if isinstance(fault, pbn.Fault)]
    if not records:
        parser.error(BadFlag.NOTHING_TO_WATCH(fault=faults[0]))
    for fault in faults:
        complain(fault)
    status = _open_window(parser, flags, records=records)
    if status == 0 and faults:
        return 1
    return status


def _play_file(parser: Parser, flags: Flags) -> int:
    from whist.table.deals import read_deals

    deals, notices = read_deals(flags["deals"])
    return _open_window(parser, flags, deals=deals, notices=notices)


def _open_window(parser: Parser, flags: Flags, **extras: Any) -> int:
    gc.disable()  # until the game has loaded: that makes no garbage, and the search for it takes 45 ms
    try:
        return _launch(parser, flags, extras)
    finally:
        gc.enable()


def _launch(parser: Parser, flags: Flags, extras: dict[str, Any]) -> int:
    from whist.ui.app import CannotStart, launch
    from whist.ui.options import Options

    game, game_options = game_settings(flags)
    settings = rule_settings(flags) if game in (None, CLASSIC) else {}
    if game:
        settings["game"] = game
    for name in "fullscreen", "speed", "mute", "speak", "language":
        if name in flags:
            settings[name] = flags[name]
    if "size" in flags:
        settings.setdefault("fullscreen", False)
    options = {name: flags[name] for name in Options.__dataclass_fields__ if name in flags}
    afresh = bool(flags.keys() & {"game", "seed", "deals", "rules", *RULE_FLAGS})
    try:
        return launch(Options(**(options | extras), settings=settings, game_options=game_options, afresh=afresh))
    except CannotStart as error:
        parser.error(str(error))
