"""The records' rows for finished hands: each person's result, the hand's cards, and each profile's totals."""

import json
import zlib
from collections.abc import Iterable
from sqlite3 import Connection

import msgspec

from whist.engine import Seat
from whist.model.player import Player, Who
from whist.model.save import Save
from whist.store.limits import Unusable
from whist.store.profile_rows import find_profile, profile_id, read_profiles
from whist.store.result import ResultRow, result_of
from whist.store.stored_hand import hand_to_json
from whist.store.totals import ProfileTotals
from whist.store.variant_results import with_other_games
from whist.words.troubles import Cause

_OF_MATCH = "match = ? AND attempt = ?"
_OF_HAND = f"{_OF_MATCH} AND hand = ?"


def follow_match(save: Save, db: Connection) -> None:
    """Count the match's finished hands, and take out any that it no longer has.

    A match can go back, as when its backup is opened, and then a hand may end another way.
    """
    for number, plays in _counted_hands(db, save).items():
        if number >= len(save.sheet) or plays not in (None, _plays_as_json(save, number)):
            _remove_hand(db, [save.id, save.replay, number])
    add_missing_hands(save, db)


def add_missing_hands(save: Save, db: Connection) -> None:
    counted = _counted_hands(db, save)
    for number in range(len(save.sheet)):
        if number not in counted:
            _add_hand(db, save, number)


def insert_results(db: Connection, profile: int, results: Iterable[ResultRow]) -> None:
    """The caller keeps the profile's totals right."""
    columns = "profile", "cleared", *ResultRow._fields
    insert = f"INSERT OR IGNORE INTO results ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    db.executemany(insert, ((profile, False, *result) for result in results))


def clear(who: Who, db: Connection) -> None:
    """Reset a profile's statistics. The rows stay, marked as cleared, so that no hand can be counted again."""
    profile = find_profile(db, who)
    if profile:
        db.execute("UPDATE results SET cleared = 1 WHERE profile = ? AND NOT cleared", [profile])
        db.execute("UPDATE variant_results SET cleared = 1 WHERE profile = ? AND NOT cleared", [profile])
        _store_totals(db, profile, ProfileTotals())


def read_totals(who: Who, db: Connection) -> ProfileTotals:
    profile = find_profile(db, who)
    return with_other_games(_totals(db, profile), profile, db) if profile else ProfileTotals()


def read_all_totals(db: Connection) -> list[tuple[str, ProfileTotals]]:
    return [(profile.name, read_totals(profile.id, db)) for profile in read_profiles(db)]


def _counted_hands(db: Connection, save: Save) -> dict[int, str | None]:
    """The JSON of the cards played in each counted hand of the match, or None where its cards were not kept."""
    key = [save.id, save.replay]
    counted = dict(db.execute(f"SELECT hand, NULL FROM results WHERE {_OF_MATCH}", key))
    counted.update(db.execute(f"SELECT hand, json_extract(cards, '$.plays') FROM hands WHERE {_OF_MATCH}", key))
    return counted


def _plays_as_json(save: Save, number: int) -> str:
    return json.dumps([str(card) for card in save.hands[number].plays], separators=(",", ":"))


def _remove_hand(db: Connection, key: list[object]) -> None:
    db.execute(f"UPDATE profiles SET totals = NULL WHERE id IN (SELECT profile FROM results WHERE {_OF_HAND})", key)
    db.execute(f"DELETE FROM results WHERE {_OF_HAND}", key)
    db.execute(f"DELETE FROM hands WHERE {_OF_HAND}", key)


def _add_hand(db: Connection, save: Save, number: int) -> None:
    seats = json.dumps(save.players_of(number))
    cards = hand_to_json(save.hands[number])
    db.execute("INSERT INTO hands VALUES (?, ?, ?, ?, ?)", [save.id, save.replay, number, seats, cards])
    for profile, (seat, player) in _profiles_that_played(db, save, number).items():
        result = result_of(save, number, seat, player)
        if result.chance and _counts_for_fairness_already(db, profile, cards):
            result = result._replace(chance=False)
        totals = _totals(db, profile)
        insert_results(db, profile, [result])
        totals.count(result)
        _store_totals(db, profile, totals)


def _profiles_that_played(db: Connection, save: Save, number: int) -> dict[int, tuple[Seat, Player]]:
    """A profile counts once in a hand: under its name rather than none, and at the seat where it finished."""
    finishers = save.players_of(number)

    def claim(person: tuple[int, Player]) -> tuple[bool, bool, int]:
        seat, player = person
        return bool(player.name), player == finishers[seat], seat

    everybody = dict.fromkeys(save.hands[number].who_played(finishers))
    profiles = {}
    for seat, player in sorted(everybody, key=claim):  # the best claim comes last, and so stays
        profile = profile_id(db, player.who, player.name) if player.is_counted else None
        if profile:
            profiles[profile] = Seat(seat), player
    return profiles


def _counts_for_fairness_already(db: Connection, profile: int, cards: str) -> bool:
    """Whether the profile's fairness page has this deal, as it does when a code is played again."""
    query = """
        SELECT 1 FROM hands CROSS JOIN results USING (match, attempt, hand)
        WHERE substr(cards, instr(cards, '"hands"'), 80) = substr(:cards, instr(:cards, '"hands"'), 80)
            AND profile = :profile AND chance AND NOT cleared
    """
    return db.execute(query, {"cards": cards, "profile": profile}).fetchone() is not None


def _totals(db: Connection, profile: int) -> ProfileTotals:
    """The stored totals. If they are missing or fail their checksum, they are added up and stored again."""
    totals = _stored_totals(db, profile)
    if totals is None:
        totals = _add_up(db, profile)
        _store_totals(db, profile, totals)
    return totals


def _stored_totals(db: Connection, profile: int) -> ProfileTotals | None:
    (stored,) = db.execute("SELECT totals FROM profiles WHERE id = ?", [profile]).fetchone()
    if not isinstance(stored, bytes):
        return None
    checksum, _, body = stored.partition(b" ")
    if checksum != b"%d" % zlib.crc32(body):
        return None
    return msgspec.json.decode(body, type=ProfileTotals)


def _store_totals(db: Connection, profile: int, totals: ProfileTotals) -> None:
    body = msgspec.json.encode(totals)
    db.execute("UPDATE profiles SET totals = ? WHERE id = ?", [b"%d %s" % (zlib.crc32(body), body), profile])


def _add_up(db: Connection, profile: int) -> ProfileTotals:
    query = f"SELECT {', '.join(ResultRow._fields)} FROM results WHERE profile = ? AND NOT cleared ORDER BY id"
    totals = ProfileTotals()
    try:
        for row in db.execute(query, [profile]):
            totals.count(ResultRow(*row))
    except (TypeError, IndexError) as error:
        raise Unusable(Cause.IMPOSSIBLE()) from error
    return totals
