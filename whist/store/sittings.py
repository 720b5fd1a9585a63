"""Play that is kept by profile, beside the saved match: each slot has some JSON, and perhaps a match in progress."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from whist.store import saves
from whist.store.company import Who
from whist.store.disk_thread import DiskThread
from whist.store.limits import cause_of, parse_json
from whist.store.saves import Save
from whist.store.statistics import Statistics
from whist.words.troubles import Trouble, Unreadable


class Sitting(NamedTuple):
    state: dict[str, Any]  # whoever loads it must check it, as the file may have been damaged or edited
    save: Save | None = None


class Slot(NamedTuple):
    """A session's store. With each save goes the state that `state` then gives."""

    sittings: Sittings
    name: str
    state: Callable[[Save], dict[str, Any]]

    def keep(self, save: Save, done: Callable[[bool], object]) -> None:
        self.sittings.put(self.name, Sitting(self.state(save), save), done)


class Sittings:
    def __init__(self, statistics: Statistics, disk: DiskThread, whose: Callable[[], Who]) -> None:
        self._statistics, self._disk, self._whose = statistics, disk, whose
        self._unwritten: dict[tuple[Who, str, str], Sitting] = {}  # only the disk's thread touches it

    @property
    def is_saving(self) -> bool:
        return self._disk.reaches_disk("sittings")

    def load(self, prefix: str, done: Callable[[dict[str, Sitting] | None], object]) -> None:
        """The slots whose names begin so, of whoever is playing.

        If they cannot be read, the player is told and `done` gets None. To begin afresh then would overwrite them.
        """
        profile = self._whose()

        def read() -> dict[str, Sitting] | None:
            try:
                rows = self._statistics.records.sittings(profile, prefix)
            except OSError as error:
                self._disk.tell(Trouble.READ_PROGRESS(cause=cause_of(error)))
                return None
            found = {slot: self._decode(state, save) for slot, state, save in rows}
            owed = {slot: each for (whose, slot, _), each in self._unwritten.items() if whose == profile}
            return found | {slot: each for slot, each in owed.items() if slot.startswith(prefix)}

        self._disk.run(read, done)

    def put(self, slot: str, sitting: Sitting, done: Callable[[bool], object] = bool) -> None:
        """Its match's finished hands are counted in the same transaction. `done` hears whether it is safe on disk."""
        key = self._whose(), slot, sitting.save.id if sitting.save else ""

        def owe() -> None:
            self._unwritten.pop(key, None)  # so that the latest is the one to be loaded
            self._unwritten[key] = sitting

        def write() -> None:
            self._statistics.records.keep_sitting(key[0], slot, json.dumps(sitting.state), sitting.save)
            del self._unwritten[key]

        self._disk.run(owe)
        self._statistics.write("sittings", write, Trouble.PROGRESS, done, key)

    def _decode(self, state: object, save: object) -> Sitting:
        """Either part may be damaged without the other."""
        plain = self._unless_damaged(partial(parse_json, str(state)))
        match = self._unless_damaged(partial(saves.decode, save)) if isinstance(save, bytes) else None
        return Sitting(plain if isinstance(plain, dict) else {}, match)

    def _unless_damaged(self, read: Callable[[], Any]) -> Any:
        try:
            return read()
        except ValueError as error:
            self._disk.tell(Unreadable.DAMAGED_PROGRESS(cause=cause_of(error)))
            return None
