"""The count of cards, voids and signals that every computer player works from."""

from bisect import bisect_left
from hashlib import blake2b
from operator import neg

from whist.engine import Card, Seat, SeatView, Suit
from whist.engine.cards import ACE, KNAVE, TEN

SUITS = tuple(Suit)
_ANY_TRUMP = (*SUITS, None)  # no trumps counts as a suit with no cards


class Memory:
    """A seat's count of the cards, worked out from its view alone: what is unseen, who is void, and who has called.

    Every list of cards or ranks runs from high to low. A plain suit is one that is not trumps, a master is the best
    card left in its suit, and a call is a high card and then a lower one, which asks partner to lead trumps.
    """

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.trick = view.trick
        self.trump = view.trump
        self.me = view.seat
        self.partner = view.seat.partner
        self.opponents = (view.seat.left, view.seat.right)
        self.position = len(self.trick.cards)  # 0 for the leader, 3 for fourth hand
        self.held = {suit: [card for card in reversed(view.hand) if card.suit is suit] for suit in _ANY_TRUMP}
        seen = {*view.hand, *view.plays}
        self.unseen: dict[Suit | None, list[int]]
        self.unseen = {suit: [rank for rank in range(ACE, 1, -1) if (suit, rank) not in seen] for suit in SUITS}
        self.unseen[None] = []
        self.played: dict[tuple[Seat, Suit], list[Card]] = {}  # in the order played
        self.voids: set[tuple[Seat, Suit]] = set()
        self.leaders: dict[Suit | None, list[Seat]] = {suit: [] for suit in _ANY_TRUMP}  # of the finished tricks
        self.callers: set[Seat] = set()  # those who have called for trumps
        self.signals: set[tuple[Seat, Card]] = set()  # cards that may begin a call
        for trick in (*view.tricks, self.trick):
            for turn, (seat, card) in enumerate(trick.plays):
                self._notice(seat, card, trick.cards[:turn])
            if len(trick.cards) == 4:
                self.leaders[trick.cards[0].suit].append(trick.leader)

    def _notice(self, seat: Seat, card: Card, before: tuple[Card, ...]) -> None:
        """Note any void or call that `card` shows, played after the cards `before` it in its trick."""
        earlier = self.played.setdefault((seat, card.suit), [])
        if before and card.suit is not before[0].suit:
            self.voids.add((seat, before[0].suit))
        if before and self.trump and len(earlier) < 2 and card.suit is not self.trump and not self.leaders[self.trump]:
            if len(earlier) == 1 and (seat, earlier[0]) in self.signals and card < earlier[0]:
                self.callers.add(seat)
            is_discard = card.suit is not before[0].suit
            is_ruffed = any(other.suit is self.trump for other in before)
            beaten = is_discard or is_ruffed or any(other.suit is card.suit and other > card for other in before)
            if not earlier and (beaten or (len(before) == 1 and card.rank < TEN)):
                self.signals.add((seat, card))
        earlier.append(card)

    @property
    def trumps(self) -> list[Card]:
        return self.held[self.trump]

    @property
    def plain_suits(self) -> list[Suit]:
        """The plain suits still held, longest and then strongest first."""
        suits = [suit for suit in SUITS if suit is not self.trump and self.held[suit]]
        return sorted(suits, key=self._strength, reverse=True)

    def _strength(self, suit: Suit) -> tuple[int, int, list[int], list[int]]:
        ranks = self.ranks(suit)
        return len(ranks), sum(max(0, rank - 9) for rank in ranks), ranks, self.unseen[suit]

    def ranks(self, suit: Suit) -> list[int]:
        return [card.rank for card in self.held[suit]]

    @property
    def strong_in_trumps(self) -> bool:
        """Five trumps, or four with two honours: enough to call for them."""
        return len(self.trumps) >= 5 or (len(self.trumps) == 4 and self.trumps[1].rank >= KNAVE)

    def above(self, card: Card) -> int:
        """How many unseen cards of its suit beat `card`."""
        return bisect_left(self.unseen[card.suit], -card.rank, key=neg)

    def is_master(self, card: Card) -> bool:
        return not self.above(card)

    def may_hold(self, seat: Seat, suit: Suit | None, over: int = 0) -> bool:
        """Whether another seat can have a card of `suit`, higher than the rank `over`."""
        if (seat, suit) in self.voids:
            return False
        dealers = self.view.turn_up if seat is not self.view.dealer else None
        return any(rank > over and (suit, rank) != dealers for rank in self.unseen[suit])

    def can_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Whether another seat is known to be out of a plain suit, and may have a trump."""
        return suit is not self.trump and not self.may_hold(seat, suit) and self.may_hold(seat, self.trump)

    @property
    def opponents_may_have_trumps(self) -> bool:
        return any(self.may_hold(seat, self.trump) for seat in self.opponents)

    def opener(self, suit: Suit | None) -> Seat | None:
        """The seat that first led `suit`, in a finished trick."""
        return self.leaders[suit][0] if self.leaders[suit] else None

    def beats(self, card: Card) -> bool:
        """Whether `card` would be winning the trick so far."""
        if not self.position:
            return True
        best = self.trick.best
        return card.rank > best.rank if card.suit is best.suit else card.suit is self.trump

    def equals(self, card: Card) -> list[Card]:
        """The held cards that do just what `card` does, itself among them."""
        above = self.above(card)
        beats = self.beats(card)
        return [other for other in self.held[card.suit] if self.above(other) == above and self.beats(other) == beats]

    @property
    def partner_is_winning(self) -> bool:
        return self.position >= 2 and self.trick.winner is self.partner

    @property
    def partner_has_it(self) -> bool:
        """Whether partner is winning with the last card but ours, or with the best of its suit."""
        return self.partner_is_winning and (self.position == 3 or self.is_master(self.trick.best))

    @property
    def seed(self) -> int:
        """A random seed that depends on the position alone, and is the same in any process."""
        view = self.view
        return int.from_bytes(blake2b(f"{view.hand}{view.plays}{view.turn_up}".encode(), digest_size=8).digest())
