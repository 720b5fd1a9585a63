"""Train one pair of the expert's networks, for trumps or for no trumps, and write a file of weights."""

import argparse
import signal
import sys
from collections.abc import Sequence
from math import inf
from pathlib import Path

from tools.train.course import Course, train
from tools.train.files import save, weights_file
from tools.train.losses import LESSON_SHARE
from tools.train.networks import untrained
from whist.ai.expert.mind import WEIGHTS, Mind

SAVES = 40  # in a course, each with a line of progress
MOST_BATCH = 65_536
MOST_JOBS = 32


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m tools.train", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    usual = Course()
    add = parser.add_argument
    add("--out", type=Path, default=WEIGHTS, help="the .npz file for both pairs: a new one, or that of --resume")
    add("--no-trumps", action="store_true", help="train the pair for no trumps. The other is as --resume has it")
    add("--resume", type=weights_file, help="begin a new course from these weights, at --rate and with --seed's deals")
    add("--deals", type=int, default=usual.deals, help="to play in all, rounded up to whole batches")
    add("--minutes", type=float, default=usual.minutes, help="shorten the course, if need be, to end in this time")
    add("--batch", type=int, default=usual.batch, help="samples in one step of learning, and deals in one round")
    add("--rate", type=float, default=usual.rate, help="the first learning rate")
    add("--beliefs", type=float, default=usual.beliefs, help="the weight of instinct's loss on the hidden cards")
    add("--look-ahead", action="store_true", help="teach instinct the search's values, not judgement's")
    add("--seed", type=int, default=usual.seed, help="of the first weights and the deals")
    add("--jobs", type=int, default=usual.jobs, help="processes that play, beside the one that learns")
    return parser


def complaint(given: argparse.Namespace) -> str | None:
    """What is wrong with the flags, if anything is."""
    for name in ("deals", "minutes", "rate", "seed"):
        if not getattr(given, name) > 0:
            return f"--{name} must be above 0"
    if not 0 <= given.beliefs < inf:
        return "--beliefs must be 0 or more"
    if not LESSON_SHARE <= given.batch <= MOST_BATCH:
        return f"--batch must be from {LESSON_SHARE} to {MOST_BATCH}"
    if not 1 <= given.jobs <= MOST_JOBS:
        return f"--jobs must be from 1 to {MOST_JOBS}"
    if given.out.suffix != ".npz" or not given.out.parent.is_dir():
        return f"{given.out} is not an .npz file in a folder that exists"
    if given.out.exists() and not (given.resume and given.out.samefile(given.resume)):
        return f"--out is {given.out}, which would be lost: give it a new name, or the same file as --resume"
    return None


def train_and_save(mind: Mind, course: Course, out: Path) -> None:
    saves = 0
    for progress in train(mind, course):
        if progress.share >= min(saves / SAVES, 1):
            saves = int(progress.share * SAVES) + 1
            try:
                save(mind, out)
            except ValueError:
                sys.exit(f"The weights grew without bound, and were not saved over {out}. Try a lower --rate.")
            except OSError as error:
                sys.exit(f"Cannot write {out}: {error.strerror}.")
            losses = f"instinct {progress.instinct_loss:.3f}, judgement {progress.judgement_loss:.4f}"
            print(f"{progress.deals:,} deals, {progress.minutes:.1f} min, saved. Losses: {losses}", flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    given = parser().parse_args(arguments)
    if message := complaint(given):
        parser().error(message)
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
    train_and_save(mind, course, given.out)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the processes that play are ended too
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Stopped. If a save was reported, --resume can go on from that file, best with a new --seed.")
