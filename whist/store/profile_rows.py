"""The records' table of profiles. A person is known by their name, in capitals or not, and with none is the first."""

from sqlite3 import Connection

from whist.store.company import CAMEOS, MOST_PROFILES, Profile
from whist.store.database import FIRST_PROFILE, damaged, transaction
from whist.words.text import printable


def read_profiles(db: Connection) -> list[Profile]:
    rows = db.execute("SELECT name, cameo, lessons FROM profiles ORDER BY id").fetchall()
    return [
        Profile(printable(str(name)), cameo if cameo in CAMEOS else "", tuple(str(lessons).split()))
        for name, cameo, lessons in rows or damaged()
    ]


def find_profile(db: Connection, name: str) -> int | None:
    numbers = {str(known).casefold(): number for number, known in db.execute("SELECT id, name FROM profiles")}
    return numbers.get(name.casefold()) if name else FIRST_PROFILE


def profile_id(db: Connection, name: str) -> int | None:
    """A name that is new begins a profile, unless there are too many."""
    begin = "INSERT INTO profiles (name) SELECT ? WHERE (SELECT count(*) FROM profiles) < ? RETURNING id"
    return find_profile(db, name) or next((row[0] for row in db.execute(begin, [name, MOST_PROFILES]).fetchall()), None)


def write_profile(name: str, profile: Profile, db: Connection) -> None:
    """`profile` takes the place of the one that is called `name`."""
    with transaction(db):
        values = [profile.name, profile.cameo, " ".join(profile.lessons), profile_id(db, name)]
        db.execute("UPDATE OR IGNORE profiles SET name = ?, cameo = ?, lessons = ? WHERE id = ?", values)


def delete_profile(name: str, saved_match: str, db: Connection) -> None:
    """The first begins again with no name. The saved match's hands stay, or they would be counted afresh."""
    with transaction(db):
        db.execute("DELETE FROM profiles WHERE id = ?", [find_profile(db, name)])
        db.execute("INSERT OR IGNORE INTO profiles (id, name) VALUES (?, '')", [FIRST_PROFILE])
        nobodys = "(match, attempt, hand) NOT IN (SELECT match, attempt, hand FROM results)"
        db.execute(f"DELETE FROM hands WHERE match != ? AND {nobodys}", [saved_match])
