"""The command line's flags and commands, and the combinations of them that are refused."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from whist import __version__
from whist.commands import flag_values
from whist.commands.terminal import complain
from whist.engine import PRESETS, Honours, Seat, Trumps
from whist.engine.rules import TARGETS
from whist.features.kiosk.visit_kinds import VISITS
from whist.games.kinds import CLASSIC, GAMES
from whist.model.cast import CHARACTERS, seat_key
from whist.model.game_options import kind_named
from whist.model.player import LEVELS
from whist.words.commands import BadFlag, Help
from whist.words.languages import LANGUAGES

Flags = dict[str, Any]  # only those that were given, and "command"
RULE_FLAGS = ("target", "honours", "rubber", "trumps")
_ONE_HAND = 1  # as a target, which only German whist has
SERVER_COUNTS = {
    "workers": 1,
    "max_tables": 10_000,
    "max_connections": 2000,
    "tables_per_address": 30,
    "connections_per_address": 100,
}
_KIOSK_FLAGS = {"idle", "demo_sound", "clear_board", "visit"}
_CLASSIC_FLAGS = {"rules", *RULE_FLAGS, "deals", "partner", "daily", "season"}
_FLAGS_FOR_A_MATCH = {"kiosk", "phones", "watch", "deals"}  # which --daily and --season do not go with
_FLAGS_FOR_OWN_TABLE = {*_CLASSIC_FLAGS, *_FLAGS_FOR_A_MATCH, "game", "players", "seed", "opponents"}


class Parser(argparse.ArgumentParser):
    """An argument parser that reports a mistake in one line.

    A flag that is not given stays unset, so that it can come before its command.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(argument_default=argparse.SUPPRESS, allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        complain(message)
        self.exit(2)


def conflict(flags: Flags) -> str | None:
    """Why these flags cannot be given together, if they cannot."""
    command = flags["command"]
    if "listen" in flags and "phones" not in flags and command != "serve":
        return BadFlag.PHONES_ONLY()
    if "phones" in flags and ("kiosk" in flags or command):
        return BadFlag.NO_PHONES(flag=command or "--kiosk")
    if "join" in flags and command:
        return BadFlag.NOT_TOGETHER(one="--join", other=command)
    if "join" in flags and flags.keys() & _FLAGS_FOR_OWN_TABLE:
        return BadFlag.NOT_TOGETHER(one="--join", other=f"--{min(flags.keys() & _FLAGS_FOR_OWN_TABLE)}")
    profile_flags = flags.keys() & {"json", "profile"}
    if command == "statistics" and "kiosk" in flags and profile_flags:
        return BadFlag.NOT_TOGETHER(one="--kiosk", other=f"--{min(profile_flags)}")
    if command in (None, "replay"):
        return _game_conflict(flags) or _window_conflict(flags)
    return None


def _game_conflict(flags: Flags) -> str | None:
    game = flags.get("game", CLASSIC)
    if "players" in flags and "game" not in flags:
        return BadFlag.NEEDS_GAME()
    if game != CLASSIC and flags["command"]:
        return BadFlag.NOT_TOGETHER(one=f"--game {game}", other=flags["command"])
    choices = {"players": (len(Seat),), "target": TARGETS} if game == CLASSIC else kind_named(game).choices
    refused = flags.keys() & _CLASSIC_FLAGS - choices.keys()
    if game != CLASSIC and refused:
        return BadFlag.NOT_TOGETHER(one=f"--game {game}", other=f"--{min(refused)}")
    for name in sorted(flags.keys() & choices.keys()):
        if flags[name] not in choices[name]:
            return BadFlag.NOT_FOR_GAME(flag=f"--{name}", game=game, choices=", ".join(map(str, choices[name])))
    return None


def game_settings(flags: Flags) -> tuple[str | None, dict[str, Any]]:
    """The game that the flags ask for, if any, and those of its options that they set.

    A flag that only classic whist has asks for that, whichever game was played last.
    """
    game = flags.get("game", CLASSIC)
    if game != CLASSIC:
        return game, {name: flags[name] for name in kind_named(game).choices if name in flags}
    return CLASSIC if flags.keys() & {"game", "kiosk", *_CLASSIC_FLAGS} else None, {}


def _window_conflict(flags: Flags) -> str | None:
    if "kiosk" not in flags and flags.keys() & _KIOSK_FLAGS:
        return BadFlag.KIOSK_ONLY()
    features = flags.keys() & {"daily", "season"}
    others = flags.keys() & _FLAGS_FOR_A_MATCH
    if features and others:
        return BadFlag.NOT_TOGETHER(one=f"--{min(features)}", other=f"--{min(others)}")
    if "watch" not in flags:
        return None
    if "kiosk" in flags:
        return BadFlag.NOT_WITH_KIOSK()
    if "deals" in flags:
        return BadFlag.NOT_TOGETHER(one="--deals", other="--watch")
    if "review" in flags:
        return BadFlag.NOT_WITH_WATCH()
    return None


def rule_settings(flags: Flags) -> dict[str, Any]:
    """The fields of `Rules` that the flags set: a preset's, and then any single ones."""
    preset = vars(PRESETS[flags["rules"]]) if "rules" in flags else {}
    return preset | {name: flags[name] for name in RULE_FLAGS if name in flags}


def build_parser() -> Parser:
    """The parser of the whole command line, with its help in the current language."""
    parser = Parser(prog="whist", description=Help.WHIST())
    parser.add_argument("--version", action="version", version=f"Regency Whist {__version__}")
    _add_window_flags(parser)
    _add_rule_flags(parser, (_ONE_HAND, *TARGETS))
    _add_match_flags(parser)
    _add_phone_flags(parser)
    _add_kiosk_flags(parser)
    _add_commands(parser)
    return parser


def _add_match_flags(parser: argparse.ArgumentParser) -> None:
    match = parser.add_argument_group(Help.MATCH())
    match.add_argument("--game", choices=GAMES, help=Help.GAME())
    match.add_argument("--players", type=int, metavar="N", help=Help.PLAYERS())
    match.add_argument("--seed", type=flag_values.seed, metavar="TEXT", help=Help.SEED())
    match.add_argument("--deals", type=Path, metavar="FILE.pbn", help=Help.DEALS())
    match.add_argument("--opponents", choices=LEVELS, help=Help.OPPONENTS())
    match.add_argument("--partner", choices=LEVELS, help=Help.PARTNER())
    opening = match.add_mutually_exclusive_group()
    opening.add_argument("--daily", action="store_true", help=Help.DAILY())
    opening.add_argument("--season", action="store_true", help=Help.SEASON())


def _add_phone_flags(parser: argparse.ArgumentParser) -> None:
    phones = parser.add_argument_group(Help.PHONE_FLAGS())
    phones.add_argument("--phones", action="store_true", help=Help.PHONES())
    phones.add_argument("--listen", type=flag_values.address, metavar="HOST:PORT", help=Help.LISTEN())
    phones.add_argument("--join", type=flag_values.link, metavar="LINK", help=Help.JOIN())


def _add_kiosk_flags(parser: argparse.ArgumentParser) -> None:
    kiosk = parser.add_argument_group(Help.KIOSK_FLAGS())
    kiosk.add_argument("--kiosk", action="store_true", help=Help.KIOSK())
    kiosk.add_argument("--visit", choices=VISITS, help=Help.VISIT())
    kiosk.add_argument("--idle", type=flag_values.seconds, metavar="SECONDS", help=Help.IDLE())
    kiosk.add_argument("--demo-sound", action="store_true", help=Help.DEMO_SOUND())
    kiosk.add_argument("--clear-board", action="store_true", help=Help.CLEAR_BOARD())


def _add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", title=Help.COMMANDS())
    bot = commands.add_parser("bot", help=Help.BOT())
    player = bot.add_mutually_exclusive_group(required=True)
    player.add_argument("--level", choices=LEVELS, help=Help.LEVEL())
    player.add_argument("--character", type=seat_key, choices=list(CHARACTERS), help=Help.CHARACTER())

    replay = commands.add_parser("replay", help=Help.REPLAY())
    replay.add_argument("file", type=Path, metavar="FILE.pbn")
    replay.add_argument("--score", type=flag_values.score, metavar="NS-EW", help=Help.SCORE())
    replay.add_argument("--review", type=flag_values.seat, metavar="SEAT", help=Help.REVIEW())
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

    _add_serve_flags(commands.add_parser("serve", help=Help.SERVE()))

    language_help = Help.LANGUAGE(codes=", ".join(LANGUAGES))
    for each in (parser, *commands.choices.values()):
        each.add_argument("--language", type=flag_values.language, metavar="CODE", help=language_help)


def _add_serve_flags(serve: argparse.ArgumentParser) -> None:
    serve.add_argument("--listen", type=flag_values.address, metavar="HOST:PORT", help=Help.SERVE_LISTEN())
    serve.add_argument("--public-url", type=flag_values.public_url, metavar="URL", help=Help.PUBLIC_URL())
    serve.add_argument("--proxy", type=flag_values.ip, action="append", metavar="ADDRESS", help=Help.PROXY())
    serve.add_argument("--data-dir", type=Path, metavar="DIR", help=Help.SERVE_DATA_DIR())
    serve.add_argument("--trace", type=Path, metavar="FILE", help=Help.TRACE())
    serve.add_argument("--speed", choices=("slow", "normal", "fast"), help=Help.SPEED())
    for name, default in SERVER_COUNTS.items():
        flag = f"--{name.replace('_', '-')}"
        serve.add_argument(flag, type=flag_values.count, metavar="N", help=Help[name.upper()](default=default))


def _add_window_flags(parser: argparse.ArgumentParser) -> None:
    window = parser.add_argument_group(Help.WINDOW())
    mode = window.add_mutually_exclusive_group()
    mode.add_argument("--fullscreen", action="store_true", help=Help.FULLSCREEN())
    mode.add_argument("--windowed", dest="fullscreen", action="store_false", help=Help.WINDOWED())
    window.add_argument("--size", type=flag_values.size, metavar="WxH", help=Help.SIZE())
    window.add_argument("--speed", choices=("slow", "normal", "fast"), help=Help.SPEED())
    window.add_argument("--mute", action="store_true", help=Help.MUTE())
    window.add_argument("--speak", action="store_true", help=Help.SPEAK())
    window.add_argument("--data-dir", type=Path, metavar="DIR", help=Help.DATA_DIR())
    window.add_argument("--trace", type=Path, metavar="FILE", help=Help.TRACE())


def _add_rule_flags(parser: argparse.ArgumentParser, targets: tuple[int, ...] = TARGETS) -> None:
    rules = parser.add_argument_group(Help.RULES())
    rules.add_argument("--rules", choices=PRESETS, help=Help.PRESET())
    rules.add_argument("--target", type=int, choices=targets, help=Help.TARGET())
    rules.add_argument("--honours", choices=[str(honours) for honours in Honours], help=Help.HONOURS())
    rules.add_argument("--trumps", choices=[str(trumps) for trumps in Trumps], help=Help.TRUMPS())
    length = rules.add_mutually_exclusive_group()
    length.add_argument("--rubber", action="store_true", help=Help.RUBBER())
    length.add_argument("--single", dest="rubber", action="store_false", help=Help.SINGLE())
