"""The bureau: the one place through which the running game reads and writes its files."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, BinaryIO

import platformdirs

from whist import __version__
from whist.store import saves, settings
from whist.store.board import Board
from whist.store.disk import backup_of, lock, set_aside, unused_name, write_safely
from whist.store.journal import Journal
from whist.store.saves import Save
from whist.store.scribe import Scribe
from whist.store.tally import Entry, Tally

NAME = "regency-whist"
LOG_SIZE = 200_000  # bytes; one older log is kept as well


class Bureau:
    def __init__(self, data_dir: Path | None, scribe: Scribe, *, kiosk: bool = False) -> None:
        """A kiosk reads the owner's settings and touches neither them, the save nor the statistics."""
        self.folder = data_dir or platformdirs.user_data_path(NAME, appauthor=False)
        self.settings_path = (data_dir or platformdirs.user_config_path(NAME, appauthor=False)) / "settings.toml"
        self.save_path = self.folder / "match.pickle"
        self.log_path = self.folder / "errors.log"
        self._board_path = self.folder / "kiosk.json"
        self.scribe = scribe
        self.notices: list[str] = []
        self.save: Save | None = None  # the match to continue, even if the disk could not take it
        self.save_failed = False
        self._journal = Journal(self.folder)
        self._uncounted: list[Entry] = []  # only the scribe touches it
        self._lock: BinaryIO | None = None
        self._failing: set[str] = set()  # what has been complained of, and has not worked since
        self._kiosk = kiosk
        self._writes = not kiosk and self._take_lock()

        self._kept, complaints = settings.load(self.settings_path)
        self._keep_old_settings = bool(complaints)  # what was not understood; from here only the scribe touches it
        self.settings = self._kept
        if complaints:
            more = f" There are {len(complaints) - 3} more mistakes." if complaints[3:] else ""
            self.notices.append(f"In {self.settings_path.name}, {'; '.join(complaints[:3])}.{more}")
        if not kiosk:
            self.save, message = saves.load(self.save_path, tidy=self._writes)
            self.notices += [message] if message else []

    @property
    def is_saving(self) -> bool:
        """Whether the match is reaching the disk, as far as is known."""
        return self._writes and not self.save_failed

    def override(self, **values: Any) -> None:
        """Change settings for this run alone."""
        self.settings = replace(self.settings, **values)

    def change(self, **values: Any) -> None:
        """Change settings for good."""
        self.override(**values)
        if not self._writes:
            return
        self._kept = replace(self._kept, **values)
        data = settings.encode(self._kept)

        def write() -> None:
            path = Path(os.path.realpath(self.settings_path))  # people link their settings to other places
            write_safely(path, data, aside=self._keep_old_settings)
            self._keep_old_settings = False

        self._submit(write, "The settings cannot be saved", once=True)

    def keep(self, save: Save, saved: Callable[[], object]) -> None:
        """Write the match, and call `saved` once it is safe on disk."""
        self.save = save

        def done(_: None) -> None:
            self.save_failed = False
            saved()

        def failed(error: OSError) -> None:
            if not self.save_failed:
                self.notices.append(f"The game cannot be saved in {self.folder} ({_cause(error)}). Play goes on.")
            self.save_failed = True

        def write() -> None:
            with suppress(OSError):  # first, or a kill would leave a hand that is saved as finished and never counted
                self._write_uncounted()
            write_safely(self.save_path, saves.encode(save), backup=True)

        if self._writes:
            self.scribe.submit(write, done, failed)

    def discard_save(self) -> None:
        def remove() -> None:
            for path in (backup_of(self.save_path), self.save_path):
                path.unlink(missing_ok=True)

        self.save = None
        if self._writes:
            self.scribe.submit(remove, _ignore, _ignore)

    def count(self, entry: Entry) -> None:
        """Add a hand to the statistics. One that the disk refuses is tried again with each save, and on closing."""

        def add() -> None:
            self._uncounted.append(entry)
            self._write_uncounted()

        if self._writes:
            self._submit(add, "" if self.save_failed else "The statistics cannot be saved", once=True)

    def tally(self, done: Callable[[Tally], object]) -> None:
        def failed(error: OSError) -> None:
            self.notices.append(f"The statistics cannot be read ({_cause(error)}).")
            done(Tally())

        self.scribe.submit(lambda: self._journal.tally(keep_digest=self._writes), done, failed)

    def reset_statistics(self) -> None:
        def reset() -> None:
            self._write_uncounted()  # they came before the reset
            self._journal.reset()

        if self._writes:
            self._submit(reset, "The statistics cannot be reset")
        elif not self._kiosk:
            self.notices.append("Only the copy of the game that was opened first can reset the statistics.")

    def export(self, stem: str, data: bytes) -> None:
        def write() -> Path:
            path = unused_name(self.folder / "records", stem, ".pbn")
            write_safely(path, data)
            return path

        def done(path: Path) -> None:
            self.notices.append(f"Written to {path}")

        if not self._kiosk:
            self._submit(write, "The record cannot be written", done)

    def load_board(self) -> Board:
        try:
            return Board.load(self._board_path)
        except (OSError, ValueError) as error:
            with suppress(OSError):  # there is no record yet, or the disk is read-only
                self.log(f"The kiosk's record was set aside as {set_aside(self._board_path).name}: {error}\n")
        return Board()

    def keep_board(self, board: Board) -> None:
        data = board.encode()
        self._submit(lambda: write_safely(self._board_path, data), "")

    def log(self, text: str) -> bool:
        """Add to the error log, at once. Returns whether that worked."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if self.log_path.exists() and self.log_path.stat().st_size > LOG_SIZE:
                self.log_path.replace(backup_of(self.log_path))
            with self.log_path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Regency Whist {__version__}\n{text[-20_000:]}\n")
        except OSError:
            return False
        return True

    def close(self) -> None:
        self._submit(self._write_uncounted, "")
        try:
            self.scribe.close()
        finally:
            if self._lock:
                self._lock.close()

    def _take_lock(self) -> bool:
        try:
            self._lock = lock(self.folder / "match.lock")
        except OSError:
            return True  # the first save will say what is wrong with the folder
        if not self._lock:
            self.notices.append("Another copy of Regency Whist is open, so this one will save nothing.")
        return bool(self._lock)

    def _write_uncounted(self) -> None:
        while self._uncounted:
            self._journal.add(self._uncounted[0])
            del self._uncounted[0]

    def _submit(
        self, job: Callable[[], Any], complaint: str, done: Callable[[Any], object] | None = None, *, once: bool = False
    ) -> None:
        """With `once`, the complaint is not made again until the job has worked in between."""

        def worked(result: Any) -> None:
            self._failing.discard(complaint)
            (done or _ignore)(result)

        def failed(error: OSError) -> None:
            if complaint and not (once and complaint in self._failing):
                self.notices.append(f"{complaint} ({_cause(error)}).")
            self._failing.add(complaint)

        self.scribe.submit(job, worked, failed)


def _cause(error: OSError) -> str:
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file is in the place of the folder"
    return error.strerror or str(error)


def _ignore(_: object) -> None:
    pass
