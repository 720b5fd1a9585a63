"""A true reason for any legal card, from what its seat may know. See docs/reasons.md.

The players only choose cards. A reason is read from the position afterwards, so a person's card has one too.

A reason gives one purpose: for a lead what it may gain or avoid, for a card that follows suit why it is high or low,
and for a discard why it is no trump and then why it is this card. A purpose is named only while it is within reach, so
a suit is not "returned" with three tricks to go. Every kind of sentence needs its own test in `tools/reasons/truths/`.
"""

from whist.ai.advice import Decision, Value
from whist.ai.memory import Memory
from whist.ai.reasons import discarding, following, leading, ruffing
from whist.ai.reasons.points import point
from whist.engine import Card, SeatView
from whist.words.reasons import Reason
from whist.words.why import Why

NO_REAL_GAIN = 0.03  # tricks
_MODEST = Why.DRAW_TRUMPS, Why.EXIT_KEEPING, Why.NOTHING_TO_LOSE, Why.THROW_WINNER, Why.THROW_FROM_LENGTH


def reason_for(view: SeatView, card: Card) -> Reason:
    """What `card`, good or bad, does in this position. It may be any legal card, and only `view` is drawn on."""
    if view.trick.turn != view.seat or card not in view.legal:
        raise ValueError(f"{view.seat.label} cannot play {card}")
    return _reason(Memory(view), card)


def describe(memory: Memory, card: Card, values: tuple[Value, ...] = ()) -> Decision:
    """`card` with its reason, and the search's `values` if there are any, that of `card` first.

    Where the reason is only a modest one and the search found another card as good, it begins by saying so.
    """
    reason = _reason(memory, card)
    if reason.kind in _MODEST and values[1:] and values[0].tricks - values[1].tricks < NO_REAL_GAIN:
        reason = point(Why.LITTLE_TO_CHOOSE, card).then(reason)
    return Decision(card, reason, values)


def _reason(memory: Memory, card: Card) -> Reason:
    if len(memory.view.legal) == 1:
        return point(Why.LAST_CARD if len(memory.view.hand) == 1 else Why.ONLY_CARD, card)
    if not memory.position:
        return leading.reason(memory, card)
    cheapest = memory.equals(card)[-1]
    if card != cheapest:
        return point(Why.SAME_AS, card, cheapest).then(_reason(memory, cheapest))
    if card.suit is memory.trick.led:
        return following.reason(memory, card)
    if card.suit is memory.trump:
        return ruffing.reason(memory, card)
    return discarding.reason(memory, card)
