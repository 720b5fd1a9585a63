"""The game is stopped dead before, in the middle of and after each kind of thing that it does to the disk."""

import os
import shutil
import sqlite3
from dataclasses import replace
from random import Random

import pytest

from tests.store.samples import notices_of, opened, tally_of
from tests.table.tables import finish, resume, sit, step
from whist.table.events import Saved


class Fuse:
    """Lets so many renames, syncs and SQL statements through, and then copies the folder as a kill would leave it."""

    def __init__(self, monkeypatch):
        self.left, self.blow = -1, None
        rename, connect = os.replace, sqlite3.connect

        def watched(*arguments, **named):
            db = connect(*arguments, **named)
            db.execute("PRAGMA synchronous = OFF")
            db.set_trace_callback(self._burn)
            return db

        monkeypatch.setattr(os, "replace", lambda *paths: (self._burn(), rename(*paths)))
        monkeypatch.setattr(os, "fsync", self._burn)
        monkeypatch.setattr(sqlite3, "connect", watched)

    def _burn(self, _=None):
        self.left -= 1
        if self.left == 0:
            self.blow()


@pytest.mark.thorough
def test_kills_at_random_moments_lose_no_finished_trick_and_count_each_hand_once(tmp_path, monkeypatch):
    fuse, random, kills, safe = Fuse(monkeypatch), Random(15), 0, (0, 0)
    with opened(tmp_path / "calm") as folder:
        calm = finish(sit(folder, "regency")).save
        statistics = tally_of(folder)

    def hear(events, sight):
        nonlocal safe
        for event in events:
            if isinstance(event, Saved) and fuse.left > 0:
                safe = len(session.save.hands), event.cards

    fuse.blow = lambda: shutil.copytree(tmp_path / str(kills), tmp_path / str(kills + 1))
    while True:
        with opened(tmp_path / str(kills)) as folder:
            save = folder.match.save or replace(calm, hands=())
            assert (len(save.hands), len(save.hands[-1].plays) if save.hands else 0) >= safe
            assert (tally_of(folder).of().hands, notices_of(folder)) == (len(save.sheet), [])
            if save.match.over:
                assert (save, tally_of(folder)) == (calm, statistics)
                break
            session = resume(save, folder)
            session.watch(hear)
            fuse.left = random.randint(1, 14)
            while fuse.left > 0 and not session.match.over:
                step(session)
            kills, fuse.left = kills + (fuse.left <= 0), -1
    assert kills >= 60
