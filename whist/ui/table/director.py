"""The director, which keeps the animations at the table in order and sets their speed."""

from collections import deque

from whist.engine import (
    CardPlayed,
    CutForDeal,
    Dealt,
    GameWon,
    HandScored,
    RubberWon,
    TrickWon,
    TrumpTurned,
    TurnUpTaken,
)
from whist.table.events import Happening
from whist.ui.paint.tween import PACE
from whist.ui.shell.audio import Audio
from whist.ui.table.acts import Act, Acts, Unhurried
from whist.ui.table.table import TablePicture

HURRY = 5  # times the speed, while a player hurries the table


class Director:
    """A queue of animations, which shows the engine's events on a `TablePicture` one after another."""

    def __init__(self, table: TablePicture, audio: Audio) -> None:
        self.table = table
        self.briskness = 1.0  # above 1 while a certain hand is played out
        self.linger = 0.0  # ticks more that each trick lies on the table, to be read about
        self._sound = audio.play
        self._acts = Acts(table, audio, lambda: self.linger)
        self._queued: deque[Act] = deque()
        self._wait = 0.0
        self._unhurried = 0
        self._hurried = False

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
        self._stop()
        self.briskness = 1
        self.table.moods = ()
        self.table.show_hand(18)
        self._sound("sweep")
        self.pause(20)

    def _stop(self) -> None:
        self._queued.clear()
        self._wait = 0
        self._unhurried = 0
        self._hurried = False

    def perform(self, event: Happening) -> None:
        """Queue the animation of `event`, if it has one."""
        match event:
            case CutForDeal():
                self._queue(self._acts.cut_for_deal(event))
            case Dealt():
                self._queue(self._acts.shuffle(), self._acts.deal())
            case TrumpTurned():
                self._queue(self._acts.turn_up(event), self._acts.pick_up())
            case CardPlayed():
                self._queue(self._acts.play(event))
            case TurnUpTaken():
                self._queue(self._acts.take_up(event))
            case TrickWon():
                self._queue(self._acts.gather(event.trick))
            case HandScored():
                self._queue(self._acts.score(event))
            case GameWon():
                self._queue(self._acts.game(event))
            case RubberWon():
                self._queue(self._acts.rubber(event))

    def update(self) -> None:
        ticks = PACE[self.table.settings().speed] * (HURRY if self._hurried else self.briskness)
        self.table.update(ticks)
        if self._unhurried:
            self._unhurried -= 1
        elif self._queued:
            self._wait -= ticks
        self._advance()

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
            self._stop()
