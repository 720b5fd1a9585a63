"""Where the phones found the table, so that they find it again after the game has been closed."""

import secrets
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from whist import clock
from whist.games.kinds import MOST_SEATS
from whist.model.player import Player
from whist.store.disk_queue import DiskQueue
from whist.store.json_file import JsonFile
from whist.store.limits import require
from whist.store.stored_hand import StoredPlayer, load_players, store_players
from whist.words.troubles import Cause

KEY_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # without those that are misread
KEY_LENGTH = 5
LARGEST = 10_000  # bytes
LOBBY_LASTS = 12 * 3600  # seconds, after which its people have gone home

HostName = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_.:-]{1,63}\Z")]
Port = Annotated[int, Meta(gt=0, lt=65536)]
Key = Annotated[str, Meta(pattern=rf"\A[a-z0-9]{{{KEY_LENGTH}}}\Z")]


class TableAddress(NamedTuple):
    """The table's address."""

    host: str
    port: int
    key: str  # the end of the address, without which nobody gets in


class KeptLobby(NamedTuple):
    """A lobby in which the cards have not yet been dealt."""

    place: TableAddress
    players: tuple[Player, ...]


class StoredLobby(Struct):
    """A `KeptLobby` as it is stored."""

    host: HostName
    port: Port
    key: Key
    seats: list[StoredPlayer]
    changed: int  # seconds since 1970

    def __post_init__(self) -> None:
        require(2 <= len(self.seats) <= MOST_SEATS, Cause.SEATS)
        load_players(self.seats, len(self.seats))  # which checks them


class StoredPhones(Struct, omit_defaults=True):
    """The whole of `phones.json`. It has no address of its own until a match has been dealt."""

    host: HostName | None = None
    port: Port | None = None
    key: Key | None = None
    at_tally: bool = False
    lobby: StoredLobby | None = None


def new_key() -> str:
    return "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))


class PhonesFile:
    """`phones.json`. A file that cannot be read costs only a new scan, so nobody is troubled with it."""

    def __init__(self, path: Path, disk: DiskQueue) -> None:
        self._file = JsonFile(path, StoredPhones, LARGEST, disk)
        self.place: TableAddress | None = None  # of the saved match
        self.at_tally = False  # whether that match is over, and the tally was on show
        self.lobby: KeptLobby | None = None
        if self._file.value:
            self._load(self._file.value)

    def keep_match(self, place: TableAddress, *, at_tally: bool) -> None:
        """A match is being played at `place`, so any lobby is over."""
        if place != self.place or at_tally != self.at_tally or self.lobby:
            self.place = place
            self.at_tally = at_tally
            self.lobby = None
            self._write()

    def keep_lobby(self, lobby: KeptLobby | None) -> None:
        """The saved match keeps its own address until another is dealt."""
        if lobby != self.lobby:
            self.lobby = lobby
            self._write()

    def _load(self, stored: StoredPhones) -> None:
        if stored.host and stored.port and stored.key:
            self.place = TableAddress(stored.host, stored.port, stored.key)
            self.at_tally = stored.at_tally
        lobby = stored.lobby
        if lobby and lobby.changed > clock.timestamp() - LOBBY_LASTS:
            players = load_players(lobby.seats, len(lobby.seats))
            self.lobby = KeptLobby(TableAddress(lobby.host, lobby.port, lobby.key), players)

    def _write(self) -> None:
        stored = StoredPhones(*self.place, self.at_tally) if self.place else StoredPhones()
        if self.lobby:
            stored.lobby = StoredLobby(*self.lobby.place, store_players(self.lobby.players), int(clock.timestamp()))
        self._file.write(stored)
