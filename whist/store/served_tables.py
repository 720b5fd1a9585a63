"""`tables.sqlite`: the tables of `whist serve`."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec

from whist.model.any_save import AnySave
from whist.store import save_format
from whist.store.limits import Unusable, cause_of
from whist.store.lock import WriteLock
from whist.store.sqlite_file import connect_to_write, transaction
from whist.store.stored_hand import StoredPlayer
from whist.words.serve import CannotServe

VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (id TEXT PRIMARY KEY, state BLOB NOT NULL, save BLOB, expires INTEGER NOT NULL);
CREATE TABLE keys (key TEXT PRIMARY KEY, id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE);
CREATE INDEX keys_by_table ON keys (id);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class TableState(msgspec.Struct, frozen=True, kw_only=True):
    """All of a served table but its match."""

    id: str  # it is public, and names the table in the trace
    keys: tuple[str, ...]  # that of its link, and then some that it had before
    maker: str  # the digest of their token
    choices: dict[str, str] = {}  # the game, its rules and characters, and the clock
    lobby: tuple[StoredPlayer | None, ...] = ()  # the people who are seated, until the deal
    next_secret: str  # from which the next match will be dealt
    last_secret: str = ""  # of the last match that ended or was given up
    at_tally: bool = False
    have_left: tuple[str, ...] = ()
    unseated: tuple[str, ...] = ()  # the ids of those whose seats were taken from them in a match, the latest first
    said: tuple[int, ...] = ()  # the characters' lines that have been used


class TableRow(NamedTuple):
    """A served table as it is stored."""

    state: TableState
    save: AnySave | None


class ServedTables:
    """The file of served tables. A write that has returned survives a kill or a power cut.

    One thread at a time may use it. Every method raises OSError if the file cannot be read or written.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "tables.sqlite"
        self._lock = WriteLock(folder / "tables.lock")
        folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.hold():
            raise OSError(CannotServe.SECOND_COPY())
        os.close(os.open(self.path, os.O_CREAT, 0o600))  # it holds every card and link
        with _as_os_error():
            self._db = connect_to_write(self.path)
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                self.close()
                raise OSError(CannotServe.NEWER_FILE())
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute("PRAGMA foreign_keys = ON")
            if version == 0:
                self._db.executescript(_SCHEMA)

    def count(self) -> int:
        with _as_os_error():
            return int(self._db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def id_of(self, key: str, now: float) -> str | None:
        """That of the table which `find` would give. It is far quicker, as no hand is checked."""
        query = "SELECT id FROM tables JOIN keys USING (id) WHERE key = ? AND expires > ?"
        with _as_os_error():
            found = self._db.execute(query, (key, now)).fetchone()
        return str(found[0]) if found else None

    def find(self, key: str, now: float) -> TableRow | None:
        """The table that has or had that key, unless it has expired. Raises Unusable if its row is damaged."""
        query = "SELECT state, save FROM tables JOIN keys USING (id) WHERE key = ? AND expires > ?"
        with _as_os_error():
            found = self._db.execute(query, (key, now)).fetchone()
        if found is None:
            return None
        try:
            state = msgspec.json.decode(found[0], type=TableState)
        except msgspec.DecodeError as error:
            raise Unusable(cause_of(error)) from error
        return TableRow(state, save_format.decode(found[1]) if found[1] else None)

    def write(self, rows: Iterable[tuple[TableRow, float]]) -> None:
        """Write tables, each with the time at which it expires, in one transaction."""
        upsert = (
            "INSERT INTO tables VALUES (?, ?, ?, ?) ON CONFLICT (id) "
            "DO UPDATE SET state = excluded.state, save = excluded.save, expires = excluded.expires"
        )
        with _as_os_error(), transaction(self._db) as db:
            for (state, save), expires in rows:
                encoded_save = save_format.encode(save) if save else None
                db.execute(upsert, (state.id, msgspec.json.encode(state), encoded_save, int(expires)))
                self._write_keys(state)

    def delete_expired(self, now: float) -> None:
        with _as_os_error():
            self._db.execute("DELETE FROM tables WHERE expires <= ?", (now,))

    def close(self) -> None:
        self._db.close()
        self._lock.release()

    def _write_keys(self, state: TableState) -> None:
        stored = {key for (key,) in self._db.execute("SELECT key FROM keys WHERE id = ?", (state.id,))}
        if stored != set(state.keys):
            self._db.execute("DELETE FROM keys WHERE id = ?", (state.id,))
            self._db.executemany("INSERT INTO keys VALUES (?, ?)", [(key, state.id) for key in state.keys])


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise OSError(str(error)) from error
