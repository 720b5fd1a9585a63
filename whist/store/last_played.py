"""What was played last, for the title's Continue. It is a file of its own, as the title does not open the records."""

from pathlib import Path

from msgspec import Struct

from whist.model.player import Who
from whist.store.disk_queue import DiskQueue
from whist.store.json_file import JsonFile
from whist.store.settings_file import SettingsFile

LARGEST = 1000  # bytes


class Bookmark(Struct, frozen=True):
    """A place in one feature, for one person. With no `feature` it means the saved match."""

    feature: str = ""
    number: int = 0  # of the evening, lesson or deal
    profile: Who = 1


class LastPlayed:
    """`last-played.json`. Losing it costs no progress, so nobody is told if it cannot be read."""

    def __init__(self, path: Path, disk: DiskQueue, settings: SettingsFile) -> None:
        self._file = JsonFile(path, Bookmark, LARGEST, disk)
        self._settings = settings
        self._bookmark = self._file.value or Bookmark()

    @property
    def bookmark(self) -> Bookmark | None:
        """None if the saved match came last, or somebody else is playing now."""
        is_theirs = self._bookmark.profile == self._profile_in_use
        return self._bookmark if self._bookmark.feature and is_theirs else None

    def note(self, feature: str, number: int = 0) -> None:
        self._write(Bookmark(feature, number, self._profile_in_use))

    def clear(self) -> None:
        """The saved match is being played, or the feature has nothing left to continue."""
        self._write(Bookmark())

    @property
    def _profile_in_use(self) -> Who:
        """The first profile goes by its id even while it has no name, so that naming it loses nothing."""
        return self._settings.now.main_profile or 1

    def _write(self, bookmark: Bookmark) -> None:
        if bookmark != self._bookmark:
            self._bookmark = bookmark
            self._file.write(bookmark)
