"""The novice: it grabs tricks, hoards trumps and forgets what has gone, but plays no absurd card."""

from random import Random

from whist.ai.advice import Decision
from whist.ai.manners import sensible
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card
from whist.engine.cards import ACE, QUEEN


def advise(memory: Memory) -> Decision:
    """The novice's card, with its reason. Its random choices depend on the position alone."""
    cards = sorted(sensible(memory), key=lambda card: (card.suit is memory.trump, card.rank))
    roll = Random(memory.seed).random()
    card = _follow(memory, cards, roll) if memory.position else _lead(memory, cards, roll)
    return describe(memory, card)


def _lead(memory: Memory, cards: list[Card], roll: float) -> Card:
    """An ace if there is one; otherwise any plain suit, with no count of which cards have become good."""
    plain = [card for card in cards if card.suit is not memory.trump] or cards
    if plain[-1].rank == ACE:
        return plain[-1]
    held = memory.held[plain[int(roll * len(plain))].suit]
    return held[0] if held[0].rank >= QUEEN and memory.leaders[held[0].suit] else held[-1]


def _follow(memory: Memory, cards: list[Card], roll: float) -> Card:
    winners = [card for card in cards if memory.beats(card)]
    if not winners or (memory.partner_is_winning and memory.trick.best.rank >= 10):
        return cards[0]
    if winners[0].suit is not memory.trick.led:
        return winners[0] if roll < 0.45 else cards[0]
    if memory.position == 1:
        return winners[-1] if winners[-1].rank >= QUEEN and roll < 0.6 else cards[0]
    return winners[-1] if roll < 0.35 else winners[0]
