"""The reasons for a lead."""

from collections.abc import Iterator

from whist.ai.memory import Memory
from whist.ai.reasons.points import is_high, most_telling, next_above, point
from whist.ai.reasons.suits import ruffer, suit_points
from whist.engine import Card
from whist.engine.cards import ACE, KING, KNAVE, QUEEN, TEN
from whist.words.reasons import Reason
from whist.words.why import Why


def reason(memory: Memory, card: Card) -> Reason:
    """The reason for leading `card`: one sentence for the suit, and one for the card of it."""
    which = {other: _which_card(memory, other) for other in memory.view.hand}
    own = which[card]
    # Only a card that is picked from its suit for the same cause, or for none, can have the same reason.
    rivals = [other for other, said in which.items() if not own or (said and said.kind is own.kind)]
    theirs: list[Reason] = []
    for other in rivals:
        if other.suit is not card.suit:
            theirs.extend(_reasons(memory, other, which[other] if own else None))
    return most_telling(_reasons(memory, card, own), theirs)


def _reasons(memory: Memory, card: Card, which: Reason | None) -> Iterator[Reason]:
    for why_suit in suit_points(memory, card):
        yield why_suit.then(which) if which else why_suit


def _which_card(memory: Memory, card: Card) -> Reason | None:
    """What sets `card` apart in its suit, or None if there is no more to be said of it."""
    held = memory.held[card.suit]
    equals = memory.equals(card)
    if card.suit is not memory.trump and not memory.unseen[card.suit] and len(held) < len(memory.view.hand):
        return None
    if convention := _answer(memory, card) or _first_round(memory, card):
        return convention
    if memory.is_master(card):
        if card.suit is memory.trump:
            return point(Why.MASTER_TRUMP, card)
        return point(Why.MASTER if ruffer(memory, card.suit) is not None else Why.CASH, card)
    if len(held) == 1:
        return None
    if card == held[-1]:
        return _lowest(memory, card)
    if card == held[0]:
        return _highest(memory, card)
    if held[-1] in equals or held[0] in equals:
        return point(Why.SAME_AS, card, held[-1] if held[-1] in equals else held[0])
    return point(Why.LEAD_MIDDLE, card, next_above(memory, card))


def _answer(memory: Memory, card: Card) -> Reason | None:
    """The card that tells partner the length, in the suit that partner opened or called for."""
    held = memory.held[card.suit]
    leaders = memory.leaders[card.suit]
    if memory.me in leaders or len(held) == 1 or memory.is_master(card):
        return None
    if card.suit is memory.trump and memory.partner in memory.callers and memory.partner not in leaders:
        if card == held[0] and len(held) <= 3:
            return point(Why.ANSWER_HIGH, card)
        return point(Why.ANSWER_LOW, card) if card == held[-1] and len(held) > 3 else None
    if memory.opener(card.suit) is not memory.partner or not memory.may_hold(memory.partner, card.suit):
        return None
    if card == held[0] and len(held) == 2:
        return point(Why.RETURN_HIGHER, card)
    return point(Why.RETURN_LOWEST, card) if card == held[-1] and len(held) > 2 else None


def _first_round(memory: Memory, card: Card) -> Reason | None:
    held = memory.held[card.suit]
    ranks = memory.ranks(card.suit)
    if memory.leaders[card.suit]:
        return None
    if card.rank == KING and ranks[:2] in ([ACE, KING], [KING, QUEEN]):
        return point(Why.FROM_TWO_HONOURS, card, *held[:2])
    if (card.rank, *ranks[:3]) in ((QUEEN, QUEEN, KNAVE, TEN), (TEN, KING, KNAVE, TEN), (ACE, ACE, QUEEN, KNAVE)):
        return point(Why.FROM_THREE_HONOURS, card, *held[:3])
    if card.rank == ACE and len(held) >= 5 and memory.trump not in (None, card.suit):
        return point(Why.ACE_FROM_FIVE, card) if memory.opponents_may_have_trumps else None
    if held[3:4] != [card] or memory.is_master(card):
        return None
    if _is_only_entry(memory, held[0]):
        return point(Why.FOURTH_BEST_DUCK, card, held[0])
    return point(Why.FOURTH_BEST, card)


def _lowest(memory: Memory, card: Card) -> Reason:
    top = memory.held[card.suit][0]
    if top in memory.equals(card):
        return point(Why.ALL_EQUAL, card)
    if memory.is_master(top):
        return point(Why.DUCK_FOR_ENTRY if _is_only_entry(memory, top) else Why.LOW_UNDER_MASTER, card, top)
    return point(Why.LOW_KEEPING, card, top) if is_high(memory, top) else point(Why.LOW_FROM_SMALL, card)


def _highest(memory: Memory, card: Card) -> Reason:
    held = memory.held[card.suit]
    above = next_above(memory, card)
    may_be_ruffed = any(memory.can_ruff(seat, card.suit) for seat in (*memory.opponents, memory.partner))
    if memory.above(card) == 1 and held[1] in memory.equals(card) and not may_be_ruffed:
        return point(Why.DRIVE_OUT, card, above, held[1])
    if held[1].rank == card.rank - 1 and card.rank >= TEN:
        return point(Why.TOP_OF_SEQUENCE, card, held[1])
    if held[-1] in memory.equals(card):
        return point(Why.ALL_EQUAL, card)
    if len(held) == 2 and not memory.leaders[card.suit]:
        return point(Why.HIGHER_OF_TWO, card)
    return point(Why.LEAD_HIGHEST, card, above)


def _is_only_entry(memory: Memory, top: Card) -> bool:
    """Whether, without trumps, the master of a long suit is the one sure way to win the lead back."""
    masters = [memory.held[suit][0] for suit in memory.plain_suits if memory.is_master(memory.held[suit][0])]
    return not memory.trump and masters == [top] and len(memory.held[top.suit]) >= 4
