"""The reasons for a trump played to a plain suit."""

from whist.ai.memory import Memory
from whist.ai.reasons.points import is_unbeatable, next_above, point, winners
from whist.engine import Card
from whist.words.reasons import Reason
from whist.words.why import Why


def reason(memory: Memory, card: Card) -> Reason:
    """The reason for ruffing with `card`, which is the lowest of its equals."""
    best = memory.trick.best
    low = memory.trumps[-1]
    if not memory.beats(card):
        if card != low:
            return point(Why.WASTED, card, low)
        return point(Why.UNDERRUFF if memory.plain_suits else Why.MUST_UNDERRUFF, card, best)
    enough = winners(memory, memory.trumps)
    if card == enough[0]:
        return _over_partner(memory, card) if memory.partner_is_winning else _cheaply(memory, card)
    if not is_unbeatable(memory, card):
        return point(Why.RUFF_HIGH, card, next_above(memory, card))
    cheapest = next(other for other in enough if is_unbeatable(memory, other))
    if card == cheapest:
        return point(Why.RUFF_HIGH_ENOUGH, card, seat=memory.me.left)
    return point(Why.NEEDLESSLY_HIGH, card, cheapest)


def _over_partner(memory: Memory, card: Card) -> Reason:
    best = memory.trick.best
    left = memory.me.left
    if not memory.plain_suits and card == memory.trumps[-1]:
        return point(Why.MUST_RUFF, card)
    if memory.position == 2 and memory.can_ruff(left, best.suit):
        return point(Why.RUFF_BEFORE_RUFF, card, best, seat=left)
    if is_unbeatable(memory, best):
        return point(Why.RUFF_PARTNER, card, best)
    return point(Why.RUFF_FOR_PARTNER, card, best, seat=left)


def _cheaply(memory: Memory, card: Card) -> Reason:
    best = memory.trick.best
    left = memory.me.left
    if best.suit is memory.trump:
        return point(Why.OVERRUFF, card, best)
    if memory.position == 3:
        return point(Why.RUFF_LAST, card, best)
    if not memory.plain_suits and memory.position == 1:
        return point(Why.MUST_RUFF, card)
    if is_unbeatable(memory, card):
        return point(Why.RUFF_SAFELY, card, seat=left)
    if memory.can_ruff(left, best.suit):
        return point(Why.RUFF_AT_RISK, card, best, seat=left)
    if memory.position == 2:
        return point(Why.RUFF_THIRD, card, best)
    if memory.may_hold(memory.partner, best.suit, best.rank):
        return point(Why.RUFF_ANYWAY, card, best)
    return point(Why.RUFF_WINNER, card, best)
