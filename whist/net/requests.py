"""Phones that are asking for a seat which is not simply free."""

import secrets
from collections.abc import Collection
from typing import NamedTuple

from whist.engine import Seat
from whist.model.player import Player
from whist.net import limits
from whist.net.messages import MessageRefused
from whist.words.phones import Turned

NUMBERS = range(10, 100)


class SeatRequest(NamedTuple):
    """One phone's wish for a seat. Until it is granted, that phone is shown no card."""

    seat: Seat
    person: Player  # who would sit there, with the digest of the asking phone's token
    holder: Player  # who sits there now
    number: int  # shown on the phone and on the screen, so that the host can tell which phone is asking


class SeatRequests:
    """The requests that have not been answered, oldest first. A phone has one at most, which outlives a reload."""

    def __init__(self) -> None:
        self._by_digest: dict[str, SeatRequest] = {}

    @property
    def pending(self) -> list[SeatRequest]:
        return list(self._by_digest.values())

    def of(self, digest: str) -> SeatRequest | None:
        return self._by_digest.get(digest)

    def add(self, seat: Seat, person: Player, holder: Player, connected: Collection[str]) -> SeatRequest:
        """Make a request, in place of any that the same phone had. Raises Refused if there are too many."""
        earlier = self.of(person.phone)
        if not earlier and len(self._by_digest) >= limits.MOST_REQUESTS:
            self._make_room(connected)
        request = SeatRequest(seat, person, holder, earlier.number if earlier else self._unused_number())
        self._by_digest[person.phone] = request
        return request

    def remove(self, digest: str) -> None:
        self._by_digest.pop(digest, None)

    def _make_room(self, connected: Collection[str]) -> None:
        gone = [digest for digest in self._by_digest if digest not in connected]
        if not gone:
            raise MessageRefused(Turned.TOO_MANY)
        self.remove(gone[0])

    def _unused_number(self) -> int:
        used = {request.number for request in self.pending}
        return secrets.choice([number for number in NUMBERS if number not in used])
