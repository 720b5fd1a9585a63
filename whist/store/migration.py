"""All that the game knows of its earlier formats. The rest of the code sees only the present ones.

Format 1 kept the statistics in a journal, `statistics.jsonl`, which is read and never changed. Format 2 began the
records. Fields that a format merely lacked get their defaults where they are declared, and tables from `schema.sql`.

The journal has a line of JSON for each hand, of up to 10,000 characters, with the keys of a result and the rules'
English title. The line {"version": 1, "reset": true} is a reset. It is read in one transaction, and again whenever it
has grown. Its results go to the first profile. A torn or impossible line is passed over, and lines of a later version
are left out with a message.
"""

import json
import pickle
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

import msgspec

from whist.engine import Seat
from whist.model.naming import best_match
from whist.model.player import main_seat_of, with_guests
from whist.store.limits import read_text
from whist.store.plain_pickle import unpickle
from whist.store.profile_ids import new_profile_id
from whist.store.result import RULES, ResultRow
from whist.store.result_rows import insert_results
from whist.store.sqlite_file import snapshot
from whist.store.stored_hand import StoredPlayer, load_players, store_players

JOURNAL = "statistics.jsonl"
LARGEST_JOURNAL = 256_000_000  # bytes: about a million hands
LONGEST_LINE = 10_000

_OF_HAND = "match = ? AND attempt = ? AND hand = ?"
_FROM_JOURNAL = f"{_OF_HAND} AND seat = ''"  # only the journal's results have no seat
_AT_NO_ORDINARY_TABLE = "Miss Tilney", "Miss Bates", "Mr Tilney"
_RULES_BY_TITLE = {rules.title: key for key, rules in RULES.items()}


# The saved match


def upgrade_save(plain: dict[str, Any]) -> dict[str, Any]:
    """A save's built-in values, of any version so far, as the present version has them."""
    if plain["version"] > 1:
        return plain
    # Format 1 gave a person with no name an English one, and had no guests.
    seats = msgspec.convert(plain["seats"], list[StoredPlayer])
    is_alone = [seat.level for seat in seats].count(None) == 1
    for place, seat in zip(Seat, seats, strict=False):
        if seat.level is None and seat.name == ("You" if is_alone else place.label):
            seat.name = ""
    players = load_players(seats)
    plain["seats"] = msgspec.to_builtins(store_players(with_guests(players, main_seat_of(players))))
    for hand in plain["hands"] + (plain["imported"] or []):
        hand.update(shuffled=plain["imported"] is None, seats=[])
    return plain


# Format 2's records


def upgrade_rows(db: Connection) -> None:
    """Put rows that came from format 2 right. It does nothing to later ones.

    Every day's deals then came from a code, and a day that was begun so keeps them.
    """
    db.execute("""
        UPDATE sittings SET state = json_set(state, '$.by_code', json('true'))
        WHERE slot GLOB 'daily/[0-9]*' AND typeof(state) = 'text' AND json_valid(state)
            AND json_type(state, '$.done') IS NOT NULL AND json_type(state, '$.by_code') IS NULL
    """)
    _mark_hands_for_tricks(db)


def _mark_hands_for_tricks(db: Connection) -> None:
    """Format 2 kept a hand for tricks alone as the first of a game to 10 without honours.

    Only those that can be told from such a game are marked: a slot's match, and a hand beside a character who sits
    at no ordinary table.
    """
    matches = set()
    for profile, slot, data in db.execute("SELECT profile, slot, save FROM sittings WHERE save NOTNULL").fetchall():
        with suppress(ValueError, TypeError, LookupError):  # it is reported when the slot is opened
            plain = unpickle(data)
            if plain["version"] == 2 and (plain["rules"]["target"], plain["rules"]["honours"]) == (10, "off"):
                marked = pickle.dumps(plain | {"for_tricks": True}, protocol=4)
                db.execute("UPDATE sittings SET save = ? WHERE profile = ? AND slot = ?", [marked, profile, slot])
                matches.add(plain["id"])
    old_rules = "rules GLOB '10/off/single*' AND hand = 0"
    hands = f"SELECT match, seats FROM results JOIN hands USING (match, attempt, hand) WHERE {old_rules}"
    for match, seats in db.execute(hands).fetchall():
        if any(f'["{name}", "' in str(seats) for name in _AT_NO_ORDINARY_TABLE):
            matches.add(match)
    mark = f"UPDATE results SET rules = replace(rules, '10/off/single', 'tricks') WHERE match = ? AND {old_rules}"
    if db.executemany(mark, [[match] for match in matches]).rowcount > 0:
        db.execute("UPDATE profiles SET totals = NULL")


def merge_older_records(path: Path, db: Connection) -> None:
    """Add to `db` what was played on the second release after an upgrade, from the sound file at `path`.

    That release sets later records aside and begins its own, whose ids mean nothing here. So people go by name.
    """
    with snapshot(path) as (older, _):
        people = older.execute("SELECT id, name, cameo, lessons FROM profiles").fetchall()
        owners = {number: _merge_profile(db, name, cameo, lessons) for number, name, cameo, lessons in people}

        def rows_of(query: str) -> Iterator[tuple[Any, ...]]:
            return ((owners[profile], *rest) for profile, *rest in older.execute(query) if profile in owners)

        played = f"SELECT profile, {', '.join(ResultRow._fields)} FROM results WHERE seat != '' AND NOT cleared"
        for profile, *fields in rows_of(f"{played} ORDER BY id"):
            result = ResultRow(*fields)
            if not _has_row(db, f"hands WHERE {_OF_HAND}", *_key(result)):
                insert_results(db, profile, [result])
        db.executemany("INSERT OR IGNORE INTO hands VALUES (?, ?, ?, ?, ?)", older.execute("SELECT * FROM hands"))
        db.executemany("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", rows_of("SELECT * FROM puzzles"))
        for profile, slot, state, save in rows_of("SELECT * FROM sittings"):
            held = db.execute("SELECT state FROM sittings WHERE profile = ? AND slot = ?", [profile, slot]).fetchone()
            if not held or _deals_done(held[0]) <= _deals_done(state):
                db.execute("INSERT OR REPLACE INTO sittings VALUES (?, ?, ?, ?)", [profile, slot, state, save])
    db.execute("UPDATE profiles SET totals = NULL")


def _deals_done(state: str) -> int:
    """Of today's deals, in a slot's state. Any other slot gives 0, so that its later state is the one kept."""
    try:
        return int(json.loads(state)["done"])
    except (ValueError, TypeError, LookupError):
        return 0


def _merge_profile(db: Connection, name: str, cameo: str, lessons: str) -> int:
    """The id of the profile with that name, which is made if there is none. Somebody with no name is the first."""
    ids, names = zip(*db.execute("SELECT id, name FROM profiles ORDER BY id"), strict=True)
    place = best_match(name, names) if name else 0
    number = new_profile_id() if place is None else int(ids[place])
    db.execute("INSERT OR IGNORE INTO profiles (id, name) VALUES (?, ?)", [number, name])
    held_cameo, held_lessons = db.execute("SELECT cameo, lessons FROM profiles WHERE id = ?", [number]).fetchone()
    all_lessons = " ".join(dict.fromkeys(f"{held_lessons} {lessons}".split()))
    db.execute("UPDATE profiles SET cameo = ?, lessons = ? WHERE id = ?", [cameo or held_cameo, all_lessons, number])
    return number


# Format 1's journal


class Journal(NamedTuple):
    """What `statistics.jsonl` holds."""

    results: list[ResultRow]  # each hand once, in order
    cleared: int  # how many of them came before the last reset
    newer_lines: int  # of a later version


def has_new_journal(db: Connection, path: Path) -> bool:
    """Whether the journal is new to the records, or has changed in size since they read it."""
    if not path.exists():
        return False
    return not _has_row(db, "import_ends WHERE file = ? AND size = ?", path.name, path.stat().st_size)


def import_journal(db: Connection, path: Path) -> int:
    """Give the first profile the journal's hands that are new, and return how many lines are of a later version.

    The caller holds the transaction. Raises OSError or Unusable before it changes anything.
    """
    size = path.stat().st_size
    results, cleared, newer_lines = _read_journal(path)
    (first_profile,) = db.execute("SELECT min(id) FROM profiles").fetchone()
    changes = db.total_changes
    insert_results(db, first_profile, _new_results(db, path.name, results))
    clear = f"UPDATE results SET cleared = 1 WHERE {_FROM_JOURNAL} AND NOT cleared"
    db.executemany(clear, map(_key, results[:cleared]))
    if db.total_changes != changes:
        db.execute("UPDATE profiles SET totals = NULL")
    last = _name(results[-1]) if results else ""
    db.execute("INSERT OR IGNORE INTO imports VALUES (?)", [path.name])
    db.execute("INSERT OR REPLACE INTO import_ends VALUES (?, ?, ?)", [path.name, size, last])
    return newer_lines


def _read_journal(path: Path) -> Journal:
    """A line that a crash or an editor has spoilt is passed over."""
    results: list[ResultRow] = []
    latest_hands: dict[tuple[str, str], int] = {}
    cleared = newer_lines = 0
    # It is ASCII, so without the zero bytes and the mark it reads the same if an editor has saved it as UTF-16.
    text = read_text(path, LARGEST_JOURNAL).replace("\0", "").lstrip("\ufffd")
    for line in text.split("\n"):
        try:
            plain = json.loads(line[:LONGEST_LINE])
            if plain.get("version", 1) > 1:
                newer_lines += 1
            elif plain.get("reset"):
                cleared = len(results)
            else:
                result = _result_from(plain)
                if _is_possible(result) and result.hand > latest_hands.get((result.match, result.attempt), -1):
                    latest_hands[result.match, result.attempt] = result.hand
                    results.append(result)
        except (ValueError, TypeError, AttributeError, RecursionError):
            continue
    return Journal(results, cleared, newer_lines)


def _result_from(line: dict[str, Any]) -> ResultRow:
    """The journal names the rules by their English title."""
    unchecked = ResultRow(**{name: line[name] for name in ResultRow._fields if name in line})
    result = msgspec.convert(list(unchecked), ResultRow)
    return result._replace(rules=_RULES_BY_TITLE.get(result.rules, result.rules))


def _is_possible(result: ResultRow) -> bool:
    has_counts = result.tricks in range(14) and result.trumps in range(14) and result.honours in range(5)
    has_outcomes = {result.game, result.lurch, result.rubber} <= {-1, 0, 1}
    texts = result.match + result.attempt + result.date + result.rules + result.level
    return has_counts and has_outcomes and result.hand < 2**63 and texts.isprintable()


def _new_results(db: Connection, file: str, results: list[ResultRow]) -> list[ResultRow]:
    """Those after the last that was read. An earlier one that the records lack was deleted or taken out."""
    end = db.execute("SELECT last FROM import_ends WHERE file = ?", [file]).fetchone()
    if end:
        names = [_name(result) for result in results]
        if end[0] in names:
            results = results[names.index(end[0]) + 1 :]
    elif _has_row(db, "imports WHERE file = ?", file):
        results = _unread_by_format_two(db, results)
    return [result for result in results if not _has_row(db, f"results WHERE {_OF_HAND}", *_key(result))]


def _unread_by_format_two(db: Connection, results: list[ResultRow]) -> list[ResultRow]:
    """Format 2 did not note where it stopped, so go by the last of the journal's hands that the records have."""
    for place in reversed(range(len(results))):
        if _has_row(db, f"results WHERE {_FROM_JOURNAL}", *_key(results[place])):
            return results[place + 1 :]
    # None is left, as when the first profile was deleted. Those from after the records' own first hand are new.
    (first_date,) = db.execute("SELECT min(date) FROM results").fetchone()
    return [result for result in results if first_date and result.date > first_date]


def _has_row(db: Connection, rows: str, *values: object) -> bool:
    return db.execute(f"SELECT 1 FROM {rows}", values).fetchone() is not None


def _key(result: ResultRow) -> tuple[str, str, int]:
    return result.match, result.attempt, result.hand


def _name(result: ResultRow) -> str:
    return "/".join(map(str, _key(result)))
