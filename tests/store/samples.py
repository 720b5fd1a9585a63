"""Folders, entries and failing disks for the tests of the store and the session."""

import json
import sqlite3
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from tests.support.stand_ins import InlineExecutor
from whist.features.kiosk.board import KioskBoard
from whist.store.folder import DataFolder
from whist.store.result import ResultRow

SECOND_VERSION = Path(__file__).parents[1] / "saves" / "2"  # Kit, Zoë and Max, with seals, a puzzle and a day's deals
FILE, BACKUP = "records.sqlite", "records.sqlite.bak"
ENTRY = ResultRow("MATCH", 0, "", "2026-03-01", "Short whist", "book", False, 7, 3, 1, dealer=False, chance=True)


def spoil(data, seed):
    """`data` with a few bytes changed, lost or added."""
    random, data = Random(seed), bytearray(data)
    for _ in range(random.randint(1, 3)):
        place = random.randrange(len(data))
        data[place : place + random.randint(0, 2)] = random.randbytes(random.randint(0, 2))
    return bytes(data)


@contextmanager
def opened(path, *, kiosk=False):
    """One run of the game, as far as its files go."""
    notices = []
    folder = DataFolder(path, notices.append, InlineExecutor(), kiosk=kiosk)
    folder.notices = notices
    with closing(folder.disk):
        assert folder.settings
        folder.shared(KioskBoard).claim() if kiosk else folder.match.tidy()
        yield folder


def tally_of(folder, name=""):
    tallies = []
    folder.statistics.load(tallies.append, name)
    folder.disk.report(wait=True)
    return tallies[0]


def notices_of(folder):
    """Since last asked."""
    folder.disk.report(wait=True)
    notices = folder.notices.copy()
    folder.notices.clear()
    return notices


def write_journal(path, *lines):
    """Version 1's statistics, of entries and any other lines."""
    plain = [{"version": 1, **line._asdict()} if isinstance(line, ResultRow) else line for line in lines]
    text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in plain)
    (path / "statistics.jsonl").write_text(text.replace(', "seat": ""', ""), encoding="utf-8")


def files_in(path):
    return {file.name: file.read_bytes() for file in path.rglob("*") if file.is_file() and file.suffix != ".lock"}


def traced(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@contextmanager
def full_disk(room=20):
    """The system itself refuses to let any file grow past `room` bytes, so writes really stop part of the way."""
    resource = pytest.importorskip("resource", reason="this system cannot limit the size of a file, to fill the disk")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def records_in_use(path):
    """Another program holds them locked, and the game does not wait for it."""
    with closing(sqlite3.connect(path / "records.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with patch("sqlite3.connect", partial(_at_once, sqlite3.connect)):
            yield


def _at_once(connect, place, **options):
    return connect(place, **options | {"timeout": 0})
