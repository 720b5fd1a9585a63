"""The habits of a character on lead."""

from copy import copy

from whist.ai import leads
from whist.ai.advice import Decision, because
from whist.ai.habits.following import forgets, hoards_aces
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card
from whist.engine.cards import QUEEN
from whist.words.characters import Habitually

RESERVE = 4  # tricks


def leads_partners_suit(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """The lowest card of whatever suit partner led last."""
    suits = [trick.cards[0].suit for trick in memory.view.tricks if trick.leader is memory.partner]
    held = memory.held[suits[-1]] if suits else []
    return because(Habitually.PARTNERS_SUIT, held[-1]) if held else None


def leads_low(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """The lowest card of the suit in place of a better, so that partner may have the trick. A call is answered."""
    suit = usual.suit
    low = memory.held[usual.suit][-1]
    partner = memory.partner
    if low in memory.equals(usual) or (suit is memory.trump and partner in memory.callers):
        return None
    has_a_chance = memory.may_hold(partner, suit, low.rank) or memory.can_ruff(partner, suit)
    return because(Habitually.LEFT_TO_PARTNER, low) if has_a_chance else None


def leads_high_cards(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """The highest ace, king or queen, good or not."""
    tops = [memory.held[suit][0] for suit in (*memory.plain_suits, memory.trump) if memory.held[suit]]
    high = [card for card in tops if card.rank >= QUEEN and card in cards]
    return because(Habitually.HIGH_CARD, max(high, key=lambda card: card.rank)) if high else None


def leads_longest_suit(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """Unless it is time for trumps, the longest plain suit: by the book at first, and ever after from the bottom."""
    if usual.suit is memory.trump:
        return None
    suit = memory.plain_suits[0]
    if not memory.leaders[suit]:
        return describe(memory, leads.card_of(memory, suit))
    return because(Habitually.LONGEST_SUIT, memory.held[suit][-1])


def leads_short_suits(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """Unless it is time for trumps, the top of the shortest plain suit, if it has one card or two."""
    if usual.suit is memory.trump or len(memory.plain_suits) < 2:
        return None
    held = memory.held[memory.plain_suits[-1]]
    if len(held) > 2 or not memory.unseen[held[0].suit]:
        return None
    card = held[0]
    if memory.trumps:
        return because(Habitually.SHORT_SUIT, card)
    return because(Habitually.SHORT_SUIT_FOR_PARTNER, card) if memory.may_hold(memory.partner, card.suit) else None


def leads_trumps_early(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """The highest of three trumps or more, for as long as the opponents may have any."""
    if len(memory.trumps) < 3 or not memory.opponents_may_have_trumps:
        return None
    return because(Habitually.EARLY_TRUMP, memory.trumps[0])


def storms_long_suit(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """Without trumps, the top card of the longest suit, if it has four."""
    longest = [] if memory.trump else memory.held[memory.plain_suits[0]]
    return because(Habitually.STORM, longest[0]) if len(longest) >= 4 else None


def keeps_the_lead(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """A master card, so long as there is one that no opponent is known to ruff."""
    tops = [memory.held[suit][0] for suit in (*memory.plain_suits, memory.trump) if memory.held[suit]]
    sure = [
        card
        for card in (usual, *tops)
        if card in cards
        and memory.is_master(card)
        and not any(memory.can_ruff(seat, card.suit) for seat in memory.opponents)
    ]
    return because(Habitually.KEEP_LEAD, sure[0]) if sure else None


def hoards_trumps(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """In the first tricks no trump is led, unless partner has called for them or led them."""
    plain = [card for card in cards if card.suit is not memory.trump]
    asked = memory.partner in memory.callers or memory.partner in memory.leaders[memory.trump]
    if usual.suit is not memory.trump or asked or not plain or len(memory.view.tricks) >= RESERVE:
        return None
    return because(Habitually.UNASKED, leads.lead(memory, plain))


def ignores_calls(memory: Memory, cards: list[Card], usual: Card) -> Decision | None:
    """In place of the answer to a call, the book's lead as if there had been none."""
    if usual.suit is not memory.trump or memory.partner not in memory.callers:
        return None
    deaf = copy(memory)
    deaf.callers = set()
    lead = leads.lead(deaf, cards)
    return describe(memory, lead) if lead.suit is memory.trump else because(Habitually.UNHEEDED, lead)


RULES = (
    leads_partners_suit,
    leads_low,
    leads_high_cards,
    leads_longest_suit,
    leads_short_suits,
    leads_trumps_early,
    storms_long_suit,
    keeps_the_lead,
    hoards_trumps,
    ignores_calls,
    forgets,
    hoards_aces,
)
