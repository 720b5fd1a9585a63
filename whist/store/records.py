"""The records, read and written directly: by the disk's thread, and by commands that have no window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from whist.model.any_save import AnySave
from whist.model.profile import Profile
from whist.model.save import Save
from whist.model.variant_save import VariantSave
from whist.store import profile_rows, result_rows, variant_results
from whist.store.database import Connection, Database
from whist.store.schema import FIRST_PROFILE
from whist.store.sqlite_file import transaction
from whist.store.totals import ProfileTotals

T = TypeVar("T")


class Records:
    """The SQLite file of a data folder, with its profiles and results. Every method may block, and raise OSError.

    No file is made until there is something to write. The first profile then gets `first_name`.
    """

    def __init__(
        self,
        folder: Path,
        notify: Callable[[str], object],
        can_write: Callable[[], bool] = lambda: True,
        first_name: str = "",
    ) -> None:
        self._first_name = first_name
        self._database = Database(folder / "records.sqlite", notify, can_write, first_name)

    def read(self, query: Callable[[Connection], T], default: T) -> T:
        """The answer to `query`, or `default` while there are no records."""
        if not self._database.exists():
            return default
        return self._database.read(query)

    def write(self, change: Callable[[Connection], object]) -> None:
        """Make a change, in one transaction."""

        def change_whole(db: Connection) -> None:
            with transaction(db):
                change(db)

        self._database.write(change_whole)

    def profiles(self) -> list[Profile]:
        return self.read(profile_rows.read_profiles, [Profile(self._first_name, id=FIRST_PROFILE)])

    def all_totals(self) -> list[tuple[str, ProfileTotals]]:
        """The name and totals of each profile, the first profile first."""
        return self.read(result_rows.read_all_totals, [(self._first_name, ProfileTotals())])

    def follow(self, save: AnySave) -> None:
        """Make the records say of this match just what `save` does."""
        if not _has_results(save) and not self._database.exists():
            return
        if isinstance(save, VariantSave):
            self.write(partial(variant_results.follow_match, save))
        elif isinstance(save, Save):
            self.write(partial(result_rows.follow_match, save))

    def catch_up(self, save: AnySave | None) -> None:
        """Check the file and bring it up to date, and add any hands of `save` that it lacks. Nothing is taken out."""
        self.all_totals()
        if isinstance(save, VariantSave) and _has_results(save):
            self.write(partial(variant_results.add_missing_hands, save))
        elif isinstance(save, Save) and _has_results(save):
            self.write(partial(result_rows.add_missing_hands, save))


def _has_results(save: AnySave) -> bool:
    return any(hand.is_finished for hand in save.hands)
