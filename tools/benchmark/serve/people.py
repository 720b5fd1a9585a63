"""People at served tables, each with a socket of their own, who play at random and reconnect as the page does."""

from __future__ import annotations

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from itertools import count
from ssl import SSLContext
from typing import Any, Literal

import aiohttp
import msgspec

from tools.benchmark.serve.ledger import Ledger
from whist.net.messages import VERSION
from whist.net.table_data import EventData, MovesData, SightData

SECONDS_OF_SILENCE = 5  # after which a person connects again
SECONDS_BETWEEN_TRIES = 0.5
PATIENCE = 300  # seconds for anything that should happen soon, even on a busy computer
_NUMBERS = count(1)


class Offer(msgspec.Struct):
    message: dict[str, Any]


class Offers(msgspec.Struct):
    offers: list[Offer]


class Heard(msgspec.Struct):
    """What a person needs of any message from the table."""

    type: str
    code: str = ""
    n: int = 0
    phase: str = ""
    you: int | None = None
    sight: SightData | None = None
    moves: MovesData = msgspec.field(default_factory=MovesData)
    events: list[EventData] = []
    play: Offers | None = None


HEARD = msgspec.json.Decoder(Heard)


@dataclass
class Totals:
    """What has happened at some tables."""

    cards: int = 0
    hands: int = 0
    connections: int = 0
    waits: list[float] = field(default_factory=list)  # from a card's being sent until another person saw it
    errors: list[str] = field(default_factory=list)


class Party:
    """The people at one table. They play a card every `pace` seconds, or when the table is ready if that is later.

    Nobody plays while another is cut off, so that a card that the server had lost could not be played again unseen.
    """

    def __init__(
        self,
        url: str,
        key: str,
        tokens: Sequence[str],
        totals: Totals,
        pace: float = 0,
        stops_after: Literal["hand", "match"] | None = None,
    ) -> None:
        self.stops_after = stops_after
        self.url = url
        self.key = key
        self.totals = totals
        self.pace = pace
        self.chance = random.Random(key)
        self.people = [Person(self, token) for token in tokens]
        self.last_card: tuple[str, float, Person] | None = None  # with when it was sent, and by whom
        self._due = time.perf_counter() + self.chance.uniform(0, pace)
        self._next_move: asyncio.Task[None] | None = None

    @property
    def is_here(self) -> bool:
        return all(person.table for person in self.people)

    @property
    def has_stopped(self) -> bool:
        table = self.people[0].table
        if not table or not table.sight or table.phase != "summary":
            return False
        return self.stops_after == "hand" or (self.stops_after == "match" and bool(table.sight.winners))

    def consider(self) -> None:
        """Somebody has been shown the table."""
        if self.is_here and not self._next_move and any(person.has_a_move for person in self.people):
            self._next_move = asyncio.create_task(self._move())

    async def _move(self) -> None:
        now = time.perf_counter()
        while self.pace and self._due < now - self.pace:  # a turn that was missed is not made up
            self._due += self.pace
        await asyncio.sleep(max(0, self._due - now))
        self._due += self.pace
        mover = next((person for person in self.people if person.has_a_move), None)
        self._next_move = None
        if mover and self.is_here:
            await mover.move()


class Person:
    """One seat's client. The first person at a table also goes on from each summary."""

    def __init__(self, party: Party, token: str) -> None:
        self.token = token
        self.ledger = Ledger()
        self.table: Heard | None = None  # None while they are cut off
        self.repeats_itself = False  # whether they send their last move again on each new connection
        self._party = party
        self._address = new_address()
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._answered: int | None = None  # the number of the last state in which they moved
        self._last_move: dict[str, Any] = {}

    @property
    def has_a_move(self) -> bool:
        table = self.table
        if table is None or table.n == self._answered:
            return False
        if table.phase in ("summary", "tally"):
            return self is self._party.people[0] and not self._party.has_stopped
        return bool(table.moves.cards)

    async def move(self) -> None:
        party = self._party
        table = self.table
        assert table and table.play and self._socket
        self._answered = table.n
        if table.moves.cards:
            card = party.chance.choice(table.moves.cards)
            self._last_move = {"type": "play", "n": table.n, "card": card}
            party.last_card = (card, time.perf_counter(), self)
        else:
            self._last_move = table.play.offers[0].message
        with suppress(ConnectionError):
            await self._socket.send_json(self._last_move)

    async def stay(self, session: aiohttp.ClientSession) -> None:
        """Until it is cancelled."""
        while True:
            with suppress(aiohttp.ClientError, OSError):
                await self._visit(session)
            await asyncio.sleep(SECONDS_BETWEEN_TRIES * random.uniform(0.5, 1.5))

    async def _visit(self, session: aiohttp.ClientSession) -> None:
        async with asyncio.timeout(SECONDS_OF_SILENCE):
            socket = await session.ws_connect(
                f"{self._party.url}table/socket",
                headers={"X-Forwarded-For": self._address},
                timeout=aiohttp.ClientWSTimeout(ws_receive=SECONDS_OF_SILENCE, ws_close=0.1),
            )
        self._socket = socket
        self._party.totals.connections += 1
        try:
            await socket.send_json({"type": "hello", "version": VERSION, "table": self._party.key, "token": self.token})
            if self.repeats_itself and self._last_move:
                await socket.send_json(self._last_move)
            async for message in socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    self._hear(time.perf_counter(), HEARD.decode(message.data))
        finally:
            self.table = None
            self._answered = None
            await socket.close()

    def _hear(self, now: float, heard: Heard) -> None:
        party = self._party
        if heard.type == "error":
            party.totals.errors.append(heard.code)
        if heard.type != "table":
            return
        assert heard.sight and heard.you is not None, "a person has lost their seat, or their match"
        self.table = heard
        self.ledger.note(heard.you, heard.sight, heard.events)
        if party.last_card:
            card, sent_at, sender = party.last_card
            if sender is not self and any(event.kind == "played" and event.card == card for event in heard.events):
                party.totals.waits.append(now - sent_at)
        if self is party.people[0]:
            kinds = [event.kind for event in heard.events]
            party.totals.cards += kinds.count("played")
            party.totals.hands += kinds.count("scored")
        party.consider()


def new_address() -> str:
    """One for `X-Forwarded-For`, so that each person has limits of their own. Nothing is ever sent to it."""
    return str(IPv4Address("198.18.0.0") + next(_NUMBERS))


def client_session(trust: SSLContext | bool = True) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, ssl=trust))


@asynccontextmanager
async def playing(parties: Sequence[Party], trust: SSLContext | bool = True) -> AsyncIterator[None]:
    """The block begins when everybody has been shown their table, and they play until it ends."""
    async with client_session(trust) as session, asyncio.TaskGroup() as group:
        tasks = [group.create_task(person.stay(session)) for party in parties for person in party.people]
        await until_here(parties)
        yield
        for task in tasks:
            task.cancel()


async def until(ready: Callable[[], object], seconds: float = PATIENCE) -> None:
    async with asyncio.timeout(seconds):
        while not ready():
            await asyncio.sleep(0.05)


async def until_here(parties: Sequence[Party]) -> None:
    await until(lambda: all(party.is_here for party in parties))


def faults(parties: Iterable[Party]) -> str:
    ledgers = [person.ledger for party in parties for person in party.people]
    return f"{sum(each.lost for each in ledgers)} lost, {sum(each.twice for each in ledgers)} played twice"
