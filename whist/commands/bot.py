"""`whist bot`: one JSON request a line on stdin, one flushed reply a line on stdout. See docs/players.md."""

import json
import os
import sys

from whist.ai import Level, choose, expert_trouble
from whist.ai.expert import ONE_THREAD
from whist.ai.wire import Json, read_view, write_advice

LONGEST_ERROR = 300  # an error quotes the request, which may be of any size


def reply(line: bytes, level: Level) -> Json:
    """The card for one request, or an error that names the cause."""
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        return {"error": f"the request is not UTF-8 text: {error.reason} at byte {error.start}"}
    except (ValueError, RecursionError) as error:
        return {"error": f"the request is not JSON: {error}"}
    try:
        view = read_view(request)
    except (ValueError, RecursionError) as error:
        return {"error": str(error)[:LONGEST_ERROR]}
    return write_advice(choose(view, level))


def serve(level: Level) -> int:
    """Answer requests until stdin ends."""
    os.environ.update(ONE_THREAD)
    if level is Level.EXPERT and (trouble := expert_trouble()):
        print(f"whist: the expert could not be loaded, so it plays by the book ({trouble})", file=sys.stderr)
    for line in sys.stdin.buffer:
        print(json.dumps(reply(line, level)), flush=True)
    return 0
