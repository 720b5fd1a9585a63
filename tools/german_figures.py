"""Fit the figures of the German whist players, and print them to be pasted into the game.

python -m tools.german_figures weights     for first_half.WEIGHTS: solves endings exactly, and fits them
python -m tools.german_figures style       for worth.GermanStyle: improves the rule of thumb by self-play
"""

import argparse

import numpy as np

from whist.engine import PACK, Suit
from whist.games.computer.batch import Array, code, codes, suit_code
from whist.games.german.ending import leaders_tricks
from whist.games.german.first_half import FirstHalves, features
from whist.games.german.worth import CASUAL, STYLE, GermanStyle

TRUMP = Suit.SPADES
_HEIGHTS = {card: (card.rank - 2) / 12 for card in PACK}
_STEPS = np.array([0.03 if "length" in name else 0.12 for name in GermanStyle._fields])
_CARDS = {code(card): card for card in PACK}


def shuffled(random: np.random.Generator, count: int) -> tuple[Array, Array]:
    """Hands and stocks, each with a trump on top."""
    packs = random.permuted(np.tile(codes(PACK), (8 * count, 1)), axis=1)
    packs = np.ascontiguousarray(packs[packs[:, 26] >> 4 == suit_code(TRUMP)][:count].T)
    return packs[:26].reshape(2, 13, -1), packs[26:]


def fit_weights(random: np.random.Generator, endings: int) -> None:
    hands, stock = shuffled(random, endings)
    leader, other, _ = FirstHalves(TRUMP, _HEIGHTS, [STYLE, STYLE]).play(hands, stock, leads=True)
    pairs = zip(leader.T, other.T, strict=True)
    tricks = np.array([leaders_tricks([_CARDS[c] for c in one], [_CARDS[c] for c in two], TRUMP) for one, two in pairs])
    found = features(leader, other, suit_code(TRUMP)).T.astype(float)
    weights = np.linalg.solve(found.T @ found + np.eye(found.shape[1]), found.T @ (tricks - 6.5))
    print(weights.round(2).tolist())
    print(f"The tricks vary by {tricks.std():.2f}, and about the fit by {(found @ weights + 6.5 - tricks).std():.2f}")


def margin(style: GermanStyle, against: GermanStyle, hands: Array, stock: Array) -> float:
    halves = FirstHalves(TRUMP, _HEIGHTS, [style, against])
    return float(np.mean([halves.values(hands, stock, leads).mean() for leads in (True, False)]))


def fit_style(random: np.random.Generator, rounds: int) -> None:
    """Each round, sixteen variations meet the style so far or the casual one, and the best four are averaged."""
    style = STYLE
    for number in range(rounds):
        deals = shuffled(random, 1200)
        steps = random.normal(size=(8, len(style))) * _STEPS * (1 - number / rounds / 1.3)
        tried = np.array(style) + np.vstack([steps, -steps])
        against = CASUAL if number % 2 else style
        margins = [margin(GermanStyle(*figures), against, *deals) for figures in tried]
        style = GermanStyle(*tried[np.argsort(margins)[-4:]].mean(0).round(2).tolist())
    print(style, f"{margin(style, STYLE, *shuffled(random, 5000)):+.2f} tricks on the present one")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("weights", "style"))
    parser.add_argument("--endings", type=int, default=2400)
    parser.add_argument("--rounds", type=int, default=25)
    options = parser.parse_args()
    random = np.random.default_rng(1813)
    if options.what == "weights":
        fit_weights(random, options.endings)
    else:
        fit_style(random, options.rounds)


if __name__ == "__main__":
    main()
