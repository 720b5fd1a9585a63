"""Opening the records' SQLite file: making it, moving version 1's statistics in, and setting it aside if need be."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import NoReturn, TypeVar

from whist.store.disk import set_aside
from whist.store.entries import Entry
from whist.store.journal import read_journal
from whist.store.limits import Unusable, cause_of, read_text
from whist.words.troubles import Cause, Unreadable

VERSION = 2  # version 1 was the journal
FIRST_PROFILE = 1
_DAMAGED = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT)
T = TypeVar("T")


class Database:
    def __init__(
        self, path: Path, journal: Path, tell: Callable[[str], object], may_move: Callable[[], bool], first_name: str
    ) -> None:
        self._path, self._journal, self._tell, self._may_move = path, journal, tell, may_move
        self._first_name = first_name  # of the first profile, if the file has to be made
        self._journal_is_unreadable = False

    def use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Raises OSError if the disk refuses. A damaged or newer file is set aside, and the work goes to a new one."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return self._use(self._path, work)
        except Unusable as trouble:
            if not self._may_move():  # the copy that has the lock may be a newer one, and using it
                raise OSError(trouble) from trouble
            self._tell(f"{trouble} {set_aside(self._path)}")
        try:
            return self._use(self._path, work)
        except Unusable as trouble:  # it could not be moved
            raise OSError(Cause.GARBLED()) from trouble

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """The same, but where no file can be made, one in memory shows what it would hold."""
        try:
            return self.use(work)
        except OSError:
            if self._path.exists() and self._path.stat().st_size:
                raise
        return self._use(":memory:", work)

    def _use(self, place: Path | str, work: Callable[[sqlite3.Connection], T]) -> T:
        if isinstance(place, Path) and place.exists() and not place.is_file():
            raise Unusable(Unreadable.DAMAGED_RECORDS(cause=Cause.NOT_A_FILE()))
        try:
            # The file is opened for each use, so that it may be deleted or set aside in between.
            with closing(sqlite3.connect(place, timeout=1, isolation_level=None)) as db:
                db.execute("PRAGMA foreign_keys = ON")
                if not _version(db) or self._journal_is_owed(db):
                    with transaction(db):
                        self._bring_up(db)
                return work(db)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF not in _DAMAGED:
                raise OSError(str(error)) from error
            raise Unusable(Unreadable.DAMAGED_RECORDS(cause=Cause.GARBLED())) from error
        except UnicodeError as error:  # SQLite's own message quotes the damage
            raise Unusable(Unreadable.DAMAGED_RECORDS(cause=Cause.GARBLED())) from error

    def _journal_is_owed(self, db: sqlite3.Connection) -> bool:
        read = db.execute("SELECT 1 FROM imports WHERE file = ?", [self._journal.name]).fetchone()
        return not read and not self._journal_is_unreadable and self._journal.exists()

    def _bring_up(self, db: sqlite3.Connection) -> None:
        """All in one transaction, so that a kill leaves it to be done again. Another copy may just have done it."""
        if not _version(db):
            for statement in read_text(Path(__file__).with_name("schema.sql"), 10_000).split(";\n"):
                db.execute(statement)
            db.execute("INSERT INTO profiles (id, name) VALUES (?, ?)", [FIRST_PROFILE, self._first_name])
            db.execute(f"PRAGMA user_version = {VERSION}")
        if not self._journal_is_owed(db):
            return
        try:
            entries, cleared, newer = read_journal(self._journal)
        except (OSError, Unusable) as error:
            self._journal_is_unreadable = True  # until the next start
            self._tell(Unreadable.JOURNAL(file=self._journal.name, cause=cause_of(error)))
            return
        insert_results(db, FIRST_PROFILE, entries[:cleared], cleared=True)
        insert_results(db, FIRST_PROFILE, entries[cleared:])
        db.execute("UPDATE profiles SET totals = NULL")
        db.execute("INSERT INTO imports VALUES (?)", [self._journal.name])
        if newer:
            self._tell(Unreadable.JOURNAL_LINES(newer, file=self._journal.name))


def transaction(db: sqlite3.Connection) -> sqlite3.Connection:
    """For a `with` block, which commits it or rolls it back."""
    db.execute("BEGIN IMMEDIATE")
    return db


def insert_results(db: sqlite3.Connection, profile: int, entries: Iterable[Entry], *, cleared: bool = False) -> None:
    columns = "profile", "cleared", *Entry._fields
    insert = f"INSERT OR IGNORE INTO results ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    db.executemany(insert, ((profile, cleared, *entry) for entry in entries))


def damaged() -> NoReturn:
    raise Unusable(Unreadable.DAMAGED_RECORDS(cause=Cause.IMPOSSIBLE()))


def _version(db: sqlite3.Connection) -> int:
    """0 for a file that is still empty."""
    version, tables = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > VERSION:
        raise Unusable(Unreadable.NEWER_RECORDS())
    if version != VERSION and (version or tables):
        raise Unusable(Unreadable.DAMAGED_RECORDS(cause=Cause.VERSION(version=version)))
    return int(version)
