"""Play that is kept by profile, beside the saved match: each slot has some JSON, and perhaps a match in progress."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple

from whist.model.player import Who
from whist.model.save import Save
from whist.store import save_format
from whist.store.disk_queue import DiskQueue
from whist.store.limits import cause_of
from whist.store.statistics import Statistics
from whist.words.troubles import Trouble, Unreadable


class SlotData:
    """What one slot holds. Whoever loads it must check its `state`, as the file may have been edited.

    A stored match is decoded only when it is asked for, so that years of slots load at once.
    """

    def __init__(self, state: dict[str, Any], save: Save | Callable[[], Save | None] | None = None) -> None:
        self.state, self._save = state, save

    @cached_property
    def save(self) -> Save | None:
        return self._save() if callable(self._save) else self._save

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SlotData) and (self.state, self.save) == (other.state, other.save)

    def __repr__(self) -> str:
        return f"Sitting({self.state!r}, {self._save!r})"


class SlotStore(NamedTuple):
    """A session's store. With each save goes the state that `state` then gives."""

    slots: Slots
    name: str
    state: Callable[[Save], dict[str, Any]]

    def write(self, save: Save, done: Callable[[bool], object]) -> None:
        self.slots.put(self.name, SlotData(self.state(save), save), done)


class Slots:
    def __init__(self, statistics: Statistics, disk: DiskQueue, whose: Callable[[], Who]) -> None:
        self._statistics, self._disk, self._whose = statistics, disk, whose
        self._unwritten: dict[tuple[Who, str, str], SlotData] = {}  # only the disk's thread touches it

    @property
    def is_saving(self) -> bool:
        return self._disk.reaches_disk("sittings")

    def load(self, prefix: str, done: Callable[[dict[str, SlotData] | None], object]) -> None:
        """The slots whose names begin so, of whoever is playing.

        If they cannot be read, the player is told and `done` gets None. To begin afresh then would overwrite them.
        """
        profile = self._whose()

        def read() -> dict[str, SlotData] | None:
            try:
                rows = self._statistics.records.sittings(profile, prefix)
            except OSError as error:
                self._disk.tell(Trouble.READ_PROGRESS(cause=cause_of(error)))
                return None
            found = {slot: self._decode(state, save) for slot, state, save in rows}
            owed = {slot: each for (whose, slot, _), each in self._unwritten.items() if whose == profile}
            return found | {slot: each for slot, each in owed.items() if slot.startswith(prefix)}

        self._disk.run(read, done)

    def put(self, slot: str, sitting: SlotData, done: Callable[[bool], object] = bool) -> None:
        """Its match's finished hands are counted in the same transaction. `done` hears whether it is safe on disk."""
        key = self._whose(), slot, sitting.save.id if sitting.save else ""

        def owe() -> None:
            self._unwritten.pop(key, None)  # so that the latest is the one to be loaded
            self._unwritten[key] = sitting

        def write() -> None:
            self._statistics.records.keep_sitting(key[0], slot, json.dumps(sitting.state), sitting.save)
            del self._unwritten[key]

        self._disk.run(owe)
        self._statistics.queue("sittings", write, Trouble.PROGRESS, done, key)

    def _decode(self, state: object, save: object) -> SlotData:
        """Either part may be damaged without the other."""
        plain = self._unless_damaged(partial(json.loads, str(state)))
        match = partial(self._unless_damaged, partial(save_format.decode, save)) if isinstance(save, bytes) else None
        return SlotData(plain if isinstance(plain, dict) else {}, match)

    def _unless_damaged(self, read: Callable[[], Any]) -> Any:
        try:
            return read()
        except (ValueError, RecursionError) as error:
            self._disk.tell(Unreadable.DAMAGED_PROGRESS(cause=cause_of(error)))
            return None
