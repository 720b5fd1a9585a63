"""What is claimed for a card of the suit led."""

from tools.reasons.facts import Deal, Facts
from tools.reasons.truths.claims import Truth, may_call, provided, would_do
from whist.engine.cards import KNAVE, TEN
from whist.words.phrase import Phrase
from whist.words.why import Why


def begins_call(d: Deal, f: Facts) -> bool:
    noticed = [card for card in f.mine if d.above(card) != d.above(f.first)]
    return f.first == f.mine[-1] and noticed[-1:] == [f.card] and not d.followed_with(d.me, f.suit)


UNDER_PARTNER: dict[Phrase, Truth] = {
    Why.PARTNER_HAS_WON: lambda d, f: d.turn == 3,
    Why.PARTNER_HAS_MASTER: lambda d, f: not d.above(f.first),
    Why.CANNOT_HELP: lambda d, f: f.top < f.first,
    Why.PARTNER_IS_HIGH_ENOUGH: lambda d, f: f.next_is_named and all(card < f.first for card in d.has(d.next, f.suit)),
    Why.PARTNER_IS_AS_GOOD: lambda d, f: f.second in f.winners and d.above(f.second) == d.above(f.first),
    Why.LET_IT_RUN: lambda d, f: d.turn == 2 and f.second in f.winners and d.may(d.next, f.suit, f.first),
}

HOLDING_BACK: dict[Phrase, Truth] = {
    Why.LOW_BEFORE_RUFF: lambda d, f: f.next_is_named and d.may_ruff(d.next, f.suit),
    Why.LOW_FOR_PARTNERS_RUFF: lambda d, f: d.turn == 1 and d.may_ruff(d.partner, f.suit),
    Why.HOLD_UP: lambda d, f: (
        not d.trump
        and not f.heads
        and f.keeps(f.first)
        and not d.above(f.first)
        and f.seat is d.trick.leader.partner
        and f.seat in d.opponents
        and d.may(f.seat, f.suit)
    ),
    Why.DUCK: lambda d, f: f.keeps(f.first),
    Why.DOES_NOT_COVER: lambda d, f: d.turn == 1 and f.first_is_theirs and not f.heads and f.keeps(f.second),
    Why.SECOND_LOW: lambda d, f: d.turn == 1 and f.keeps(f.first) and d.may(d.partner, f.suit, d.trick.best),
    Why.SECOND_LEAVES_IT: lambda d, f: (
        d.turn == 1 and f.keeps(f.first) and d.may(d.next, f.suit, f.first) and d.may(d.partner, f.suit, d.trick.best)
    ),
    Why.SECOND_TOO_WEAK: lambda d, f: (
        d.turn == 1 and f.next_is_named and f.keeps(f.first) and d.may(d.next, f.suit, f.first)
    ),
}

HEADING: dict[Phrase, Truth] = {
    Why.MUST_OVERTAKE: lambda d, f: f.lowest and f.first_is_partners and would_do(d, f),
    Why.OVERTAKE_FOR_LEAD: lambda d, f: (
        f.cheapest and not f.lowest and f.first_is_partners and (would_do(d, f) or d.above(f.card) == d.above(f.first))
    ),
    Why.FOURTH_CHEAPLY: lambda d, f: d.turn == 3 and f.first_is_theirs and f.cheapest,
    Why.MAKE_THEM_RUFF: lambda d, f: (
        f.first_is_theirs and f.cheapest and f.next_is_named and d.may_ruff(d.next, f.suit)
    ),
    Why.HIGH_ENOUGH: lambda d, f: f.cheapest_safe,
    Why.LOWER_OF_MASTERS: lambda d, f: f.master and f.first in f.mine and f.first > f.card,
    Why.TAKE_IT: lambda d, f: f.master,
    Why.CAPTURE: lambda d, f: f.master and f.first_is_theirs and f.first.rank >= KNAVE,
    Why.FINESSE: lambda d, f: (
        f.keeps(f.first)
        and not d.above(f.first)
        and f.next_is_named
        and d.above(f.card) == [f.second] == d.may(d.next, f.suit, f.card)
    ),
    Why.OVER_CHEAPLY: lambda d, f: f.cheapest and f.first_is_theirs and f.keeps(f.second),
    Why.THIRD_HIGH: lambda d, f: d.turn == 2 and f.card == f.top and f.next_is_named,
    Why.THIRD_OF_EQUALS: lambda d, f: d.turn == 2 and f.best_in_hand and f.first == f.top != f.card,
    Why.SECOND_SPLITS: lambda d, f: d.turn == 1 and f.best_in_hand and f.first == f.top != f.card and f.takes(f.second),
    Why.COVER: lambda d, f: f.first_is_theirs and f.first.rank >= TEN and f.best_in_hand,
    Why.SECOND_HIGH: lambda d, f: d.turn == 1 and f.next_is_named and f.best_in_hand,
}

FOLLOWS: dict[Phrase, Truth] = {
    Why.BEGIN_CALL: lambda d, f: may_call(d, f) and begins_call(d, f),
    Why.COMPLETE_CALL: lambda d, f: (
        may_call(d, f) and f.lowest and d.followed_with(d.me, f.suit) == [f.first] and f.first > f.card
    ),
    Why.UNBLOCK: lambda d, f: (
        f.best_in_hand
        and not f.lowest
        and [*d.leaders(f.suit), d.trick.leader][0] is d.partner
        and d.may(d.partner, f.suit)
    ),
    Why.ALREADY_RUFFED: lambda d, f: (
        f.lowest and not f.is_trump and d.trick.best.suit is d.trump and f.seat is d.trick.winner is not d.partner
    ),
    Why.CANNOT_WIN: lambda d, f: f.lowest and f.first_is_theirs and not f.winners,
    Why.PROMOTED: lambda d, f: (
        f.lowest and f.first_is_theirs and not f.winners and f.keeps(f.second) and not d.above(f.second)
    ),
    **provided(lambda d, f: f.lowest and not f.heads and f.first_is_partners, UNDER_PARTNER),
    **provided(lambda d, f: f.lowest and f.winners and not f.best_in_hand, HOLDING_BACK),
    **provided(lambda d, f: f.heads, HEADING),
}
