"""A real `Thinker` over workers that live in this process, and take as long as a test says by the fixture `clock`."""

import json
from functools import cache

from whist.thinking import thinker, worker


@cache
def _answer(request):
    return json.dumps(worker._answer(json.loads(request)))


class Computer:
    """`start_up` and `answer_time` are seconds. While it `is_broken`, every worker dies."""

    def __init__(self, monkeypatch, clock, start_up=0.0, answer_time=0.0):
        self.start_up, self.answer_time, self.is_broken = start_up, answer_time, False
        self.clock, self.workers, self.notices = clock, [], []
        self.thinker = thinker.Thinker(self.notices.append)
        monkeypatch.setattr(thinker, "Worker", lambda: SlowWorker(self))

    def run(self, step, until, most=100_000):
        """Call `step` four times a second until the condition holds."""
        for _ in range(most):
            if until():
                return
            step()
            self.clock.advance(0.25)
        raise AssertionError("it never came about")

    def wait(self, step, seconds):
        end = self.clock.seconds + seconds
        self.run(step, lambda: self.clock.seconds >= end)


class SlowWorker:
    def __init__(self, computer):
        computer.workers.append(self)
        self.computer, self.is_new, self.request = computer, True, None
        self.busy_until = computer.clock.seconds + computer.start_up

    @property
    def gone(self):
        return self.computer.is_broken

    def ask(self, question):
        self.is_new, self.request = False, json.dumps(worker._request(question))
        self.busy_until = max(self.busy_until, self.computer.clock.seconds) + self.computer.answer_time

    def reply(self):
        if self.gone or self.computer.clock.seconds < self.busy_until:
            return None
        return json.loads(_answer(self.request))

    def stop(self):
        """There is no process."""
