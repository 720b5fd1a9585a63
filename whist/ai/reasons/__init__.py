"""A true reason for any legal card, from what its seat may know. See docs/reasons.md.

The players only choose cards. A reason is read from the position afterwards, so a person's card has one too.
"""

from whist.ai.advice import Decision
from whist.ai.memory import Memory
from whist.ai.reasons import departing, discarding, following, leading, ruffing
from whist.ai.reasons.points import point
from whist.engine import Card, SeatView
from whist.words.reasons import Reason
from whist.words.why import Why


def reason_for(view: SeatView, card: Card) -> Reason:
    """What `card`, good or bad, does in this position. It may be any legal card, and only `view` is drawn on."""
    if view.trick.turn != view.seat or card not in view.legal:
        raise ValueError(f"{view.seat.label} cannot play {card}")
    return _reason(Memory(view), card)


def describe(memory: Memory, card: Card, by_the_book: Card | None = None) -> Decision:
    """`card` with its reason, which ends with what is gained if it is played in place of the book's card."""
    reason = _reason(memory, card)
    if by_the_book and by_the_book not in memory.equals(card):
        reason = reason.then(departing.reason(memory, card, by_the_book))
    return Decision(card, reason)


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
        return ruffing.reason(memory, card)._replace(length=len(memory.trumps))
    return discarding.reason(memory, card)
