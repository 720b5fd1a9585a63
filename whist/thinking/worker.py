"""The thinking process, from both ends: `serve` runs inside it, and the game holds a `Worker`."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from whist.ai import decide, expert_trouble, survey
from whist.ai.advice import Skill
from whist.ai.expert import ONE_THREAD
from whist.ai.wire import Json, read_hand, read_view, write_decision, write_hand, write_view
from whist.engine import Card, Hand, SeatView
from whist.games.players import choose
from whist.games.view import GameView


class Question(NamedTuple):
    """A question for the worker: what `skill` would play or, given the card `played`, what the expert thinks of it."""

    view: SeatView
    skill: Skill
    played: Card | None = None


AnyQuestion = Question | Hand | GameView  # a hand is to be surveyed, and a view is for the expert of its game


def serve() -> int:
    """Answer one JSON line with another until stdin ends, as it does when the game ends in any way."""
    os.environ.update(ONE_THREAD)
    trouble = expert_trouble()
    for line in sys.stdin.buffer:
        try:
            reply = _answer(json.loads(line))
        except Exception as error:  # one bad question must not cost the game its worker
            reply = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(reply | {"trouble": trouble}), flush=True)
    return 0


def _answer(request: Json) -> Json:
    if "game" in request:
        from whist.games.wire import read_game_view  # which a classic table does not need

        return {"move": str(choose(read_game_view(request), Skill.EXPERT).move)}
    if "hands" in request:
        return {"survey": survey(read_hand(request))}
    played = Card.parse(request["played"]) if request.get("played") else None
    return write_decision(decide(read_view(request), request["level"], played))


def _request(question: AnyQuestion) -> Json:
    if isinstance(question, GameView):
        from whist.games.wire import write_game_view

        return write_game_view(question)
    if isinstance(question, Hand):
        return write_hand(question)
    played = str(question.played) if question.played else None
    return write_view(question.view) | {"level": question.skill, "played": played}


def command() -> list[str]:
    """The command line that starts a worker."""
    return [sys.executable, "worker"] if getattr(sys, "frozen", False) else [sys.executable, "-m", "whist", "worker"]


class Worker:
    """A running thinking process. No method waits for it, so long as it is asked one thing at a time."""

    def __init__(self) -> None:
        # It must find this very package, whatever the working folder holds.
        path = [str(Path(__file__).resolve().parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(path), "PYTHONSAFEPATH": "1"}
        # Keep it apart from the terminal, whose Ctrl-C is meant for the game.
        detached: dict[str, Any] = {"process_group": 0}
        if sys.platform == "win32":
            detached = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
        self.process = subprocess.Popen(
            command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
            **detached,
        )
        if sys.platform != "win32":  # from this end, so that it holds while the worker loads
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, os.nice(0) + 5)
        self.is_new = True  # until it is first asked, and so may still be loading
        self._replies: SimpleQueue[Json] = SimpleQueue()
        self._listener = threading.Thread(target=self._listen, name="worker", daemon=True)
        self._listener.start()

    @property
    def gone(self) -> bool:
        """Whether it has ended and has nothing more to say."""
        return not self._listener.is_alive() and self._replies.empty()

    def ask(self, question: AnyQuestion) -> None:
        """Send a question."""
        assert self.process.stdin
        self.is_new = False
        with suppress(OSError):  # it has died, as `gone` will soon tell
            os.write(self.process.stdin.fileno(), json.dumps(_request(question)).encode() + b"\n")

    def reply(self) -> Json | None:
        """The answer, if it has come."""
        return None if self._replies.empty() else self._replies.get()

    def stop(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.stdin.close()

    def _listen(self) -> None:
        """Only a thread can read a pipe without blocking on every platform. It sleeps unless a line arrives."""
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                with suppress(ValueError):  # some site customisations print a greeting
                    reply = json.loads(line)
                    if isinstance(reply, dict):
                        self._replies.put(reply)
        self.process.wait()
