"""The review of one seat's play: its costly cards, and par."""

from typing import NamedTuple

from whist.ai import Level
from whist.engine import Card, Hand, Rules, Seat, SeatView
from whist.engine.seats import Pair
from whist.thinker import Thinker


class Costly(NamedTuple):
    index: int  # type: ignore[assignment]
    played: Card
    better: Card
    reason: str
    tricks: float


class Analysis:
    def __init__(
        self,
        thinker: Thinker,
        hand: Hand,
        seat: Seat,
        levels: tuple[Level, Level, Level, Level],
        score: Pair,
        rules: Rules | None,
    ) -> None:
        self._thinker, self._seat, self._levels, self._stakes = thinker, seat, levels, (score, rules)
        self._replay = Hand.start(hand.deal)
        self.progress, self.done = 0.0, False
        self.costly: tuple[Costly, ...] = ()
        self.par: int | None = None

    def step(self) -> None:
        if self.done:
            return
        turn = self._replay.turn
        level = Level.EXPERT if turn == self._seat else self._levels[turn]
        if advice := self._thinker.advice(SeatView.of(self._replay, turn, *self._stakes), level):
            self._replay = self._replay.play(advice.card)
            self.progress, self.done = len(self._replay.plays) / 52, self._replay.over
            self.par = self._replay.won[self._seat.side] if self.done else None
