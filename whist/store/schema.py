"""The tables of the records: making them, bringing them up to date, and describing them."""

import re
from contextlib import closing
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from whist.store.sqlite_file import connect

VERSION = 3
FIRST_VERSION = 2  # version 1 was statistics.jsonl
FIRST_PROFILE = 1

_TABLES = "SELECT name FROM main.sqlite_master WHERE type = 'table'"
_SHAPES = (
    'SELECT part.name, type, "notnull", dflt_value, pk FROM pragma_table_info(?) AS part',
    'SELECT "table", "from", on_delete FROM pragma_foreign_key_list(?)',
    'SELECT name, "unique" FROM pragma_index_list(?)',
)


class Column(NamedTuple):
    """One column of a table."""

    name: str
    kind: str  # as declared: INTEGER, REAL, TEXT or BLOB
    required: bool


class Table(NamedTuple):
    """One table of the present version."""

    name: str
    columns: tuple[Column, ...]
    key: tuple[str, ...]

    @property
    def select(self) -> str:
        return f"SELECT {', '.join(column.name for column in self.columns)} FROM {self.name}"

    @property
    def into(self) -> str:
        """The end of an INSERT statement for a row that `select` gave."""
        return f"INTO {self.name} VALUES ({', '.join('?' * len(self.columns))})"


def version_of(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: Connection, to: int = VERSION) -> None:
    """Run the sections of schema.sql that `db` lacks. The caller holds the transaction."""
    text = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    sections = re.split(r"^-- Version \d+$", text, flags=re.MULTILINE)[1:]
    for version, section in enumerate(sections, FIRST_VERSION):
        if version_of(db) < version <= to:
            for statement in section.split(";\n"):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {version}")


@cache
def tables() -> tuple[Table, ...]:
    with closing(connect(":memory:")) as db:
        upgrade(db)
        return tuple(_describe(db, name) for (name,) in db.execute(_TABLES).fetchall())


def is_complete(db: Connection, version: int) -> bool:
    """Whether `db` has every table, column, reference and index of that version."""
    with closing(connect(":memory:")) as model:
        upgrade(model, to=version)
        names = [name for (name,) in model.execute(_TABLES)]
        return all(
            set(model.execute(shape, [name])) <= set(db.execute(shape, [name])) for name in names for shape in _SHAPES
        )


def _describe(db: Connection, table: str) -> Table:
    found = db.execute(_SHAPES[0], [table]).fetchall()
    columns = tuple(Column(name, kind, bool(required or key)) for name, kind, required, _, key in found)
    return Table(table, columns, tuple(name for name, *_, key in found if key))
