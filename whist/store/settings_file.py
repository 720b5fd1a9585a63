"""The settings in force, and their file."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from whist.model.cast import reseated
from whist.model.settings import Settings
from whist.store import settings_format
from whist.store.disk import aside_of, write_safely
from whist.store.disk_queue import DiskQueue, Write
from whist.store.limits import Unusable, cause_of, read_bytes, read_typed_text
from whist.store.small_files import differs_by_one_bit, is_cut_short, read_copy, write_copy
from whist.words.troubles import BadSetting, Trouble, Unreadable

LARGEST = 100_000  # bytes


class SettingsFile:
    """`settings.toml`, and in `now` the settings in force, which flags may override for one run.

    A file with mistakes is read as far as it can be, and set aside when it is next written.
    """

    def __init__(self, path: Path, disk: DiskQueue, *, read_only: bool = False) -> None:
        self.path = path
        self._disk = disk
        self._read_only = read_only
        try:
            self._stored, complaints = settings_format.decode(read_typed_text(path, LARGEST))
        except (FileNotFoundError, NotADirectoryError):
            self._stored = Settings()
            complaints = []
        except (OSError, Unusable) as error:
            self._stored = Settings()
            complaints = [BadSetting.UNREADABLE(cause=cause_of(error))]
        copy = _copy_if_damaged(path, misread=bool(complaints))
        if copy:
            self._stored, complaints = settings_format.decode(copy.decode())
            disk.notify(Unreadable.SETTINGS(file=path.name))
        self.now = self._stored
        self._has_unwritten_ids = False
        self._misread = bool(complaints or copy)  # so it is kept when replaced; from here only the disk touches this
        if complaints:
            notice = BadSetting.MANY if complaints[3:] else BadSetting.SOME
            disk.notify(notice(len(complaints) - 3, file=path.name, mistakes="; ".join(complaints[:3])))

    def override(self, **values: Any) -> None:
        """Change settings for this run alone."""
        self.now = replace(self.now, **values)

    def change(self, **values: Any) -> None:
        """Change settings for good. What a flag set, and these values leave as it was, is still only for this run."""
        changes = {name: value for name, value in values.items() if value != getattr(self.now, name)}
        if "company" in changes:
            changes["company"] = reseated(self._stored.company, self.now.company, changes["company"])
        self.override(**values)
        if changes:
            self._stored = replace(self._stored, **changes)
            self._queue_write()

    def note_ids(self, profiles: tuple[str, ...]) -> None:
        """Change the setting `profiles`. It waits for the next write, so that merely opening the game makes none."""
        self._has_unwritten_ids |= profiles != self._stored.profiles
        self._stored = replace(self._stored, profiles=profiles)
        self.override(profiles=profiles)

    def write_ids(self) -> None:
        """Call it before a name changes, as the file may know its people by name alone."""
        if self._has_unwritten_ids:
            self._queue_write()

    def _queue_write(self) -> None:
        self._has_unwritten_ids = False
        if not self._read_only:
            data = settings_format.encode(self._stored)
            self._disk.write(Write(self.path.name, lambda: self._write(data), Trouble.SETTINGS))

    def _write(self, data: bytes) -> None:
        path = Path(os.path.realpath(self.path))  # people link their settings to other places
        if path.exists() and not path.is_file():
            path = self.path  # but a link to a device is itself set aside
        write_copy(self.path, data)
        write_safely(path, data, old=aside_of(path) if self._misread else None)
        self._misread = False


def _copy_if_damaged(path: Path, *, misread: bool) -> bytes | None:
    """What the game last wrote, if the file has since changed as no person would have changed it."""
    try:
        data = read_bytes(path, LARGEST)
    except (OSError, Unusable):
        return None
    copy = read_copy(path, LARGEST)
    if copy and (is_cut_short(data, copy) or (misread and differs_by_one_bit(data, copy))):
        return copy
    return None
