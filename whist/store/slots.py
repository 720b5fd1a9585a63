"""Slots: named pieces of a profile's progress, each with some JSON and perhaps a match. A feature names its own."""

import json
from collections.abc import Callable
from functools import cached_property, partial
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from whist.model.any_save import AnySave
from whist.model.player import Who
from whist.model.save import Save
from whist.store import save_format
from whist.store.async_records import AsyncRecords
from whist.store.callbacks import ignore
from whist.store.disk_queue import DiskQueue
from whist.store.limits import Unusable, cause_of
from whist.store.profile_rows import find_profile, profile_id
from whist.store.result_rows import follow_match
from whist.words.troubles import Cause, Trouble, Unreadable

T = TypeVar("T")


class SlotData:
    """What one slot holds. Whoever loads it must check its `state`, as the file may have been edited.

    A stored match is decoded only when it is asked for, so that years of slots load at once.
    """

    def __init__(self, state: dict[str, Any], save: Save | Callable[[], Save | None] | None = None) -> None:
        self.state = state
        self._save = save

    @cached_property
    def save(self) -> Save | None:
        return self._save() if callable(self._save) else self._save

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SlotData) and (self.state, self.save) == (other.state, other.save)

    def __repr__(self) -> str:
        return f"SlotData({self.state!r}, {self._save!r})"


class SlotRow(NamedTuple):
    """A slot that is on its way to the records."""

    who: Who
    name: str
    data: SlotData


class Slots:
    """The slots of whoever is playing. What has been put is loaded again, even if the disk has refused it."""

    def __init__(self, records: AsyncRecords, disk: DiskQueue, current_profile: Callable[[], Who]) -> None:
        self._records = records
        self._disk = disk
        self._current_profile = current_profile

    @property
    def is_saving(self) -> bool:
        return self._records.is_saving

    def load(self, prefix: str, done: Callable[[dict[str, SlotData] | None], object]) -> None:
        """Give `done` the slots whose names begin with `prefix`.

        If they cannot be read, the player is told and `done` gets None. To begin afresh then would overwrite them.
        """
        who = self._current_profile()

        def read() -> dict[str, SlotData] | None:
            try:
                rows = self._records.direct.read(partial(_read_rows, who, prefix), list[Any]())
            except OSError as error:
                self._disk.notify(Trouble.READ_PROGRESS(cause=cause_of(error)))
                return None
            found = {name: self._decode(state, save) for name, state, save in rows}
            for row in self._disk.pending(SlotRow):
                if row.who == who and row.name.startswith(prefix):
                    found[row.name] = row.data
            return found

        self._disk.run(read, done)

    def put(self, name: str, data: SlotData, done: Callable[[bool], object] = ignore) -> None:
        """Write a slot, and count its match's finished hands with it. `done` is told whether it is safe on disk."""
        row = SlotRow(self._current_profile(), name, data)
        match = data.save.id if data.save else ""  # a pending write of an earlier match still has hands to count
        self._records.write(partial(_write_row, row), Trouble.PROGRESS, done, key=(row.who, name, match), value=row)

    def _decode(self, state: object, save: object) -> SlotData:
        """Either part may be damaged without the other."""
        plain = self._unless_damaged(json.loads, str(state))
        if not isinstance(plain, dict):
            plain = {}
        if not isinstance(save, bytes):
            return SlotData(plain)
        return SlotData(plain, lambda: self._unless_damaged(_classic_save, save))

    def _unless_damaged(self, decode: Callable[[Any], T], stored: object) -> T | None:
        try:
            return decode(stored)
        except (ValueError, RecursionError) as error:
            self._disk.notify(Unreadable.DAMAGED_PROGRESS(cause=cause_of(error)))
            return None


class SlotStore(NamedTuple):
    """A session's store that saves into one slot. With each save goes the state that `state` then gives."""

    slots: Slots
    name: str
    state: Callable[[Save], dict[str, Any]]

    def write(self, save: AnySave, done: Callable[[bool], object]) -> None:
        assert isinstance(save, Save), "a slot holds only classic whist"
        self.slots.put(self.name, SlotData(self.state(save), save), done)


def _classic_save(data: bytes) -> Save:
    save = save_format.decode(data)
    if not isinstance(save, Save):
        raise Unusable(Cause.IMPOSSIBLE())
    return save


def _read_rows(who: Who, prefix: str, db: Connection) -> list[Any]:
    query = "SELECT CAST(slot AS TEXT), state, save FROM sittings WHERE profile = ? AND instr(slot, ?) = 1"
    return db.execute(query, [find_profile(db, who), prefix]).fetchall()


def _write_row(row: SlotRow, db: Connection) -> None:
    save = row.data.save
    profile = profile_id(db, row.who)
    if profile:
        values = [profile, row.name, json.dumps(row.data.state), save_format.encode(save) if save else None]
        db.execute("INSERT OR REPLACE INTO sittings VALUES (?, ?, ?, ?)", values)
    if save:
        follow_match(save, db)
