"""Whole matches over a wire with delay, loss, and a cut."""

import asyncio
import ctypes
import os
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import ExitStack
from pathlib import Path

from tools.benchmark.serve.load import percentiles
from tools.benchmark.serve.people import Party, Totals, faults, playing, until, until_here
from tools.benchmark.serve.process import require_no_complaint
from tools.benchmark.serve.tables import lay_tables
from tools.benchmark.serve.wire import SERVER, Wire
from tools.served import serving

CARDS_BEFORE_THE_CUT = 20  # at a table


async def bad_network(
    folder: Path, tables: int = 4, delay: int = 150, loss: int = 2, cut: int = 60
) -> AsyncIterator[str]:
    """The delay is in ms and the loss in percent, each way. After each gap, people send their last move again."""
    invitations = lay_tables(folder, tables, most_cards=0)
    totals = Totals()
    with ExitStack() as running:
        wire = Wire(running, folder, delay, loss)
        server = running.enter_context(serving(folder, listen=f"{SERVER}:1813", under=wire.server.enter))
        _move_into(wire.house.pid)
        parties = [Party(server.url, key, tokens, totals, stops_after="match") for key, tokens in invitations]
        for party in parties:
            for person in party.people:
                person.repeats_itself = True
        async with playing(parties):
            await until(lambda: totals.cards >= tables * CARDS_BEFORE_THE_CUT)
            with wire.cut():
                await asyncio.sleep(cut)
                cut_off = sum(not person.table for party in parties for person in party.people)
            mended = time.perf_counter()
            await until_here(parties)
            yield f"{cut_off} people were cut off, and all were back {time.perf_counter() - mended:.1f} s after the cut"
            await until(lambda: all(party.has_stopped for party in parties), seconds=1800)
        came, dropped = wire.packets()
        traced = Counter(line["event"] for line in server.trace())
    require_no_complaint(folder)
    yield f"{dropped} of {came} packets were lost; from a move to the others seeing it: {percentiles(totals.waits)}"
    yield "The server played {match-over} matches out, with {played} cards in {scored} hands".format_map(traced)
    yield f"Of the cards shown, {faults(parties)}; messages refused: {dict(Counter(totals.errors))}"


def _move_into(pid: int) -> None:
    """From now on this thread's sockets are in the network namespace of that process."""
    with Path(f"/proc/{pid}/ns/net").open("rb") as namespace:
        if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
            raise OSError(os.strerror(ctypes.get_errno()))
