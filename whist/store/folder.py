"""Where each file lies. A file is not read until it is first asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from whist.features.kiosk.board import KioskBoard
from whist.features.puzzles.solved import SolvedPuzzles
from whist.store.disk_queue import DiskQueue
from whist.store.exports import Exports
from whist.store.lock import WriteLock
from whist.store.log import ErrorLog
from whist.store.match_file import MatchFile
from whist.store.profiles import Profiles
from whist.store.settings_file import SettingsFile
from whist.store.statistics import Statistics

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from whist.features.coach.history import History
    from whist.features.season.seals import Seals
    from whist.store.phones_file import PhonesFile
    from whist.store.slots import Slots

NAME = "regency-whist"


class DataFolder:
    def __init__(
        self,
        path: Path | None,
        notify: Callable[[str], object],
        executor: Executor | None = None,
        *,
        kiosk: bool = False,
    ) -> None:
        """A kiosk only reads the owner's settings, and has a lock of its own, so that the owner may play beside it."""
        self.path = path or platformdirs.user_data_path(NAME, appauthor=False)
        self.settings_folder, self._kiosk = path or platformdirs.user_config_path(NAME, appauthor=False), kiosk
        self.disk = DiskQueue(WriteLock(self.path / ("kiosk.lock" if kiosk else "match.lock")), notify, executor)
        self.log = ErrorLog(self.path / "errors.log")
        self.exports = Exports(self.path / "records", self.disk)

    @cached_property
    def settings(self) -> SettingsFile:
        return SettingsFile(self.settings_folder / "settings.toml", self.disk, read_only=self._kiosk)

    @cached_property
    def statistics(self) -> Statistics:
        return Statistics(self.path, self.disk, self.settings.now.first_name)

    @cached_property
    def profiles(self) -> Profiles:
        return Profiles(self.settings, self.match, self.statistics, self.disk)

    @cached_property
    def history(self) -> History:
        from whist.features.coach.history import History  # SQLite is slow to load, and the title has no need of it

        return History(self.statistics, self.disk)

    @cached_property
    def match(self) -> MatchFile:
        return MatchFile(self.path / "match.pickle", self.disk, self.statistics)

    @cached_property
    def puzzles(self) -> SolvedPuzzles:
        return SolvedPuzzles(self.statistics, self.disk, lambda: self.settings.now.main_profile)

    @cached_property
    def seals(self) -> Seals:
        from whist.features.season.seals import Seals  # the title has no need of it

        return Seals(self.slots, lambda: (self.settings.now.main_profile, self.profiles.changes))

    @cached_property
    def slots(self) -> Slots:
        from whist.store.slots import Slots  # the title has no need of it

        return Slots(self.statistics, self.disk, lambda: self.settings.now.main_profile)

    @cached_property
    def phones(self) -> PhonesFile:
        from whist.store.phones_file import PhonesFile  # phones cost nothing until they are asked for

        return PhonesFile(self.path / "phones.json", self.disk)

    @cached_property
    def board(self) -> KioskBoard:
        return KioskBoard(self.path / "kiosk.json", self.disk)
