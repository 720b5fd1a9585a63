"""The filter of absurd cards, which every level and character plays within."""

from whist.ai.memory import Memory
from whist.engine import Card, Suit
from whist.engine.cards import KING, KNAVE, TEN


def sensible(memory: Memory) -> list[Card]:
    """The legal cards that are not absurd, low to high in each suit. There is always one."""
    return _leads(memory) if not memory.position else _follows(memory)


def has_strong_suit(memory: Memory, besides: Suit) -> bool:
    """Five trumps, or a plain suit of five with two honours or of four to the ace and king."""
    others = [memory.ranks(suit) for suit in memory.plain_suits if suit is not besides]
    return len(memory.trumps) >= 5 or any(
        (len(ranks) >= 5 and ranks[1] >= KNAVE) or (len(ranks) == 4 and ranks[1] == KING) for ranks in others
    )


def _leads(memory: Memory) -> list[Card]:
    cards = list(memory.view.hand)
    if not memory.opponents_may_have_trumps:
        cards = [card for card in cards if card.suit is not memory.trump] or cards
    tricks = memory.view.tricks
    if len(tricks) == 1 and tricks[0].leader is memory.partner:
        suit = tricks[0].cards[0].suit
        if suit is memory.trump or not has_strong_suit(memory, besides=suit):
            cards = [card for card in cards if card.suit is suit] or cards
    return cards


def _follows(memory: Memory) -> list[Card]:
    legal = memory.view.legal
    lowest = [card for card in legal if card == memory.held[card.suit][-1]]
    if memory.partner_has_it:
        return [card for card in lowest if card.suit is not memory.trump] or lowest
    winners = [card for card in legal if memory.beats(card) and card == memory.equals(card)[-1]]
    if winners and memory.position == 3:
        return winners[:1]
    return sorted({*lowest, *(card for card in winners if not _calls_by_accident(memory, card))})


def _calls_by_accident(memory: Memory, card: Card) -> bool:
    """Whether partner would take this small card from second hand, and a lower one later, as a call for trumps."""
    first = memory.trump not in (None, card.suit) and (memory.me, card.suit) not in memory.played
    return first and memory.position == 1 and card.rank < TEN and not memory.leaders[memory.trump]
