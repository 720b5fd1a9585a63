"""Every way to solve an ending against the game's defence, and how hard it is to find one."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from whist.ai import Level, decide
from whist.engine import Card, Hand, Seat, SeatView, Trick
from whist.features.puzzles.best_play import best_card
from whist.features.puzzles.puzzle import US
from whist.features.puzzles.solver import Ending, Solver
from whist.thinking.jobs import finish

PLAIN_SAILING = 2  # so many last tricks are no trouble to anybody who sees the cards


class Step(NamedTuple):
    """One card of a solution, and the position in which it is played."""

    ending: Ending  # before the card
    card: Card
    losing: frozenset[Card]  # the cards that would have failed here; none for a defender

    @property
    def seat(self) -> Seat:
        return self.ending.trick.turn


class Round(NamedTuple):
    """A trick of a solution."""

    trick: Trick
    steps: tuple[Step, ...]  # fewer than four if the puzzle began in the middle of it
    after: Ending

    @property
    def ours(self) -> bool:
        return self.trick.winner.side is US


Line = tuple[Round, ...]


class Study:
    """The positions of one deal."""

    def __init__(self) -> None:
        self.solver = Solver()
        self.winning = cache(self._winning)
        self.defence = cache(self._defence)

    def tricks(self, ending: Ending) -> int:
        return finish(self.solver.tricks(ending, US))

    def lines(self, ending: Ending, need: int, line: Line = (), steps: tuple[Step, ...] = ()) -> Iterator[Line]:
        """Each ends with the trick that makes the goal. Of touching cards, only the lowest is tried."""
        if not need:
            yield line
            return
        ours = ending.trick.turn.side is US
        winning = self.winning(ending, need) if ours else frozenset([self.defence(ending)])
        losing = frozenset(ending.legal) - winning if ours else frozenset()
        for card in sorted(winning.intersection(distinct(ending) if ours else winning)):
            after, winner = ending.play(card)
            so_far = (*steps, Step(ending, card, losing))
            if winner is None:
                yield from self.lines(after, need, line, so_far)
            else:
                yield from self.lines(
                    after, need - (winner is US), (*line, Round(ending.trick.plus(card), so_far, after))
                )

    def chance(self, hand: Hand, need: int) -> float:
        """That of a fallible player, who half the time plays by the book, and otherwise tries any card."""
        ending = Ending.of(hand)
        if not need or ending.left <= PLAIN_SAILING:
            return 1.0
        if hand.turn.side is US:
            cards = distinct(ending)
            book = decide(SeatView.of(hand, hand.turn), Level.BOOK).card
            book = max(card for card in cards if card <= book)
            odds = {
                card: 0.5 / len(cards) + (0.5 if card == book else 0)
                for card in cards
                if card in self.winning(ending, need)
            }
        else:
            odds = {self.defence(ending): 1.0}
        return sum(p * self.chance(hand.play(card), need - (ending.play(card)[1] is US)) for card, p in odds.items())

    def _winning(self, ending: Ending, need: int) -> frozenset[Card]:
        return frozenset(card for card in ending.legal if finish(self.solver.can_take(ending, US, need, card)))

    def _defence(self, ending: Ending) -> Card:
        return finish(best_card(self.solver, ending))


def distinct(ending: Ending) -> list[Card]:
    """The legal cards, with only the lowest of those that touch."""
    live = sorted(sum(ending.hands, ending.trick.cards))
    legal = ending.legal
    below = dict(zip(live[1:], live, strict=False))
    return [card for card in legal if below.get(card) not in legal or below[card].suit != card.suit]
