"""An SQLite file as a file: opening it, reading its header, copying it, and telling damage from other errors."""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

TEMPORARY = ""  # SQLite's name for a private database that goes when it is closed
HEADER_SIZE = 100
ERRORS = (sqlite3.Error, UnicodeError)  # the second for damaged text

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SIGNS_OF_DAMAGE = (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_READONLY)
_COUNTERS = (24, 92)  # where the header counts the transactions, twice over


class Header(NamedTuple):
    """The first bytes of an SQLite file: https://www.sqlite.org/fileformat.html#the_database_header"""

    data: bytes = b""

    @property
    def changes(self) -> int:
        """How many transactions have changed the file, whichever program made them."""
        return self._number(_COUNTERS[0])

    @property
    def is_sound(self) -> bool:
        """It checks the fields for which SQLite would report no damage, but some other error or none."""
        writable = self.data[18:19] in (b"\1", b"\2")
        schema_format = self._number(44)
        encoding = self._number(56)
        return writable and schema_format == 4 and encoding == 1

    def counts(self, changes: int) -> bool:
        """Either copy of the count will do, as the other may be damaged."""
        return changes in map(self._number, _COUNTERS)

    def _number(self, place: int) -> int:
        return int.from_bytes(self.data[place : place + 4])


def connect(place: Path | str) -> Connection:
    db = sqlite3.connect(place, timeout=1, isolation_level=None, check_same_thread=False)
    db.text_factory = bytes.decode  # so that damaged text raises an error of its own
    return db


def connect_to_write(path: Path) -> Connection:
    db = connect(path)
    db.execute("PRAGMA fullfsync = ON")  # without which a commit on macOS does not survive a power cut
    return db


def transaction(db: Connection) -> Connection:
    """For a `with` block, which commits it or rolls it back."""
    db.execute("BEGIN IMMEDIATE")
    return db


@contextmanager
def snapshot(path: Path) -> Iterator[tuple[Connection, Header]]:
    """A file that exists, opened to read. No program can change it until the block ends."""
    # The plain file is closed last, because closing it drops every lock that this process has on it.
    with path.open("rb", buffering=0) as file, closing(connect(path)) as db:
        db.execute("PRAGMA query_only = ON")
        db.execute("BEGIN")
        db.execute("PRAGMA user_version")  # takes the lock, and rolls back what a kill left half written
        yield db, Header(file.read(HEADER_SIZE))


def header_of(path: Path) -> Header:
    """An empty one if there is no such file. This process must have no transaction open on it."""
    if not path.is_file():
        return Header()
    with path.open("rb") as file:
        return Header(file.read(HEADER_SIZE))


def write_draft(db: Connection, draft: Path, changes: int) -> None:
    """Copy `db` to a new file, whose header then counts so many changes."""
    with closing(connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away
        copy.execute("PRAGMA synchronous = OFF")  # and one that is kept is synced as a whole
        db.backup(copy)
    with draft.open("r+b") as file:
        for place in _COUNTERS:
            file.seek(place)
            file.write(struct.pack(">I", changes % 2**32))


def drop_journal(path: Path) -> None:
    """Before `path` is replaced. SQLite would roll a journal that is left over back into the new file."""
    path.with_name(f"{path.name}-journal").unlink(missing_ok=True)


def is_intact(db: Connection, table: str = "") -> bool:
    """Whether SQLite finds the pages and indexes of the whole file, or of one table, in order."""
    return bool(db.execute(f"PRAGMA main.integrity_check({table or 1})").fetchone() == ("ok",))


def code_of(error: Exception) -> int | None:
    """SQLite's primary result code, if the error came from SQLite itself."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def may_be_damage(error: Exception) -> bool:
    """Whether damage could have caused the error, so that the file is worth checking."""
    return not isinstance(error, OSError) and (is_damage(error) or code_of(error) in _SIGNS_OF_DAMAGE)


def is_damage(error: Exception) -> bool:
    """Whether the error says that the file is damaged. A mistake in a query, a lock and a full disk do not."""
    return isinstance(error, UnicodeDecodeError) or code_of(error) in _DAMAGE
