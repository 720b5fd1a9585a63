"""Train the expert from nothing and write its weights."""

import argparse
import os
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import numpy as np

from tools.train.learner import Learner, fresh_weights
from tools.train.losses import instinct_slope, judgement_slope
from tools.train.practice import Decisions, Positions, deal, practise
from whist.ai.expert.mind import SHAPES, WEIGHTS, Mind
from whist.ai.expert.search import play_on
from whist.ai.expert.styles import Style

DEALS_A_ROUND = 1024
TUTORED = 24  # deals of each round at which the book, which is slow, says what it would play
BATCH = 1536


def train(mind: Mind, deals: int, peak_rate: float, seed: int, out: Path) -> None:
    rng, started = np.random.default_rng(seed), time.perf_counter()
    instinct, judgement = Learner(mind.instinct), Learner(mind.judgement)
    rounds = max(1, deals // DEALS_A_ROUND)
    for done, (decisions, positions) in enumerate(practice_rounds(mind, rng.spawn(rounds))):
        rate = peak_rate * min((done + 1) / 3, 1 - done / rounds)
        some = rng.permutation(len(positions.edge))[: len(positions.edge) // 2]  # neighbours are much alike
        for batch in np.array_split(some, len(some) // BATCH):
            judgement.learn(positions.words, batch, partial(judgement_slope, positions), rate)
        for batch in np.array_split(rng.permutation(len(decisions.book)), len(decisions.book) // BATCH):
            instinct.learn(decisions.words, batch, partial(instinct_slope, decisions), rate)
        if (done + 1) % 100 == 0 or done + 1 == rounds:
            mind.save(out)
            minutes, margin = (time.perf_counter() - started) / 60, margin_over_casual(mind, 6000)
            print(f"{(done + 1) * DEALS_A_ROUND} deals, {minutes:.1f} min: {margin:+.3f} against casual", flush=True)


def practice_rounds(mind: Mind, rngs: list[np.random.Generator]) -> Iterator[tuple[Decisions, Positions]]:
    """A second process plays each round while the one before is being learnt from."""
    with ProcessPoolExecutor(1) as pool:
        # A copy, since the weights would otherwise be sent while they are changing.
        begun = (pool.submit(practise, deepcopy(mind), rng, DEALS_A_ROUND, TUTORED) for rng in rngs)
        playing = next(begun)
        for following in begun:
            yield playing.result()
            playing = following
        yield playing.result()


def margin_over_casual(mind: Mind, deals: int) -> float:
    """Instinct's tricks a hand above 6.5, with no search, each deal played from both sides."""
    tables = deal(np.random.default_rng(0), deals).take(np.tile(np.arange(deals), 2))
    tables.ours = np.arange(2 * deals) < deals
    tables.style[:] = np.where((np.arange(4)[:, None] % 2 == 0) == tables.ours, Style.EXPERT, Style.CASUAL)
    while tables.tricks_left > 1:
        play_on(mind, tables, np.zeros(len(tables)))
    return float(mind.outlook(tables).mean()) - 6.5


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--deals", type=int, default=2_560_000)
    parser.add_argument("--rate", type=float, default=0.01, help="the first learning rate; it falls to nothing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", type=Path, help="begin from these weights")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="also written every 102,400 deals")
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    fresh = Mind({name: fresh_weights(layers, rng) for name, layers in SHAPES.items()})
    train(Mind.load(args.resume) if args.resume else fresh, args.deals, args.rate, args.seed, args.out)


if __name__ == "__main__":
    main()
