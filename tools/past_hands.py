"""Made-up records for a tour, a test or a benchmark: a few hands, played by the book and repeated with any costs."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from random import Random
from typing import Any

from tests.support.stand_ins import BookThinker
from whist.ai.situations import Situation
from whist.engine import PRESETS, Seat
from whist.model.cast import PERSON, seat_players
from whist.model.save import Save
from whist.store.records import Records
from whist.store.result import result_of
from whist.store.result_rows import insert_results
from whist.store.schema import FIRST_PROFILE
from whist.store.stored_hand import hand_to_json
from whist.table.deals import new_match
from whist.table.session import Session

_TYPICAL = dict(zip(Situation, (0.5, 0.1, 0.25, 0.02, 0.1, 0.08), strict=True))
_FIRST_DAY = date(1813, 1, 28)


@cache
def _played(number: int) -> Save:
    company = ["anne", "wentworth", "collins", "emma"]
    company = company[number % 4 :] + company[: number % 4]
    session = Session(new_match(PRESETS["short"], seat_players(company), f"past {number}"), BookThinker())
    session.start()
    while not session.finished:
        session.step()
    return replace(session.classic, players=seat_players([*company[:2], PERSON, company[3]]))


def fill(records: Records, hands: int, a_day: int = 5) -> None:
    """The first profile gains so many judged hands, and gives away less as they go on."""

    def write(db: Any) -> None:
        entries = [result_of(_played(number), 0, Seat.SOUTH) for number in range(4)]
        cards = [[json.dumps(_played(n).players), hand_to_json(_played(n).hands[0])] for n in range(4)]
        for number, costs in enumerate(_costs(hands)):
            day = (_FIRST_DAY + timedelta(number // a_day)).isoformat()
            insert_results(db, FIRST_PROFILE, [entries[number % 4]._replace(match=f"past{number}", date=day)])
            (result,) = db.execute("SELECT last_insert_rowid()").fetchone()
            db.execute("INSERT INTO hands VALUES (?, '', 0, ?, ?)", [f"past{number}", *cards[number % 4]])
            db.execute("UPDATE results SET cost = ?, strength = 16.5 WHERE id = ?", [sum(costs.values()), result])
            rows = [(result, play, *each) for play, each in enumerate(costs.items())]
            db.executemany("INSERT INTO judged_cards VALUES (?, ?, ?, 'S2', 'S3', ?, 0)", rows)
        db.execute("UPDATE profiles SET totals = NULL")

    records.write(write)


def _costs(hands: int) -> Iterator[dict[Situation, float]]:
    random = Random(1813)
    for number in range(hands):
        yield {each: round(random.expovariate(1 / cost) * (1.6 - number / hands), 2) for each, cost in _TYPICAL.items()}
