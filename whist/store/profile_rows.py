"""The records' tables of profiles. A profile is known by its id, and the one with the lowest is the first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whist.model.naming import best_match
from whist.model.player import Who
from whist.model.profile import CAMEOS, MOST_PROFILES, Profile
from whist.store.limits import Unusable
from whist.store.profile_ids import new_profile_id
from whist.words.text import printable
from whist.words.troubles import Cause

if TYPE_CHECKING:
    from sqlite3 import Connection


def read_profiles(db: Connection) -> list[Profile]:
    """Every profile, the first one first. Sound records always have one."""
    rows = db.execute("SELECT name, cameo, lessons, id FROM profiles ORDER BY id").fetchall()
    if not rows:
        raise Unusable(Cause.IMPOSSIBLE())
    return [
        Profile(printable(str(name)), cameo if cameo in CAMEOS else "", tuple(str(lessons).split()), number)
        for name, cameo, lessons, number in rows
    ]


def read_deleted(db: Connection) -> set[int]:
    """The ids of the profiles that have been deleted. Nothing is ever counted for one again."""
    return {number for (number,) in db.execute("SELECT id FROM deleted_profiles")}


def find_profile(db: Connection, who: Who) -> int | None:
    """The id of that profile, if the records have it."""
    profiles = read_profiles(db)
    if isinstance(who, int):
        return next((each.id for each in profiles if each.id == who), None)
    place = best_match(who, [each.name for each in profiles]) if who else 0
    return None if place is None else profiles[place].id


def profile_id(db: Connection, who: Who, name: str = "") -> int | None:
    """The id under which to keep what is theirs. None if their profile was deleted, or there is no room for it.

    A new name begins a profile. So does an id with a `name`, if the records have never had it.
    """
    found = find_profile(db, who)
    if found:
        return found
    if isinstance(who, str):
        return _create(db, new_profile_id(), who)
    if who in read_deleted(db):
        return None
    if not name:
        return find_profile(db, "") if who <= 1 else None
    return find_profile(db, name) or _create(db, who if who > 1 else new_profile_id(), name)


def write_profile(profile: Profile, db: Connection) -> None:
    """Keep its cameo and lessons, and begin it if it is new. Its name changes only by `rename_profile`."""
    values = [profile.cameo, " ".join(profile.lessons), profile_id(db, profile.who, profile.name)]
    db.execute("UPDATE profiles SET cameo = ?, lessons = ? WHERE id = ?", values)


def rename_profile(profile: Profile, name: str, db: Connection) -> None:
    number = profile_id(db, profile.who, profile.name)
    db.execute("UPDATE OR IGNORE profiles SET name = ? WHERE id = ?", [name, number])


def delete_profile(who: Who, saved_match: str, db: Connection) -> None:
    """A new first profile, with no name, takes the place of the first.

    The saved match's hands stay, or they would be counted afresh.
    """
    number = find_profile(db, who)
    first = find_profile(db, "")
    if number is None or number in read_deleted(db):
        return
    db.execute("DELETE FROM profiles WHERE id = ?", [number])
    db.execute("INSERT INTO deleted_profiles VALUES (?)", [number])
    if number == first:
        db.execute("INSERT INTO profiles (id, name) VALUES (?, '')", [-new_profile_id()])
    nobodys = "(match, attempt, hand) NOT IN (SELECT match, attempt, hand FROM results)"
    db.execute(f"DELETE FROM hands WHERE match != ? AND {nobodys}", [saved_match])


def _create(db: Connection, number: int, name: str) -> int | None:
    insert = "INSERT OR IGNORE INTO profiles (id, name) SELECT ?, ? WHERE (SELECT count(*) FROM profiles) < ?"
    return number if db.execute(insert, [number, name, MOST_PROFILES]).rowcount else None
