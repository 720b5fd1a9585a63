"""The data folder: where each file lies, and the one object that looks after each."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

import platformdirs

from whist.store.async_records import AsyncRecords
from whist.store.disk_queue import DiskQueue
from whist.store.exports import Exports
from whist.store.lock import WriteLock
from whist.store.log import ErrorLog
from whist.store.settings_file import SettingsFile

if TYPE_CHECKING:
    from whist.store.joined_file import JoinedFile
    from whist.store.last_played import LastPlayed
    from whist.store.match_file import MatchFile
    from whist.store.phones_file import PhonesFile
    from whist.store.profiles import Profiles
    from whist.store.slots import Slots
    from whist.store.statistics import Statistics

NAME = "regency-whist"
_RESULTS = "records.sqlite", "statistics.jsonl"
T = TypeVar("T")


def usual_data_folder() -> Path:
    return platformdirs.user_data_path(NAME, appauthor=False)


class DataFolder:
    """All that one run of the game stores. A file is not read until it is first asked for.

    Nor is its module imported, as the window opens with only the settings, and the title needs no SQLite.
    A kiosk only reads the owner's settings, and has a lock of its own, so that the owner may play beside it.
    """

    def __init__(
        self,
        path: Path | None,
        show_notice: Callable[[str], object],
        executor: Executor | None = None,
        *,
        kiosk: bool = False,
    ) -> None:
        self.path = path or usual_data_folder()
        self.settings_folder = path or platformdirs.user_config_path(NAME, appauthor=False)
        lock = WriteLock(self.path / ("kiosk.lock" if kiosk else "match.lock"))
        self.disk = DiskQueue(lock, show_notice, executor)
        self.log = ErrorLog(self.path / "errors.log")
        self.exports = Exports(self.path / "records", self.disk)
        self.was_new = not any((self.path / name).exists() for name in _RESULTS)  # when the game was opened
        self._kiosk = kiosk
        self._shared: dict[object, Any] = {}

    @cached_property
    def settings(self) -> SettingsFile:
        return SettingsFile(self.settings_folder / "settings.toml", self.disk, read_only=self._kiosk)

    @cached_property
    def records(self) -> AsyncRecords:
        return AsyncRecords(self.path, self.disk, self.settings.now.first_name)

    @cached_property
    def statistics(self) -> Statistics:
        from whist.store.statistics import Statistics

        return Statistics(self.records, self.disk)

    @cached_property
    def match(self) -> MatchFile:
        from whist.store.match_file import MatchFile

        return MatchFile(self.path / "match.pickle", self.disk, self.statistics)

    @cached_property
    def last_played(self) -> LastPlayed:
        from whist.store.last_played import LastPlayed

        return LastPlayed(self.path / "last-played.json", self.disk, self.settings)

    @cached_property
    def profiles(self) -> Profiles:
        from whist.store.profiles import Profiles

        return Profiles(self.settings, self.match, self.records, self.disk)

    @cached_property
    def slots(self) -> Slots:
        from whist.store.slots import Slots

        return Slots(self.records, self.disk, lambda: self.settings.now.main_profile)

    @cached_property
    def phones(self) -> PhonesFile:
        from whist.store.phones_file import PhonesFile

        return PhonesFile(self.path / "phones.json", self.disk)

    @cached_property
    def joined(self) -> JoinedFile:
        from whist.store.joined_file import JoinedFile

        return JoinedFile(self.path / "joined" / "tables.json", self.disk)

    def shared(self, kind: Callable[[Self], T]) -> T:
        """The one instance of a feature's own storage class. It is made, with the folder, when first asked for."""
        if kind not in self._shared:
            self._shared[kind] = kind(self)
        instance: T = self._shared[kind]
        return instance
