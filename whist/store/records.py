"""The records: each finished hand's result and cards, and each profile's totals. Every method may raise OSError."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NoReturn

from whist.store.database import FIRST_PROFILE, Database, insert_results, transaction
from whist.store.entries import Entry, entries_of
from whist.store.limits import Unusable
from whist.store.saves import Save
from whist.store.tally import Tally, Totals
from whist.words.troubles import Cause, Unreadable

_OF_MATCH = "match = ? AND attempt = ?"


class Records:
    def __init__(
        self, folder: Path, tell: Callable[[str], object], may_move: Callable[[], bool] = lambda: True
    ) -> None:
        self._files = folder / "records.sqlite", folder / "statistics.jsonl"
        self._database = Database(*self._files, tell, may_move)

    def tallies(self) -> list[tuple[str, Tally]]:
        """The name and totals of each profile, the first profile first."""
        return self._database.read(_tallies) if self._exist() else [("", Tally())]

    def follow(self, save: Save) -> None:
        """Make the records say of this match just what `save` does, in one transaction."""
        if save.sheet or self._exist():
            self._database.use(partial(_count, save, correcting=True))

    def catch_up(self, save: Save | None) -> None:
        """Bring the file up to date, and add any hands of `save` that it lacks. Nothing is taken out."""
        if self._exist():
            self._database.read(_tallies)
        if save and save.sheet[save.journalled :]:
            self._database.use(partial(_count, save, correcting=False))

    def reset(self) -> None:
        def clear(db: Connection) -> None:
            with transaction(db):
                db.execute("UPDATE results SET cleared = 1 WHERE profile = ? AND NOT cleared", [FIRST_PROFILE])
                _keep_totals(db, FIRST_PROFILE, Tally())

        self._database.use(clear)

    def _exist(self) -> bool:
        return any(file.exists() for file in self._files)


def _count(save: Save, db: Connection, *, correcting: bool) -> None:
    key, entries = [save.id, save.attempt], {entry.hand: entry for entry in entries_of(save)}
    plays = {number: _compact(save.hands[number].plain["plays"]) for number in entries}
    with transaction(db):
        rows = f"results LEFT JOIN hands USING (match, attempt, hand) WHERE {_OF_MATCH} AND hand >= ?"
        counted = dict(db.execute(f"SELECT hand, json_extract(cards, '$.plays') FROM {rows}", [*key, save.journalled]))
        # A match can go back, as when its backup is opened, and then a hand may end another way.
        undone = [number for number in counted if correcting and counted[number] != plays.get(number, "")]
        for table in ("results", "hands") if undone else ():
            db.executemany(f"DELETE FROM {table} WHERE {_OF_MATCH} AND hand = ?", [[*key, number] for number in undone])
        new = [entry for number, entry in entries.items() if number in undone or number not in counted]
        if new or undone:
            tally = _add_up(db, FIRST_PROFILE) if undone else _totals(db, FIRST_PROFILE)
            insert_results(db, new)
            for entry in new:
                hand = [
                    *key,
                    entry.hand,
                    json.dumps(save.players_of(entry.hand)),
                    _compact(save.hands[entry.hand].plain),
                ]
                db.execute("INSERT OR REPLACE INTO hands VALUES (?, ?, ?, ?, ?)", hand)
                tally.count(entry)
            _keep_totals(db, FIRST_PROFILE, tally)


def _compact(plain: object) -> str:
    return json.dumps(plain, separators=(",", ":"))


def _tallies(db: Connection) -> list[tuple[str, Tally]]:
    profiles = db.execute("SELECT id, name FROM profiles ORDER BY id").fetchall()
    return [
        (str(name), _kept_totals(db, profile) or _renew_totals(db, profile)) for profile, name in profiles or _bad()
    ]


def _totals(db: Connection, profile: int) -> Tally:
    return _kept_totals(db, profile) or _add_up(db, profile)


def _kept_totals(db: Connection, profile: int) -> Tally | None:
    with suppress(ValueError, TypeError, AttributeError):
        (kept,) = db.execute("SELECT totals FROM profiles WHERE id = ?", [profile]).fetchone()
        checksum, _, body = kept.partition(b" ")
        if int(checksum) == zlib.crc32(body):
            plain = json.loads(body)
            return Tally(**plain | {"totals": {heading: Totals(**row) for heading, row in plain["totals"].items()}})
    return None


def _renew_totals(db: Connection, profile: int) -> Tally:
    with transaction(db):
        _keep_totals(db, profile, tally := _add_up(db, profile))
    return tally


def _keep_totals(db: Connection, profile: int, tally: Tally) -> None:
    body = json.dumps(tally, default=vars).encode()
    db.execute("UPDATE profiles SET totals = ? WHERE id = ?", [b"%d %s" % (zlib.crc32(body), body), profile])


def _add_up(db: Connection, profile: int) -> Tally:
    tally, columns = Tally(), ", ".join(Entry._fields)
    try:
        for row in db.execute(
            f"SELECT {columns} FROM results WHERE profile = ? AND NOT cleared ORDER BY id", [profile]
        ):
            tally.count(Entry(*row))
    except (TypeError, IndexError):
        _bad()
    return tally


def _bad() -> NoReturn:
    raise Unusable(Unreadable.DAMAGED_RECORDS(cause=Cause.IMPOSSIBLE()))
