"""The command line: read the arguments, then open the window or run a command without one.

Each command imports what it needs when it runs, so that a bot never loads pygame and the window never loads numpy.
"""

import argparse
import errno
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from whist import __version__
from whist.commands.terminal import complain
from whist.engine import PRESETS, Honours, Rules, Seat, Trumps
from whist.engine.rules import TARGETS
from whist.features.kiosk.board import VISITS
from whist.model.cast import CHARACTERS, seat_key
from whist.model.player import LEVELS
from whist.words.alphabets import CODE_LENGTH, plain_code
from whist.words.commands import BadFlag, CannotRun, Help
from whist.words.languages import LANGUAGES, first_known, translations
from whist.words.phrase import language, numeral, speaking

RULE_FLAGS = ("target", "honours", "rubber", "trumps")
_ONE_MATCH = {"kiosk", "phones", "watch", "deals"}


class Parser(argparse.ArgumentParser):
    """Gives one line for a mistake. A flag that is not given stays unset, so that it can precede its command."""

    def __init__(self, **options: Any) -> None:
        super().__init__(argument_default=argparse.SUPPRESS, allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        complain(message)
        self.exit(2)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv` and return its exit status."""
    argv = sys.argv[1:] if argv is None else list(argv)
    try:
        if argv == ["worker"]:  # how the game starts its own thinking process
            from whist.thinking import worker

            return worker.serve()
        parser = _parser()
        flags = vars(parser.parse_args(argv))
        with speaking(translations(flags["language"]) if "language" in flags else language()):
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


def _run(parser: Parser, flags: dict[str, Any]) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if flags["command"] and "watch" not in flags and not sys.stdout:
        parser.error(CannotRun.NO_OUTPUT())
    if "listen" in flags and "phones" not in flags:
        parser.error(BadFlag.PHONES_ONLY())
    if "phones" in flags and ("kiosk" in flags or flags["command"]):
        parser.error(BadFlag.NO_PHONES(flag=flags["command"] or "--kiosk"))
    if flags["command"] == "check-kiosk" or (flags["command"] == "statistics" and "kiosk" in flags):
        from whist.commands import kiosk

        if others := flags.keys() & {"json", "profile"}:
            parser.error(BadFlag.NOT_TOGETHER(one="--kiosk", other=f"--{min(others)}"))
        if flags["command"] == "statistics":
            return kiosk.statistics(flags.get("data_dir"))
        from whist.ui.paint.lettering import lacks_letters

        return kiosk.check(flags.get("data_dir"), lacks_letters)
    if flags["command"] == "statistics":
        from whist.commands.statistics import statistics

        return statistics(flags.get("data_dir"), flags.get("profile"), "json" in flags)
    if flags["command"] == "bot":
        from whist.commands import bot

        return bot.serve(flags.get("character") or flags["level"])
    if "kiosk" not in flags and flags.keys() & {"idle", "demo_sound", "clear_board", "visit"}:
        parser.error(BadFlag.KIOSK_ONLY())
    if (ways := flags.keys() & {"daily", "season"}) and (others := flags.keys() & _ONE_MATCH):
        parser.error(BadFlag.NOT_TOGETHER(one=f"--{min(ways)}", other=f"--{min(others)}"))
    if "kiosk" in flags and "watch" in flags:
        parser.error(BadFlag.NOT_WITH_KIOSK())
    if "deals" in flags and "watch" in flags:
        parser.error(BadFlag.NOT_TOGETHER(one="--deals", other="--watch"))
    if "review" in flags and "watch" in flags:
        parser.error(BadFlag.NOT_WITH_WATCH())
    if flags["command"] == "replay" or "deals" in flags:
        from whist.pbn import PbnError

        try:
            return _replay(parser, flags) if flags["command"] == "replay" else _play_file(parser, flags)
        except PbnError as error:
            parser.error(str(error))
    return _open_window(parser, flags)


def _replay(parser: Parser, flags: dict[str, Any]) -> int:
    from whist import pbn
    from whist.commands import replay

    settings, score = _rule_settings(flags), flags.get("score")
    found = [
        replay.overruled(each, settings, score) if isinstance(each, pbn.Record) else each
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
    return _open_window(parser, flags, records=records) or int(bool(faults))


def _play_file(parser: Parser, flags: dict[str, Any]) -> int:
    from whist.table.deals import read_deals

    deals, notices = read_deals(flags["deals"])
    return _open_window(parser, flags, deals=deals, notices=notices)


def _open_window(parser: Parser, flags: dict[str, Any], **extras: Any) -> int:
    from whist.ui.app import CannotStart, launch
    from whist.ui.options import Options

    settings = _rule_settings(flags) | {
        name: flags[name] for name in ("fullscreen", "speed", "mute", "speak", "language") if name in flags
    }
    if "size" in flags:
        settings.setdefault("fullscreen", False)
    named = flags.keys() & Options.__dataclass_fields__.keys()
    afresh = bool(flags.keys() & {"seed", "deals", "rules", *RULE_FLAGS})
    try:
        return launch(Options(**{name: flags[name] for name in named} | extras, settings=settings, afresh=afresh))
    except CannotStart as error:
        parser.error(str(error))


def _rule_settings(flags: dict[str, Any]) -> dict[str, Any]:
    preset = vars(PRESETS[flags["rules"]]) if "rules" in flags else {}
    return preset | {name: flags[name] for name in RULE_FLAGS if name in flags}


def _parser() -> Parser:
    parser = Parser(prog="whist", description=Help.WHIST())
    parser.add_argument("--version", action="version", version=f"Regency Whist {__version__}")
    _add_window_flags(parser)
    _add_rule_flags(parser)
    match = parser.add_argument_group(Help.MATCH())
    match.add_argument("--seed", type=_seed, metavar="TEXT", help=Help.SEED())
    match.add_argument("--deals", type=Path, metavar="FILE.pbn", help=Help.DEALS())
    match.add_argument("--opponents", choices=LEVELS, help=Help.OPPONENTS())
    match.add_argument("--partner", choices=LEVELS, help=Help.PARTNER())
    opening = match.add_mutually_exclusive_group()
    opening.add_argument("--daily", action="store_true", help=Help.DAILY())
    opening.add_argument("--season", action="store_true", help=Help.SEASON())
    phones = parser.add_argument_group(Help.PHONE_FLAGS())
    phones.add_argument("--phones", action="store_true", help=Help.PHONES())
    phones.add_argument("--listen", type=_listen, metavar="HOST:PORT", help=Help.LISTEN())
    kiosk = parser.add_argument_group(Help.KIOSK_FLAGS())
    kiosk.add_argument("--kiosk", action="store_true", help=Help.KIOSK())
    kiosk.add_argument("--visit", choices=VISITS, help=Help.VISIT())
    kiosk.add_argument("--idle", type=_seconds, metavar="SECONDS", help=Help.IDLE())
    kiosk.add_argument("--demo-sound", action="store_true", help=Help.DEMO_SOUND())
    kiosk.add_argument("--clear-board", action="store_true", help=Help.CLEAR_BOARD())

    commands = parser.add_subparsers(dest="command", title=Help.COMMANDS())
    bot = commands.add_parser("bot", help=Help.BOT())
    player = bot.add_mutually_exclusive_group(required=True)
    player.add_argument("--level", choices=LEVELS, help=Help.LEVEL())
    player.add_argument("--character", type=seat_key, choices=list(CHARACTERS), help=Help.CHARACTER())
    replay = commands.add_parser("replay", help=Help.REPLAY())
    replay.add_argument("file", type=Path, metavar="FILE.pbn")
    replay.add_argument("--score", type=_score, metavar="NS-EW", help=Help.SCORE())
    replay.add_argument("--review", type=_seat, metavar="SEAT", help=Help.REVIEW())
    form = replay.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=Help.RECORDS_AS_JSON())
    form.add_argument("--watch", action="store_true", help=Help.WATCH())
    _add_rule_flags(replay)
    _add_window_flags(replay)
    statistics = commands.add_parser("statistics", help=Help.STATISTICS())
    statistics.add_argument("--profile", metavar="NAME", help=Help.PROFILE())
    statistics.add_argument("--json", action="store_true", help=Help.PROFILES_AS_JSON())
    statistics.add_argument("--data-dir", type=Path, metavar="DIR", help=Help.DATA_DIR())
    statistics.add_argument("--kiosk", action="store_true", help=Help.KIOSK_USE())
    check = commands.add_parser("check-kiosk", help=Help.CHECK_KIOSK())
    check.add_argument("--data-dir", type=Path, metavar="DIR", help=Help.DATA_DIR())
    for each in (parser, *commands.choices.values()):
        each.add_argument("--language", type=_language, metavar="CODE", help=Help.LANGUAGE(codes=", ".join(LANGUAGES)))
    return parser


def _add_window_flags(parser: argparse.ArgumentParser) -> None:
    window = parser.add_argument_group(Help.WINDOW())
    mode = window.add_mutually_exclusive_group()
    mode.add_argument("--fullscreen", action="store_true", help=Help.FULLSCREEN())
    mode.add_argument("--windowed", dest="fullscreen", action="store_false", help=Help.WINDOWED())
    window.add_argument("--size", type=_size, metavar="WxH", help=Help.SIZE())
    window.add_argument("--speed", choices=("slow", "normal", "fast"), help=Help.SPEED())
    window.add_argument("--mute", action="store_true", help=Help.MUTE())
    window.add_argument("--speak", action="store_true", help=Help.SPEAK())
    window.add_argument("--data-dir", type=Path, metavar="DIR", help=Help.DATA_DIR())
    window.add_argument("--trace", type=Path, metavar="FILE", help=Help.TRACE())


def _add_rule_flags(parser: argparse.ArgumentParser) -> None:
    rules = parser.add_argument_group(Help.RULES())
    rules.add_argument("--rules", choices=PRESETS, help=Help.PRESET())
    rules.add_argument("--target", type=int, choices=TARGETS, help=Help.TARGET())
    rules.add_argument("--honours", choices=[str(honours) for honours in Honours], help=Help.HONOURS())
    rules.add_argument("--trumps", choices=[str(trumps) for trumps in Trumps], help=Help.TRUMPS())
    length = rules.add_mutually_exclusive_group()
    length.add_argument("--rubber", action="store_true", help=Help.RUBBER())
    length.add_argument("--single", dest="rubber", action="store_false", help=Help.SINGLE())


def _two_numbers(text: str, between: str, example: str) -> tuple[int, int]:
    found = re.fullmatch(rf"([0-9]{{1,6}}){between}([0-9]{{1,6}})", text.strip().lower())
    if not found:
        raise argparse.ArgumentTypeError(BadFlag.NOT_LIKE(text=repr(text), example=example))
    return int(found[1]), int(found[2])


def _size(text: str) -> tuple[int, int]:
    size = _two_numbers(text, "x", "1280x800")
    if min(size) < 320 or max(size) > 8192:
        raise argparse.ArgumentTypeError(BadFlag.SIZE(text=text))
    return size


def _listen(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[([0-9a-f:.]{2,45})\]|([a-z0-9.-]{0,63})):([0-9]{1,5})", text.strip().lower())
    if not found or int(found[3]) > 65535:
        raise argparse.ArgumentTypeError(BadFlag.NOT_LIKE(text=repr(text), example="192.168.1.20:1813"))
    return found[1] or found[2] or "0.0.0.0", int(found[3])


def _language(text: str) -> str:
    if not (code := first_known([text])):
        raise argparse.ArgumentTypeError(BadFlag.NO_LANGUAGE(text=f"{text!r:.40}", codes=", ".join(LANGUAGES)))
    return code


def _score(text: str) -> tuple[int, int]:
    return _two_numbers(text, "-", "3-2")


def _seat(text: str) -> Seat:
    for seat in Seat:
        if text.upper() in (seat.letter, seat.name):
            return seat
    raise argparse.ArgumentTypeError(BadFlag.NOT_A_SEAT(text=repr(text)))


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,7}(\.[0-9]+)?", text) or not float(text):
        raise argparse.ArgumentTypeError(BadFlag.SECONDS(text=repr(text)))
    return float(text)


def _seed(text: str) -> str:
    code = plain_code(text).strip()
    if len(code) > CODE_LENGTH:
        raise argparse.ArgumentTypeError(BadFlag.LONG_SEED(most=numeral(CODE_LENGTH)))
    if not code:
        raise argparse.ArgumentTypeError(BadFlag.EMPTY_SEED())
    return code
