"""The check of the records against themselves and against their backup. It changes neither."""

from collections import deque
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from whist.store.backup import Backup, Note
from whist.store.schema import FIRST_VERSION, VERSION, is_complete, tables, version_of
from whist.store.sqlite_file import ERRORS, Header, header_of, is_damage, is_intact, snapshot
from whist.words.troubles import Cause, Unreadable

IMPOSSIBLE_RESULT = """NOT (tricks IN (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)
    AND trumps IN (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13) AND honours IN (0, 1, 2, 3, 4)
    AND dealer IN (0, 1) AND game IN (-1, 0, 1) AND lurch IN (-1, 0, 1) AND rubber IN (-1, 0, 1))"""


class CheckResult(NamedTuple):
    """What the check found. With no `trouble`, the records are sound, or there have never been any."""

    trouble: str  # in words for the player
    header: Header
    note: Note | None  # the backup's, if that is sound
    superseded: bool = False  # the file is sound, but an earlier version made it in place of the backup's

    @property
    def in_step(self) -> bool:
        """Whether nothing has been written to the records since the backup last followed them."""
        return bool(self.note and not self.superseded and self.header.counts(self.note.changes))


def examine(path: Path, backup: Backup) -> CheckResult:
    """Raises OSError, or an error of SQLite's that is not damage, if it cannot tell."""
    if not path.exists():
        trouble = Unreadable.MISSING_RECORDS() if backup.path.exists() else ""
        return CheckResult(trouble, Header(), backup.note(every_row=True))
    if not path.is_file():
        cause = Cause.NOT_A_FILE()
    elif not path.stat().st_size:
        cause = Cause.EMPTY()
    else:
        try:
            with snapshot(path) as (db, header):
                return _examine(db, header, backup)
        except ERRORS as error:
            if not is_damage(error):
                raise
            cause = Cause.GARBLED()
    return CheckResult(_damaged(cause), header_of(path), backup.note(every_row=True))


def _examine(db: Connection, header: Header, backup: Backup) -> CheckResult:
    found = CheckResult("", header, backup.note())
    trouble = _own_trouble(db, found)
    # By its tables, and not by its version, which may be the very thing that is damaged.
    is_older_format = not trouble and not is_complete(db, VERSION)
    must_equal_backup = found.in_step and not is_older_format
    if not trouble and not must_equal_backup:
        trouble = _impossible_values(db)
        if not trouble and not is_older_format:
            return found
    if not trouble and must_equal_backup and backup.equals(db):
        return found
    # One of the two is wrong, so it matters whether the backup is exactly as it was saved.
    note = backup.note(every_row=True)
    if trouble or not note:
        return CheckResult(trouble, header, note)
    if is_older_format:
        return CheckResult(Unreadable.EARLIER_RECORDS(), header, note, superseded=True)
    return CheckResult(_damaged(Cause.ALTERED()), header, note)


def _own_trouble(db: Connection, found: CheckResult) -> str:
    version = version_of(db)
    if not found.header.is_sound:
        return _damaged(Cause.GARBLED())
    if version > VERSION and not found.in_step:
        return Unreadable.NEWER_RECORDS()
    if not FIRST_VERSION <= version <= VERSION:
        return _damaged(Cause.VERSION(version=version))
    if not (is_complete(db, version) and is_intact(db)):
        return _damaged(Cause.GARBLED())
    return ""


def _impossible_values(db: Connection) -> str:
    """For records that no backup vouches for."""
    for table, _ in db.execute("SELECT name, sql FROM sqlite_master").fetchall():  # whose own text is so read too
        if table in (each.name for each in tables()):
            deque(db.execute(f"SELECT * FROM {table}"), maxlen=0)  # text that is not UTF-8 raises an error
    query = f"SELECT NOT EXISTS (SELECT 1 FROM profiles) OR EXISTS (SELECT 1 FROM results WHERE {IMPOSSIBLE_RESULT})"
    return _damaged(Cause.IMPOSSIBLE()) if db.execute(query).fetchone()[0] else ""


def _damaged(cause: str) -> str:
    return Unreadable.DAMAGED_RECORDS(cause=cause)
