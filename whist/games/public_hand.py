"""One hand as everybody at the table sees it, for any number of seats. Nothing here holds a hidden card."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from whist.engine import Card, Suit
from whist.games.moves import Bid, Knock, Move, NameTrumps


class TableTrick(NamedTuple):
    """A trick, finished or not. It may have fewer cards than there are seats, as some may be out or may knock."""

    leader: int  # the seat from which it went round, though that seat may have knocked or had no card
    trump: Suit | None
    plays: tuple[tuple[int, Card], ...] = ()
    knocks: tuple[int, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for _, card in self.plays)

    @property
    def led(self) -> Suit | None:
        return self.plays[0][1].suit if self.plays else None

    @property
    def best(self) -> Card:
        """The card that is winning so far. The trick must have been led to."""
        return max(self.cards, key=lambda card: (card.suit == self.trump, card.suit == self.led, card.rank))

    @property
    def winner(self) -> int:
        return self.plays[self.cards.index(self.best)][0]

    def legal(self, hand: tuple[Card, ...]) -> tuple[Card, ...]:
        """The cards of `hand` that may be played next: the suit led, or failing that anything."""
        return tuple(card for card in hand if card.suit == self.led) or hand


class ScoreLine(NamedTuple):
    """One finished hand on the score sheet. The tuples of figures have an entry for each seat."""

    sizes: tuple[int, ...]  # the cards that were dealt
    dealer: int
    trump: Suit | None
    tricks: tuple[int, ...]  # those that counted
    points: tuple[int, ...]  # scored in this hand
    score: tuple[int, ...]  # in all, so far
    bids: tuple[int | None, ...] = ()  # empty in a game without bids
    out: tuple[int, ...] = ()  # the seats that this hand put out of the match
    dogs: tuple[int, ...] = ()  # the seats that have a dog's life in the next hand


Sheet = tuple[ScoreLine, ...]


@dataclass(frozen=True)
class PublicHand:
    """All that everybody knows of one hand. The parts that a game lacks, such as bids or a stock, are empty.

    Trumps are named first, if somebody is to name them. Then come any bids, from the dealer's left, and the tricks.
    """

    dealer: int
    sizes: tuple[int, ...]  # the cards dealt to each seat: none, if it is out
    held: tuple[int, ...]  # the cards that each still holds
    trick: TableTrick  # the one on the table, perhaps still empty
    tricks: tuple[TableTrick, ...] = ()  # the finished ones
    moves: tuple[tuple[int, Move], ...] = ()
    turn_up: Card | None = None  # the card that made trumps. It is in nobody's hand at the deal
    chooser: int | None = None  # the seat that has still to name trumps
    bids: tuple[int | None, ...] = ()  # by seat, with None until it has bid
    dogs: tuple[int, ...] = ()  # the seats that have a dog's life
    stock: int = 0  # the cards left to draw, with the face-up one
    shown: tuple[Card, ...] = ()  # each card that has lain face up on the stock, in order
    uncounted: int = 0  # so many of the first tricks do not count

    @classmethod
    def dealt(cls, dealer: int, sizes: tuple[int, ...]) -> PublicHand:
        """A hand with no trumps as yet, to which the dealer's left will lead."""
        return cls(dealer, sizes, sizes, TableTrick((dealer + 1) % len(sizes), None))

    @property
    def seats(self) -> int:
        return len(self.sizes)

    @property
    def trump(self) -> Suit | None:
        """None where there are no trumps, and also until the `chooser` has named them."""
        return self.trick.trump

    @property
    def face_up(self) -> Card | None:
        """The top of the stock, which the winner of this trick will take."""
        return self.shown[-1] if self.stock else None

    @property
    def is_bidding(self) -> bool:
        return None in self.bids

    @property
    def plays(self) -> tuple[Card, ...]:
        return tuple(move for _, move in self.moves if isinstance(move, Card))

    @cached_property
    def won(self) -> tuple[int, ...]:
        """Each seat's tricks, of those that count."""
        winners = [trick.winner for trick in self.tricks[self.uncounted :]]
        return tuple(winners.count(seat) for seat in range(self.seats))

    @cached_property
    def turn(self) -> int | None:
        """The seat that must move, or None once the hand is over."""
        if self.chooser is not None:
            return self.chooser
        if self.is_bidding:
            return next(seat for seat in self.round_from(self.dealer + 1) if self.bids[seat] is None)
        return next(iter(self.still_to_play), None)

    @property
    def still_to_play(self) -> list[int]:
        """The seats that have yet to play or knock in this trick, in their order."""
        done = {*self.trick.knocks, *(seat for seat, _ in self.trick.plays)}
        return [seat for seat in self.round_from(self.trick.leader) if self.held[seat] and seat not in done]

    def round_from(self, first: int) -> list[int]:
        """Every seat, clockwise from `first`."""
        return [(first + step) % self.seats for step in range(self.seats)]

    def with_trumps(self, trump: Suit | None, turn_up: Card | None = None) -> PublicHand:
        return replace(self, trick=self.trick._replace(trump=trump), turn_up=turn_up, chooser=None)

    def after(self, move: Move) -> PublicHand:
        """The hand after that move by the seat on turn, which is not checked. A full trick is gathered."""
        seat = self.turn
        assert seat is not None, "the hand is over"
        hand = replace(self, moves=(*self.moves, (seat, move)))
        if isinstance(move, NameTrumps):
            return hand.with_trumps(move.suit)
        if isinstance(move, Bid):
            return replace(hand, bids=(*self.bids[:seat], move.tricks, *self.bids[seat + 1 :]))
        if isinstance(move, Knock):
            hand = replace(hand, trick=self.trick._replace(knocks=(*self.trick.knocks, seat)))
        else:
            held = (*self.held[:seat], self.held[seat] - 1, *self.held[seat + 1 :])
            hand = replace(hand, held=held, trick=self.trick._replace(plays=(*self.trick.plays, (seat, move))))
        if hand.still_to_play:
            return hand
        return replace(hand, tricks=(*self.tricks, hand.trick), trick=TableTrick(hand.trick.winner, self.trump))

    def after_draw(self, turned: Card | None) -> PublicHand:
        """The hand once every seat has drawn from the stock, and `turned` lies face up on what is left."""
        shown = (*self.shown, turned) if turned else self.shown
        return replace(self, held=tuple(count + 1 for count in self.held), stock=self.stock - self.seats, shown=shown)
