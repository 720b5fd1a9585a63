"""Train one pair of the expert's networks, for trumps or for no trumps, and write a file of weights."""

import argparse
from math import inf
from pathlib import Path

from tools.train.course import Course, train
from tools.train.device import DEVICE
from tools.train.networks import untrained
from whist.ai.expert.mind import Mind

SAVES = 20  # in a course, each with a line of progress


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m tools.train", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("out", type=Path, help="the .npz file to write, which holds both pairs")
    add("--no-trumps", action="store_true", help="train the pair for no trumps, and leave the other as it is")
    add("--resume", type=Path, help="begin from these weights, and not from nothing")
    add("--deals", type=int, default=40_000_000, help="to play in all")
    add("--minutes", type=float, default=inf, help="shorten the course, if need be, to end in this time")
    add("--round", type=int, default=131_072, help="deals played at once; try 2048 on a CPU")
    add("--batch", type=int, default=8192, help="samples in one step of learning; try 1024 on a CPU")
    add("--rate", type=float, default=0.006, help="the first learning rate")
    add("--beliefs", type=float, default=0.15, help="the weight of instinct's loss on the hidden cards")
    add("--look-ahead", action="store_true", help="teach instinct the search's values, not judgement's")
    add("--seed", type=int, default=1, help="of the first weights and the deals")
    return parser


def main() -> None:
    given = parser().parse_args()
    if min(given.deals, given.minutes, given.rate) <= 0 or not 8 <= given.batch <= 8 * given.round:
        parser().error("--deals, --minutes and --rate must be above 0, and --batch from 8 to 8 times --round")
    if given.out.suffix != ".npz" or not given.out.parent.is_dir():
        parser().error(f"{given.out} is not an .npz file in a folder that exists")
    if given.resume and not given.resume.is_file():
        parser().error(f"there is no file {given.resume}")
    course = Course(
        has_trumps=not given.no_trumps,
        deals=given.deals,
        minutes=given.minutes,
        round_size=given.round,
        batch=given.batch,
        rate=given.rate,
        beliefs=given.beliefs,
        look_ahead=given.look_ahead,
        seed=given.seed,
    )
    mind = Mind.load(given.resume) if given.resume else untrained(given.seed)
    print(f"Training on {DEVICE}", flush=True)
    saves = 0
    for progress in train(mind, course):
        if progress.share >= saves / SAVES:
            saves = int(progress.share * SAVES) + 1
            unfinished = given.out.with_suffix(".part.npz")
            mind.save(unfinished)
            unfinished.replace(given.out)
            losses = f"instinct {progress.instinct_loss:.3f}, judgement {progress.judgement_loss:.4f}"
            print(f"{progress.deals:,} deals, {progress.minutes:.1f} min. Losses: {losses}", flush=True)


if __name__ == "__main__":
    main()
