"""The queue of words to be spoken, and the thread that hands them to the screen reader or the system's voice.

The table waits for a voice that tells when it has finished, but at most 5 s and 1.6 s a word. It does not wait for one
that has failed or hung. That is tried again until it answers, and then says the last of what was missed.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from queue import SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING, Literal, NamedTuple

from whist.clock import monotonic
from whist.words.speech import Speaking
from whist.words.text import printable

if TYPE_CHECKING:
    from whist.ui.shell.speech_output import Output

WORDS_A_SECOND = 2.5  # allowed to a screen reader that does not tell when it has finished
GLANCE = 0.02  # seconds between looks at one that does
GRACE, SLOWEST = 5, 4  # its word is awaited for so many seconds, and so many times the allowance
RETRIES = (0, 0.25, 1, 2, 4)  # seconds after each failure in a row, and then the last over and over
MOST_MISSED = 8  # utterances that are kept for a voice that has gone


class Utterance(NamedTuple):
    """Some words that are waiting to be spoken."""

    text: str
    language: str
    volume: float  # from 0 to 1, of the voice's own
    over: Event  # set once it has been said, or is not wanted

    @property
    def allowance(self) -> float:
        """The seconds that it takes at an ordinary pace."""
        return len(self.text.split()) / WORDS_A_SECOND

    @property
    def longest(self) -> float:
        """The seconds after which even the slowest voice should have finished it."""
        return GRACE + SLOWEST * self.allowance


class Voice:
    """A queue of utterances, spoken one at a time on a thread so that no frame waits.

    After an error it connects afresh and goes on from the same words, for as long as they are wanted.
    """

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self.trouble: Speaking | None = None
        self._clock = clock
        self._orders: SimpleQueue[Utterance | Literal["stop", "close"]] = SimpleQueue()
        self._unfinished: deque[Utterance] = deque()
        self._may_be_sounding = False  # something has been said since the last hush
        self._output: Output | None = None
        self._is_lost = False  # and so nothing waits for it
        self._told_the_end = True  # of the last utterance
        self._due: float | None = None  # when the thread should be done with the order in hand
        self._thread = Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        """Whether there is speech to wait for. A voice that has gone or hangs is not waited for."""
        while self._unfinished and self._unfinished[0].over.is_set():
            self._unfinished.popleft()
        return bool(self._unfinished) and self._answers

    def say(self, text: str, language: str, volume: float = 1) -> None:
        while not self._answers and len(self._unfinished) >= MOST_MISSED:
            self._unfinished.popleft().over.set()
        if self._thread.is_alive():
            utterance = Utterance(printable(text), language, volume, Event())  # a file's name may hold any byte
            self._unfinished.append(utterance)
            self._orders.put(utterance)
            self._may_be_sounding = True

    def hush(self) -> None:
        """Drop all that is still to be said, also what a screen reader has queued."""
        while self._unfinished:
            self._unfinished.pop().over.set()
        if self._may_be_sounding:
            self._may_be_sounding = False
            self._orders.put("stop")

    def close(self, patience: float = 0, meanwhile: Callable[[], object] = lambda: None) -> None:
        """Its thread ends by itself. Only a program that is ending has `patience`, in seconds, to wait for silence.

        On macOS the voice hands each call to the main thread, so that must go on taking its events `meanwhile`.
        """
        self.hush()
        self._orders.put("close")
        limit = monotonic() + patience
        while self._thread.is_alive() and monotonic() < limit:
            meanwhile()
            self._thread.join(GLANCE)

    @property
    def _answers(self) -> bool:
        due = self._due
        hangs = due is not None and self._clock() > due
        return self._thread.is_alive() and not self._is_lost and not hangs

    # The rest runs on the voice's thread.

    def _run(self) -> None:
        try:
            from whist.ui.shell.speech_output import FAILURES
        except (ImportError, OSError):
            self.trouble = Speaking.NO_LIBRARY
            return
        while (order := self._orders.get()) != "close":
            if isinstance(order, Utterance):
                self._keep_trying(order)
            elif self._output:
                self._due = self._clock() + GRACE
                with suppress(*FAILURES):  # the next utterance finds out whether it has gone
                    self._output.stop()
            self._due = None
        self._disconnect()

    def _keep_trying(self, utterance: Utterance) -> None:
        from whist.ui.shell.speech_output import FAILURES, open_output

        for failures in count():
            if utterance.over.is_set():
                return
            self._due = self._clock() + GRACE
            try:
                self._output = self._output or open_output()
                self._speak(self._output, utterance)
            except FAILURES:
                if failures and not self._is_lost:
                    self._is_lost = True
                    self.trouble = Speaking.NO_VOICE
                if failures and self._output:  # it answers, but will not say these words
                    utterance.over.set()
                self._disconnect()
                utterance.over.wait(RETRIES[min(failures, len(RETRIES) - 1)])

    def _speak(self, output: Output, utterance: Utterance) -> None:
        is_silent = output.has_volume and not utterance.volume
        if not is_silent and not utterance.over.is_set():  # it may have been hushed while the output was opened
            output.say(utterance.text, utterance.language, utterance.volume)
            self._is_lost = False
            self._due = self._clock() + utterance.longest + GRACE
            if output.tells_the_end:
                self._await_the_end(output, utterance)
            else:
                utterance.over.wait(utterance.allowance)
        utterance.over.set()

    def _await_the_end(self, output: Output, utterance: Utterance) -> None:
        """A voice that never told of the last end is given little more than the allowance, until it tells again."""
        limit = self._clock() + (utterance.longest if self._told_the_end else 1 + utterance.allowance)
        while not utterance.over.wait(GLANCE):
            has_ended = not output.is_speaking()
            if has_ended or self._clock() > limit:
                self._told_the_end = has_ended
                return

    def _disconnect(self) -> None:
        if self._output:
            self._output.close()
        self._output = None
