"""Reading statistics.jsonl, the statistics of format version 1. It is never written or moved."""

import json
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from whist.store.limits import read_text
from whist.store.result import RULES, ResultRow

LARGEST = 256_000_000  # bytes: about a million hands
LONGEST_LINE = 10_000


class Journal(NamedTuple):
    entries: list[ResultRow]  # each hand once, in order
    cleared: int  # how many of them came before the last reset
    newer: int  # lines of a later version


def read_journal(path: Path) -> Journal:
    """A line that a crash or an editor has spoilt is passed over. Raises OSError or Unusable."""
    entries: list[ResultRow] = []
    last: dict[tuple[str, str], int] = {}
    kinds, keys = tuple(get_type_hints(ResultRow).values()), {rules.title: key for key, rules in RULES.items()}
    cleared = newer = 0
    # It is ASCII, so without the zero bytes and the mark it reads the same if an editor has saved it as UTF-16.
    text = read_text(path, LARGEST).replace("\0", "").lstrip("\ufffd")
    for line in text.split("\n"):
        try:
            plain: dict[str, Any] = json.loads(line[:LONGEST_LINE])
            if plain.get("version", 1) > 1:
                newer += 1
            elif plain.get("reset"):
                cleared = len(entries)
            else:
                entry = ResultRow(**{name: plain[name] for name in ResultRow._fields if name in plain})
                possible = tuple(map(type, entry)) == kinds and _is_possible(entry)
                if possible and entry.hand > last.get((entry.match, entry.attempt), -1):
                    last[entry.match, entry.attempt] = entry.hand
                    entries.append(entry._replace(rules=keys.get(entry.rules, entry.rules)))
        except (ValueError, TypeError, AttributeError, RecursionError):
            continue
    return Journal(entries, cleared, newer)


def _is_possible(entry: ResultRow) -> bool:
    counts = entry.tricks in range(14) and entry.trumps in range(14) and entry.honours in range(5)
    outcomes = {entry.game, entry.lurch, entry.rubber} <= {-1, 0, 1} and entry.hand < 2**63
    return counts and outcomes and "".join((entry.match, *entry[2:6])).isprintable()
