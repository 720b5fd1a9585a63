"""The statistics on disk: a journal that only grows, and a digest of it that can always be made again."""

from __future__ import annotations

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, get_type_hints

from whist.store.disk import append_line, write_safely
from whist.store.tally import Entry, Tally, Totals

VERSION = 1
DIGEST_EVERY = 64_000  # bytes, about 200 hands: the most that opening the statistics has to read


class Journal:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "statistics.jsonl"
        self._digest = folder / "statistics-digest.json"

    def add(self, entry: Entry) -> None:
        line = json.dumps({"version": VERSION, **entry._asdict()}, separators=(",", ":"))
        append_line(self.path, line)
        if self.path.stat().st_size % DIGEST_EVERY <= len(line):
            self.tally()

    def reset(self) -> None:
        append_line(self.path, json.dumps({"version": VERSION, "reset": True}))

    def tally(self, *, keep_digest: bool = True) -> Tally:
        """The totals so far. A line that a crash or an editor has spoilt is passed over."""
        if not self.path.exists():
            return Tally()
        with self.path.open("rb") as file:
            tally = self._read_digest(file)
            start = file.seek(tally.read_to)
            kinds = tuple(get_type_hints(Entry).values())
            for line in file:
                with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
                    tally = _count(tally, line, kinds)
            tally.read_to = file.tell()
            if keep_digest and tally.read_to > start:
                plain = vars(tally) | {"totals": {heading: vars(totals) for heading, totals in tally.totals.items()}}
                body = json.dumps(plain).encode()
                with suppress(OSError):  # the digest only saves time
                    write_safely(self._digest, _seal(file, tally.read_to, body) + b"\n" + body)
        return tally

    def _read_digest(self, journal: BinaryIO) -> Tally:
        with suppress(OSError, ValueError, KeyError, TypeError, OverflowError, RecursionError):
            seal, _, body = self._digest.read_bytes().partition(b"\n")
            plain = json.loads(body)
            if seal == _seal(journal, plain["read_to"], body):
                return Tally(**plain | {"totals": {name: Totals(**row) for name, row in plain["totals"].items()}})
        return Tally()


def _count(tally: Tally, line: bytes, kinds: tuple[type, ...]) -> Tally:
    plain = json.loads(line)
    if plain.get("reset"):
        return Tally(counted=tally.counted)
    entry = Entry(*(plain[name] for name in Entry._fields))
    possible = entry.tricks in range(14) and entry.trumps in range(14) and entry.honours in range(5)
    if possible and tuple(map(type, entry)) == kinds:
        tally.count(entry)
    return tally


def _seal(journal: BinaryIO, read_to: int, body: bytes) -> bytes:
    """Ties a digest to its own bytes and to the end of the journal that it sums up."""
    start = journal.seek(max(0, read_to - 1000))
    return b"%d %d" % (VERSION, zlib.crc32(journal.read(read_to - start) + body))
