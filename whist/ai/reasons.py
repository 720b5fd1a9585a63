"""One true reason for any legal card, for when no maxim of the book speaks for it."""

from whist.ai.advice import Decision, because
from whist.ai.memory import Memory
from whist.engine import Card, SeatView
from whist.words.reasons import Reason, Why


def reason_for(view: SeatView, card: Card) -> Reason:
    """What `card`, good or bad, does in this position. It may be any legal card, and only `view` is drawn on."""
    if view.trick.turn != view.seat or card not in view.legal:
        raise ValueError(f"{view.seat.label} cannot play {card}")
    return describe(Memory(view), card).reason


def describe(memory: Memory, card: Card) -> Decision:
    if len(memory.view.hand) == 1:
        return because(Why.LAST_CARD, card)
    if len(memory.view.legal) == 1:
        return because(Why.ONLY_CARD, card)
    if not memory.position:
        return _trump_lead(memory, card) if card.suit is memory.trump else _plain_lead(memory, card)
    if card.suit is memory.trick.led:
        return _follow(memory, card)
    return _ruff(memory, card) if card.suit is memory.trump else _discard(memory, card)


def _trump_lead(memory: Memory, card: Card) -> Decision:
    if not memory.plain_suits:
        return because(Why.ONLY_TRUMPS_TO_LEAD, card)
    if not memory.opponents_may_have_trumps:
        return because(Why.TRUMPS_ARE_DRAWN, card)
    if memory.is_master(card):
        return because(Why.DRAW_WITH_MASTER, card)
    if memory.partner in memory.leaders[card.suit]:
        return because(Why.TRUMPS_AGAIN, card)
    return because(Why.LEAD_TRUMP, card)


def _plain_lead(memory: Memory, card: Card) -> Decision:
    suit, held = card.suit, memory.held[card.suit]
    if not memory.unseen[suit]:
        return because(Why.LEAD_LAST_OF_SUIT if memory.trump else Why.LONG_CARD, card)
    if memory.is_master(card):
        return because(Why.CASH, card)
    if memory.can_ruff(memory.partner, suit):
        return because(Why.LEAD_FOR_RUFF, card)
    if any(memory.can_ruff(seat, suit) for seat in memory.opponents):
        return because(Why.FORCE_OPPONENT, card)
    if memory.opener(suit) is memory.partner:
        return because(Why.RETURN_SUIT, card)
    if len(held) == 1 and memory.trumps:
        return because(Why.LEAD_SINGLETON, card)
    if card == held[0] and len(memory.equals(card)) > 1:
        return because(Why.LEAD_FROM_SEQUENCE, card)
    if len(held) >= 3 and len(held) == len(memory.held[memory.plain_suits[0]]):
        return because(Why.LEAD_LONGEST, card)
    if len(held) == 2 and memory.trumps:
        return because(Why.LEAD_DOUBLETON, card)
    if card != held[0]:
        return because(Why.LEAD_TOWARDS_PARTNER, card, held[0])
    return because(Why.TRY_LEAD, card)


def _follow(memory: Memory, card: Card) -> Decision:
    held = memory.held[card.suit]
    if memory.partner_is_winning:
        if not memory.beats(card):
            return because(Why.DO_NOT_OVERTAKE, card, memory.trick.best)
        if memory.beats(held[-1]) and card == held[-1]:
            return because(Why.MUST_OVERTAKE, card)
    if not memory.beats(held[0]):
        return because(Why.CANNOT_WIN, card)
    if memory.position == 3 and memory.beats(card):
        return because(Why.WINS_TRICK, card)
    if memory.beats(card) and memory.is_master(card):
        return because(Why.PLAY_MASTER, card)
    if card == held[-1] and card not in memory.equals(held[0]):
        return because(Why.SECOND_LOW if memory.position == 1 else Why.PLAY_LOW, card, held[0])
    if not memory.beats(card):
        return because(Why.LET_IT_GO, card)
    if card not in memory.equals(held[0]):
        return because(Why.TRY_MIDDLE, card, held[0])
    return because(Why.THIRD_HIGH if memory.position == 2 else Why.COVER, card)


def _ruff(memory: Memory, card: Card) -> Decision:
    if not memory.plain_suits and (memory.partner_is_winning or not memory.beats(card)):
        return because(Why.ONLY_TRUMPS_TO_PLAY, card)
    if not memory.beats(card):
        return because(Why.UNDERRUFF, card)
    over = memory.trick.best.suit is memory.trump
    if memory.position == 3 or memory.is_master(card):
        return because(Why.OVERRUFF_SURELY if over else Why.RUFF_SURELY, card)
    if any(memory.beats(lower) for lower in memory.trumps if memory.above(lower) > memory.above(card)):
        return because(Why.OVERRUFF_HIGH if over else Why.RUFF_HIGH, card)
    return because(Why.OVERRUFF if over else Why.RUFF, card, memory.trick.cards[0])


def _discard(memory: Memory, card: Card) -> Decision:
    if memory.partner_is_winning:
        return because(Why.DISCARD_ON_PARTNER, card)
    if memory.trumps and memory.beats(memory.trumps[0]):
        return because(Why.KEEP_TRUMPS, card)
    return because(Why.NOTHING_WINS, card)
