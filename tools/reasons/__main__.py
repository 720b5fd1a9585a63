"""Audit the reasons given for unforced cards, with trumps and without: python -m tools.reasons [PLAYER ...]

It fails if any reason misleads, or if more than 2% of a player's are generic.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path

from tools.reasons.audit import also_fits, unforced, untruths
from tools.reasons.facts import Deal
from tools.reasons.signals import tally
from tools.reasons.truths.departing import DEPARTURES
from whist.ai import Level
from whist.ai.advice import Decision
from whist.ai.characters import CAST
from whist.engine import Hand, Suit
from whist.words.coach.signals import Told
from whist.words.names import SIGNS, card_sign, rank_sign, trump_sign

MOST_GENERIC = 0.02
PLAYERS = [*Level, *CAST]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=PLAYERS, metavar="PLAYER", help=", ".join(PLAYERS))
    parser.add_argument("--cards", type=int, default=2000, help="how many of each player's, at each of the two")
    parser.add_argument("--cache", type=Path, help="a file that keeps the expert's cards, so that it thinks only once")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="also print N reasons of each, to be read")
    parser.add_argument("--signals", action="store_true", help="also count how often each signal is true")
    flags = parser.parse_args()
    if unknown := set(flags.players) - set(PLAYERS):
        parser.error(f"there is no player called {min(unknown)}")
    known = json.loads(flags.cache.read_text(encoding="utf-8")) if flags.cache and flags.cache.exists() else {}
    failed = False
    print("player          trumps  misleading  generic  off the book  letters: median, most")
    for player, no_trumps in product(flags.players, (False, True)):
        choices = list(islice(unforced(player, no_trumps=no_trumps, experts=known), flags.cards))
        if flags.cache:
            flags.cache.write_text(json.dumps(known), encoding="utf-8")
        deals = [(Deal(hand), decision) for hand, decision in choices]
        false = [(deal.hand, decision) for deal, decision in deals if untruths(deal, decision.reason)]
        generic = sum(bool(also_fits(deal, decision.reason)) for deal, decision in deals) / len(deals)
        departures = sum(decision.reason.sentences[-1].kind in DEPARTURES for _, decision in deals) / len(deals)
        letters = sorted(len(decision.reason.say()) for _, decision in deals)
        print(
            f"{player:15} {'no' if no_trumps else 'yes':6} {len(false):11} {generic:8.2%} {departures:13.1%}"
            f"  {letters[len(letters) // 2]}, {letters[-1]}"
        )
        if flags.signals:
            told = tally((hand for hand, _ in choices), player)
            for kind in (kind for kind in Told if told[kind, True] + told[kind, False]):
                print(f"  {kind.name:15} true {told[kind, True]} times of {told[kind, True] + told[kind, False]}")
        shown = choices[:: max(1, len(choices) // flags.show)] if flags.show else []
        print(*_lines("false", false), *_lines("", shown), sep="", end="")
        failed |= bool(false) or generic > MOST_GENERIC
    sys.exit(failed)


def _lines(mark: str, choices: list[tuple[Hand, Decision]]) -> Iterator[str]:
    for hand, decision in choices:
        held = sorted(hand.held(hand.turn), reverse=True)
        suits = " ".join(SIGNS[suit] + "".join(rank_sign(card) for card in held if card.suit is suit) for suit in Suit)
        trick = " ".join(map(card_sign, hand.trick.cards)) or "lead"
        position = f"trumps {trump_sign(hand.deal.trump)}, {hand.turn.letter} {suits}, {trick}"
        yield f"  {mark} {position}: {card_sign(decision.card)} {decision.reason.say()}\n"


if __name__ == "__main__":
    main()
