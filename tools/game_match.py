"""One level among players of another, at German, knock-out or nomination whist.

    python -m tools.game_match knock-out expert book --games 1000 [--players 4] [--seed TEXT]

The first level takes each seat in turn. The result is its share of whole matches, with a 95% interval.
"""

import argparse
import os
import statistics
import time

from whist.ai import Level
from whist.ai.expert import ONE_THREAD
from whist.games.catalogue import VARIANTS
from whist.games.match import VariantMatch
from whist.games.players import choose
from whist.games.variant import Variant


def share_of_win(rules: Variant, seed: str, seat: int, level: str, others: str, seconds: list[float]) -> float:
    """Play one match. The processor time of each of that seat's moves is added to `seconds`."""
    match = VariantMatch(rules, seed)
    while not match.winners:
        if match.turn is None:
            match, _ = match.deal()
            continue
        is_measured = match.turn == seat
        began = time.process_time()
        choice = choose(match.view(match.turn), level if is_measured else others)
        if is_measured:
            seconds.append(time.process_time() - began)
        match, _ = match.apply(choice.move)
    return (seat in match.winners) / len(match.winners)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("level", choices=tuple(Level))
    parser.add_argument("others", choices=tuple(Level))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--players", type=int)
    parser.add_argument("--seed", default="public")
    options = parser.parse_args()
    os.environ.update(ONE_THREAD)
    kind = VARIANTS[options.game]
    rules = kind(options.players or min(4, max(kind.choices["players"])))
    seconds: list[float] = []
    shares = [
        share_of_win(rules, f"{options.seed}/{number}", number % rules.players, options.level, options.others, seconds)
        for number in range(options.games)
    ]
    error = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
    print(f"{options.level} wins {statistics.fmean(shares):.1%} ± {error:.1%}, where {1 / rules.players:.1%} is even")
    slowest = statistics.quantiles(seconds, n=100)[98]
    print(f"a move takes {1000 * statistics.fmean(seconds):.0f} ms of processor time, p99 {1000 * slowest:.0f} ms")


if __name__ == "__main__":
    main()
