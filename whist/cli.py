"""The command line: read the arguments, then open the window or run a command without one.

Each command imports what it needs when it runs, so that a bot never loads pygame and the window never loads numpy.
"""

from __future__ import annotations

import argparse
import gc
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from whist import __version__
from whist.ai.company import LEVELS
from whist.engine import PRESETS, Honours, Rules
from whist.engine.rules import TARGETS

RULE_FLAGS = ("target", "honours", "rubber")


class Parser(argparse.ArgumentParser):
    """Gives one line for a mistake. A flag that is not given stays unset, so that it can precede its command."""

    def __init__(self, **options: Any) -> None:
        super().__init__(argument_default=argparse.SUPPRESS, allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"whist: {' '.join(message.splitlines())}\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv` and return its exit status."""
    argv = sys.argv[1:] if argv is None else list(argv)
    try:
        if argv == ["worker"]:  # how the game starts its own thinking process
            from whist.thinking import worker

            return worker.serve()
        parser = _parser()
        status = _run(parser, vars(parser.parse_args(argv)))
        print(end="", flush=True)  # here, where output that cannot be written is caught
        return status
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` may leave early
            print(f"whist: {error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the last flush would complain as well
        return 1


def _run(parser: Parser, flags: dict[str, Any]) -> int:
    if flags["command"] == "bot":
        from whist.ai import Level
        from whist.commands import bot

        return bot.serve(Level(flags["level"]))
    if "kiosk" not in flags and flags.keys() & {"idle", "demo_sound", "clear_board"}:
        parser.error("--idle, --demo-sound and --clear-board go with --kiosk")
    if "kiosk" in flags and "watch" in flags:
        parser.error("--watch does not go with --kiosk")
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

    rules, score = replace(Rules(), **_rule_settings(flags)), flags.get("score", (0, 0))
    if max(score) >= rules.target:
        parser.error(f"--score {score[0]}-{score[1]} has already won a game to {rules.target}")
    if "watch" not in flags:
        return replay.replay(flags["file"], rules, score, "json" in flags)
    found = pbn.load(flags["file"])
    records = tuple(record for record in found if isinstance(record, pbn.Record))
    faults = [f"{flags['file'].name}: {fault}" for fault in found if isinstance(fault, pbn.Fault)]
    if not records:
        parser.error(f"no record can be shown. {faults[0]}")
    for fault in faults:
        print(f"whist: {fault}", file=sys.stderr)
    return _open_window(parser, flags, records=records, record_rules=rules, record_score=score) or int(bool(faults))


def _play_file(parser: Parser, flags: dict[str, Any]) -> int:
    from whist.session.imported import read_deals

    deals, notices = read_deals(flags["deals"])
    return _open_window(parser, flags, deals=deals, notices=notices)


def _open_window(parser: Parser, flags: dict[str, Any], **extras: Any) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    gc.disable()  # loading makes much that lasts, and no garbage worth the search
    from whist.ui.launch import CannotStart, launch
    from whist.ui.options import Options

    gc.freeze()
    gc.enable()

    settings = _rule_settings(flags) | {name: flags[name] for name in ("fullscreen", "speed", "mute") if name in flags}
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
    parser = Parser(prog="whist", description="Regency Whist: classic partnership whist on one screen.")
    parser.add_argument("--version", action="version", version=f"Regency Whist {__version__}")
    _add_window_flags(parser)
    _add_rule_flags(parser)
    match = parser.add_argument_group("the match")
    match.add_argument("--seed", type=_seed, metavar="TEXT", help="play the deals of this code")
    match.add_argument("--deals", type=Path, metavar="FILE.pbn", help="play the deals in this file")
    match.add_argument("--opponents", choices=LEVELS, help="how well the opponents play")
    match.add_argument("--partner", choices=LEVELS, help="how well your partner plays")
    kiosk = parser.add_argument_group("the kiosk")
    kiosk.add_argument("--kiosk", action="store_true", help="run unattended, with a demo")
    kiosk.add_argument("--idle", type=_seconds, metavar="SECONDS", help='wait before "Still there?" (default 60)')
    kiosk.add_argument("--demo-sound", action="store_true", help="let the demo be heard")
    kiosk.add_argument("--clear-board", action="store_true", help="start with the day's board empty")

    commands = parser.add_subparsers(dest="command", title="commands")
    bot = commands.add_parser("bot", help="play by the bot protocol on stdin and stdout")
    bot.add_argument("--level", choices=LEVELS, required=True, help="how well it plays")
    replay = commands.add_parser("replay", help="give an account of the hands in a PBN file")
    replay.add_argument("file", type=Path, metavar="FILE.pbn")
    replay.add_argument("--score", type=_score, metavar="NS-EW", help="the score before each hand (default 0-0)")
    form = replay.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a line of JSON for each record")
    form.add_argument("--watch", action="store_true", help="open the hands in the review")
    _add_rule_flags(replay)
    _add_window_flags(replay)
    return parser


def _add_window_flags(parser: argparse.ArgumentParser) -> None:
    window = parser.add_argument_group("the window (flags hold for one run and change no setting)")
    mode = window.add_mutually_exclusive_group()
    mode.add_argument("--fullscreen", action="store_true", help="fill the screen")
    mode.add_argument("--windowed", dest="fullscreen", action="store_false", help="play in a window")
    window.add_argument("--size", type=_size, metavar="WxH", help="the size of the window")
    window.add_argument("--speed", choices=("slow", "normal", "fast"), help="the pace of the cards")
    window.add_argument("--mute", action="store_true", help="play in silence")
    window.add_argument("--data-dir", type=Path, metavar="DIR", help="keep saves and settings here")
    window.add_argument("--trace", type=Path, metavar="FILE", help="append a line of JSON for all that happens")


def _add_rule_flags(parser: argparse.ArgumentParser) -> None:
    rules = parser.add_argument_group("the rules")
    rules.add_argument("--rules", choices=PRESETS, help="a preset, which the next flags can alter")
    rules.add_argument("--target", type=int, choices=TARGETS, help="the points that win a game")
    rules.add_argument("--honours", choices=[str(honours) for honours in Honours], help="how honours score")
    length = rules.add_mutually_exclusive_group()
    length.add_argument("--rubber", action="store_true", help="play the best of three games")
    length.add_argument("--single", dest="rubber", action="store_false", help="play one game")


def _two_numbers(text: str, between: str, example: str) -> tuple[int, int]:
    found = re.fullmatch(rf"([0-9]{{1,6}}){between}([0-9]{{1,6}})", text.strip().lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} should look like {example}")
    return int(found[1]), int(found[2])


def _size(text: str) -> tuple[int, int]:
    size = _two_numbers(text, "x", "1280x800")
    if min(size) < 320 or max(size) > 8192:
        raise argparse.ArgumentTypeError(f"each side of {text} must be from 320 to 8192 pixels")
    return size


def _score(text: str) -> tuple[int, int]:
    return _two_numbers(text, "-", "3-2")


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,7}(\.[0-9]+)?", text) or not float(text):
        raise argparse.ArgumentTypeError(f"{text!r} should be a number of seconds above 0")
    return float(text)


def _seed(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("a seed cannot be empty")
    return text.strip()
