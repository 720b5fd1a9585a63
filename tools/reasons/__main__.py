"""Audit the reasons given for unforced cards, with trumps and without: python -m tools.reasons [PLAYER ...]

Each player plays all four seats of the same deals. It fails if any reason is false of the deal, names a purpose that
is known to be out of reach, or is silent about a known ruff or about a winner or guard that it throws.

Only a reader can tell whether a true reason is to the point. This prints a sample for one, a third of it leads:

    python -m tools.reasons expert --with-trumps --seed NEW --cards 800 --show 300

A known weakness is a lead such as the knave from J-10-6, which drives out the top card but is not seen to.
"""

import argparse
import json
import sys
from itertools import islice, product
from pathlib import Path

from tools.reasons.audit import Cache, unforced, untruths
from tools.reasons.facts import Deal
from tools.reasons.sample import Choice, sample, set_out
from tools.reasons.signals import tally
from whist.ai import Level
from whist.ai.characters import CAST
from whist.words.coach.signals import Told

PLAYERS = [*Level, *CAST]


def main() -> None:
    flags = _arguments()
    cache: Cache = {}
    if flags.cache and flags.cache.exists():
        cache = json.loads(flags.cache.read_text(encoding="utf-8"))
    failed = False
    print("player          trumps  false  letters: median, most")
    for player, no_trumps in product(flags.players, (False,) if flags.with_trumps else (False, True)):
        choices = list(islice(unforced(player, no_trumps=no_trumps, cache=cache, seed=flags.seed), flags.cards))
        if flags.cache:
            flags.cache.write_text(json.dumps(cache), encoding="utf-8")
        false = [(hand, decision) for hand, decision in choices if untruths(Deal(hand), decision.reason)]
        letters = sorted(len(decision.reason.say()) for _, decision in choices)
        print(
            f"{player:15} {'no' if no_trumps else 'yes':6} {len(false):6}  {letters[len(letters) // 2]}, {letters[-1]}"
        )
        if flags.signals:
            _print_signals(choices, player)
        _print("False", false)
        _print("No.", sample(choices, flags.show))
        failed = failed or bool(false)
    sys.exit(failed)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=PLAYERS, metavar="PLAYER", help=", ".join(PLAYERS))
    parser.add_argument("--cards", type=int, default=2000, help="how many of each player's, at each of the two")
    parser.add_argument("--with-trumps", action="store_true", help="leave out the hands without trumps")
    parser.add_argument("--seed", default="reasons", help="the code of the deals")
    parser.add_argument("--cache", type=Path, help="a file that keeps the expert's cards, so that it thinks only once")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N with the four hands, a third leads")
    parser.add_argument("--signals", action="store_true", help="also count how often each signal is true")
    flags = parser.parse_args()
    if unknown := set(flags.players) - set(PLAYERS):
        parser.error(f"there is no player called {min(unknown)}")
    if not 0 <= flags.show <= flags.cards // 2:
        parser.error("--show can be at most half of --cards")
    return flags


def _print_signals(choices: list[Choice], player: str) -> None:
    told = tally((hand for hand, _ in choices), player)
    for kind in Told:
        if times := told[kind, True] + told[kind, False]:
            print(f"  {kind.name:15} true {told[kind, True]} times of {times}")


def _print(mark: str, choices: list[Choice]) -> None:
    for number, (hand, decision) in enumerate(choices, 1):
        print(f"{mark} {number}.", "\n".join(set_out(hand, decision)))


if __name__ == "__main__":
    main()
