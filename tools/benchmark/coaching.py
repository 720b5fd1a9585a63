"""How soon the review answers, through the real worker, and how the past hands bear their number."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.past_hands import fill
from whist.ai import Level, decide
from whist.engine import PRESETS, Hand, Seat, SeatView, numbered_deal
from whist.features.coach import past_rows
from whist.features.coach.analysis import Alternatives, Analysis, Subject
from whist.features.coach.past import DateSpan, SortOrder
from whist.model.player import Player
from whist.store.records import Records
from whist.table.worth import choices
from whist.thinking.jobs import Job
from whist.thinking.thinker import Thinker


class Seconds(NamedTuple):
    """How long something took."""

    processor: float  # the worker's, which a busy machine hardly changes
    clock: float


def review(hands: int = 3) -> tuple[Seconds, Seconds]:
    """The worst seconds to mark a novice's cards, from a worker not yet started, and then to value every alternative
    at the three cards of the other seats that have the most.
    """
    marking = []
    answering = []
    for number in range(hands):
        hand = Hand.start(numbered_deal("REVIEW", number))
        while not hand.over:
            hand = hand.play(decide(SeatView.of(hand, hand.turn), Level.NOVICE).card)
        with closing(Thinker(print)) as thinker:
            subject = Subject(hand, (Player(),) * 4, PRESETS["short"], (0, 0), (Seat.SOUTH,), thinker)
            marking.append(_seconds(Analysis(subject, Seat.SOUTH, finds_par=False), thinker))
            others = [play for play in range(52) if play not in subject.plays_of(Seat.SOUTH)]
            widths = {play: len(choices(subject.view(subject.before(play)))) for play in others}
            widest = sorted(others, key=widths.__getitem__)[-3:]
            answering += [_seconds(Alternatives(subject, play), thinker) for play in widest]
    return max(marking), max(answering)


def _seconds(job: Job[None], thinker: Thinker) -> Seconds:
    def used() -> float:
        worker = thinker._worker
        return int(Path(f"/proc/{worker.process.pid}/schedstat").read_text().split()[0]) / 1e9 if worker else 0.0

    before = used()
    began = time.perf_counter()
    while not job.done:
        job.step()
        time.sleep(1 / 60)
    return Seconds(used() - before, time.perf_counter() - began)


def past_hands(folder: Path, hands: int) -> dict[str, float]:
    """The median processor time of each query, opening the file included."""
    records = Records(folder, print)
    fill(records, hands, a_day=30)
    queries: dict[str, Callable[..., object]] = {
        "the first page": partial(past_rows.listing, "", SortOrder.NEWEST, 0, 6),
        "the last": partial(past_rows.listing, "", SortOrder.NEWEST, hands - 6, 6),
        "the middle by cost": partial(past_rows.listing, "", SortOrder.COSTLIEST, hands // 2, 6),
        "a leap of a month": partial(past_rows.next_place, "", "1813-06-01", DateSpan.MONTH, 1),
        "the skill page": partial(past_rows.judged_hands, "", 1000),
        "a hand to judge": past_rows.unjudged,
    }

    def once(query: Callable[..., object]) -> float:
        began = time.process_time()
        records.read(query, None)
        return time.process_time() - began

    return {name: median(once(query) for _ in range(9)) for name, query in queries.items()}
