"""The book's leads: which suit, and which card of it."""

from whist.ai import no_trumps
from whist.ai.manners import has_strong_suit
from whist.ai.memory import Memory
from whist.engine import Card, Suit
from whist.engine.cards import ACE, KING, KNAVE, QUEEN, TEN


def lead(memory: Memory, cards: list[Card]) -> Card:
    """The book's lead, from the suits of `cards`."""
    suits = [suit for suit in (*memory.plain_suits, memory.trump) if suit and any(card.suit is suit for card in cards)]
    if memory.trump and memory.trump in suits and memory.opponents_may_have_trumps:
        if trump := trumps_for_partner(memory):
            return trump
        if len(memory.trumps) >= 5:
            return card_of(memory, memory.trump)
    return card_of(memory, _suit_to_lead(memory, suits))


def _suit_to_lead(memory: Memory, suits: list[Suit]) -> Suit:
    plain = [suit for suit in suits if suit is not memory.trump]
    if not plain or not memory.view.plays:
        return suits[0]
    for suit in plain:
        if _should_return(memory, suit):
            return suit
    if len(memory.view.tricks) <= 4 and all(trick.leader is not memory.me for trick in memory.view.tricks):
        for suit in plain:  # a first lead shows partner the long suit
            if len(memory.held[suit]) >= 4 and not memory.leaders[suit]:
                return suit
    best = max(plain, key=lambda suit: _lead_score(memory, suit))
    if memory.trump and memory.trump in suits and _trump_lead_score(memory) >= _lead_score(memory, best):
        return memory.trump
    return best


def trumps_for_partner(memory: Memory) -> Card | None:
    """The trump to lead if partner has asked for one, by the call or by leading them."""
    trumps = memory.trumps
    leaders = memory.leaders[memory.trump]
    if not trumps or not memory.opponents_may_have_trumps or memory.me in leaders:
        return None
    if memory.partner in leaders:
        return card_of(memory, trumps[0].suit) if len(leaders) <= 2 else None
    if memory.partner not in memory.callers:
        return None
    return trumps[0] if len(trumps) <= 3 else trumps[-1]


def _should_return(memory: Memory, suit: Suit) -> bool:
    """Whether this is the suit that partner led first, not yet returned, with no good reason to hold it back."""
    first = next((trick.led for trick in memory.view.tricks if trick.leader is memory.partner), None)
    if suit is not first or suit is memory.trump or memory.opener(suit) is not memory.partner:
        return False
    ruffed = any(memory.can_ruff(seat, suit) for seat in (*memory.opponents, memory.partner))
    return memory.me not in memory.leaders[suit] and not ruffed and not has_strong_suit(memory, besides=suit)


def _lead_score(memory: Memory, suit: Suit) -> int:
    """How good a plain suit is to lead when no convention decides. The points were tuned by playing."""
    held = memory.held[suit]
    trumps_out = memory.opponents_may_have_trumps
    points = len(held)
    if not memory.leaders[suit]:
        points -= 16  # whoever opens a suit tends to lose by it
    elif memory.opener(suit) is memory.me.right:
        points += 18  # it is open already, so leading it gives little away
    if memory.above(held[0]) <= 2 and len(memory.equals(held[0])) > 1:
        points += 4
    if memory.is_master(held[0]) and not trumps_out:
        points += 10
    elif memory.is_master(held[0]) and memory.leaders[suit]:
        points += 6 if len(memory.unseen[suit]) <= 4 else -6  # cash it before it is ruffed, or else keep control
    if len(held) == 1 and memory.trumps and trumps_out:
        points += 3
    if memory.can_ruff(memory.partner, suit) and memory.unseen[suit]:
        points += 10 if len(memory.trumps) >= 4 else -40  # do not force partner when weak in trumps
    if memory.can_ruff(memory.me.left, suit):
        points -= 5
    if memory.can_ruff(memory.me.right, suit):
        points -= 20
    return points


def _trump_lead_score(memory: Memory) -> int:
    """The same for trumps: they are worth drawing with length, and with plain winners to protect."""
    trumps = memory.trumps
    out = len(memory.unseen[memory.trump])
    winners = sum(memory.is_master(card) for suit in memory.plain_suits for card in memory.held[suit])
    points = 4 * len(trumps) - 2 * out + 4 * min(winners, 4) - 5
    if memory.is_master(trumps[0]):
        points += 26 if out <= 2 else 6
    if memory.opener(memory.trump) in memory.opponents or (len(trumps) < 4 and not memory.leaders[memory.trump]):
        points -= 20
    if any((seat, memory.trump) in memory.voids for seat in memory.opponents):
        points -= 18  # two of ours would fall for one of theirs
    return points


def card_of(memory: Memory, suit: Suit) -> Card:
    """The conventional card to lead from `suit`."""
    if memory.trump is None:
        return no_trumps.card_of(memory, suit)
    held = memory.held[suit]
    if not memory.leaders[suit]:
        return _first_round(memory, suit)
    if memory.opener(suit) is memory.partner and memory.me not in memory.leaders[suit]:
        return held[0] if memory.is_master(held[0]) or len(held) == 2 else held[-1]
    sequence = memory.above(held[0]) == 1 and len(memory.equals(held[0])) > 1
    return held[0] if memory.is_master(held[0]) or sequence else held[-1]


def _first_round(memory: Memory, suit: Suit) -> Card:
    held = memory.held[suit]
    ranks = memory.ranks(suit)
    if ranks[:2] in ([ACE, KING], [KING, QUEEN]):
        return Card(suit, KING)
    if ranks[:3] in ([QUEEN, KNAVE, TEN], [KING, KNAVE, TEN], [ACE, QUEEN, KNAVE]):
        return held[2] if ranks[0] == KING else held[0]
    if ranks[0] == ACE and len(ranks) >= 5:
        return held[0]
    if len(held) >= 4:
        return held[3]
    return held[0] if memory.is_master(held[0]) or len(held) == 2 else held[-1]
