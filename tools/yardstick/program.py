"""A player in another process, spoken to in the bot protocol."""

import json
import shlex
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Any

Request = dict[str, Any]  # all that the seat on turn may know, as the bot protocol gives it
Player = Callable[[Request], Any]  # it answers with a card, or a bid

seconds: defaultdict[str, list[float]] = defaultdict(list)  # by command, the time that each answer took


class Foul(Exception):
    """A player could not be started, gave no move of its own, or broke the rules."""


@cache
def program(command: str) -> Player:
    """The player that `command` starts. One process plays every seat, and ends when ours does."""
    try:
        process = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    except (OSError, ValueError, IndexError) as error:
        raise Foul(f"{command!r} is not a fixed player of this game, nor a command that starts: {error}") from error

    def ask(request: Request) -> Any:
        assert process.stdin and process.stdout
        began = time.perf_counter()
        try:
            print(json.dumps(request), file=process.stdin, flush=True)
            line = process.stdout.readline()
        except OSError:
            line = ""
        seconds[command].append(time.perf_counter() - began)
        try:
            reply = json.loads(line)
            if "stand_in" in reply:
                raise Foul(f"{command!r} cannot be measured, since {reply['stand_in']} stood in for it")
            return reply["bid"] if "bid" in reply else reply["card"]
        except (ValueError, KeyError, TypeError) as error:
            raise Foul(f"{command!r} answered {line.strip() or 'nothing'} to {json.dumps(request)}") from error

    return ask
