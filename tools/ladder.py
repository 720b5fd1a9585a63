"""Measure the characters: python -m tools.ladder YARDSTICK [KEY ...]

Prints each one's margin against the yardstick's `tips`, and how often the two most alike choose differently. The deals
and cards are those of `match.py "whist bot --character KEY" tips`, but played in this process, which is quicker.
"""

import argparse
import os
import statistics
import sys
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from itertools import combinations, cycle
from pathlib import Path
from typing import Any

from whist.ai import decide
from whist.ai.characters import CAST
from whist.ai.expert import ONE_THREAD
from whist.engine import Card, Hand, Seat, SeatView, Suit, numbered_deal


def margins(key: str, deals: int, seed: str, *, no_trumps: bool) -> list[float]:
    """Tricks above an even 6.5 in each deal, played from both sides. The yardstick must be on the path."""
    table, tips = import_module("table"), import_module("players").tips

    def ours(seen: Any, _: object) -> str:
        if len(seen.legal) == 1:
            return str(seen.legal[0])
        trump, turn_up = (None, None) if no_trumps else (Suit(seen.trump), Card.parse(seen.turn_up))
        hand, plays = tuple(map(Card.parse, seen.hand)), tuple(Card.parse(card) for _, card in seen.plays)
        return str(decide(SeatView(Seat(seen.seat), Seat(seen.dealer), trump, turn_up, hand, plays), key).card)

    found = []
    for number in range(deals):
        deal = table.Deal.numbered(seed, number)
        deal = replace(deal, turn_up=table.NO_TRUMPS) if no_trumps else deal
        found.append((table.play_out(deal, [ours, tips] * 2)[0] - table.play_out(deal, [tips, ours] * 2)[0]) / 2)
    return found


def unforced_views(hands: int, seed: str, *, no_trumps: bool) -> list[SeatView]:
    """Every position with a choice, in hands at which the characters that need no networks take the seats in turn."""
    guests, views = cycle(key for key, character in CAST.items() if character.is_exact), []
    for number in range(hands):
        deal, table = numbered_deal(seed, number), [next(guests) for _ in Seat]
        hand = Hand.start(replace(deal, trump=None, turn_up=None) if no_trumps else deal)
        while not hand.over:
            view = SeatView.of(hand, hand.turn)
            views += [view] * (len(view.legal) > 1)
            hand = hand.play(decide(view, table[hand.turn]).card)
    return views


def differences(keys: Sequence[str], views: Sequence[SeatView]) -> dict[tuple[str, str], float]:
    """For each pair, the share of `views` in which they choose different cards."""
    cards = {key: [decide(view, key).card for view in views] for key in keys}
    return {
        (one, other): statistics.fmean(a != b for a, b in zip(cards[one], cards[other], strict=True))
        for one, other in combinations(keys, 2)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("yardstick", type=Path, help="the folder of match.py")
    parser.add_argument("keys", nargs="*", metavar="KEY", default=list(CAST), help="all of them, unless given")
    parser.add_argument("--deals", type=int, default=1000, help="of each match, or 0 for none")
    parser.add_argument("--hands", type=int, default=30, help="in which choices are compared, or 0 for none")
    parser.add_argument("--seed", default="record")
    parser.add_argument("--no-trumps", action="store_true")
    given = parser.parse_args()
    if unknown := set(given.keys) - set(CAST):
        parser.error(f"no such character: {', '.join(sorted(unknown))}")
    if not (given.yardstick / "match.py").is_file():
        parser.error(f"there is no match.py in {given.yardstick}")
    os.environ.update(ONE_THREAD)
    sys.path.append(str(given.yardstick))

    for key in given.keys if given.deals > 1 else ():
        found = margins(key, given.deals, given.seed, no_trumps=given.no_trumps)
        error = 1.96 * statistics.stdev(found) / len(found) ** 0.5
        print(f"{key:15} {statistics.fmean(found):+.2f} ± {error:.2f} over {len(found):,} deals", flush=True)
    if given.hands > 0 and len(given.keys) > 1:
        views = unforced_views(given.hands, given.seed, no_trumps=given.no_trumps)
        for (one, other), share in sorted(differences(given.keys, views).items(), key=lambda pair: pair[1])[:3]:
            print(f"{one} and {other} differ on {share:.1%} of {len(views):,} unforced cards")


if __name__ == "__main__":
    main()
