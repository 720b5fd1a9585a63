"""The reasons for a discard: why it is not a ruff, and why it is from this suit."""

from whist.ai.memory import Memory
from whist.ai.reasons.points import FEW_OUT, can_come_good, is_high, is_unbeatable, point, wants_a_ruff
from whist.engine import Card, Suit
from whist.engine.cards import TEN
from whist.words.reasons import Reason
from whist.words.why import Why

NEARLY_GONE = 4  # with no more cards of the suit led in other hands, the next player may well have none


def reason(memory: Memory, card: Card) -> Reason:
    """The reason for discarding `card`, which is the lowest of its equals."""
    held = memory.held[card.suit]
    if card != held[-1]:
        return point(Why.WASTED, card, held[-1])
    could_ruff = memory.trumps and memory.beats(memory.trumps[0])
    return _why_not_ruff(memory, card).then(throw(memory, card)) if could_ruff else throw(memory, card)


def throw(memory: Memory, card: Card) -> Reason:
    """Why the lowest card of this plain suit, and not of another."""
    suit = card.suit
    others = [other for other in memory.plain_suits if other is not suit]
    if not others:
        return point(Why.THROW_ONLY_PLAIN if memory.trumps else Why.THROW_ONLY_SUIT, card)
    if not _has_entry(memory):
        return point(Why.NO_DIFFERENCE, card)
    if memory.is_master(card):
        hopes = [memory.held[other][0] for other in others]
        kind = Why.THROW_WINNER if memory.unseen[suit] else Why.THROW_STRANDED
        return point(kind, card, min(hopes, key=memory.above))
    if _is_just_guarded(memory, suit):
        return point(Why.UNGUARD, card, memory.held[suit][0])
    return _at_no_cost(memory, card, others)


def _why_not_ruff(memory: Memory, card: Card) -> Reason:
    best = memory.trick.best
    led = memory.trick.cards[0].suit
    left = memory.me.left
    if memory.partner_is_winning and memory.position == 3:
        return point(Why.NO_RUFF_OF_PARTNER, card)
    if memory.partner_is_winning and not memory.can_ruff(left, led):
        return point(Why.NO_RUFF_OF_MASTER if memory.is_master(best) else Why.TRUST_PARTNER, card, best)
    if memory.position == 1 and memory.can_ruff(memory.partner, led):
        return point(Why.PARTNER_MAY_RUFF, card)
    cheapest = next(trump for trump in reversed(memory.trumps) if memory.beats(trump))
    next_may_be_out = not memory.may_hold(left, led) or len(memory.unseen[led]) <= NEARLY_GONE
    if next_may_be_out and not is_unbeatable(memory, cheapest):
        return point(Why.FEAR_OVERRUFF, card, seat=left)
    partner_may_be_out = len(memory.unseen[led]) <= FEW_OUT and memory.may_hold(memory.partner, memory.trump)
    if memory.position == 1 and (partner_may_be_out or memory.may_hold(memory.partner, led, best.rank)):
        return point(Why.PASS_DOUBTFUL, card)
    if not wants_a_ruff(memory):
        return point(Why.TRUMPS_WIN_ANYWAY, card)
    if _is_just_guarded(memory, cheapest.suit):
        return point(Why.KEEP_TRUMP_GUARD, card, memory.trumps[0])
    return point(Why.PASS_UP, card)


def _at_no_cost(memory: Memory, card: Card, others: list[Suit]) -> Reason:
    """A card that is neither a winner nor a guard."""
    held = memory.held[card.suit]
    top = held[0]
    out = len(memory.unseen[card.suit])
    tricks_left = len(memory.view.hand)
    if len(held) == 1 and wants_a_ruff(memory) and out >= 3 and tricks_left > 3:
        return point(Why.THROW_TO_RUFF, card)
    needed = [kept for other in others if (kept := _what_it_keeps(memory, card, other))]
    if len(needed) == len(others):
        return needed[0]
    if memory.is_master(top):
        return point(Why.THROW_UNDER_MASTER, card, top)
    if can_come_good(memory, card.suit) and is_high(memory, top):
        return point(Why.THROW_SPARE_GUARD, card, top)
    if len(held) >= 4 or can_come_good(memory, card.suit):
        return point(Why.THROW_FROM_LENGTH, card, length=len(held))
    if len(held) == 2 and len(memory.trumps) >= 2 and wants_a_ruff(memory) and out >= 7 and tricks_left > 6:
        return point(Why.THROW_TO_SHORTEN, card)
    return point(Why.THROW_HOPELESS, card)


def _what_it_keeps(memory: Memory, card: Card, suit: Suit) -> Reason | None:
    """The reason not to throw from `suit` instead, if that would give up a winner or a guard."""
    held = memory.held[suit]
    if memory.is_master(held[-1]):
        return point(Why.KEEP_WINNER, card, held[0])
    if _is_just_guarded(memory, suit) and held[0].rank >= TEN:
        return point(Why.KEEP_GUARD, card, held[0])
    return None


def _is_just_guarded(memory: Memory, suit: Suit) -> bool:
    """Whether its best card is high, and has exactly one small card for each card that beats it."""
    held = memory.held[suit]
    above = memory.above(held[0])
    return above > 0 and len(held) == above + 1 and is_high(memory, held[0])


def _has_entry(memory: Memory) -> bool:
    """Whether the hand may win a trick. A suit that nobody else holds is never led to it, and does not count."""
    return bool(memory.trumps) or any(
        memory.unseen[suit] and can_come_good(memory, suit) for suit in memory.plain_suits
    )
