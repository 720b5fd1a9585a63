"""Tables of one person and three experts: how many one worker can serve, and what happens with more."""

import random
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from pathlib import Path

from tools.benchmark.outside import family
from tools.benchmark.serve.people import Party, Totals, playing, until
from tools.benchmark.serve.process import on_one_core, processor_seconds, require_no_complaint
from tools.benchmark.serve.tables import lay_tables
from whist.ai import decide
from whist.engine import Card, CardPlayed, Dealt, SeatView, TrickWon
from whist.model.save import Save
from whist.net.serve.tables import PACES
from whist.store.served_tables import ServedTables
from whist.table.host_timer import SECONDS_TO_SEE

EXPERTS = "elizabeth", "darcy", "lady-catherine"
PAUSES_A_HAND = SECONDS_TO_SEE[Dealt] + 52 * SECONDS_TO_SEE[CardPlayed] + 13 * SECONDS_TO_SEE[TrickWon]


async def experts(folder: Path, tables: int = 12, checks: int = 60) -> AsyncIterator[str]:
    """Each table plays a hand at the fast pace, which is more than the worker can keep up with.

    So many of the experts' cards are then worked out again, with no hurry, to see that they are the same.
    """
    invitations = lay_tables(folder, tables, EXPERTS, most_cards=0)
    totals = Totals()
    with on_one_core(folder, "--speed", "fast") as server:
        async with playing([Party(server.url, key, tokens, totals, stops_after="hand") for key, tokens in invitations]):
            began = time.perf_counter()
            loop = processor_seconds(server.process.pid)
            await until(lambda: totals.hands == tables, seconds=3600)
            took = time.perf_counter() - began
            loop = processor_seconds(server.process.pid) - loop
            _, worker = family(server.process.pid)
            thought = processor_seconds(worker) / tables
    require_no_complaint(folder)
    usual = PAUSES_A_HAND * PACES["normal"]
    yield f"Three experts take {thought:.2f} s of processor a hand, which usually has {usual:.0f} s of pauses"
    yield f"So a worker with a core to itself is never idle with {usual / thought:.0f} tables"
    yield f"With {tables} fast tables a hand took {took:.0f} s, for {PAUSES_A_HAND * PACES['fast']:.0f} s of pauses"
    yield f"The server itself took {loop / totals.cards * 1000:.1f} ms a card"
    with closing(ServedTables(folder)) as file:
        rows = [file.find(key, 0) for key, _ in invitations]
    choices = [choice for row in rows if row and isinstance(row.save, Save) for choice in _experts_choices(row.save)]
    sample = random.Random(0).sample(choices, min(checks, len(choices)))
    same = sum(decide(view, manner).card == card for view, manner, card in sample)
    yield f"Of {len(sample)} of the experts' choices, {same} are what they play with no hurry"


def _experts_choices(save: Save) -> Iterator[tuple[SeatView, str, Card]]:
    (hand,) = save.hands
    for count, card in enumerate(hand.plays):
        match = save.with_last_hand(hand.rewound(count)).match
        assert match.hand
        manner = save.players[match.hand.turn].manner
        if manner and len(match.hand.legal) > 1:
            yield match.view(match.hand.turn), manner, card
