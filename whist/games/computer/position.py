"""What a computer player works out from its view: which cards win, which are unseen, and who lacks a suit."""

from functools import cached_property
from zlib import crc32

from whist.engine import PACK, Card, Suit
from whist.games.public_hand import TableTrick
from whist.games.view import GameView

Play = tuple[int, Card]  # a seat and its card


def strength(card: Card, trump: Suit | None) -> int:
    """An order of all cards, from the lowest of a plain suit to the ace of trumps."""
    return card.rank + (13 if card.suit == trump else 0)


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes the lead in a trick from `best`, which was winning it."""
    if card.suit == best.suit:
        return card.rank > best.rank
    return card.suit == trump


def best_play(trick: tuple[Play, ...], trump: Suit | None) -> Play:
    best = trick[0]
    for play in trick[1:]:
        if beats(play[1], best[1], trump):
            best = play
    return best


class SeatPosition:
    """A seat's view, arranged for choosing a card. Seats are numbered afresh from 0, without those that are out."""

    def __init__(self, view: GameView) -> None:
        public = view.public
        self.seats = [seat for seat in range(public.seats) if public.sizes[seat]]  # the view's number for each
        self.players = len(self.seats)
        self.seat = self.seats.index(view.seat)
        self.trump = public.trump
        self.turn_up = None if public.shown else public.turn_up  # if it stays out of play
        self.face_up = public.face_up
        self.hand = view.hand
        self.held = tuple(public.held[seat] for seat in self.seats)
        self.tricks = tuple(self._renumbered(trick) for trick in public.tricks)
        self.trick = self._renumbered(public.trick)
        self.tricks_left = max(public.sizes) + public.uncounted - len(public.tricks)  # with the one on the table
        leader = next(seat for seat in public.round_from(public.trick.leader) if public.sizes[seat])
        self.leader = self.seats.index(leader)  # who had the first turn in this trick

    def _renumbered(self, trick: TableTrick) -> tuple[Play, ...]:
        return tuple((self.seats.index(seat), card) for seat, card in trick.plays)

    @cached_property
    def legal(self) -> tuple[Card, ...]:
        """The cards that may be played, the weakest first."""
        following = [card for card in self.hand if self.trick and card.suit == self.trick[0][1].suit]
        return tuple(sorted(following or self.hand, key=lambda card: (strength(card, self.trump), card)))

    @cached_property
    def best(self) -> Card | None:
        """The card that is winning the trick so far."""
        return best_play(self.trick, self.trump)[1] if self.trick else None

    @cached_property
    def winners(self) -> tuple[Card, ...]:
        """The legal cards that would be winning the trick, the weakest first. A lead is one."""
        return tuple(card for card in self.legal if not self.best or beats(card, self.best, self.trump))

    @cached_property
    def losers(self) -> tuple[Card, ...]:
        return tuple(card for card in self.legal if card not in self.winners)

    @cached_property
    def to_play(self) -> tuple[int, ...]:
        """The seats that have cards and whose turn in this trick comes after this seat's."""
        order = [(self.leader + step) % self.players for step in range(self.players)]
        return tuple(seat for seat in order[order.index(self.seat) + 1 :] if self.held[seat])

    @cached_property
    def won(self) -> tuple[int, ...]:
        takers = [best_play(trick, self.trump)[0] for trick in self.tricks]
        return tuple(takers.count(seat) for seat in range(self.players))

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that another seat may hold, though some of them were never dealt."""
        seen = {
            self.turn_up,
            self.face_up,
            *self.hand,
            *(card for trick in (*self.tricks, self.trick) for _, card in trick),
        }
        return tuple(card for card in PACK if card not in seen)

    @cached_property
    def voids(self) -> frozenset[tuple[int, Suit]]:
        """Each seat and a suit to which it has failed to follow."""
        tricks = (*self.tricks, self.trick)
        return frozenset(
            (seat, trick[0][1].suit) for trick in tricks for seat, card in trick if card.suit != trick[0][1].suit
        )

    def higher(self, card: Card) -> list[Card]:
        """The unseen cards of its suit that are above `card`."""
        return [other for other in self.unseen if other.suit == card.suit and other.rank > card.rank]

    def is_unbeatable(self, card: Card) -> bool:
        """Whether a legal card is sure to win the trick."""
        if card not in self.winners:
            return False
        return not self.to_play or not any(beats(other, card, self.trump) for other in self.unseen)

    @property
    def seed(self) -> int:
        """For whatever is left to chance, so that the same position always gets the same move."""
        return crc32(repr((self.seat, sorted(self.hand), self.tricks, self.trick, self.turn_up)).encode())
