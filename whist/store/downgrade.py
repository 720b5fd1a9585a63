"""Taking in what was played on an earlier version after an upgrade.

Version 2 sets later records aside and begins its own, whose ids mean nothing to the backup. So people go by name.
"""

from pathlib import Path
from sqlite3 import Connection

from whist.model.naming import best_match
from whist.store.journal_rows import insert_results
from whist.store.profile_ids import new_profile_id
from whist.store.result import ResultRow
from whist.store.sqlite_file import snapshot

_PLAYED = f"SELECT profile, {', '.join(ResultRow._fields)} FROM results WHERE seat != '' AND NOT cleared ORDER BY id"
_HAS_HAND = "SELECT 1 FROM hands WHERE match = ? AND attempt = ? AND hand = ?"


def add_earlier_versions_play(path: Path, db: Connection) -> None:
    """Add the hands, puzzles and progress of the sound file at `path` that `db` lacks."""
    with snapshot(path) as (earlier, _):
        people = earlier.execute("SELECT id, name, cameo, lessons FROM profiles").fetchall()
        owners = {number: _profile_for(db, name, cameo, lessons) for number, name, cameo, lessons in people}
        for profile, *fields in earlier.execute(_PLAYED):
            entry = ResultRow(*fields)
            if profile in owners and not db.execute(_HAS_HAND, [entry.match, entry.attempt, entry.hand]).fetchone():
                insert_results(db, owners[profile], [entry])
        db.executemany("INSERT OR IGNORE INTO hands VALUES (?, ?, ?, ?, ?)", earlier.execute("SELECT * FROM hands"))
        for table, places in (("puzzles", "?, ?, ?"), ("sittings", "?, ?, ?, ?")):
            rows = earlier.execute(f"SELECT * FROM {table} WHERE profile IN (SELECT id FROM profiles)")
            theirs = ((owners[profile], *rest) for profile, *rest in rows)
            db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({places})", theirs)
    db.execute("UPDATE profiles SET totals = NULL")


def _profile_for(db: Connection, name: str, cameo: str, lessons: str) -> int:
    """The profile with that name, which is made if there is none. Somebody with no name is the first."""
    ids, names = zip(*db.execute("SELECT id, name FROM profiles ORDER BY id"), strict=True)
    place = best_match(name, names) if name else 0
    if place is not None:
        return int(ids[place])
    new_id = new_profile_id()
    db.execute("INSERT INTO profiles (id, name, cameo, lessons) VALUES (?, ?, ?, ?)", [new_id, name, cameo, lessons])
    return new_id
