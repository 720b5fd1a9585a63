"""The reasons for a card of the suit led."""

from whist.ai.memory import Memory
from whist.ai.reasons.points import is_high, is_unbeatable, next_above, point, winners
from whist.engine import Card
from whist.engine.cards import KNAVE, QUEEN, TEN
from whist.words.reasons import Reason
from whist.words.why import Why


def reason(memory: Memory, card: Card) -> Reason:
    """The reason for following suit with `card`, which is the lowest of its equals."""
    if special := _call(memory, card) or _unblock(memory, card):
        return special
    low = memory.held[card.suit][-1]
    if not memory.beats(card):
        if card != low:
            return point(Why.WASTED, card, low)
        return _under_partner(memory, card) if memory.partner_is_winning else _under_opponent(memory, card)
    if memory.partner_is_winning and is_unbeatable(memory, memory.trick.best):
        return _overtake(memory, card)
    return _safely_over(memory, card) if is_unbeatable(memory, card) else _hopefully_over(memory, card)


def _call(memory: Memory, card: Card) -> Reason | None:
    if card.suit is memory.trump or not memory.strong_in_trumps or not memory.opponents_may_have_trumps:
        return None
    if memory.leaders[memory.trump] or memory.me in memory.callers:
        return None
    held = memory.held[card.suit]
    if earlier := memory.played.get((memory.me, card.suit)):
        begun = len(earlier) == 1 and (memory.me, earlier[0]) in memory.signals
        return point(Why.COMPLETE_CALL, card, earlier[0]) if begun and card == held[-1] < earlier[0] else None
    higher = [other for other in held if memory.above(other) < memory.above(held[-1])]
    needless = card.rank < TEN and (memory.position == 1 or not memory.beats(card))
    return point(Why.BEGIN_CALL, card, held[-1]) if needless and higher[-1:] == [card] else None


def _unblock(memory: Memory, card: Card) -> Reason | None:
    held = memory.held[card.suit]
    best = memory.trick.best
    if memory.trump or card not in memory.equals(held[0]) or card == held[-1] or card.rank < TEN:
        return None
    leaders = [*memory.leaders[card.suit], memory.trick.leader]
    if leaders[0] is not memory.partner:
        return None
    needless = not memory.beats(card) or (memory.partner_is_winning and best.rank >= QUEEN and len(held) == 2)
    return point(Why.UNBLOCK, card) if needless and memory.may_hold(memory.partner, card.suit) else None


def _under_partner(memory: Memory, card: Card) -> Reason:
    best = memory.trick.best
    top = memory.held[card.suit][0]
    if memory.position == 3:
        return point(Why.PARTNER_HAS_WON, card, best)
    if memory.is_master(best):
        return point(Why.PARTNER_HAS_MASTER, card, best)
    if not memory.beats(top):
        return point(Why.CANNOT_HELP, card, best)
    if is_unbeatable(memory, best):
        return point(Why.PARTNER_IS_HIGH_ENOUGH, card, best, seat=memory.me.left)
    return point(Why.PARTNER_IS_AS_GOOD if memory.above(top) == memory.above(best) else Why.LET_IT_RUN, card, best, top)


def _under_opponent(memory: Memory, card: Card) -> Reason:
    best = memory.trick.best
    top = memory.held[card.suit][0]
    if best.suit is not card.suit:
        return point(Why.ALREADY_RUFFED, card, seat=memory.trick.winner)
    if memory.beats(top):
        return _hold_back(memory, card)
    if memory.is_master(top) and not memory.is_master(card):
        return point(Why.PROMOTED, card, best, top)
    return point(Why.CANNOT_WIN, card, best)


def _hold_back(memory: Memory, card: Card) -> Reason:
    """The lowest card, where a higher one would do more for this trick."""
    suit = card.suit
    best = memory.trick.best
    top = memory.held[card.suit][0]
    left = memory.me.left
    if memory.position < 3 and memory.can_ruff(left, suit):
        return point(Why.LOW_BEFORE_RUFF, card, seat=left)
    if _is_holding_up(memory, top):
        return point(Why.HOLD_UP, card, top, seat=memory.trick.leader.partner)
    if memory.position > 1:
        return point(Why.DUCK, card, top)
    if memory.can_ruff(memory.partner, suit):
        return point(Why.LOW_FOR_PARTNERS_RUFF, card)
    if best.rank >= KNAVE and not memory.is_master(top) and not memory.beats(card):
        return point(Why.DOES_NOT_COVER, card, best, top)
    is_worth_keeping = is_high(memory, top) or is_unbeatable(memory, top)
    if memory.may_hold(memory.partner, suit, best.rank):
        return point(Why.SECOND_LOW if is_worth_keeping else Why.SECOND_LEAVES_IT, card, top)
    if is_unbeatable(memory, top):
        return point(Why.DUCK, card, top)
    return point(Why.SECOND_TOO_WEAK, card, top, seat=left)


def _is_holding_up(memory: Memory, top: Card) -> bool:
    trick = memory.trick
    suit = top.suit
    theirs = memory.position != 2 and memory.opener(suit) in (None, trick.leader) and len(memory.leaders[suit]) < 2
    given_up = memory.position == 3 or trick.best.rank >= QUEEN
    is_stopper = memory.is_master(top) and memory.may_hold(trick.leader.partner, suit)
    return not memory.trump and theirs and given_up and is_stopper


def _overtake(memory: Memory, card: Card) -> Reason:
    held = memory.held[card.suit]
    best = memory.trick.best
    if card == held[-1]:
        return point(Why.MUST_OVERTAKE, card, best)
    cheapest = winners(memory, held)[0]
    if card == cheapest:
        return point(Why.OVERTAKE_FOR_LEAD, card, best)
    return point(Why.NEEDLESSLY_HIGH, card, cheapest)


def _safely_over(memory: Memory, card: Card) -> Reason:
    held = memory.held[card.suit]
    best = memory.trick.best
    left = memory.me.left
    cheapest = next(other for other in winners(memory, held) if is_unbeatable(memory, other))
    if card != cheapest:
        return point(Why.NEEDLESSLY_HIGH, card, cheapest)
    if memory.position == 3:
        return point(Why.FOURTH_CHEAPLY, card, best)
    if memory.can_ruff(left, card.suit):
        return point(Why.MAKE_THEM_RUFF, card, best, seat=left)
    if not memory.is_master(card) or not memory.may_hold(left, card.suit):
        return point(Why.HIGH_ENOUGH, card, seat=left)
    if card != held[0]:
        return point(Why.LOWER_OF_MASTERS, card, held[0])
    if best.rank >= KNAVE and not memory.partner_is_winning:
        return point(Why.CAPTURE, card, best)
    if memory.position == 1 and len(held) >= 5 and card.suit is not memory.trump and memory.opponents_may_have_trumps:
        return point(Why.CASH_FROM_LENGTH, card, length=len(held))
    return point(Why.TAKE_IT, card)


def _hopefully_over(memory: Memory, card: Card) -> Reason:
    """The card heads the trick, but the next player may beat it."""
    held = memory.held[card.suit]
    best = memory.trick.best
    left = memory.me.left
    top = held[0]
    above = next_above(memory, card)
    if card in memory.equals(top):
        return _best_in_hand(memory, card)
    if memory.is_master(top) and memory.above(card) == 1:
        return point(Why.FINESSE, card, top, above, seat=left)
    if card == held[-1] and (memory.position == 1 or memory.partner_is_winning):
        return _hold_back(memory, card)
    if card == winners(memory, held)[0] and not memory.partner_is_winning:
        return point(Why.OVER_CHEAPLY, card, best, top)
    if memory.partner_is_winning and memory.above(card) == memory.above(best):
        return point(Why.OVERTAKE_FOR_LEAD, card, best)
    return point(Why.MIDDLE, card, top, above)


def _best_in_hand(memory: Memory, card: Card) -> Reason:
    held = memory.held[card.suit]
    best = memory.trick.best
    above = next_above(memory, card)
    if card == held[-1] and card.rank < TEN and not is_high(memory, card):
        return point(Why.ALL_ALIKE, card)
    if memory.position == 2:
        if card == held[0]:
            return point(Why.THIRD_HIGH, card, seat=memory.me.left)
        return point(Why.THIRD_OF_EQUALS, card, held[0])
    if card != held[0] and is_high(memory, card):
        return point(Why.SECOND_SPLITS, card, held[0], above)
    return point(Why.COVER, card, best) if best.rank >= TEN else point(Why.SECOND_HIGH, card, seat=memory.me.left)
