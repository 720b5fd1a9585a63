"""When the records' backup is copied whole, when it only follows, and what happens while the disk refuses it."""

from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection, OperationalError

from whist.store.backup import Backup, ChangedRows, watch
from whist.store.disk import move_aside, set_aside
from whist.store.examination import CheckResult
from whist.store.limits import cause_of
from whist.store.sqlite_file import ERRORS, header_of, may_be_damage, snapshot
from whist.words.troubles import Trouble, Unreadable

WRITES_BETWEEN_TRIES = 100  # at a whole backup that the disk has refused, as each try costs the whole history


class BackupKeeper:
    """Keeps the backup in step with the records for one run of the game. A failure of the backup fails no write."""

    def __init__(self, records: Path, backup: Backup, notify: Callable[[str], object]) -> None:
        self._records = records
        self._backup = backup
        self._notify = notify
        self._changed: ChangedRows = set()  # rows that the backup still lacks
        self._writes_until_try = 0  # above 0 while there is no backup to follow the records

    def watch(self, db: Connection) -> None:
        """Note the rows that this connection to the records changes."""
        watch(db, self._changed)

    def follow(self, db: Connection) -> bool:
        """After a write: copy the changed rows, or return True if the backup must be made afresh."""
        if not self._changed:
            return False
        if self._writes_until_try:
            self._writes_until_try -= 1
            self._changed.clear()
            return self._writes_until_try == 0
        try:
            followed = self._backup.follow(db, self._changed, header_of(self._records).changes)
        except (OSError, *ERRORS) as error:
            if may_be_damage(error):
                return True
            self._complain(error)  # and the rows go with the next write
            return False
        self._changed.clear()
        return not followed

    def renew(self, found: CheckResult) -> None:
        """After a check, with the records now sound: copy them whole, unless the backup is in step."""
        self._changed.clear()
        self._writes_until_try = 0
        is_unusable = not found.note and self._backup.path.exists()  # it is damaged, or a newer version's
        try:
            with snapshot(self._records) as (db, header):
                if found.note and header.counts(found.note.changes):
                    return
                if is_unusable:
                    move_aside(self._backup.path)
                elif found.note and not found.trouble and found.header.changes < found.note.changes:
                    self._notify(f"{Unreadable.LATER_BACKUP()} {set_aside(self._backup.path)}")
                self._backup.make(db, header.changes)
        except (OSError, OperationalError) as error:
            self._writes_until_try = WRITES_BETWEEN_TRIES
            self._complain(error)
            return
        if is_unusable and not found.trouble:
            self._notify(Unreadable.DAMAGED_BACKUP())

    def _complain(self, error: Exception) -> None:
        cause = cause_of(error) if isinstance(error, OSError) else str(error)
        self._notify(Trouble.BACKUP(cause=cause))
