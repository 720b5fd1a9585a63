"""Compare files of weights by instinct alone, with no search, each on the same deals.

It is quick, and is for choosing between courses. The figures of strength come from the yardstick.
"""

import argparse
from collections.abc import Sequence

import numpy as np
import torch

from tools.train.files import weights_file
from tools.train.losses import surprise_at_cards
from tools.train.networks import move_to_torch
from tools.train.practice import deal, practise, seat_players, seat_styles
from whist.ai.expert.mind import Hunch, Mind
from whist.ai.expert.options import options
from whist.ai.expert.styles import Style, moves
from whist.ai.expert.tables import Array

SEED = 0  # training's deals start from 1
BELIEF_DEALS = 4000
MOST_DEALS = 200_000
MATCHES = {  # the partner's style and the opponents'
    "against casual": (Style.EXPERT, Style.CASUAL),
    "beside casual": (Style.CASUAL, Style.CASUAL),
    "against book": (Style.EXPERT, Style.BOOK),
    "beside book": (Style.BOOK, Style.BOOK),
    "against first": (Style.EXPERT, Style.EXPERT),
}


def margins(mind: Mind, others: Mind, partner: Style, opponents: Style, deals: int, has_trumps: bool) -> Array:
    """Tricks above 6.5 in each deal, played from both sides. `mind` plays our experts, and `others` the rest."""
    dice = np.random.default_rng(SEED)
    tables = deal(dice, deals, has_trumps)
    twice = np.arange(2 * deals)
    tables = tables.take(twice % deals)
    tables.ours = twice < deals
    side = twice // deals
    seat_of_side = twice % deals % 2
    seat_styles(tables, side + 2 * seat_of_side, partner, opponents)
    while tables.tricks_left > 1:
        cards = options(tables)
        style = tables.style[0]
        thinking = ((cards != 0).sum(0) > 1) & (style <= Style.SHREWD)
        is_ours = tables.ours & (style == Style.EXPERT)
        ours = mind.leanings(tables, thinking & is_ours)
        theirs = others.leanings(tables, thinking & ~is_ours)
        tables.play(*moves(tables, cards, Hunch(ours.outputs + theirs.outputs), dice.random(len(tables))))
    found: Array = mind.outlook(tables).reshape(2, deals).mean(0) - 6.5
    return found


def surprise(mind: Mind, others: Mind, deals: int, has_trumps: bool) -> float:
    """The log loss of `mind`'s beliefs in the hidden cards, at the decisions of deals that `others` played."""
    dice = np.random.default_rng(SEED)
    tables = deal(dice, deals, has_trumps)
    seat_players(tables, dice)
    decisions = practise(others, tables, dice).decisions
    outputs = mind.instinct(has_trumps)(decisions.words)
    return float(surprise_at_cards(torch.from_numpy(outputs), torch.from_numpy(decisions.held)))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.compare", description=__doc__)
    parser.add_argument("weights", type=weights_file, nargs="+", help="the first also plays the other seats")
    parser.add_argument("--deals", type=int, default=20_000, help="in each match (default: %(default)s)")
    parser.add_argument("--no-trumps", action="store_true", help="compare the pairs for no trumps")
    given = parser.parse_args(arguments)
    if not 2 <= given.deals <= MOST_DEALS:
        parser.error(f"--deals must be from 2 to {MOST_DEALS}")
    torch.set_num_threads(1)
    has_trumps = not given.no_trumps
    minds = [Mind.load(path) for path in given.weights]
    for mind in minds:
        move_to_torch(mind, has_trumps)
    for match, styles in MATCHES.items():
        found = [margins(mind, minds[0], *styles, given.deals, has_trumps) for mind in minds]
        for path, each in zip(given.weights, found, strict=True):
            gain = each - found[0]
            error = 1.96 * gain.std() / len(gain) ** 0.5
            print(f"{match}: {path} {each.mean():+.3f}, or {gain.mean():+.3f} ± {error:.3f} on the first", flush=True)
    for path, mind in zip(given.weights, minds, strict=True):
        loss = surprise(mind, minds[0], min(given.deals, BELIEF_DEALS), has_trumps)
        print(f"log loss on the hidden cards: {path} {loss:.3f}", flush=True)


if __name__ == "__main__":
    main()
