"""The records' SQLite file, kept sound: checked before use, followed by its backup, and recovered when damaged.

At each start, and after any error, the records get SQLite's integrity check and are compared with the backup. Only this
check sets a file aside. A lock, a full disk or an error in a query never does. It may find:

- Damage, or a value that differs though nothing was written. The records are restored from the backup, and rows that
  are newer than it are read from the damaged file.
- Damage, and no sound backup. Every readable row of both files is kept.
- A damaged backup. It is set aside and made afresh, with a notice.
- Sound records that another program has changed. They are kept, and the backup is made afresh.
- An older copy of the records, put back by hand. It is kept, and the newer backup is set aside.
- Format 2 beside a format 3 backup, after play on the earlier release. What was played there is added to the backup's
  records, matching people by name.

A recovery may be killed at any step, and is then done again. A second copy of the game, `whist statistics` and a game
on a full disk recover into a private copy and change no file.
"""

import sqlite3
import weakref
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeAlias, TypeVar

from whist.store import migration
from whist.store.backup import Backup
from whist.store.backup_keeper import BackupKeeper
from whist.store.disk import backup_of
from whist.store.examination import CheckResult, examine
from whist.store.limits import Unusable, cause_of
from whist.store.recovery import count_hands, install, rebuild, words_for_journal
from whist.store.schema import FIRST_PROFILE, VERSION, upgrade, version_of
from whist.store.sqlite_file import (
    ERRORS,
    TEMPORARY,
    code_of,
    connect,
    connect_to_write,
    header_of,
    may_be_damage,
    snapshot,
    transaction,
)
from whist.words.troubles import Unreadable

T = TypeVar("T")
Connection: TypeAlias = sqlite3.Connection  # what a query is given. Only the store opens one
Work = Callable[[Connection], T]


class Database:
    """A runner of queries on the records. Its methods raise OSError when the disk or a query fails.

    No error is taken for damage: it only starts the check, and the check decides. A query that meets what no sound
    records hold raises Unusable, to the same effect. A program that may not write, or cannot, changes no file. Where
    it would have to, it works on a private copy.
    """

    def __init__(
        self, path: Path, notify: Callable[[str], object], can_write: Callable[[], bool], first_name: str
    ) -> None:
        self._path = path
        self._journal = path.with_name(migration.JOURNAL)
        self._notify = notify
        self._can_write = can_write
        self._first_name = first_name  # of the first profile, if there have never been records
        self._backup = Backup(backup_of(path))
        self._keeper = BackupKeeper(path, self._backup, self._notify_once)
        self._checked_state: tuple[int, int] | None = None  # of the file, as it was last checked or written here
        self._copy: Connection | None = None
        self._notified: set[str] = set()

    def exists(self) -> bool:
        """Whether there is anything to read."""
        return bool(self._copy) or any(file.exists() for file in (self._path, self._backup.path, self._journal))

    def write(self, work: Work[T]) -> T:
        """Run work that writes. The file is opened for each use, so it may be deleted or replaced in between."""
        if not self._can_write():
            return self._checking_on_error(lambda: work(self._private_copy()))
        return self._checking_on_error(lambda: self._write(work))

    def read(self, work: Work[T]) -> T:
        """Run work that reads. It may also write what can always be made again, such as totals."""
        return self._checking_on_error(lambda: self._read(work))

    def _checking_on_error(self, attempt: Callable[[], T], tries: int = 2) -> T:
        try:
            return attempt()
        except (*ERRORS, Unusable) as error:
            if tries == 1 or not may_be_damage(error):
                raise OSError(str(error)) from error
        self._checked_state = None
        self._copy = None
        return self._checking_on_error(attempt, tries - 1)

    def _read(self, work: Work[T]) -> T:
        if (self._copy and not self._can_write()) or not self._make_readable():
            return work(self._private_copy())
        try:
            with closing(connect(self._path)) as db:
                db.execute("PRAGMA query_only = ON")
                return work(db)
        except sqlite3.OperationalError as error:
            if code_of(error) != sqlite3.SQLITE_READONLY:
                raise
        if self._can_write():  # the work has something to write after all
            try:
                return self._write(work)
            except (OSError, sqlite3.OperationalError):
                self._copy = None
        return work(self._private_copy())

    def _make_readable(self) -> bool:
        """Whether the file itself can be read: it is sound and up to date, or has now been made so."""
        state = self._state()
        if state == self._checked_state:
            return True
        if self._can_write():
            try:
                self._open()
            except (OSError, sqlite3.OperationalError) as error:
                if code_of(error) == sqlite3.SQLITE_BUSY:
                    raise
                return False
            return True
        if not self._path.exists() or examine(self._path, self._backup).trouble:
            return False
        with snapshot(self._path) as (db, _):
            if self._needs_migration(db):
                return False
        self._checked_state = state
        return True

    def _write(self, work: Work[T]) -> T:
        if self._state() != self._checked_state:
            self._open()
        with closing(connect_to_write(self._path)) as db:
            db.execute("PRAGMA foreign_keys = ON")
            self._keeper.watch(db)
            try:
                answer = work(db)
            finally:
                self._checked_state = self._state()
            needs_new_backup = self._keeper.follow(db)
        if needs_new_backup:  # which is only ever made from records that have just been checked
            self._open()
        return answer

    def _open(self) -> None:
        """Check the file, make or recover it if need be, migrate it, and see that it has a backup."""
        found = examine(self._path, self._backup)
        if found.trouble or not self._path.exists():
            with closing(connect(TEMPORARY)) as db:
                came_back = self._fill(db, found)
                old_file = install(db, self._path, found)
            if found.trouble:
                self._notify(f"{found.trouble} {came_back} {old_file}".strip())
        with closing(connect_to_write(self._path)) as db:
            self._migrate(db)
        self._keeper.renew(found)
        self._checked_state = self._state()
        self._copy = None

    def _private_copy(self) -> Connection:
        """What the file would hold if it were opened to write."""
        if not self._copy:
            found = examine(self._path, self._backup)
            db = connect(TEMPORARY)
            weakref.finalize(self, db.close)
            came_back = self._fill(db, found)
            if found.trouble:
                self._notify_once(f"{found.trouble} {came_back} {Unreadable.NOT_CHANGED()}")
            self._migrate(db)
            db.execute("PRAGMA foreign_keys = ON")
            self._copy = db
        return self._copy

    def _fill(self, db: Connection, found: CheckResult) -> str:
        """Put the records into the empty `db`. If they had to be recovered, return the words for what came back."""
        if found.trouble:
            came_back = rebuild(db, self._path, self._backup, found)
            hands = count_hands(db)
            self._migrate(db)
            return f"{came_back} {words_for_journal(db, count_hands(db) - hands)}".strip()
        if self._path.exists():
            with snapshot(self._path) as (records, _):
                records.backup(db)
        else:
            upgrade(db)
            db.execute("INSERT INTO profiles (id, name) VALUES (?, ?)", [FIRST_PROFILE, self._first_name])
        return ""

    def _needs_migration(self, db: Connection) -> bool:
        return version_of(db) < VERSION or migration.has_new_journal(db, self._journal)

    def _migrate(self, db: Connection) -> None:
        """It is one transaction, so a kill leaves it to be done again."""
        if not self._needs_migration(db):
            return
        with transaction(db):
            if version_of(db) < VERSION:
                upgrade(db)
                migration.upgrade_rows(db)
            if migration.has_new_journal(db, self._journal):
                self._import_journal(db)

    def _import_journal(self, db: Connection) -> None:
        try:
            newer_lines = migration.import_journal(db, self._journal)
        except (OSError, Unusable) as error:
            self._notify_once(Unreadable.JOURNAL(file=self._journal.name, cause=cause_of(error)))
            return
        if newer_lines:
            self._notify_once(Unreadable.JOURNAL_LINES(newer_lines, file=self._journal.name))

    def _state(self) -> tuple[int, int]:
        """A value that differs once another program has written to the file, cut it short or deleted it."""
        size = self._path.stat().st_size if self._path.is_file() else -1
        return header_of(self._path).changes, size

    def _notify_once(self, notice: str) -> None:
        if notice not in self._notified:
            self._notified.add(notice)
            self._notify(notice)
