"""The reasons for a discard: why it is not a ruff, and why it is from this suit."""

from collections.abc import Iterator

from whist.ai.memory import Memory
from whist.ai.reasons.points import is_high, is_unbeatable, most_telling, point
from whist.engine import Card, Suit
from whist.words.reasons import Reason
from whist.words.why import Why


def reason(memory: Memory, card: Card) -> Reason:
    """The reason for discarding `card`, which is the lowest of its equals."""
    held = memory.held[card.suit]
    if card != held[-1]:
        return point(Why.WASTED, card, held[-1])
    could_ruff = memory.trumps and memory.beats(memory.trumps[0])
    return _why_not_ruff(memory, card).then(throw(memory, card)) if could_ruff else throw(memory, card)


def throw(memory: Memory, card: Card) -> Reason:
    """Why the lowest card of this plain suit, and not of another."""
    rivals = (each for suit in memory.plain_suits if suit is not card.suit for each in _points(memory, suit))
    return most_telling(_points(memory, card.suit), rivals)._replace(length=len(memory.held[card.suit]))


def _why_not_ruff(memory: Memory, card: Card) -> Reason:
    best = memory.trick.best
    led = memory.trick.cards[0].suit
    left = memory.me.left
    if memory.partner_is_winning and memory.position == 3:
        return point(Why.NO_RUFF_OF_PARTNER, card)
    cheapest = next(trump for trump in reversed(memory.trumps) if memory.beats(trump))
    if memory.position < 3 and memory.can_ruff(left, led) and not is_unbeatable(memory, cheapest):
        return point(Why.FEAR_OVERRUFF, card, seat=left)
    if memory.partner_is_winning:
        return point(Why.NO_RUFF_OF_MASTER if memory.is_master(best) else Why.TRUST_PARTNER, card, best)
    if memory.position == 1 and memory.can_ruff(memory.partner, led):
        return point(Why.PARTNER_MAY_RUFF, card)
    if memory.position == 1 and memory.may_hold(memory.partner, led, best.rank):
        return point(Why.PASS_DOUBTFUL, card)
    return point(Why.SAVE_TRUMP, card, cheapest)


def _points(memory: Memory, suit: Suit) -> Iterator[Reason]:
    """All that is true of throwing the lowest card of `suit`, the most to the purpose first."""
    held = memory.held[suit]
    others = [other for other in memory.plain_suits if other is not suit]
    card = held[-1]
    top = held[0]
    stake = _at_stake(memory, suit)
    if not others:
        yield point(Why.THROW_ONLY_PLAIN if memory.trumps else Why.THROW_ONLY_SUIT, card)
    elif not memory.unseen[suit]:
        yield point(Why.THROW_STRANDED, card)
    elif stake is Why.KEEP_WINNER:
        if len(held) > max(len(memory.held[other]) for other in others):
            yield point(Why.THROW_SPARE_WINNER, card)
        if len(memory.unseen[suit]) < min(len(memory.unseen[other]) for other in others):
            yield point(Why.THROW_UNLIKELY_WINNER, card)
        if _is_smallest(memory, card, others):
            yield point(Why.THROW_SMALLEST_WINNER, card)
        yield point(Why.THROW_WINNER, card)
    elif stake is Why.KEEP_GUARD:
        no_choice = all(_at_stake(memory, other) for other in others)
        yield point(Why.MUST_UNGUARD if no_choice else Why.UNGUARD, card, top)
    else:
        yield from _at_no_cost(memory, held, others)


def _at_no_cost(memory: Memory, held: list[Card], others: list[Suit]) -> Iterator[Reason]:
    card = held[-1]
    top = held[0]
    above = memory.above(held[0])
    tops = [memory.held[other][0] for other in others]
    keeps = [point(stake, card, other) for other in tops if (stake := _at_stake(memory, other.suit))]
    if len(held) == 1 and memory.trumps and len(memory.view.hand) > 2:
        yield point(Why.THROW_TO_RUFF, card)
    if len(keeps) == len(others):
        yield keeps[0] if len(keeps) == 1 else point(Why.THROW_ONLY_IDLE, card)
    elif len(keeps) == len(others) - 1 > 0:  # one other suit could spare a card too
        spare = next(other for other in tops if not _at_stake(memory, other.suit))
        if memory.above(spare) < above:
            yield keeps[0].then(point(Why.OTHER_IS_STRONGER, card, spare))
        if len(memory.held[spare.suit]) > len(held):
            yield keeps[0].then(point(Why.OTHER_IS_LONGER, card, spare))
    if above >= len(held) and above > max(map(memory.above, tops)):
        yield point(Why.THROW_WEAKEST, card)
    if len(held) > max(2, *(len(memory.held[other]) for other in others)):
        yield point(Why.THROW_FROM_LONGEST, card)
    if not above:
        yield point(Why.THROW_UNDER_MASTER, card, top, length=len(held))
    elif len(held) > above + 1 and is_high(memory, top):
        yield point(Why.THROW_SPARE_GUARD, card, top)
    if len(held) == 2 and memory.trumps and len(memory.view.hand) > 3 and len(memory.unseen[card.suit]) > 2:
        yield point(Why.THROW_TO_SHORTEN, card)
    if len(others) == 1:
        kept = memory.held[others[0]]
        if len(kept) > max(len(held), 2):
            yield point(Why.KEEP_LENGTH, card, kept[0])
        if len(kept) == 1 and memory.opener(others[0]) is memory.partner and memory.may_hold(memory.partner, others[0]):
            yield point(Why.KEEP_PARTNERS, card, kept[0])
    yield from keeps
    if len(held) == 1:
        yield point(Why.THROW_LOSER, card, Card(card.suit, memory.unseen[card.suit][0]))
    elif above >= len(held):
        yield point(Why.THROW_HOPELESS, card, top)
    elif above:
        yield point(Why.THROW_KEEPING_TOP, card, top)
    if _is_smallest(memory, card, others):
        yield point(Why.THROW_SMALLEST, card)


def _is_smallest(memory: Memory, card: Card, others: list[Suit]) -> bool:
    return all(card.rank < memory.held[other][-1].rank for other in others)


def _at_stake(memory: Memory, suit: Suit) -> Why | None:
    """The winner or the guard that a discard from `suit` would give up, as the reason for keeping it."""
    held = memory.held[suit]
    above = memory.above(held[0])
    if memory.is_master(held[-1]):
        return Why.KEEP_WINNER
    return Why.KEEP_GUARD if above and len(held) == above + 1 and is_high(memory, held[0]) else None
