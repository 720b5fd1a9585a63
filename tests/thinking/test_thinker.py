"""The thinker and its worker: real processes, with a clock that the tests turn by hand."""

import json
import subprocess
import sys
from contextlib import suppress
from itertools import product
from queue import Empty

import pytest

from tests.ai.positions import south, south_without_trumps
from whist.ai import Level, choose, decide, second_opinion, survey
from whist.ai.characters import CAST
from whist.ai.wire import write_view
from whist.engine import PRESETS, Hand, numbered_deal
from whist.thinking import thinker as thinking
from whist.thinking import worker
from whist.thinking.thinker import Thinker
from whist.words.troubles import Trouble

LEAD = south("Q83 962 K9742 85", score=(3, 2), rules=PRESETS["short"])
SECOND_HAND = south("A83 962 J742 T53", "S5")
REAL = worker.command()
DIES = [sys.executable, "-S", "-c", "pass"]
HANGS = [sys.executable, "-S", "-c", "import sys; sys.stdin.read()"]
NO_NUMPY = "import sys; sys.modules['numpy'] = None; from whist.thinking.worker import serve; serve()"


class Table:
    """A thinker whose workers run the given commands in turn, and then the last one for ever."""

    def __init__(self, monkeypatch, clock):
        self.commands, self.workers, self.clock = [REAL], [], clock
        self.notices = []
        self.thinker = Thinker(self.notices.append)
        monkeypatch.setattr(worker, "command", lambda: self.commands[min(len(self.workers), len(self.commands) - 1)])
        monkeypatch.setattr(thinking, "Worker", self._start)

    def _start(self):
        self.workers.append(worker.Worker())
        return self.workers[-1]

    def advice(self, view):
        while not (advice := self.thinker.decision_or_book(view, Level.EXPERT)):
            self.tick()
        return advice.advice

    def tick(self):
        """Time passes only for a worker that will never answer. Any other is given the processor until it does."""
        if self.workers and self.workers[-1].process.args == HANGS:
            self.clock.advance(0.25)
        elif self.workers:
            with suppress(Empty):
                replies = self.workers[-1]._replies
                replies.put(replies.get(timeout=0.01))


@pytest.fixture
def table(monkeypatch, clock):
    table = Table(monkeypatch, clock)
    yield table
    table.thinker.close()


def test_the_worker_gives_the_advice_that_this_process_would(table):
    assert table.thinker.decision(LEAD, Level.EXPERT) is None  # asking does not wait for the answer
    assert table.advice(LEAD) == choose(LEAD, Level.EXPERT)
    while not (opinion := table.thinker.decision(SECOND_HAND, Level.EXPERT, SECOND_HAND.legal[-1])):
        table.tick()
    assert opinion.advice == second_opinion(SECOND_HAND, SECOND_HAND.legal[-1])
    assert not table.notices


def test_the_worker_surveys_a_hand_as_this_process_would(table):
    hand = Hand.start(numbered_deal("survey", 0))
    for _ in range(9):
        hand = hand.play(hand.legal[0])
    while (line := table.thinker.survey(hand)) is None:
        table.tick()
    assert len(line) == 3 and line == survey(hand)


def test_the_answer_to_an_abandoned_question_is_not_given_for_the_next(table):
    table.thinker.decision(LEAD, Level.EXPERT)
    assert table.advice(SECOND_HAND) == choose(SECOND_HAND, Level.EXPERT)


def test_the_other_levels_and_forced_cards_need_no_worker(table):
    forced = south("A 9632 J742 T853", "S5")
    for view, level in (LEAD, Level.NOVICE), (LEAD, Level.BOOK), (forced, Level.EXPERT):
        assert table.thinker.decision(view, level).advice == choose(view, level)
    assert not table.workers


def test_a_character_plays_as_itself_through_the_worker(table):
    views = south("K83 Q9752 A64 J3"), SECOND_HAND, south_without_trumps("A83 962 J742 T53", "S5")
    for view, key in product(views, CAST):
        while not (decision := table.thinker.decision(view, key)):
            table.tick()
        assert decision == decide(view, key)
    assert not table.notices


def test_a_character_keeps_its_habits_when_the_book_stands_in(table):
    table.commands = [["no-such-program"]]
    while not (decision := table.thinker.decision_or_book(SECOND_HAND, "lady-catherine")):
        table.tick()
    assert (str(decision.card), str(choose(SECOND_HAND, Level.BOOK).card)) == ("SA", "S3")


def test_a_worker_that_is_killed_is_replaced_without_a_word(table):
    table.advice(SECOND_HAND)
    table.workers[0].process.kill()
    assert table.advice(LEAD) == choose(LEAD, Level.EXPERT)
    assert len(table.workers) == 2
    assert not table.notices


def test_a_worker_that_hangs_is_ended_and_replaced(table):
    table.commands = [HANGS, REAL]
    assert table.advice(SECOND_HAND) == choose(SECOND_HAND, Level.EXPERT)
    assert table.workers[0].process.wait() != 0


@pytest.mark.parametrize("command", [DIES, HANGS, ["no-such-program"]], ids=["dies", "hangs", "cannot start"])
def test_when_every_worker_fails_the_book_plays_and_the_player_is_told_once(table, command):
    table.commands = [command]
    for view in LEAD, SECOND_HAND:
        assert table.advice(view) == choose(view, Level.BOOK)
    assert len(table.workers) <= 6
    assert table.notices == ([Trouble.SLOW_WORKER()] if command == HANGS else []) + [Trouble.NO_WORKER()]


def test_the_expert_is_tried_again_after_a_rest(table):
    table.commands = [DIES] * thinking.ATTEMPTS + [REAL]
    assert not table.advice(LEAD).values
    table.clock.advance(thinking.REST)
    while not (decision := table.thinker.decision(LEAD, Level.EXPERT)):
        table.tick()
    assert decision == decide(LEAD, Level.EXPERT)  # the book's card was not remembered in its place
    assert table.notices == [Trouble.NO_WORKER(), Trouble.EXPERT_IS_BACK()]


def test_a_suspended_machine_is_not_taken_for_a_hung_worker(table):
    table.commands = [HANGS]
    for _ in range(3):
        table.thinker.decision(LEAD, Level.EXPERT)
        table.clock.advance(3600)
    assert len(table.workers) == 1


def test_a_worker_that_cannot_load_the_expert_plays_by_the_book_and_the_player_is_told_once(table):
    table.commands = [[sys.executable, "-c", NO_NUMPY]]
    for view in LEAD, SECOND_HAND:
        assert table.advice(view) == choose(view, Level.BOOK)
    assert table.notices == [Trouble.NO_WEIGHTS()]


def test_closing_ends_the_worker(table):
    table.commands = [HANGS]
    table.thinker.start()
    table.thinker.close()
    assert table.workers[0].process.wait() != 0


def test_the_game_never_imports_numpy_and_its_worker_ends_when_it_is_killed():
    #  The worker shares the game's stderr here, so that pipe closes only when both have gone.
    game = f"""
import json, subprocess, sys
import whist.table.session
from whist.ai.wire import read_view
from whist.thinking.thinker import Thinker
subprocess.DEVNULL = None
thinker, view = Thinker(print), read_view(json.loads({json.dumps(write_view(SECOND_HAND))!r}))
while not (advice := thinker.decision(view, "expert")): thinker._worker._listener.join(0.01)
print(bool(advice.values), "numpy" in sys.modules, flush=True)
sys.stdin.read()
"""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", game], text=True, **pipes) as process:
        said = process.stdout.readline()
        process.kill()
        process.communicate(timeout=60)
    assert said.split() == ["True", "False"]


def test_a_bad_question_does_not_end_the_worker():
    question = json.dumps(write_view(SECOND_HAND) | {"level": "book"})
    done = subprocess.run(REAL, input=f"[]\n{question}\n", capture_output=True, text=True, check=True)
    refusal, answer = map(json.loads, done.stdout.splitlines())
    assert "error" in refusal
    assert answer["card"] == "S3"


def test_a_frozen_build_starts_itself_as_the_worker(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert worker.command() == [sys.executable, "worker"]
