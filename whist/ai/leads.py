"""The book's leads: which suit, and which card of it."""

from whist.ai.advice import Advice
from whist.ai.manners import has_strong_suit
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card, Suit
from whist.engine.cards import ACE, KING, KNAVE, QUEEN, TEN


def lead(memory: Memory, cards: list[Card]) -> Advice:
    """The book's lead, from the suits of `cards`."""
    open_suits = {card.suit for card in cards}
    plain = [suit for suit in memory.plain_suits if suit in open_suits]
    if memory.trump in open_suits and (advice := _trump_lead(memory)):
        return advice
    if not plain:
        return card_of(memory, memory.trump)
    if not memory.view.plays:
        return card_of(memory, plain[0])
    return card_of(memory, max(plain, key=lambda suit: _promise(memory, suit)))


def _trump_lead(memory: Memory) -> Advice | None:
    trumps, leaders = memory.trumps, memory.leaders[memory.trump]
    if not memory.opponents_may_have_trumps:
        return None
    if memory.partner in memory.callers and memory.me not in leaders:
        if len(trumps) <= 3:
            return Advice(trumps[0], "Partner has called for trumps: answer with the highest of three or fewer.")
        return Advice(trumps[-1], "Partner has called for trumps: answer with the lowest of four or more.")
    if memory.partner in leaders and memory.me not in leaders and len(leaders) <= 2:
        return card_of(memory, memory.trump)
    if len(trumps) >= 5:
        return Advice(card_of(memory, memory.trump).card, "Lead trumps from five or more, to draw the opponents'.")
    out = len(memory.unseen[memory.trump])
    if memory.is_master(trumps[0]) and leaders and len(trumps) >= out - 1:
        return card_of(memory, memory.trump)
    return None


def _promise(memory: Memory, suit: Suit) -> float:
    """How good a plain suit is to lead, once the hand is under way."""
    held = memory.held[suit]
    master = memory.is_master(held[0])
    promise = 0.3 * len(held)
    if any(memory.can_ruff(seat, suit) for seat in memory.opponents):
        return promise - 3
    if memory.can_ruff(memory.partner, suit):  # do not force partner when weak in trumps
        return promise + 4 if len(memory.trumps) >= 4 else promise - 2
    if master:
        promise += 2 if memory.leaders[suit] else 0
    if memory.opener(suit) is memory.partner and not has_strong_suit(memory, besides=suit):
        promise += 3
    if memory.opener(suit) in memory.opponents:
        promise -= 0.5
    return promise


def card_of(memory: Memory, suit: Suit) -> Advice:
    """The conventional card to lead from `suit`."""
    held = memory.held[suit]
    if not memory.leaders[suit]:
        return _first_round(memory, suit)
    if memory.opener(suit) is memory.partner and memory.me not in memory.leaders[suit]:
        name = "trump lead" if suit is memory.trump else suit.plural
        if memory.is_master(held[0]):
            return Advice(held[0], f"Return partner's {name} with the master card.")
        if len(held) == 2:
            return Advice(held[0], f"Return partner's {name} with the higher of two.")
        if len(held) > 2:
            return Advice(held[-1], f"Return partner's {name} with the lowest of three or more.")
    sequence = memory.above(held[0]) == 1 and len(memory.equals(held[0])) > 1
    card = held[0] if memory.is_master(held[0]) or sequence else held[-1]
    return Advice(card, describe(memory, card))


def _first_round(memory: Memory, suit: Suit) -> Advice:
    held, ranks = memory.held[suit], memory.ranks(suit)
    if ranks[:2] == [ACE, KING]:
        return Advice(held[1], f"Lead the king from ace and king of {suit.plural}.")
    if ranks[:2] == [KING, QUEEN]:
        return Advice(held[0], f"Lead the king from king and queen of {suit.plural}.")
    if ranks[:3] == [QUEEN, KNAVE, TEN]:
        return Advice(held[0], f"Lead the queen from queen, knave and ten of {suit.plural}.")
    if ranks[:3] == [KING, KNAVE, TEN]:
        return Advice(held[2], f"Lead the ten from king, knave and ten of {suit.plural}.")
    if ranks[:3] == [ACE, QUEEN, KNAVE]:
        return Advice(held[0], f"Lead the ace from ace, queen and knave of {suit.plural}.")
    if ranks[0] == ACE and len(ranks) >= 5:
        return Advice(held[0], f"Lead the ace from five or more {suit.plural}.")
    if len(held) >= 4:
        return Advice(held[3], f"Lead the fourth best of a long suit, {suit.plural}.")
    card = held[0] if memory.is_master(held[0]) or len(held) == 2 else held[-1]
    return Advice(card, describe(memory, card))
