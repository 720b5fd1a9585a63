"""How alike the characters are: prints how often the pairs most alike choose different cards."""

import argparse
import os
import statistics
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, cycle

from whist.ai import decide
from whist.ai.characters import CAST
from whist.ai.expert import ONE_THREAD
from whist.engine import Hand, Seat, SeatView, numbered_deal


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
    parser = argparse.ArgumentParser(prog="python -m tools.likeness", description=__doc__)
    parser.add_argument("keys", nargs="*", metavar="KEY", default=list(CAST), help="all of them, unless given")
    parser.add_argument("--hands", type=int, default=15, help="in which choices are compared")
    parser.add_argument("--seed", default="record")
    parser.add_argument("--no-trumps", action="store_true")
    given = parser.parse_args()
    if unknown := set(given.keys) - set(CAST):
        parser.error(f"no such character: {', '.join(sorted(unknown))}")
    if given.hands < 1 or len(set(given.keys)) < 2:
        parser.error("it takes two characters and one hand, at least")
    os.environ.update(ONE_THREAD)

    views = unforced_views(given.hands, given.seed, no_trumps=given.no_trumps)
    for (one, other), share in sorted(differences(given.keys, views).items(), key=lambda pair: pair[1])[:3]:
        print(f"{one} and {other} differ on {share:.1%} of {len(views):,} unforced cards")


if __name__ == "__main__":
    main()
