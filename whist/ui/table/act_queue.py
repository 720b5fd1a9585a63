"""The queue that keeps the animations at a table in order, and sets their speed."""

from abc import ABC, abstractmethod
from collections import deque

from whist.table.events import Happening
from whist.ui.paint.tween import PACE
from whist.ui.shell.audio import Audio
from whist.ui.table.card_acts import Act, Unhurried
from whist.ui.table.picture import CardPicture

HURRY = 5  # times the speed, while a player hurries the table


class ActQueue(ABC):
    """A queue of animations, shown one after another. Each game's director says which go with which event."""

    def __init__(self, table: CardPicture, audio: Audio) -> None:
        self.briskness = 1.0  # above 1 while a certain hand is played out
        self._picture = table
        self._sound = audio.play
        self._queued: deque[Act] = deque()
        self._wait = 0.0
        self._unhurried = 0
        self._hurried = False

    @abstractmethod
    def perform(self, event: Happening) -> None:
        """Queue the animation of `event`, if it has one."""

    @property
    def busy(self) -> bool:
        return bool(self._queued)

    def hurry(self) -> None:
        """Speed up all that is queued now."""
        self._hurried = self.busy

    def pause(self, ticks: float) -> None:
        self._queue(iter([ticks]))

    def take_back(self) -> None:
        """After an undo: drop what was being acted out, and send every card to its place."""
        self.stop()
        self.briskness = 1
        self._picture.show_hand(18)
        self._sound("sweep")
        self.pause(20)

    def update(self) -> None:
        ticks = PACE[self._picture.settings().speed] * (HURRY if self._hurried else self.briskness)
        self._picture.update(ticks)
        if self._unhurried:
            self._unhurried -= 1
        elif self._queued:
            self._wait -= ticks
        self._advance()

    def stop(self) -> None:
        """Drop all that is queued."""
        self._queued.clear()
        self._wait = 0
        self._unhurried = 0
        self._hurried = False

    def _queue(self, *acts: Act) -> None:
        self._queued.extend(acts)
        self._advance()  # so that a card leaves the hand in the very tick that it is played

    def _advance(self) -> None:
        while self._queued and self._wait <= 0 and not self._unhurried:
            wait = next(self._queued[0], None)
            if wait is None:
                self._queued.popleft()
            elif isinstance(wait, Unhurried):
                self._unhurried = wait.ticks
                self._wait = 0
            else:
                self._wait += wait
        if not self._queued:
            self.stop()
