"""The settings in force, and their file.

The file is written when a setting is first changed. Its copy is used, with a notice, if the file is emptied, partly
zeroed or cut short in mid-line, or if one changed bit makes a mistake in it. Any other change is taken for the player's
own edit. A file with a mistake is set aside when a setting is next changed.
"""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from whist.model.cast import reseated
from whist.model.settings import Settings
from whist.store import settings_format
from whist.store.disk import aside_of, write_safely
from whist.store.disk_queue import DiskQueue, Write
from whist.store.limits import Unusable, cause_of, read_bytes
from whist.store.small_files import differs_by_one_bit, is_cut_short, read_copy, write_copy
from whist.words.text import decode
from whist.words.troubles import BadSetting, Cause, Trouble, Unreadable

LARGEST = 100_000  # bytes
MOST_NAMED = 3  # mistakes, in the notice


class SettingsFile:
    """`settings.toml`, and in `now` the settings in force, which flags may override for one run.

    A file with mistakes is read as far as it can be, and set aside when it is next written.
    """

    def __init__(self, path: Path, disk: DiskQueue, *, read_only: bool = False) -> None:
        self.path = path
        self._disk = disk
        self._read_only = read_only
        self._stored, notices = _read(path)
        self.now = self._stored
        self._has_unwritten_ids = False
        self._misread = bool(notices)  # so it is kept when replaced; from here only the disk's thread touches this
        for notice in notices:
            disk.notify(notice)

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


def _read(path: Path) -> tuple[Settings, list[str]]:
    """The settings in the file, or in its copy if it has changed as no person would change it, and any notices."""
    try:
        data = read_bytes(path, LARGEST)
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), []
    except (OSError, Unusable) as error:
        return Settings(), _notices(path, [BadSetting.UNREADABLE(cause=cause_of(error))])
    copy = read_copy(path, LARGEST)
    text = data.decode() if data == copy else decode(data)  # only a person's edit may be in another encoding
    if text is None:
        settings = Settings()
        mistakes = [BadSetting.UNREADABLE(cause=Cause.NOT_TEXT())]
    else:
        settings, mistakes = settings_format.decode(text)
    if copy and (is_cut_short(data, copy) or (mistakes and differs_by_one_bit(data, copy))):
        settings, mistakes = settings_format.decode(copy.decode())
        return settings, [Unreadable.SETTINGS(file=path.name), *_notices(path, mistakes)]
    return settings, _notices(path, mistakes)


def _notices(path: Path, mistakes: list[str]) -> list[str]:
    """One notice that names the first few mistakes, or none."""
    if not mistakes:
        return []
    unnamed = len(mistakes) - MOST_NAMED
    phrase = BadSetting.MANY if unnamed > 0 else BadSetting.SOME
    return [phrase(unnamed, file=path.name, mistakes="; ".join(mistakes[:MOST_NAMED]))]
