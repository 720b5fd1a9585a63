"""The served tables at which this computer has had seats, so that the same link gives the same seats again."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from whist.games.kinds import MOST_SEATS
from whist.store.disk_queue import DiskQueue
from whist.store.json_file import JsonFile

LARGEST = 100_000  # bytes
MOST_TABLES = 50
Token = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z_-]{1,64}\Z")]


class StoredJoined(Struct):
    """The whole of `joined/tables.json`."""

    tokens: dict[str, Annotated[list[Token], Meta(max_length=2 * MOST_SEATS)]]  # by link, the latest last


class JoinedFile:
    """`joined/tables.json`, in a folder that only its owner can open. If it is lost, the host must give a seat back."""

    def __init__(self, path: Path, disk: DiskQueue) -> None:
        self._file = JsonFile(path, StoredJoined, LARGEST, disk, private=True)
        self._tokens = self._file.value.tokens if self._file.value else {}

    @property
    def last_link(self) -> str:
        return next(reversed(self._tokens), "")

    def tokens_for(self, link: str) -> list[str]:
        return list(self._tokens.get(link, ()))

    def forget(self, link: str) -> None:
        """The file follows at the next `keep`."""
        self._tokens.pop(link, None)

    def keep(self, links: Sequence[str], tokens: list[str]) -> None:
        """One table's tokens, under each of its links. The last is its present one."""
        if self.last_link == links[-1] and all(self._tokens.get(link) == tokens for link in links):
            return
        for link in links:
            self._tokens.pop(link, None)
            self._tokens[link] = tokens
        self._tokens = dict(list(self._tokens.items())[-MOST_TABLES:])
        self._file.write(StoredJoined(self._tokens))
