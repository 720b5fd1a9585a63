"""`whist bot`: one JSON request a line on stdin, one flushed reply a line on stdout. See docs/players.md."""

import json
import os
import sys

from whist.ai import decide, expert_trouble
from whist.ai.advice import Skill
from whist.ai.characters import CAST
from whist.ai.expert import ONE_THREAD
from whist.ai.wire import Json, read_view, write_advice
from whist.commands.terminal import complain
from whist.games.players import choose
from whist.games.requests import read_request, write_reply
from whist.store.limits import Unusable, parse_json
from whist.thinking.levels import level_of
from whist.words.commands import CannotRun

LONGEST_REQUEST = 1_000_000  # bytes
MOST_SKIPPED = 100  # times that, before a line is taken to have no end
LONGEST_ERROR = 300  # an error quotes the request


def reply(line: bytes, manner: str) -> Json:
    """The move for one request, or an error that names the cause. The protocol is UTF-8, and its errors English."""
    if len(line) > LONGEST_REQUEST:
        return {"error": f"the request is over the limit of {LONGEST_REQUEST:,} bytes"}
    try:
        request = parse_json(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        return {"error": f"the request is not UTF-8 text: {error.reason} at byte {error.start}"}
    except Unusable as error:
        return {"error": f"the request is not JSON that can be read: {error}"}
    except (ValueError, RecursionError) as error:
        return {"error": f"the request is not JSON: {error}"}
    if isinstance(request, dict) and request.get("game", "classic") != "classic":
        return _reply_in_another_game(request, manner)
    try:
        view = read_view(request)
    except (ValueError, RecursionError) as error:
        return {"error": str(error)[:LONGEST_ERROR]}
    answer = write_advice(decide(view, manner).advice)
    if _trouble(manner):
        answer["stand_in"] = Skill.BOOK
    return answer


def _reply_in_another_game(request: Json, manner: str) -> Json:
    try:
        view = read_request(request)
    except ValueError as error:
        return {"error": str(error)[:LONGEST_ERROR]}
    return write_reply(choose(view, level_of(manner)))


def _trouble(manner: str) -> str | None:
    """Why the book must stand in for this player, if it must."""
    skill = CAST[manner].skill if manner in CAST else Skill(manner)
    return expert_trouble() if skill.uses_networks else None


def serve(manner: str) -> int:
    """Answer requests until stdin ends, at a level or as the character with that key."""
    if not sys.stdin:
        complain(CannotRun.NO_INPUT())
        return 2
    os.environ.update(ONE_THREAD)
    if trouble := _trouble(manner):
        complain(CannotRun.NO_EXPERT(cause=trouble))
    while line := sys.stdin.buffer.readline(LONGEST_REQUEST + 1):
        print(json.dumps(reply(line, manner)), flush=True)
        if not _skip_rest_of(line):
            complain(CannotRun.ENDLESS(most=MOST_SKIPPED))
            return 2
    return 0


def _skip_rest_of(line: bytes) -> bool:
    """Read and drop the rest of a line that is over the limit. False if it seems to have no end."""
    for _ in range(MOST_SKIPPED):
        if line.endswith(b"\n") or len(line) <= LONGEST_REQUEST:
            return True
        line = sys.stdin.buffer.readline(LONGEST_REQUEST + 1)
    return False
