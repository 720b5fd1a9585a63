"""The review of one seat's play: its costly cards, and par."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from whist.ai import Level
from whist.ai.advice import Decision
from whist.engine import PACK, Card, Hand, Match, Rules, Seat, SeatView
from whist.engine.seats import Pair
from whist.session.sight import EVERY_SEAT, Sight
from whist.store.company import Player
from whist.thinking.thinker import Thinker
from whist.words.reasons import Reason

MOST_MARKED = 3
WORTH_MENTIONING = 0.1  # tricks


@dataclass(frozen=True)
class Costly:
    index: int  # into the hand's plays
    played: Card
    better: Card
    reason: Reason  # for the better card
    tricks: float  # what it was worth, on what the seat could know then


class Subject(NamedTuple):
    """A hand that may be seen whole, and the seats whose play may be judged."""

    hand: Hand
    players: tuple[Player, ...]
    rules: Rules
    score: Pair
    seats: tuple[Seat, ...]
    thinker: Thinker

    def after(self, tricks: int) -> Sight:
        hand = Hand.start(self.hand.deal, self.hand.plays[: 4 * tricks])
        return Sight.of(Match(self.rules, hand=hand, opening_score=self.score), EVERY_SEAT)


class Analysis:
    """Call `step` once a tick until `done`. To leave, stop calling it.

    `costly` holds the dearest cards found so far, in the order played. `par` is the tricks that the side takes
    when the expert plays `seat` from the start, the computer players play as they did, and other people by the book.
    """

    def __init__(self, subject: Subject, seat: Seat) -> None:
        self._subject, self._hand, self._seat = subject, subject.hand, seat
        self.progress, self.done = 0.0, False
        self.costly: tuple[Costly, ...] = ()
        self.par: int | None = None
        self._work = self._analyse()

    def step(self) -> None:
        """Do a little more. Never blocks."""
        next(self._work, None)

    def _analyse(self) -> Iterator[None]:
        yield from self._find_costly()
        yield from self._find_par()
        self.progress, self.done = 1.0, True

    def _find_costly(self) -> Iterator[None]:
        hand = Hand.start(self._hand.deal)
        for index, played in enumerate(self._hand.plays):
            if hand.turn == self._seat:
                view = self._view(hand)
                while not (decision := self._subject.thinker.decision(view, Level.EXPERT, played)):
                    yield
                self._mark(index, decision)
                self.progress = 0.6 * (index + 1) / len(self._hand.plays)
                yield
            hand = hand.play(played)

    def _mark(self, index: int, decision: Decision) -> None:
        if not decision.values or decision.as_good:
            return
        better, played = decision.values
        loss = better.tricks - played.tricks
        if loss > max(played.error, WORTH_MENTIONING):
            found = (*self.costly, Costly(index, played.card, better.card, decision.reason, round(loss, 2)))
            dearest = sorted(found, key=lambda each: -each.tricks)[:MOST_MARKED]
            self.costly = tuple(sorted(dearest, key=lambda each: each.index))

    def _find_par(self) -> Iterator[None]:
        hand = Hand.start(self._hand.deal)
        while not hand.over:
            self.progress = 0.6 + 0.4 * len(hand.plays) / len(PACK)
            view, manner = self._view(hand), self._manner(hand.turn)
            while not (decision := self._subject.thinker.decision(view, manner)):
                yield
            hand = hand.play(decision.card)
            yield
        self.par = hand.won[self._seat.side]

    def _manner(self, seat: Seat) -> str:
        return Level.EXPERT if seat == self._seat else self._subject.players[seat].manner or Level.BOOK

    def _view(self, hand: Hand) -> SeatView:
        return SeatView.of(hand, hand.turn, self._subject.score, self._subject.rules)
