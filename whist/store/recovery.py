"""Making sound records out of the backup and whatever can still be read, and saying what came back."""

import shutil
from pathlib import Path
from sqlite3 import Connection

from whist.store.backup import NOTE_TABLE, Backup
from whist.store.disk import aside_of, move_aside, replacing
from whist.store.examination import IMPOSSIBLE_RESULT, CheckResult
from whist.store.migration import JOURNAL, merge_older_records, upgrade_rows
from whist.store.salvage import salvage
from whist.store.schema import FIRST_PROFILE, upgrade
from whist.store.sqlite_file import drop_journal, snapshot, transaction, write_draft
from whist.words.names import Name
from whist.words.troubles import Recovered, Unreadable

_COUNTS = {
    Recovered.PROFILES: "profiles",
    Recovered.HANDS: """(SELECT match, attempt, hand FROM results WHERE NOT cleared
        UNION SELECT match, '', hand FROM variant_results WHERE NOT cleared)""",
    Recovered.SEALS: "sittings WHERE slot GLOB 'seal/*'",
    Recovered.PUZZLES: "puzzles",
    Recovered.DAYS: "sittings WHERE slot GLOB 'daily/[0-9]*'",
}
_OWNED = ("results", "variant_results", "sittings", "puzzles")  # the tables whose rows are a profile's
_OWNERS = " UNION ".join(f"SELECT profile FROM {table}" for table in _OWNED)


def rebuild(db: Connection, path: Path, backup: Backup, found: CheckResult) -> str:
    """Fill the empty `db` with all that survives of the records at `path`, and return the words for what that is."""
    if found.note:
        with snapshot(backup.path) as (copy, _):
            copy.backup(db)
        db.execute(f"DROP TABLE {NOTE_TABLE}")
    has_more = path.is_file() and path.stat().st_size > 0 and not found.in_step
    with transaction(db):
        upgrade(db)
        if found.superseded:
            merge_older_records(path, db)
        elif has_more or not found.note:
            whole = set()
            if not found.note and backup.path.is_file():
                whole = salvage(backup.path, db, newer=False)
            if has_more:
                whole = salvage(path, db, newer=not found.note or found.header.changes > found.note.changes)
            _make_consistent(db, knows_everyone="profiles" in whole)
        upgrade_rows(db)
        what = _contents(db)
        if not db.execute("SELECT 1 FROM profiles").fetchone():  # nameless, as whoever sits South may be somebody else
            db.execute("INSERT INTO profiles (id, name) VALUES (?, '')", [FIRST_PROFILE])
    if found.note and has_more:
        return Recovered.BOTH(when=found.note.saved, what=what)
    if found.note:
        return Recovered.BACKUP(when=found.note.saved, what=what)
    return Recovered.REMAINS(what=what) if what else Recovered.NOTHING()


def install(db: Connection, path: Path, found: CheckResult) -> str:
    """Put `db` in the place of the records, and return the words for what became of the old file, if there was one.

    The old file is copied aside and then replaced in one step, so that a kill leaves all of this to be done again.
    """
    is_worth_keeping = path.stat().st_size > 0 if path.is_file() else path.exists()
    aside = aside_of(path) if is_worth_keeping else None
    with replacing(path) as draft:
        write_draft(db, draft, found.note.changes + 1 if found.note else 1)
        if aside and path.is_file():
            with replacing(aside) as copy:
                shutil.copyfile(path, copy)
        elif aside:
            move_aside(path)
        drop_journal(path)
    return Unreadable.SET_ASIDE(file=aside.name) if aside else ""


def count_hands(db: Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM {_COUNTS[Recovered.HANDS]}").fetchone()[0])


def words_for_journal(db: Connection, hands: int) -> str:
    """The words for so many hands that recovered records lacked, and have taken from the first release's journal."""
    if hands <= 0:
        return ""
    words = Recovered.JOURNAL(hands, file=JOURNAL)
    (owner,) = db.execute("SELECT name FROM profiles ORDER BY id").fetchone()
    return words if owner else f"{words} {Recovered.NO_OWNER(name=Name.YOU())}"


def _make_consistent(db: Connection, *, knows_everyone: bool) -> None:
    """Rows whose profile was lost get a new one of their own, and those whose profile was deleted go with it."""
    db.execute(f"DELETE FROM results WHERE {IMPOSSIBLE_RESULT}")
    db.execute("DELETE FROM profiles WHERE id IN deleted_profiles")
    if not knows_everyone:
        first = f"SELECT {FIRST_PROFILE} WHERE (SELECT min(id) FROM profiles) > {FIRST_PROFILE}"
        lost = f"{_OWNERS} UNION {first} EXCEPT SELECT id FROM profiles EXCEPT SELECT id FROM deleted_profiles"
        for number, (owner,) in enumerate(db.execute(lost).fetchall(), 1):
            name = Recovered.NAMELESS(number=number)
            db.execute("INSERT OR IGNORE INTO profiles (id, name) VALUES (?, ?)", [owner, name])
    for table in _OWNED:
        db.execute(f"DELETE FROM {table} WHERE profile NOT IN (SELECT id FROM profiles)")
    db.execute("DELETE FROM judged_cards WHERE result NOT IN (SELECT id FROM results)")
    db.execute("UPDATE profiles SET totals = NULL")


def _contents(db: Connection) -> str:
    counts = {phrase: db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0] for phrase, rows in _COUNTS.items()}
    return ", ".join(phrase(count) for phrase, count in counts.items() if count)
