"""Train one pair of the expert's networks, for trumps or for no trumps, and write a file of weights."""

import argparse
from pathlib import Path

from tools.train.course import Course, train
from tools.train.losses import LESSON_SHARE
from tools.train.networks import untrained
from whist.ai.expert.mind import WEIGHTS, Mind

SAVES = 40  # in a course, each with a line of progress
MOST_BATCH = 65_536


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m tools.train", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    usual = Course()
    add = parser.add_argument
    add("--out", type=Path, default=WEIGHTS, help="the .npz file to write, which holds both pairs")
    add("--no-trumps", action="store_true", help="train the pair for no trumps, and leave the other as it is")
    add("--resume", type=Path, help="begin from these weights, and not from nothing")
    add("--deals", type=int, default=usual.deals, help="to play in all")
    add("--minutes", type=float, default=usual.minutes, help="shorten the course, if need be, to end in this time")
    add("--batch", type=int, default=usual.batch, help="samples in one step of learning, and deals in one round")
    add("--rate", type=float, default=usual.rate, help="the first learning rate")
    add("--beliefs", type=float, default=usual.beliefs, help="the weight of instinct's loss on the hidden cards")
    add("--look-ahead", action="store_true", help="teach instinct the search's values, not judgement's")
    add("--seed", type=int, default=usual.seed, help="of the first weights and the deals")
    add("--jobs", type=int, default=usual.jobs, help="processes that play, beside the one that learns")
    return parser


def main() -> None:
    given = parser().parse_args()
    if min(given.deals, given.minutes, given.rate, given.seed, given.jobs) <= 0:
        parser().error("--deals, --minutes, --rate, --seed and --jobs must be above 0")
    if not LESSON_SHARE <= given.batch <= MOST_BATCH:
        parser().error(f"--batch must be from {LESSON_SHARE} to {MOST_BATCH}")
    if given.out.suffix != ".npz" or not given.out.parent.is_dir():
        parser().error(f"{given.out} is not an .npz file in a folder that exists")
    if given.out is WEIGHTS and not given.resume:
        parser().error("give --out: training from nothing would write over the game's own weights")
    if given.resume and not given.resume.is_file():
        parser().error(f"there is no file {given.resume}")
    course = Course(
        has_trumps=not given.no_trumps,
        deals=given.deals,
        minutes=given.minutes,
        batch=given.batch,
        rate=given.rate,
        beliefs=given.beliefs,
        look_ahead=given.look_ahead,
        seed=given.seed,
        jobs=given.jobs,
    )
    mind = Mind.load(given.resume) if given.resume else untrained(given.seed)
    saves = 0
    for progress in train(mind, course):
        if progress.share >= min(saves / SAVES, 1):
            saves = int(progress.share * SAVES) + 1
            unfinished = given.out.with_suffix(".part.npz")
            mind.save(unfinished)
            unfinished.replace(given.out)
            losses = f"instinct {progress.instinct_loss:.3f}, judgement {progress.judgement_loss:.4f}"
            print(f"{progress.deals:,} deals, {progress.minutes:.1f} min. Losses: {losses}", flush=True)


if __name__ == "__main__":
    main()
