"""The records: each finished hand's result and cards, and each profile's totals. Every method may raise OSError."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from whist.model.player import Who
from whist.model.profile import Profile
from whist.model.save import Save
from whist.store.database import FIRST_PROFILE, Database, damaged, insert_results, transaction
from whist.store.profile_rows import (
    delete_profile,
    find_profile,
    profile_id,
    read_deleted,
    read_profiles,
    rename_profile,
    write_profile,
)
from whist.store.result import ResultRow, result_of
from whist.store.save_format import encode
from whist.store.totals import ProfileTotals, Totals

_OF_MATCH = "match = ? AND attempt = ?"
T = TypeVar("T")


class Records:
    def __init__(
        self,
        folder: Path,
        tell: Callable[[str], object],
        may_write: Callable[[], bool] = lambda: True,
        first_name: str = "",
    ) -> None:
        self._first_name = first_name
        self._database = Database(folder / "records.sqlite", folder / "statistics.jsonl", tell, may_write, first_name)

    def tallies(self) -> list[tuple[str, ProfileTotals]]:
        """The name and totals of each profile, the first profile first."""
        return self._database.read(_tallies) if self._exist() else [(self._first_name, ProfileTotals())]

    def follow(self, save: Save) -> None:
        """Make the records say of this match just what `save` does, in one transaction."""
        if save.sheet or self._exist():
            self._in_one(partial(_count, save, correcting=True))

    def catch_up(self, save: Save | None) -> None:
        """Bring the file up to date, and add any hands of `save` that it lacks. Nothing is taken out."""
        if self._exist():
            self._database.read(_tallies)
        if save and save.sheet[save.journalled :]:
            self._in_one(partial(_count, save, correcting=False))

    def tally(self, who: Who) -> ProfileTotals:
        def read(db: Connection) -> ProfileTotals:
            profile = find_profile(db, who)
            return (_kept_totals(db, profile) or _renew_totals(db, profile)) if profile else ProfileTotals()

        return self.ask(read, ProfileTotals())

    def profiles(self) -> list[Profile]:
        return self.ask(read_profiles, [Profile(self._first_name, id=FIRST_PROFILE)])

    def deleted_profiles(self) -> set[int]:
        return self.ask(read_deleted, set())

    def add_profile(self, name: str) -> None:
        self._database.use(lambda db: profile_id(db, name))

    def write_profile(self, profile: Profile) -> None:
        self._database.use(partial(write_profile, profile))

    def rename_profile(self, profile: Profile, name: str) -> None:
        self._database.use(partial(rename_profile, profile, name))

    def delete_profile(self, who: Who, saved_match: str) -> None:
        self._database.use(partial(delete_profile, who, saved_match))

    def reset(self, who: Who = "") -> None:
        def clear(db: Connection) -> None:
            if profile := find_profile(db, who):
                db.execute("UPDATE results SET cleared = 1 WHERE profile = ? AND NOT cleared", [profile])
                _keep_totals(db, profile, ProfileTotals())

        self._in_one(clear)

    def solved_puzzles(self, who: Who) -> dict[str, bool]:
        """The key of each, and whether it was solved unaided."""

        def read(db: Connection) -> dict[str, bool]:
            rows = db.execute("SELECT puzzle, unaided FROM puzzles WHERE profile = ?", [find_profile(db, who)])
            return {str(key): bool(unaided) for key, unaided in rows}

        return self._database.read(read) if self._exist() else {}

    def add_solved_puzzle(self, who: Who, key: str, unaided: bool) -> None:
        def add(db: Connection) -> None:
            if profile := profile_id(db, who):
                db.execute("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", [profile, key, unaided])

        self._database.use(add)

    def sittings(self, who: Who, prefix: str) -> list[tuple[str, object, object]]:
        rows = "SELECT CAST(slot AS TEXT), state, save FROM sittings WHERE profile = ? AND instr(slot, ?) = 1"
        return self.ask(lambda db: db.execute(rows, [find_profile(db, who), prefix]).fetchall(), [])

    def keep_sitting(self, who: Who, slot: str, state: str, save: Save | None) -> None:
        def keep(db: Connection) -> None:
            row = [profile_id(db, who), slot, state, save and encode(save)]
            db.executemany("INSERT OR REPLACE INTO sittings VALUES (?, ?, ?, ?)", [row] if row[0] else [])
            if save:
                _count(save, db, correcting=True)

        self._in_one(keep)

    def ask(self, query: Callable[[Connection], T], nothing: T) -> T:
        """The answer to `query`, or `nothing` while there are no records. It makes no file."""
        return self._database.read(query) if self._exist() else nothing

    def change(self, work: Callable[[Connection], object]) -> None:
        self._database.use(work)

    def _in_one(self, work: Callable[[Connection], object]) -> None:
        def transacted(db: Connection) -> None:
            with transaction(db):
                work(db)

        self._database.use(transacted)

    def _exist(self) -> bool:
        return self._database.exists()


def _count(save: Save, db: Connection, *, correcting: bool) -> None:
    key = [save.id, save.replay]
    plays = {number: _compact(save.hands[number].plain["plays"]) for number in range(save.journalled, len(save.sheet))}
    counted: dict[int, str | None] = {}
    for table, cards in (("results", "NULL"), ("hands", "json_extract(cards, '$.plays')")):
        rows = f"{table} WHERE {_OF_MATCH} AND hand >= ?"
        counted.update(db.execute(f"SELECT hand, {cards} FROM {rows}", [*key, save.journalled]))
    # A match can go back, as when its backup is opened, and then a hand may end another way.
    undone = [number for number in counted if correcting and counted[number] != plays.get(number, "")]
    for number in undone:
        _take_out(db, [*key, number])
    for number in plays:
        if number in undone or number not in counted:
            _put_in(db, save, number)


def _take_out(db: Connection, hand: list[object]) -> None:
    theirs = f"SELECT profile FROM results WHERE {_OF_MATCH} AND hand = ?"
    db.execute(f"UPDATE profiles SET totals = NULL WHERE id IN ({theirs})", hand)
    for table in ("results", "hands"):
        db.execute(f"DELETE FROM {table} WHERE {_OF_MATCH} AND hand = ?", hand)


def _put_in(db: Connection, save: Save, number: int) -> None:
    players = save.players_of(number)
    cards = _compact(save.hands[number].plain)
    row = [save.id, save.replay, number, json.dumps(players), cards]
    db.execute("INSERT INTO hands VALUES (?, ?, ?, ?, ?)", row)
    played = dict.fromkeys(save.hands[number].who_played(players))
    people = [(seat, player) for seat, player in played if player.is_counted]
    people.sort(key=lambda person: (bool(person[1].name), person[1] == players[person[0]], person[0]))
    # A profile counts once: under its name rather than none, and at the seat where it finished.
    for profile, (seat, player) in {profile_id(db, each.who, each.name): (at, each) for at, each in people}.items():
        if profile:
            tally, entry = _totals(db, profile), result_of(save, number, seat, player)
            if entry.chance and _counts_for_fairness_already(db, profile, cards):
                entry = entry._replace(chance=False)
            insert_results(db, profile, [entry])
            tally.count(entry)
            _keep_totals(db, profile, tally)


def _counts_for_fairness_already(db: Connection, profile: int, cards: str) -> bool:
    """Whether the profile's fairness page has this deal, as it does when a code is played again."""
    query = """
        SELECT 1 FROM hands CROSS JOIN results USING (match, attempt, hand)
        WHERE substr(cards, 1, 100) = substr(?, 1, 100) AND profile = ? AND chance AND NOT cleared
    """
    return db.execute(query, [cards, profile]).fetchone() is not None


def _compact(plain: object) -> str:
    return json.dumps(plain, separators=(",", ":"))


def _tallies(db: Connection) -> list[tuple[str, ProfileTotals]]:
    profiles = db.execute("SELECT id, name FROM profiles ORDER BY id").fetchall()
    return [
        (str(name), _kept_totals(db, profile) or _renew_totals(db, profile)) for profile, name in profiles or damaged()
    ]


def _totals(db: Connection, profile: int) -> ProfileTotals:
    return _kept_totals(db, profile) or _add_up(db, profile)


def _kept_totals(db: Connection, profile: int) -> ProfileTotals | None:
    with suppress(ValueError, TypeError, AttributeError):
        (kept,) = db.execute("SELECT totals FROM profiles WHERE id = ?", [profile]).fetchone()
        checksum, _, body = kept.partition(b" ")
        if int(checksum) == zlib.crc32(body):
            plain = json.loads(body)
            return ProfileTotals(
                **plain | {"totals": {heading: Totals(**row) for heading, row in plain["totals"].items()}}
            )
    return None


def _renew_totals(db: Connection, profile: int) -> ProfileTotals:
    with transaction(db):
        _keep_totals(db, profile, tally := _add_up(db, profile))
    return tally


def _keep_totals(db: Connection, profile: int, tally: ProfileTotals) -> None:
    body = json.dumps(tally, default=vars).encode()
    db.execute("UPDATE profiles SET totals = ? WHERE id = ?", [b"%d %s" % (zlib.crc32(body), body), profile])


def _add_up(db: Connection, profile: int) -> ProfileTotals:
    tally, columns = ProfileTotals(), ", ".join(ResultRow._fields)
    try:
        for row in db.execute(
            f"SELECT {columns} FROM results WHERE profile = ? AND NOT cleared ORDER BY id", [profile]
        ):
            tally.count(ResultRow(*row))
    except (TypeError, IndexError):
        damaged()
    return tally
