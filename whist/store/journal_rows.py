"""Moving version 1's statistics into the records: all of them at first, and later the hands that it has added."""

from collections.abc import Iterable
from pathlib import Path
from sqlite3 import Connection

from whist.store.journal import read_journal
from whist.store.result import ResultRow

_OF_HAND = "match = ? AND attempt = ? AND hand = ? AND seat = ''"  # only version 1's results have no seat


def insert_results(db: Connection, profile: int, entries: Iterable[ResultRow]) -> None:
    columns = "profile", "cleared", *ResultRow._fields
    insert = f"INSERT OR IGNORE INTO results ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    db.executemany(insert, ((profile, False, *entry) for entry in entries))


def is_owed(db: Connection, path: Path) -> bool:
    """Whether the journal is new to the records, or has changed in size since they read it."""
    if not path.exists():
        return False
    read = db.execute("SELECT 1 FROM import_ends WHERE file = ? AND size = ?", [path.name, path.stat().st_size])
    return not read.fetchone()


def move_in(db: Connection, path: Path) -> int:
    """Give the first profile the hands that are new, and return how many lines are of a later version.

    The caller holds the transaction. Raises OSError or Unusable before it changes anything.
    """
    size = path.stat().st_size
    entries, cleared, newer = read_journal(path)
    (first,) = db.execute("SELECT min(id) FROM profiles").fetchone()
    changes = db.total_changes
    insert_results(db, first, _new_entries(db, path.name, entries))
    db.executemany(f"UPDATE results SET cleared = 1 WHERE {_OF_HAND} AND NOT cleared", map(_key, entries[:cleared]))
    if db.total_changes != changes:
        db.execute("UPDATE profiles SET totals = NULL")
    db.execute("INSERT OR IGNORE INTO imports VALUES (?)", [path.name])
    last = _name(entries[-1]) if entries else ""
    db.execute("INSERT OR REPLACE INTO import_ends VALUES (?, ?, ?)", [path.name, size, last])
    return newer


def _new_entries(db: Connection, file: str, entries: list[ResultRow]) -> list[ResultRow]:
    """Those after the last that was read. An earlier one that the records lack was deleted or taken out."""
    if end := db.execute("SELECT last FROM import_ends WHERE file = ?", [file]).fetchone():
        names = list(map(_name, entries))
        entries = entries[names.index(end[0]) + 1 :] if end[0] in names else entries
    elif db.execute("SELECT 1 FROM imports WHERE file = ?", [file]).fetchone():
        entries = _new_to_version_two(db, entries)
    counted = "SELECT 1 FROM results WHERE match = ? AND attempt = ? AND hand = ?"
    return [entry for entry in entries if not db.execute(counted, _key(entry)).fetchone()]


def _new_to_version_two(db: Connection, entries: list[ResultRow]) -> list[ResultRow]:
    """Version 2 did not note where it stopped, so go by the last of the journal's hands that the records have."""
    for place in reversed(range(len(entries))):
        if db.execute(f"SELECT 1 FROM results WHERE {_OF_HAND}", _key(entries[place])).fetchone():
            return entries[place + 1 :]
    # None is left, as when the first profile was deleted. Those from after the records' first own hand are new.
    (began,) = db.execute("SELECT min(date) FROM results").fetchone()
    return [entry for entry in entries if began and entry.date > began]


def _key(entry: ResultRow) -> tuple[str, str, int]:
    return entry.match, entry.attempt, entry.hand


def _name(entry: ResultRow) -> str:
    return "/".join(map(str, _key(entry)))
