"""What a served table stores, when it shows it, and how its experts share the workers."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.stand_ins import BookThinker
from whist.engine import PRESETS, DealHand, Match, apply
from whist.net.clients import digest_of
from whist.net.serve.room import ServedRoom
from whist.net.serve.table import LiveTable
from whist.store.limits import Unusable
from whist.store.served_tables import ServedTables, TableRow, TableState
from whist.thinking.pool import PooledThinker, ThinkerPool

ROW = TableRow(TableState(id="t", keys=("new", "old"), maker=digest_of("maker"), next_secret="A" * 32), None)


class Page:
    seated = False

    def __init__(self):
        self.heard = []

    def deliver(self, text):
        self.heard.append(json.loads(text))

    def hang_up(self, *, guessed=False):
        pass


class SlowDisk:
    def __init__(self):
        self.asked, self.answers = asyncio.Queue(), asyncio.Queue()

    async def write(self, row):
        self.asked.put_nowait(row)
        if error := await self.answers.get():
            raise error


def test_nothing_is_shown_or_traced_until_it_is_stored_and_a_full_disk_is_explained(monkeypatch):
    monkeypatch.setattr("whist.net.serve.table.SECONDS_BETWEEN_TRIES", 0)

    async def scene():
        disk, page, traced, logged = SlowDisk(), Page(), [], []
        table = LiveTable(
            ServedRoom(ROW, BookThinker(), lambda: 0), disk, lambda event, **_: traced.append(event), logged.append
        )
        running = asyncio.create_task(table.run())
        await table.post(page, '{"type": "hello", "version": 1, "token": "maker"}').wait()
        page.heard.clear()
        answered = table.post(page, '{"type": "deal"}')
        assert (await disk.asked.get()).save and not page.heard and not traced
        disk.answers.put_nowait(OSError("database or disk is full"))
        await disk.asked.get()
        assert [each["code"] for each in page.heard] == ["not_stored"] and not traced and "disk is full" in logged[0]
        disk.answers.put_nowait(None)
        await answered.wait()
        assert len(page.heard[-1]["sight"]["hand"]) == 13 and "dealt" in traced
        running.cancel()

    asyncio.run(asyncio.wait_for(scene(), 30))


def test_a_table_is_found_by_its_keys_until_it_expires(tmp_path):
    with closing(ServedTables(tmp_path)) as file:
        file.write([(ROW, 100)])
        assert file.find("new", 99) == file.find("old", 99) == ROW and file.find("other", 99) is None
        assert file.find("new", 100) is None
        file.delete_expired(99)
        assert file.count() == 1
        file.delete_expired(100)
        assert file.count() == 0


def test_a_damaged_row_is_its_own_tables_trouble_and_a_newer_file_is_left_alone(tmp_path):
    with closing(ServedTables(tmp_path)) as file, closing(sqlite3.connect(file.path, isolation_level=None)) as db:
        file.write([(ROW, 100)])
        db.execute("UPDATE tables SET save = x'00'")
        with pytest.raises(Unusable):
            file.find("new", 0)
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(OSError, match="newer version"):
        ServedTables(tmp_path)


class SlowThinker(BookThinker):
    """Its worker answers at the third time of asking."""

    polls = 0

    def _consult(self, question):
        self.polls += 1
        if not self.polls % 3:
            super()._consult(question)


def test_tables_that_outnumber_the_workers_are_answered_in_turn_and_never_by_a_stand_in():
    pool = ThinkerPool(1, print, SlowThinker)
    matches = [apply(Match(PRESETS["short"], seed=str(number)), DealHand())[0] for number in range(5)]
    tables = [(PooledThinker(pool), match.view(match.hand.turn)) for match in matches]
    answered = {}
    for _ in range(20):
        for number, (thinker, view) in enumerate(tables):
            if decision := thinker.decision_or_book(view, "expert"):
                answered.setdefault(number, decision)
    assert sorted(answered) == [0, 1, 2, 3, 4] and next(iter(answered)) == 0
    assert not any(decision.is_stand_in for decision in answered.values())
