"""Helpers that all the reasons share. A point is a reason of one sentence."""

from whist.ai.memory import Memory
from whist.engine import Card, Seat, Suit
from whist.engine.cards import KNAVE
from whist.words.reasons import Reason
from whist.words.why import Why

FEW_OUT = 5  # with no more cards of a suit in the other three hands, one of them may well have none


def point(kind: Why, card: Card, *others: Card, seat: Seat | None = None, length: int = 0) -> Reason:
    """A reason of one sentence, about `card`, that may name `others`, a seat and the suit's length."""
    return Reason(kind, card, others, seat, length)


def is_high(memory: Memory, card: Card) -> bool:
    """Whether a card is worth speaking of as kept: an honour, or one of the best three left."""
    return card.rank >= KNAVE or memory.above(card) <= 2


def next_above(memory: Memory, card: Card) -> Card:
    """The lowest unseen card that beats one that is not a master."""
    return Card(card.suit, memory.unseen[card.suit][memory.above(card) - 1])


def is_unbeatable(memory: Memory, card: Card) -> bool:
    """Whether no opponent still to play can have a higher card of its suit. At most one is still to play."""
    return memory.position == 3 or not memory.may_hold(memory.me.left, card.suit, card.rank)


def winners(memory: Memory, cards: list[Card]) -> list[Card]:
    """Those of `cards` that would head the trick, the cheapest first."""
    return [card for card in reversed(cards) if memory.beats(card)]


def ruffer(memory: Memory, suit: Suit) -> Seat | None:
    """An opponent who is known to be out of `suit`, and may have a trump. The last to play is the more to be feared."""
    return next((seat for seat in reversed(memory.opponents) if memory.can_ruff(seat, suit)), None)


def can_come_good(memory: Memory, suit: Suit) -> bool:
    """Whether the best card held in `suit` has a small card to play under each card that beats it."""
    held = memory.held[suit]
    return len(held) > memory.above(held[0])


def opponents_may_beat(memory: Memory, card: Card) -> bool:
    """Whether an opponent can have a higher card of its suit."""
    return any(memory.may_hold(seat, card.suit, card.rank) for seat in memory.opponents)


def wants_a_ruff(memory: Memory) -> bool:
    """Whether a trump is held that might lose, and so gains a trick by ruffing."""
    return bool(memory.trumps) and opponents_may_beat(memory, memory.trumps[-1])
