"""Where the phones found the table, so that they find it again after the game has been closed."""

import json
import re
import secrets
from pathlib import Path
from typing import Any, NamedTuple

from whist import clock
from whist.model.player import Player
from whist.store.disk import write_safely
from whist.store.disk_queue import DiskQueue
from whist.store.limits import Unusable
from whist.store.save_format import read_players
from whist.store.small_files import read_json, write_twin

KEY_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # without those that are misread
KEY_LENGTH = 5
LARGEST = 10_000  # bytes
LOBBY_LASTS = 12 * 3600  # seconds, after which its people have gone home


class TableAddress(NamedTuple):
    """The table's address."""

    host: str
    port: int
    key: str  # the end of the address, without which nobody gets in


class KeptLobby(NamedTuple):
    """A lobby in which the cards have not yet been dealt."""

    place: TableAddress
    players: tuple[Player, ...]


def new_key() -> str:
    return "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))


class PhonesFile:
    """`phones.json`. A file that cannot be read costs only a new scan, so nobody is troubled with it."""

    def __init__(self, path: Path, disk: DiskQueue) -> None:
        self._path, self._disk = path, disk
        self.place: TableAddress | None = None  # of the saved match
        self.at_tally = False  # whether that match is over, and the evening's tally was on show
        self.lobby: KeptLobby | None = None
        try:
            self._read(read_json(path, LARGEST)[0])
        except (OSError, Unusable, ValueError, TypeError, LookupError, AttributeError):
            self.lobby = None

    def keep_match(self, place: TableAddress, *, at_tally: bool) -> None:
        """A match is being played at `place`, so any lobby is over."""
        if (place, at_tally, None) != (self.place, self.at_tally, self.lobby):
            self.place, self.at_tally, self.lobby = place, at_tally, None
            self._write()

    def keep_lobby(self, lobby: KeptLobby | None) -> None:
        """The saved match keeps its own address until another is dealt."""
        if lobby != self.lobby:
            self.lobby = lobby
            self._write()

    def _read(self, plain: dict[str, Any]) -> None:
        if "key" in plain:
            self.place = _place(plain)
            self.at_tally = plain.get("at_tally") is True
        lobby = plain.get("lobby")
        if lobby and clock.timestamp() - lobby["changed"] < LOBBY_LASTS:
            self.lobby = KeptLobby(_place(lobby), read_players(lobby["seats"]))

    def _write(self) -> None:
        plain: dict[str, Any] = {}
        if self.place:
            plain = self.place._asdict() | {"at_tally": self.at_tally}
        if self.lobby:
            seats = [player._asdict() for player in self.lobby.players]
            plain["lobby"] = self.lobby.place._asdict() | {"seats": seats, "changed": int(clock.timestamp())}
        data = json.dumps(plain).encode()
        self._disk.write("phones", lambda: self._replace(data))

    def _replace(self, data: bytes) -> None:
        write_twin(self._path, data)
        write_safely(self._path, data)


def _place(plain: dict[str, Any]) -> TableAddress:
    place = TableAddress(plain["host"], plain["port"], plain["key"])
    is_address = re.fullmatch(r"[\w.:-]{1,63}", place.host, re.ASCII)
    is_key = re.fullmatch(rf"[a-z0-9]{{{KEY_LENGTH}}}", place.key)
    if not (is_address and is_key and type(place.port) is int and 0 < place.port < 65536):
        raise ValueError(f"not a table's address: {place}")
    return place
