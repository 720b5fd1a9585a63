"""Train one pair of the expert's networks, for trumps or for no trumps, and write its weights."""

import argparse
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import numpy as np

from tools.train.learner import Learner, fresh_weights
from tools.train.losses import instinct_slope, judgement_slope
from tools.train.practice import Decisions, Positions, deal, practise
from whist.ai.expert.mind import SHAPES, WEIGHTS, Mind
from whist.ai.expert.search import play_on
from whist.ai.expert.styles import Style

DEALS_A_ROUND = 1024
BATCH = 1536
ROUNDS_A_SAVE = 25

Round = tuple[Decisions, Positions]


class Course(NamedTuple):
    has_trumps: bool
    deals: int
    first_rate: float
    last_rate: float
    tutored: int  # deals of each round at which the book, which is slow, says what it would play
    seed: int
    jobs: int


def train(mind: Mind, course: Course, out: Path) -> None:
    rng, started = np.random.default_rng(course.seed), time.perf_counter()
    instinct, judgement = Learner(mind.instinct(course.has_trumps)), Learner(mind.judgement(course.has_trumps))
    rounds = max(1, course.deals // DEALS_A_ROUND)
    play = partial(practise, count=DEALS_A_ROUND, tutored=course.tutored, has_trumps=course.has_trumps)
    rngs = rng.spawn(rounds)
    played = played_aside(play, mind, rngs) if course.jobs == 2 else (play(mind, each) for each in rngs)
    for done, (decisions, positions) in enumerate(played):
        falling = course.first_rate + (course.last_rate - course.first_rate) * done / rounds
        rate = min(course.first_rate * (done + 1) / 3, falling)
        some = rng.permutation(len(positions.edge))[: len(positions.edge) // 2]  # neighbours are much alike
        for batch in np.array_split(some, len(some) // BATCH):
            judgement.learn(positions.words, batch, partial(judgement_slope, positions), rate)
        for batch in np.array_split(rng.permutation(len(decisions.book)), len(decisions.book) // BATCH):
            instinct.learn(decisions.words, batch, partial(instinct_slope, decisions), rate)
        if (done + 1) % ROUNDS_A_SAVE == 0 or done + 1 == rounds:
            mind.save(out)
            minutes, margin = (time.perf_counter() - started) / 60, margin_over_casual(mind, 2000, course.has_trumps)
            print(f"{(done + 1) * DEALS_A_ROUND} deals, {minutes:.1f} min: {margin:+.3f} against casual", flush=True)


def played_aside(
    play: Callable[[Mind, np.random.Generator], Round], mind: Mind, rngs: list[np.random.Generator]
) -> Iterator[Round]:
    """A second process plays each round while the one before is being learnt from."""
    with ProcessPoolExecutor(1) as pool:
        # A copy, since the weights would otherwise be sent while they are changing.
        begun = (pool.submit(play, deepcopy(mind), rng) for rng in rngs)
        playing = next(begun)
        for following in begun:
            yield playing.result()
            playing = following
        yield playing.result()


def margin_over_casual(mind: Mind, deals: int, has_trumps: bool) -> float:
    """Instinct's tricks a hand above 6.5, with no search, each deal played from both sides."""
    tables = deal(np.random.default_rng(0), deals, has_trumps).take(np.tile(np.arange(deals), 2))
    tables.ours = np.arange(2 * deals) < deals
    tables.style[:] = np.where((np.arange(4)[:, None] % 2 == 0) == tables.ours, Style.EXPERT, Style.CASUAL)
    while tables.tricks_left > 1:
        play_on(mind, tables, np.zeros(len(tables)))
    return float(mind.outlook(tables).mean()) - 6.5


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--no-trumps", action="store_true", help="train the pair for no trumps, and keep the other")
    parser.add_argument("--deals", type=int, default=2_560_000)
    parser.add_argument("--rate", type=float, default=0.01, help="the first learning rate")
    parser.add_argument("--last-rate", type=float, default=0.0, help="to which it falls")
    parser.add_argument("--tutored", type=int, default=24, help="deals in each 1,024 at which the book is asked")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, choices=(1, 2), default=2, help="with 2, one plays while one learns")
    parser.add_argument("--resume", type=Path, help="begin from these weights, and not from nothing")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="also written every 25,600 deals")
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    fresh = Mind({name: fresh_weights(layers, rng) for name, layers in SHAPES.items()})
    course = Course(not args.no_trumps, args.deals, args.rate, args.last_rate, args.tutored, args.seed, args.jobs)
    train(Mind.load(args.resume) if args.resume else fresh, course, args.out)


if __name__ == "__main__":
    main()
