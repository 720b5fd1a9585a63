"""A course of training: round after round, play many deals and learn from them."""

import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from math import ceil
from multiprocessing import get_context
from typing import NamedTuple

import torch

from tools.train.device import DeviceDice, to_numpy, unwrap
from tools.train.learner import Learner, Pool
from tools.train.losses import instinct_loss, judgement_loss
from tools.train.networks import on_device
from tools.train.practice import deal, practise, seat_players
from tools.train.tutor import Lessons, tutor
from whist.ai.expert.mind import Mind
from whist.ai.expert.tables import TURN_UP

TUTORS = 12  # processes in which the book, which is slow, goes over earlier rounds while later ones are played
TUTORED = 2048  # the most deals of a round that it goes over
ONE_IN = 8  # and it goes over no more than this share of them
DECISIONS_A_DEAL = 24  # room in the pools, which hold about one round
POSITIONS_A_DEAL = 48
LESSONS_KEPT = 4_000_000
INSTINCT_DRAWS = 20  # samples learnt from, for each deal played
JUDGEMENT_DRAWS = 12
WARM_UP = 3  # rounds in which the rate rises


class Course(NamedTuple):
    """How one pair of networks is trained. The learning rate falls to nothing by the end of the deals or minutes."""

    has_trumps: bool
    deals: int
    minutes: float
    round_size: int
    batch: int
    rate: float
    beliefs: float  # the weight of the loss on the hidden cards
    look_ahead: bool  # whether instinct learns the search's values, and not judgement's
    seed: int


class Progress(NamedTuple):
    """How far a course has come."""

    deals: int
    minutes: float
    share: float  # of the course
    instinct_loss: float
    judgement_loss: float


def train(mind: Mind, course: Course) -> Iterator[Progress]:
    """Train one pair of `mind`'s networks. After each round its weights are up to date, and can be saved."""
    torch.manual_seed(course.seed)
    dice = DeviceDice(course.seed + 1)
    size = course.round_size
    tutored = min(TUTORED, ceil(size / ONE_IN))
    instinct, judgement = on_device(mind, course.has_trumps)
    decisions = Pool(DECISIONS_A_DEAL * size)
    positions = Pool(POSITIONS_A_DEAL * size)
    lessons = Pool(LESSONS_KEPT)
    of_instinct = Learner(instinct, partial(instinct_loss, instinct, decisions, lessons, course.batch, course.beliefs))
    of_judgement = Learner(judgement, partial(judgement_loss, judgement, positions, course.batch))
    tutoring: deque[Future[Lessons]] = deque()
    started = time.monotonic()
    rounds = 0
    share = 0.0

    with ProcessPoolExecutor(TUTORS, get_context("spawn")) as tutors:
        while share < 1:
            tables = deal(dice, size, course.has_trumps)
            seat_players(tables, dice)
            held = to_numpy(tables.held[..., :tutored])
            turn_up = to_numpy(tables.suits[TURN_UP, 0, :tutored])
            practice = practise(mind, tables, dice, course.look_ahead)
            decisions.add(unwrap(practice.decisions))
            positions.add(unwrap(practice.positions))
            moves = to_numpy(practice.moves[..., :tutored])
            tutoring.append(tutors.submit(tutor, held, turn_up, course.has_trumps, moves))
            if rounds == 0 or len(tutoring) > TUTORS:
                lessons.add([torch.from_numpy(column) for column in tutoring.popleft().result()])

            rounds += 1
            rate = course.rate * min(rounds / WARM_UP, 1 - share)
            of_judgement.learn(JUDGEMENT_DRAWS * size // course.batch, rate)
            of_instinct.learn(INSTINCT_DRAWS * size // course.batch, rate)
            instinct.fetch()
            judgement.fetch()
            minutes = (time.monotonic() - started) / 60
            share = max(rounds * size / course.deals, minutes / course.minutes)
            losses = float(of_instinct.recent_loss), float(of_judgement.recent_loss)
            yield Progress(rounds * size, minutes, share, *losses)
