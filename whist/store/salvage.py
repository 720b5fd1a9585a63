"""Reading whatever rows a damaged file of records still has. The file itself is not touched."""

import shutil
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import SQLITE_ERROR, Connection
from tempfile import TemporaryDirectory
from typing import Any

from whist.store.schema import FIRST_VERSION, Table, tables, upgrade
from whist.store.sqlite_file import ERRORS, HEADER_SIZE, code_of, connect, is_intact

MOST_MISSES = 2000  # reads of one table that meet damage, before the rest of it is given up
MISSES_A_PAGE = 20  # the same, for a small file

Row = tuple[Any, ...]
_KINDS = {"INTEGER": int, "REAL": float, "TEXT": str, "BLOB": bytes}
_UNREADABLE = (*ERRORS, MemoryError)  # a damaged length can ask for any amount of memory


def salvage(path: Path, db: Connection, *, newer: bool) -> set[str]:
    """Add the file's readable rows to `db`, and return the names of the tables that it had whole.

    The rows of a `newer` file take the place of those in `db`, and what a whole table of it lacks was deleted.
    """
    whole = set()
    with TemporaryDirectory() as folder, closing(_open(_best_repair(path, Path(folder)))) as source:
        for table in tables():
            if _is_whole(source, table):
                whole.add(table.name)
                if newer:
                    db.execute(f"DELETE FROM {table.name}")
            db.executemany(f"INSERT OR {'REPLACE' if newer else 'IGNORE'} {table.into}", _sound_rows(source, table))
        with suppress(*_UNREADABLE):
            _mend_from_indexes(source, db, whole)
    return whole


def _best_repair(path: Path, folder: Path) -> Path:
    """A copy with a sound header, or with a sound list of tables too, whichever gives more rows.

    Both are on the first page, and every file of records began with the same one.
    """
    with closing(connect(folder / "model")) as model:
        model.execute("PRAGMA synchronous = OFF")
        upgrade(model, to=FIRST_VERSION)
        (page_size,) = model.execute("PRAGMA page_size").fetchone()
    first_page = bytearray((folder / "model").read_bytes()[:page_size])
    first_page[28:32] = bytes(4)  # with no count of pages, SQLite goes by the size of the file
    rows = {}
    for size in (page_size, HEADER_SIZE):
        copy = shutil.copyfile(path, folder / str(size))
        with copy.open("r+b") as file:
            file.write(first_page[:size])
        with closing(_open(copy)) as source:
            rows[copy] = sum(1 for table in tables() for row in _scan(source, table.select) if _is_sound(table, row))
    return max(rows, key=rows.__getitem__)


def _open(path: Path) -> Connection:
    source = connect(path)
    source.text_factory = lambda data: data.decode(errors="replace")
    source.execute("PRAGMA writable_schema = ON")  # which makes SQLite pass over a table that it cannot parse
    return source


def _is_whole(source: Connection, table: Table) -> bool:
    """An empty table is not taken for whole, as it would wipe out the backup's."""
    try:
        rows = [_is_sound(table, row) for row in source.execute(table.select)]
        return bool(rows) and all(rows) and is_intact(source, table.name)
    except _UNREADABLE:
        return False


def _sound_rows(source: Connection, table: Table) -> Iterator[Row]:
    return (row for row in _rows(source, table) if _is_sound(table, row))


def _is_sound(table: Table, row: Row) -> bool:
    return all(
        not column.required if value is None else isinstance(value, _KINDS[column.kind])
        for column, value in zip(table.columns, row, strict=True)
    )


def _scan(source: Connection, query: str, *values: object) -> Iterator[Row]:
    """The rows of a query, as far as the first damage."""
    with suppress(*_UNREADABLE):
        yield from source.execute(query, values)


def _rows(source: Connection, table: Table) -> Iterator[Row]:
    """Read in order. If a page is damaged, read from the end too, and probe for sound pages. A row may come twice."""
    try:
        yield from source.execute(table.select)
        return
    except _UNREADABLE as error:
        if code_of(error) == SQLITE_ERROR:  # the file has no such table
            return
    place = "result" if table.name == "judged_cards" else "rowid"
    yield from _scan(source, f"{table.select} ORDER BY {place} DESC")
    yield from _probe(source, table, place)


def _probe(source: Connection, table: Table, place: str) -> Iterator[Row]:
    """Scan again and again, each time from a little further on, until a scan reaches the end."""
    numbered = table.select.replace("SELECT", f"SELECT {place},")
    pages = max((count for (count,) in _scan(source, "PRAGMA page_count")), default=0)
    start = 0
    for misses in range(min(MOST_MISSES, MISSES_A_PAGE * pages)):
        with suppress(*_UNREADABLE):
            for number, *row in source.execute(f"{numbered} WHERE {place} >= ? ORDER BY {place}", [start]):
                yield tuple(row)
                if isinstance(number, int) and 0 < number - start < MOST_MISSES:  # or the number itself is damaged
                    start = number
            return
        for number in (start, start + 1):  # a scan reads a row ahead, and so loses the last before the damage
            yield from _scan(source, f"{table.select} WHERE {place} = ?", number)
        start += 1 + misses // 100


def _mend_from_indexes(source: Connection, db: Connection, whole: set[str]) -> None:
    """The indexes hold a second copy of each profile's name, and two more of each result's owner."""
    if "profiles" not in whole:
        with suppress(*_UNREADABLE):
            names = source.execute("SELECT id, name FROM profiles WHERE typeof(name) = 'text' ORDER BY name").fetchall()
            db.executemany("INSERT OR IGNORE INTO profiles (id, name) VALUES (?, ?)", names)
    if "results" not in whole:
        by_date, by_hand = (
            set(source.execute(f"SELECT profile, id FROM results INDEXED BY {index} ORDER BY {order}"))
            for index, order in (("results_by_date", "profile"), ("sqlite_autoindex_results_1", "match"))
        )
        db.executemany("UPDATE OR IGNORE results SET profile = ? WHERE id = ?", by_date & by_hand)
