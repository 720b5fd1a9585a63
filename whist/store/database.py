"""The records' SQLite file, kept sound: checked before use, followed by its backup, and recovered when damaged."""

import sqlite3
import weakref
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NoReturn, TypeVar

from whist.store import journal_rows
from whist.store.backup import Backup, Changed, watch
from whist.store.disk import backup_of, make_way, set_aside
from whist.store.examination import Finding, examine
from whist.store.journal_rows import insert_results
from whist.store.limits import Unusable, cause_of
from whist.store.recovery import install, rebuild
from whist.store.schema import FIRST_PROFILE, VERSION, upgrade, version_of
from whist.store.sqlite_file import (
    ERRORS,
    TEMPORARY,
    code_of,
    connect,
    connect_to_write,
    header_of,
    is_damage,
    snapshot,
    transaction,
)
from whist.words.troubles import Cause, Trouble, Unreadable

__all__ = ["FIRST_PROFILE", "VERSION", "Database", "damaged", "insert_results", "transaction"]

WRITES_BETWEEN_TRIES = 100  # at a whole backup that the disk has refused, as each try costs the whole history

T = TypeVar("T")
Work = Callable[[Connection], T]
_MAY_BE_DAMAGE = (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_READONLY)


class Database:
    """Runs work on the records. Its methods raise OSError when the disk or a query fails.

    No error is taken for damage: it only starts the check, and the check decides. A program that may not write, or
    cannot, changes no file. Where it would have to, it works on a private copy.
    """

    def __init__(
        self, path: Path, journal: Path, tell: Callable[[str], object], may_write: Callable[[], bool], first_name: str
    ) -> None:
        self._path, self._journal, self._tell, self._may_write = path, journal, tell, may_write
        self._first_name = first_name  # of the first profile, if there have never been records
        self._backup = Backup(backup_of(path))
        self._checked: tuple[int, int] | None = None  # the file as it was last checked or written here
        self._unfollowed: Changed = set()  # rows that the backup still lacks
        self._writes_until_try = 0  # above 0 while there is no backup to follow the records
        self._copy: Connection | None = None
        self._said: set[str] = set()

    def exists(self) -> bool:
        return bool(self._copy) or any(file.exists() for file in (self._path, self._backup.path, self._journal))

    def use(self, work: Work[T]) -> T:
        """Run work that writes. The file is opened for each use, so it may be deleted or replaced in between."""
        if not self._may_write():
            return self._checking_on_error(lambda: work(self._private_copy()))
        return self._checking_on_error(lambda: self._write(work))

    def read(self, work: Work[T]) -> T:
        """Run work that reads. It may also write what can always be made again, such as totals."""
        return self._checking_on_error(lambda: self._read(work))

    def _checking_on_error(self, attempt: Callable[[], T], tries: int = 2) -> T:
        try:
            return attempt()
        except (*ERRORS, Unusable) as error:
            if tries == 1 or not (is_damage(error) or code_of(error) in _MAY_BE_DAMAGE):
                raise OSError(str(error)) from error
        self._checked = self._copy = None
        return self._checking_on_error(attempt, tries - 1)

    def _read(self, work: Work[T]) -> T:
        if self._copy and not self._may_write():
            return work(self._copy)
        try:
            if self._make_ready():
                with closing(connect(self._path)) as db:
                    db.execute("PRAGMA query_only = ON")
                    return work(db)
        except sqlite3.OperationalError as error:
            if code_of(error) != sqlite3.SQLITE_READONLY:
                raise
            if self._may_write():
                try:
                    return self._write(work)
                except (OSError, sqlite3.OperationalError):
                    self._copy = None
        return work(self._private_copy())

    def _make_ready(self) -> bool:
        """Whether the file itself can be read: it is sound and up to date, or has now been made so."""
        if self._checked == self._state():
            return True
        if self._may_write():
            try:
                self._open()
            except (OSError, sqlite3.OperationalError) as error:
                if code_of(error) == sqlite3.SQLITE_BUSY:
                    raise
                return False
            return True
        state = self._state()
        if examine(self._path, self._backup).trouble or not self._path.exists():
            return False
        with snapshot(self._path) as (db, _):
            self._checked = None if self._is_behind(db) else state
        return bool(self._checked)

    def _write(self, work: Work[T]) -> T:
        if self._checked != self._state():
            self._open()
        with closing(connect_to_write(self._path)) as db:
            db.execute("PRAGMA foreign_keys = ON")
            watch(db, self._unfollowed)
            try:
                answer = work(db)
            finally:
                self._checked = self._state()
            if self._unfollowed:
                self._follow(db)
        if not self._checked:
            self._open()
        return answer

    def _follow(self, db: Connection) -> None:
        """Bring the backup into step. If it has to be made afresh, ask for the check that comes first."""
        if self._writes_until_try:
            self._writes_until_try -= 1
            self._unfollowed.clear()
            usable = self._writes_until_try > 0
        else:
            try:
                usable = self._backup.follow(db, self._unfollowed, header_of(self._path).changes)
                self._unfollowed.clear()
            except (OSError, *ERRORS) as error:
                usable = not (is_damage(error) or code_of(error) in _MAY_BE_DAMAGE)
                if usable:  # the rows go with the next write
                    self._say_once(Trouble.BACKUP(cause=_cause(error)))
        if not usable:
            self._checked = None

    def _open(self) -> None:
        """Check the file, make or recover it if need be, bring it up to date, and see that it has a backup."""
        found = examine(self._path, self._backup)
        if found.trouble or not self._path.exists():
            with closing(connect(TEMPORARY)) as db:
                came_back = self._fill(db, found)
                kept = install(db, self._path, found)
            if found.trouble:
                self._tell(" ".join(filter(None, (found.trouble, came_back, kept))))
        with closing(connect_to_write(self._path)) as db:
            self._bring_up(db)
        self._renew_backup(found)
        self._checked, self._copy = self._state(), None

    def _renew_backup(self, found: Finding) -> None:
        self._unfollowed.clear()
        self._writes_until_try = 0
        try:
            with snapshot(self._path) as (db, header):
                if found.note and header.counts(found.note.changes):
                    return
                was_damaged = not found.note and self._backup.path.exists()
                if was_damaged:  # or a newer version's
                    make_way(self._backup.path)
                elif found.note and not found.trouble and found.header.changes < found.note.changes:
                    self._tell(f"{Unreadable.LATER_BACKUP()} {set_aside(self._backup.path)}")
                self._backup.make(db, header.changes)
        except (OSError, sqlite3.OperationalError) as error:
            self._writes_until_try = WRITES_BETWEEN_TRIES
            self._say_once(Trouble.BACKUP(cause=_cause(error)))
            return
        if was_damaged and not found.trouble:
            self._tell(Unreadable.DAMAGED_BACKUP())

    def _private_copy(self) -> Connection:
        """What the file would hold if it were opened to write."""
        if not self._copy:
            db, found = connect(TEMPORARY), examine(self._path, self._backup)
            weakref.finalize(self, db.close)
            came_back = self._fill(db, found)
            if found.trouble:
                self._say_once(" ".join((found.trouble, came_back, Unreadable.NOT_CHANGED())))
            self._bring_up(db)
            db.execute("PRAGMA foreign_keys = ON")
            self._copy = db
        return self._copy

    def _fill(self, db: Connection, found: Finding) -> str:
        """Put the records into the empty `db`. If they had to be recovered, return the words for what came back."""
        if found.trouble:
            return rebuild(db, self._path, self._backup, found)
        if self._path.exists():
            with snapshot(self._path) as (records, _):
                records.backup(db)
        else:
            upgrade(db)
            db.execute("INSERT INTO profiles (id, name) VALUES (?, ?)", [FIRST_PROFILE, self._first_name])
        return ""

    def _is_behind(self, db: Connection) -> bool:
        return version_of(db) < VERSION or journal_rows.is_owed(db, self._journal)

    def _bring_up(self, db: Connection) -> None:
        """Migrate, and move version 1's statistics in. It is one transaction, so a kill leaves it to be done again."""
        if not self._is_behind(db):
            return
        with transaction(db):
            upgrade(db)
            try:
                if journal_rows.is_owed(db, self._journal) and (newer := journal_rows.move_in(db, self._journal)):
                    self._say_once(Unreadable.JOURNAL_LINES(newer, file=self._journal.name))
            except (OSError, Unusable) as error:
                self._say_once(Unreadable.JOURNAL(file=self._journal.name, cause=cause_of(error)))

    def _state(self) -> tuple[int, int]:
        """It differs once another program has written to the file, cut it short or deleted it."""
        return header_of(self._path).changes, self._path.stat().st_size if self._path.is_file() else -1

    def _say_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._tell(message)


def _cause(error: Exception) -> str:
    return cause_of(error) if isinstance(error, OSError) else str(error)


def damaged() -> NoReturn:
    """For a query that meets what no sound records hold. The check then runs, and the work is tried again."""
    raise Unusable(Cause.IMPOSSIBLE())
