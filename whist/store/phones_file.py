"""Where the phones found the table, so that a match that is continued can be at the same address."""

import json
import re
import secrets
from pathlib import Path
from typing import NamedTuple

from whist.store.disk import write_safely
from whist.store.disk_thread import DiskThread
from whist.store.limits import parse_json, read_text

KEY_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # without those that are misread
KEY_LENGTH = 5
LARGEST = 1000  # bytes


class Place(NamedTuple):
    host: str
    port: int
    key: str  # the end of the address, without which nobody gets in
    unlocked: tuple[str, ...] = ()  # the digests of the phones that have not yet come to this address


def new_key() -> str:
    return "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))


class PhonesFile:
    def __init__(self, path: Path, disk: DiskThread) -> None:
        """A file that cannot be read costs only a new scan, so nobody is troubled with it."""
        self._path, self._disk = path, disk
        self.place: Place | None
        try:
            host, port, key, unlocked = Place(**parse_json(read_text(path, LARGEST)))
            place = Place(host, port, key, tuple(map(str, unlocked)))
            sound = re.fullmatch(rf"[\w.:-]{{1,63}} [a-z0-9]{{{KEY_LENGTH}}}", " ".join((host, key)), re.ASCII)
            self.place = place if sound and type(port) is int and 0 < port < 65536 else None
        except (OSError, ValueError, TypeError):
            self.place = None

    def keep(self, place: Place) -> None:
        if place != self.place:
            self.place = place
            self._disk.write("phones", lambda: write_safely(self._path, json.dumps(place._asdict()).encode()))
