"""A course of training: round after round, other processes play many deals, and this one learns from them."""

import signal
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from itertools import count
from math import ceil, inf
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np
import torch

from tools.train.learner import Learner
from tools.train.losses import instinct_loss, judgement_loss
from tools.train.networks import move_to_torch
from tools.train.pool import Pool
from tools.train.practice import Decisions, Positions, deal, practise, seat_players
from tools.train.tutor import Lessons, tutor
from whist.ai.expert.mind import Mind
from whist.ai.expert.network import Weights
from whist.ai.expert.tables import TURN_UP

ONE_IN = 16  # the book, which is slow, goes over one deal in so many
DECISIONS_KEPT = 3_000_000  # a deal gives about 13
POSITIONS_KEPT = 8_000_000  # and 48 of these
LESSONS_KEPT = 4_000_000
INSTINCT_STEPS = 34  # of learning, in each round
JUDGEMENT_STEPS = 32
WARM_UP = 3  # rounds in which the rate rises

Round = tuple[Decisions, Positions, Lessons]


class Course(NamedTuple):
    """How one pair of networks is trained. The learning rate falls to nothing by the end of the deals or minutes."""

    has_trumps: bool = True
    deals: int = 4_000_000
    minutes: float = inf
    batch: int = 4096  # samples in one step of learning, and deals in one round
    rate: float = 0.008
    beliefs: float = 0.15  # the weight of the loss on the hidden cards
    look_ahead: bool = False  # whether instinct learns the search's values, and not judgement's
    seed: int = 1
    jobs: int = 1  # processes that play


class Progress(NamedTuple):
    """How far a course has come."""

    deals: int
    minutes: float
    share: float  # of the course
    instinct_loss: float
    judgement_loss: float


def train(mind: Mind, course: Course) -> Iterator[Progress]:
    """Train one pair of `mind`'s networks. After each round its weights are up to date, and can be saved."""
    torch.set_num_threads(1)  # the matrices are too small to share out
    dice = np.random.default_rng([course.seed, 0])
    instinct, judgement = move_to_torch(mind, course.has_trumps)
    pools = [Pool(kept, dice) for kept in (DECISIONS_KEPT, POSITIONS_KEPT, LESSONS_KEPT)]
    decisions, positions, lessons = pools
    of_instinct = Learner(instinct, partial(instinct_loss, instinct, decisions, lessons, course.beliefs), course.batch)
    of_judgement = Learner(judgement, partial(judgement_loss, judgement, positions), course.batch)
    started = time.monotonic()
    share = 0.0

    for number, played in enumerate(_rounds(mind, course), 1):
        for pool, samples in zip(pools, played, strict=True):
            pool.add(samples)
        rate = course.rate * min(number / WARM_UP, 1 - share)
        of_judgement.learn(JUDGEMENT_STEPS, rate)
        of_instinct.learn(INSTINCT_STEPS, rate)

        deals = number * course.batch
        minutes = (time.monotonic() - started) / 60
        share = max(deals / course.deals, minutes / course.minutes)
        yield Progress(deals, minutes, share, of_instinct.recent_loss, of_judgement.recent_loss)
        if share >= 1:
            return


def _rounds(mind: Mind, course: Course) -> Iterator[Round]:
    """Rounds without end. The next ones are played, with the weights as they stand, while this one is learnt."""
    playing: deque[Future[Round]] = deque()
    ignore_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)  # this process ends the others
    with ProcessPoolExecutor(course.jobs, get_context("spawn"), ignore_ctrl_c) as players:
        for number in count(1):
            weights = deepcopy({name: network.weights for name, network in mind.networks.items()})
            playing.append(players.submit(_play, weights, course, number))
            if len(playing) > course.jobs:
                yield playing.popleft().result()


def _play(weights: dict[str, Weights], course: Course, number: int) -> Round:
    torch.set_num_threads(1)
    mind = Mind(weights)
    move_to_torch(mind, course.has_trumps)
    dice = np.random.default_rng([course.seed, number])
    tables = deal(dice, course.batch, course.has_trumps)
    seat_players(tables, dice)
    tutored = tables.take(np.arange(ceil(course.batch / ONE_IN)))
    decisions, positions, moves = practise(mind, tables, dice, course.look_ahead)
    lessons = tutor(tutored.held, tutored.suits[TURN_UP, 0], course.has_trumps, moves[..., : len(tutored)])
    return decisions, positions, lessons
