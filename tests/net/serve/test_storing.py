"""What a served table stores, when it shows it, and how its experts share the workers."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.support.stand_ins import BookThinker
from tools.tours.phones import Caller
from whist.engine import PRESETS, DealHand, Match, apply
from whist.net.clients import digest_of
from whist.net.serve.room import ServedRoom
from whist.net.serve.storage import TableStorage
from whist.net.serve.table import LiveTable
from whist.net.serve.tables import TableDirectory
from whist.net.serve.workers import PolledPool
from whist.store.limits import Unusable
from whist.store.served_tables import ServedTables, TableRow, TableState
from whist.table.denied import Denied
from whist.thinking.pool import PooledThinker, ThinkerPool

SAVES = Path(__file__).parents[2] / "saves" / "served-1"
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


def hello(token=""):
    return json.dumps({"type": "hello", "version": 1, "table": "new", "token": token})


def live_table(disk, trace=None, log=print):
    thinker = PooledThinker(ThinkerPool(1, print, BookThinker))
    return LiveTable(ServedRoom(ROW, thinker, lambda: 0), thinker, disk, trace, log)


def test_a_hello_that_comes_just_behind_a_change_of_link_is_not_told_the_new_one():
    async def scene():
        disk, maker, spoiler = SlowDisk(), Page(), Page()
        disk.answers.put_nowait(None)
        table = live_table(disk)
        running = asyncio.create_task(table.run())
        await table.post(maker, hello("maker")).wait()
        table.post(maker, '{"type": "new-link"}')
        await table.post(spoiler, hello()).wait()
        assert [each["code"] for each in spoiler.heard] == ["no_table"]
        running.cancel()

    asyncio.run(asyncio.wait_for(scene(), 30))


def test_nothing_is_shown_or_traced_until_it_is_stored_and_a_full_disk_is_explained(monkeypatch):
    monkeypatch.setattr("whist.net.serve.table.SECONDS_BETWEEN_TRIES", 0)

    async def scene():
        disk, page, traced, logged = SlowDisk(), Page(), [], []
        table = live_table(disk, lambda event, **_: traced.append(event), logged.append)
        running = asyncio.create_task(table.run())
        await table.post(page, hello("maker")).wait()
        page.heard.clear()
        answered = table.post(page, '{"type": "deal"}')
        assert (await disk.asked.get()).save and not page.heard and not traced
        disk.answers.put_nowait(OSError("database or disk is full"))
        await disk.asked.get()
        assert [each["code"] for each in page.heard] == ["not_stored"] and not traced and "disk is full" in logged[0]
        latecomer = Page()
        table.post(latecomer, hello())
        disk.answers.put_nowait(OSError("database or disk is full"))
        await disk.asked.get()
        assert [each["code"] for each in latecomer.heard] == ["not_stored"] and len(page.heard) == len(logged) == 1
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


def test_a_table_that_cannot_be_taken_up_says_so_and_one_in_memory_is_not_read_again(tmp_path, monkeypatch):
    odd = replace(ROW.state, id="odd", keys=("odd",), choices={"seat-0": "norris"})

    async def scene():
        logged = []
        with closing(TableStorage(ServedTables(tmp_path))) as storage:
            await asyncio.gather(storage.write(ROW), storage.write(TableRow(odd, None)))
            tables = TableDirectory(storage, ThinkerPool(1, print), "normal", None, logged.append)
            with pytest.raises(Denied) as refused:
                await tables.find("odd")
            assert refused.value.code == "not_read" and "norris" in logged[0]
            one, same = await asyncio.gather(tables.find("new"), tables.find("old"))
            monkeypatch.setattr(ServedTables, "find", lambda *_: pytest.fail("it was read again"))
            assert one is same is await tables.find("new")
            await tables.close()

    asyncio.run(asyncio.wait_for(scene(), 30))


def test_a_real_file_of_version_1_opens_with_every_table_where_it_was(tmp_path):
    shutil.copy(SAVES / "tables.sqlite", tmp_path)
    with closing(ServedTables(tmp_path)) as file:
        for was in json.loads((SAVES / "shown.json").read_text(encoding="utf-8")):
            room = ServedRoom(file.find(was["key"], 0), BookThinker(), lambda: 0)
            room.start()
            maker = Caller(room, was["token"], key=was["key"])
            now = maker.table | maker.details["served"] | {"names": [seat["name"] for seat in maker.table["seats"]]}
            assert {field: now[field] for field in was["shown"]} == was["shown"]
        assert file.count() == 5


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


def first_view(seed):
    match = apply(Match(PRESETS["short"], seed=seed), DealHand())[0]
    return match.view(match.hand.turn)


def test_an_address_with_many_tables_gets_no_more_turns_at_the_worker_than_one_with_a_single_table():
    pool = ThinkerPool(1, print, SlowThinker)
    answered = []
    for number, address in enumerate(["many"] * 8 + ["single"]):
        thinker = PooledThinker(pool)
        thinker.address = address
        thinker.on_answer = partial(answered.append, address)
        thinker.decision(first_view(str(number)), "expert")
    answered.clear()
    while pool.is_busy:
        pool.poll()
    assert answered.index("single") <= 2 < len(answered) - 1


def test_a_table_is_woken_by_its_answer_without_asking_again():
    async def scene():
        thinker, answered = PooledThinker(PolledPool(1, print, SlowThinker)), asyncio.Event()
        thinker.on_answer = answered.set
        assert thinker.decision(first_view("A"), "expert") is None and thinker.is_waiting
        await answered.wait()
        assert not thinker.is_waiting and thinker.decision(first_view("A"), "expert")

    asyncio.run(asyncio.wait_for(scene(), 30))


class FailingThinker(BookThinker):
    """Its worker dies of one question."""

    def _consult(self, question):
        self.is_unavailable = question.view == first_view("A")
        if not self.is_unavailable:
            super()._consult(question)


def test_a_question_that_no_worker_survives_holds_up_only_its_own_table():
    pool = ThinkerPool(1, print, FailingThinker)
    assert PooledThinker(pool).decision_or_book(first_view("A"), "expert") is None
    assert PooledThinker(pool).decision_or_book(first_view("B"), "expert")
