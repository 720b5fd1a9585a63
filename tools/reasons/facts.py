"""One sentence of a reason, set beside the whole deal."""

from functools import cached_property

from whist.engine import Card, Hand, Seat, Suit
from whist.engine.cards import KNAVE
from whist.words.reasons import Reason


class Deal:
    """What `has` says is so in the real deal. What `may` says is only not ruled out for the seat on turn."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.trick = hand.trick
        self.trump = hand.deal.trump
        self.turn = len(hand.trick.cards)
        self.me = hand.turn
        self.next, self.partner, self.previous = (self.me.after(turn) for turn in (1, 2, 3))
        self.opponents = (self.next, self.previous)
        self.size = 13 - len(hand.tricks)
        held = [sorted(hand.held(seat), reverse=True) for seat in Seat]
        self._held = {
            (seat, suit): [card for card in held[seat] if card.suit is suit] for seat in Seat for suit in (*Suit, None)
        }
        tricks = (*hand.tricks, hand.trick)
        self._shown_out = {
            (seat, each.led) for each in tricks for seat, card in each.plays if card.suit is not each.led
        }
        self.trumps = self.own(self.trump)
        self.plain = [suit for suit in Suit if suit is not self.trump and self.own(suit)]

    def has(self, seat: Seat, suit: Suit | None) -> list[Card]:
        return self._held[seat, suit]

    def own(self, suit: Suit | None) -> list[Card]:
        return self.has(self.me, suit)

    def out(self, suit: Suit | None) -> list[Card]:
        return sorted(card for seat in Seat if seat is not self.me for card in self.has(seat, suit))

    def above(self, card: Card) -> list[Card]:
        """The cards of the other hands that beat it in its suit, from the lowest."""
        return [other for other in self.out(card.suit) if other > card]

    def may(self, seat: Seat, suit: Suit | None, over: Card | None = None) -> list[Card]:
        deal = self.hand.deal
        cards = []
        if (seat, suit) not in self._shown_out:
            cards = self.above(over) if over else self.out(suit)
        return [card for card in cards if card != deal.turn_up or seat is deal.dealer]

    def may_ruff(self, seat: Seat, suit: Suit | None) -> bool:
        """Known to be out of a plain suit, and not known to be out of trumps."""
        return suit is not self.trump and not self.may(seat, suit) and bool(self.may(seat, self.trump))

    def may_be_ruffed(self, suit: Suit) -> bool:
        return any(self.may_ruff(seat, suit) for seat in self.opponents)

    def heads(self, card: Card) -> bool:
        return self.trick.plus(card).winner is self.me

    def are_equal(self, one: Card, other: Card) -> bool:
        """Of one suit, with nothing between them. Plain cards of suits that nobody else holds are all alike too."""
        if not any(suit in (self.trump, self.trick.led) or self.out(suit) for suit in (one.suit, other.suit)):
            return True
        return one.suit is other.suit and (self.above(one), self.heads(one)) == (self.above(other), self.heads(other))

    def leaders(self, suit: Suit | None) -> list[Seat]:
        return [trick.leader for trick in self.hand.tricks if trick.led is suit]

    def followed_with(self, seat: Seat, suit: Suit) -> list[Card]:
        """What `seat` has played of `suit` before this trick, in order."""
        return [card for trick in self.hand.tricks for who, card in trick.plays if who is seat and card.suit is suit]

    def has_played_high_low(self, seat: Seat) -> bool:
        rounds = (self.followed_with(seat, suit) for suit in Suit if suit is not self.trump)
        return any(len(cards) > 1 and cards[0] > cards[1] for cards in rounds)

    def is_high(self, card: Card) -> bool:
        return card.rank >= KNAVE or len(self.above(card)) < 3

    def is_just_guarded(self, card: Card) -> bool:
        """The best held in its suit, with exactly one small card for each that beats it."""
        held = self.own(card.suit)
        return held[:1] == [card] and self.is_high(card) and len(held) - 1 == len(self.above(card)) > 0

    def is_costly_to_throw(self, suit: Suit) -> bool:
        return not self.above(self.own(suit)[-1]) or self.is_just_guarded(self.own(suit)[0])


class Facts:
    """The deal, and the cards and seat that one sentence names."""

    def __init__(self, deal: Deal, sentence: Reason) -> None:
        self.deal = deal
        self.card = sentence.card
        self.suit = sentence.card.suit
        self.named = sentence.others
        self.first, self.second = (*sentence.others, sentence.card, sentence.card)[:2]
        self.seat = deal.me if sentence.seat is None else sentence.seat
        self.mine = deal.own(self.suit)
        self.turn = deal.turn
        self.top = self.mine[0]
        self.is_trump = self.suit is deal.trump
        self.other_suits = [suit for suit in deal.plain if suit is not self.suit]

    @cached_property
    def lowest(self) -> bool:
        return self.card == self.mine[-1]

    @cached_property
    def master(self) -> bool:
        return not self.deal.above(self.card)

    @cached_property
    def heads(self) -> bool:
        return self.deal.heads(self.card)

    @cached_property
    def best_in_hand(self) -> bool:
        return self.deal.are_equal(self.card, self.top)

    @cached_property
    def winners(self) -> list[Card]:
        """The cards of its suit that would head the trick, from the lowest."""
        return [card for card in reversed(self.mine) if self.deal.heads(card)]

    @property
    def cheapest(self) -> bool:
        return self.winners[:1] == [self.card]

    @property
    def cheapest_safe(self) -> bool:
        """The lowest card that the next player is known to be unable to beat in its suit."""
        safe = [card for card in self.winners if not self.deal.may(self.deal.next, self.suit, card)]
        return self.next_is_named and safe[:1] == [self.card]

    @property
    def next_is_named(self) -> bool:
        return self.seat is self.deal.next and self.turn in (1, 2)

    @property
    def first_is_partners(self) -> bool:
        """And winning the trick so far."""
        return self.turn > 1 and self.first == self.deal.trick.best and self.deal.trick.winner is self.deal.partner

    @property
    def first_is_theirs(self) -> bool:
        return self.turn > 0 and self.first == self.deal.trick.best and self.deal.trick.winner in self.deal.opponents

    def keeps(self, card: Card) -> bool:
        """Whether `card` is the best held in the suit, and really better than the one played."""
        return card == self.top and not self.best_in_hand

    def takes(self, card: Card) -> bool:
        """Whether `card` is the lowest that is out and beats the one played."""
        return self.deal.above(self.card)[:1] == [card]
