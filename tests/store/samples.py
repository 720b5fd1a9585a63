"""Matches, entries and failing disks for the tests of the store and the sitting."""

import json
from contextlib import closing, contextmanager
from functools import cache
from random import Random

import pytest

from whist.ai.company import PERSON, seat_players
from whist.engine import PRESETS
from whist.session.sitting import Sitting, new_match
from whist.store.bureau import Bureau
from whist.store.scribe import Scribe
from whist.store.tally import Entry
from whist.store.trace import Trace

ALONE = seat_players(("elizabeth", "wentworth", PERSON, "harriet"), ("", "", "", ""))
ENTRY = Entry("MATCH", 0, "", "2026-03-01", "Short whist", "book", False, 7, 3, 1, dealer=False, chance=True)


def sit(bureau=None, rules="short", seed="PEMBERLEY", players=ALONE, deals=(), trace=None):
    return Sitting(new_match(PRESETS[rules], players, seed, deals), trace or Trace(), bureau)


def step(sitting, steps=1):
    """Deal or play a card. The card depends on the position alone, so a resumed match goes the same way."""
    for _ in range(steps):
        if sitting.match.in_play:
            legal = sitting.hand.legal
            sitting.play(legal[len(sitting.hand.plays) * 7 // 3 % len(legal)])
        else:
            sitting.deal()
    return sitting


def finish(sitting):
    while not sitting.match.over:
        step(sitting)
    return sitting


@cache
def saves_of(rules="short", seed="PEMBERLEY"):
    """The save after each deal and each card of a whole match."""
    sitting, saves = sit(rules=rules, seed=seed), []
    while not sitting.match.over:
        saves.append(step(sitting).save)
    return saves


def spoil(data, seed):
    """`data` with a few bytes changed, lost or added."""
    random, data = Random(seed), bytearray(data)
    for _ in range(random.randint(1, 3)):
        place = random.randrange(len(data))
        data[place : place + random.randint(0, 2)] = random.randbytes(random.randint(0, 2))
    return bytes(data)


def opened(folder, *, kiosk=False):
    """One run of the game, as far as its files go."""
    return closing(Bureau(folder, Scribe(threaded=False), kiosk=kiosk))


def tally_of(bureau):
    tallies = []
    bureau.tally(tallies.append)
    bureau.scribe.report(wait=True)
    return tallies[0]


def notices_of(bureau):
    bureau.scribe.report(wait=True)
    notices, bureau.notices = bureau.notices, []
    return notices


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def traced(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@contextmanager
def full_disk(room=20):
    """The system itself refuses to let any file grow past `room` bytes, so writes really stop part of the way."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
