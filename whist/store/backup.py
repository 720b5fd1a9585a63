"""The records' backup: a second SQLite file, which is copied whole once and then follows each changed row.

Its extra table `backup_note` holds the time, a checksum of all its rows, and the change counter of the records' header.
"""

import zlib
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from whist import clock
from whist.store.disk import replacing
from whist.store.schema import VERSION, Table, is_complete, tables, version_of
from whist.store.sqlite_file import (
    ERRORS,
    connect,
    connect_to_write,
    drop_journal,
    is_damage,
    is_intact,
    snapshot,
    transaction,
    write_draft,
)
from whist.words.troubles import Cause

ChangedRows = set[tuple[str, tuple[object, ...]]]  # the table and key of each row added, changed or deleted
NOTE_TABLE = "backup_note"

_MODULUS = 2**62
_LAYOUT = f"SELECT name, sql FROM {{}}.sqlite_master WHERE name != '{NOTE_TABLE}' ORDER BY name"


class Note(NamedTuple):
    """What a backup says of itself, in a table that the records do not have."""

    changes: int  # the count in the records' header when the two were last alike
    digest: int  # of all its rows
    saved: str  # the local date and time


class Backup:
    """The file of the backup. Its methods raise SQLite's errors and OSError."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def make(self, records: Connection, changes: int) -> None:
        """Copy sound records whole. The old backup stays until the copy has been checked and synced."""
        with replacing(self.path) as draft:
            write_draft(records, draft, changes)
            with closing(connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                copy.execute("PRAGMA synchronous = OFF")
                copy.execute(f"CREATE TABLE IF NOT EXISTS {NOTE_TABLE} (changes, digest, saved, checksum)")
                _write_note(copy, changes, digest_of(copy))
                if not is_intact(copy):
                    raise OSError(Cause.GARBLED())
            drop_journal(self.path)

    def follow(self, records: Connection, changed: ChangedRows, changes: int) -> bool:
        """Copy those rows alone, in one transaction. False if the backup is gone or spoilt, and must be made afresh."""
        if not self.path.is_file():
            return False
        by_name = {table.name: table for table in tables()}
        with closing(connect_to_write(self.path)) as copy, transaction(copy):
            note = _read_note(copy)
            if not note:
                return False
            digest = note.digest
            for name, key in changed:  # all go before any comes, as a unique name may have passed to another row
                digest -= _sum(name, _row(copy, by_name[name], key))
                copy.execute(f"DELETE FROM {name} WHERE {_has_key(by_name[name])}", key)
            for name, key in changed:
                rows = _row(records, by_name[name], key)
                copy.executemany(f"INSERT {by_name[name].into}", rows)
                digest += _sum(name, rows)
            _write_note(copy, changes, digest)
        return True

    def note(self, *, every_row: bool = False) -> Note | None:
        """None unless the backup is sound: in its pages and tables, and if asked, by the checksum of its rows."""
        if not self.path.is_file():
            return None
        try:
            with snapshot(self.path) as (copy, header):
                is_this_version = header.is_sound and version_of(copy) == VERSION
                if not (is_this_version and is_complete(copy, VERSION) and is_intact(copy)):
                    return None
                note = _read_note(copy)
                if note and every_row and note.digest != digest_of(copy):
                    return None
                return note
        except ERRORS as error:
            if is_damage(error):
                return None
            raise

    def equals(self, records: Connection) -> bool:
        """Whether the two have the same version, tables and rows. SQLite compares them, which is quick."""
        records.execute("ATTACH ? AS backup", [str(self.path)])
        if version_of(records) != VERSION:
            return False
        if records.execute(_LAYOUT.format("main")).fetchall() != records.execute(_LAYOUT.format("backup")).fetchall():
            return False
        return not any(records.execute(_difference(table)).fetchone()[0] for table in tables())


def watch(records: Connection, changed: ChangedRows) -> None:
    """From now on, add to `changed` each row that this connection changes. Nothing is added to the file."""
    records.create_function("changed", -1, lambda table, *key: changed.add((table, key)))
    records.execute("PRAGMA temp_store = MEMORY")
    records.execute("PRAGMA recursive_triggers = ON")  # so that a row which REPLACE deletes is seen
    for table in tables():
        for event, rows in (("INSERT", ["new"]), ("UPDATE", ["old", "new"]), ("DELETE", ["old"])):
            keys = (", ".join(f"{row}.{column}" for column in table.key) for row in rows)
            calls = ", ".join(f"changed('{table.name}', {key})" for key in keys)
            trigger = f"{table.name}_{event} AFTER {event} ON main.{table.name}"
            records.execute(f"CREATE TEMP TRIGGER {trigger} BEGIN SELECT {calls}; END")


def digest_of(db: Connection) -> int:
    """The sum of a checksum of each row, which can so be kept up a row at a time."""
    rows = sum(_sum(table.name, db.execute(table.select)) for table in tables())
    return (rows + _sum("", db.execute(_LAYOUT.format("main")))) % _MODULUS


def _sum(table: str, rows: Iterable[tuple[object, ...]]) -> int:
    return sum(zlib.crc32(f"{table}{row!a}".encode()) for row in rows)


def _has_key(table: Table) -> str:
    return " AND ".join(f"{column} = ?" for column in table.key)


def _row(db: Connection, table: Table, key: tuple[object, ...]) -> list[tuple[object, ...]]:
    return db.execute(f"{table.select} WHERE {_has_key(table)}", key).fetchall()


def _difference(table: Table) -> str:
    """A query that is true if the table differs between the two files."""
    ours, theirs = (", ".join(f"{side}.{column.name}" for column in table.columns) for side in ("ours", "theirs"))
    pairs = f"main.{table.name} AS ours LEFT JOIN backup.{table.name} AS theirs USING ({', '.join(table.key)})"
    counts = f"(SELECT count(*) FROM main.{table.name}) != (SELECT count(*) FROM backup.{table.name})"
    return f"SELECT {counts} OR EXISTS (SELECT 1 FROM {pairs} WHERE ({ours}) IS NOT ({theirs}))"


def _read_note(copy: Connection) -> Note | None:
    columns = [name for (name,) in copy.execute("SELECT name FROM pragma_table_info(?)", [NOTE_TABLE])]
    if columns == [*Note._fields, "checksum"]:
        for *note, checksum in copy.execute(f"SELECT * FROM {NOTE_TABLE}").fetchall():
            if checksum == _sum(NOTE_TABLE, [tuple(note)]):
                return Note(*note)
    return None


def _write_note(copy: Connection, changes: int, digest: int) -> None:
    note = changes, digest % _MODULUS, f"{clock.now():%Y-%m-%d %H:%M}"
    copy.execute(f"DELETE FROM {NOTE_TABLE}")
    copy.execute(f"INSERT INTO {NOTE_TABLE} VALUES (?, ?, ?, ?)", [*note, _sum(NOTE_TABLE, [note])])
