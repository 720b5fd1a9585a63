"""Whether a server's memory grows, over thousands of hands at tables that come and go."""

import asyncio
import json
import random
from collections import Counter
from collections.abc import AsyncIterator
from itertools import cycle
from pathlib import Path

import aiohttp

from tools.benchmark.serve.people import HEARD, client_session, new_address, until
from tools.benchmark.serve.process import on_one_core, require_no_complaint, resident
from whist.net.messages import VERSION

PEOPLE = 100  # each alone with characters
HANDS_AT_A_TABLE = 40  # after which a person finishes the match, and makes another table
READINGS = 10
CLASSIC = {"game": "classic"}
KNOCK_OUT = {"game": "knock-out", "players": "2"}
MOSTLY_SHORT_HANDS = [CLASSIC, {"game": "german"}, {"game": "nomination", "players": "3"}, *5 * [KNOCK_OUT]]


async def memory(folder: Path, hands: int = 10_000, *, classic: bool = False) -> AsyncIterator[str]:
    """Every game is played, but most hands are knock-out's. With `classic` it takes four times as long."""
    played = Counter[str]()
    games = cycle([CLASSIC] if classic else MOSTLY_SHORT_HANDS)
    with on_one_core(folder, "--speed", "fast") as server:
        async with client_session() as session, asyncio.TaskGroup() as group:
            people = [group.create_task(_play_on(session, server.url, next(games), played)) for _ in range(PEOPLE)]
            for reading in range(1, READINGS + 1):
                await _until_hands(played, reading * hands // READINGS)
                counts = "{scored} hands, {played} cards, {match-over} matches and {tables} tables".format_map(played)
                yield f"After {counts}: {resident(server.process.pid):.1f} MiB"
            for person in people:
                person.cancel()
    require_no_complaint(folder)


async def _until_hands(played: Counter[str], hands: int) -> None:
    await until(lambda: played["scored"] >= hands, seconds=3600)


async def _play_on(session: aiohttp.ClientSession, url: str, choices: dict[str, str], played: Counter[str]) -> None:
    """Each match has a connection of its own."""
    while True:
        headers = {"X-Forwarded-For": new_address()}
        async with session.post(f"{url}tables", headers=headers, raise_for_status=True) as response:
            made = await response.json()
        played["tables"] += 1
        opening = [{"type": "choose", "key": key, "value": value} for key, value in choices.items()]
        opening.append({"type": "deal"})
        hands = 0
        while hands < HANDS_AT_A_TABLE:
            async with session.ws_connect(f"{url}table/socket", headers=headers) as socket:
                await socket.send_json(
                    {"type": "hello", "version": VERSION, "table": made["key"], "token": made["token"]}
                )
                while opening:
                    await socket.send_json(opening.pop(0))
                hands += await _play_a_match(socket, played)


async def _play_a_match(socket: aiohttp.ClientWebSocketResponse, played: Counter[str]) -> int:
    """Returns how many hands it had."""
    hands = 0
    answered = None
    async for message in socket:
        table = HEARD.decode(message.data)
        kinds = [event.kind for event in table.events]
        played.update(kinds)
        hands += kinds.count("scored")
        if "match-over" in kinds:
            return hands
        if table.play is None or table.n == answered:
            continue
        moves = [each.message for each in table.play.offers if each.message["type"] in ("bid", "trumps", "next")]
        moves += [{"type": "play", "n": table.n, "card": card} for card in table.moves.cards]
        if moves:
            answered = table.n
            await socket.send_str(json.dumps(random.choice(moves)))
    raise ConnectionError("the server closed a connection")
