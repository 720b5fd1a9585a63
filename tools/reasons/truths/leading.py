"""What is claimed for a lead, and what must be so for its purpose to be within reach."""

from tools.reasons.facts import Deal, Facts
from tools.reasons.truths.claims import Truth, hopes_to_ruff, partner_opened, provided, they_may_have_trumps
from whist.engine import Card
from whist.engine.cards import ACE, KING, KNAVE
from whist.words.phrase import Phrase
from whist.words.why import Why


def is_sure(d: Deal, card: Card) -> bool:
    """In the real deal, no opponent has a higher card of its suit, or a trump for it."""
    beaten = any(other > card for seat in d.opponents for other in d.has(seat, card.suit))
    ruffed = card.suit is not d.trump and any(d.has(seat, d.trump) for seat in d.opponents)
    return not beaten and not ruffed


def is_kept(d: Deal, f: Facts) -> bool:
    """`first` stays in hand, and is a trump or can become the best of its suit."""
    held = d.own(f.first.suit)
    has_a_future = f.first.suit is d.trump or len(d.above(f.first)) < len(held)
    return f.first in held and f.first != f.card and has_a_future


def is_best_led_to(d: Deal, f: Facts) -> bool:
    """`first` is a high card of another plain suit, with a card or two out above it, and is not alone."""
    held = d.own(f.first.suit)
    return f.first.suit in f.other_suits and f.first in held and len(held) > 1 and len(d.above(f.first)) in (1, 2)


DRAWING: dict[Phrase, Truth] = {
    Why.ANSWER_CALL: lambda d, f: d.has_played_high_low(d.partner) and d.me not in d.leaders(d.trump),
    Why.DRAW_LAST_TRUMP: lambda d, f: d.out(d.trump) == [f.first] and f.master,
    Why.RETURN_TRUMPS: lambda d, f: d.partner in d.leaders(d.trump),
    Why.LONG_TRUMPS: lambda d, f: len(f.mine) >= 3 and 3 * len(f.mine) > len(d.out(d.trump)),
    Why.TWO_FOR_ONE: lambda d, f: (
        not d.has(d.partner, d.trump) and all(d.may(seat, d.trump) for seat in d.opponents) and d.out(d.trump)[1:]
    ),
    Why.STOP_RUFFS: lambda d, f: (
        f.seat in d.opponents and d.may_ruff(f.seat, f.first.suit) and d.own(f.first.suit) and (f.master or f.mine[3:])
    ),
    Why.DRAW_FOR_WINNER: lambda d, f: (
        f.first.suit in d.plain and f.first in d.own(f.first.suit) and not d.above(f.first) and f.mine[1:]
    ),
    Why.MASTER_TRUMP: lambda d, f: f.master,
    Why.TRUMP_AS_EXIT: is_best_led_to,
    Why.DRAW_TRUMPS: lambda d, f: d.plain,
}

MASTERS: dict[Phrase, Truth] = {
    Why.PARTNER_MAY_DISCARD: lambda d, f: not d.has(d.partner, f.suit),
    Why.CASH_AT_RISK: lambda d, f: len(d.out(f.suit)) < 6 and they_may_have_trumps(d),
    # With fewer out, to be silent about a ruff would mislead.
    **provided(
        lambda d, f: len(d.out(f.suit)) >= 6,
        {
            Why.KING_FROM_ACE: lambda d, f: f.card.rank == KING and f.top.rank == ACE,
            Why.CASH_TO_RUFF: lambda d, f: len(f.mine) == 1 and d.trumps,
            Why.CASH: lambda d, f: they_may_have_trumps(d),
        },
    ),
}

LOSERS: dict[Phrase, Truth] = {
    Why.LEAD_FOR_RUFF: lambda d, f: d.may_ruff(d.partner, f.suit),
    Why.RETURN_SUIT: lambda d, f: partner_opened(d, f) and d.may(d.partner, f.suit, f.card),
    Why.DRIVE_OUT: lambda d, f: f.second in f.mine and d.above(f.card) == d.above(f.second) == [f.first],
    Why.SEQUENCE: lambda d, f: f.first in f.mine and f.first != f.card and d.are_equal(f.card, f.first),
    Why.SINGLETON: lambda d, f: len(f.mine) == 1 and hopes_to_ruff(d, f),
    Why.DOUBLETON: lambda d, f: len(f.mine) == 2 and hopes_to_ruff(d, f),
    Why.FOURTH_BEST: lambda d, f: f.mine[3:4] == [f.card] and not d.leaders(f.suit),
    Why.LONG_SUIT: lambda d, f: len(f.mine) >= 4 and 2 * len(f.mine) > len(d.out(f.suit)),
    Why.UNDER_MASTER: lambda d, f: (
        f.keeps(f.first)
        and not d.above(f.first)
        and not (d.leaders(f.suit) and they_may_have_trumps(d) and f.first.rank >= KNAVE)
    ),
    Why.UNDER_MASTER_AT_RISK: lambda d, f: f.keeps(f.first) and not d.above(f.first) and they_may_have_trumps(d),
    Why.KEEP_SURE_TRUMPS: lambda d, f: d.trumps and all(is_sure(d, trump) for trump in d.trumps),
    Why.AVOID_RUFF: lambda d, f: (
        f.first.suit in f.other_suits and f.seat in d.opponents and d.may_ruff(f.seat, f.first.suit)
    ),
    Why.SAFE_EXIT: is_best_led_to,
    Why.THROUGH_OPENER: lambda d, f: d.leaders(f.suit)[:1] == [f.seat] == [d.next] and d.may(d.next, f.suit),
    Why.KEEP_TRUMPS: lambda d, f: d.trumps,
    Why.NO_NEW_SUIT: lambda d, f: d.leaders(f.suit) and f.first.suit in f.other_suits and not d.leaders(f.first.suit),
    Why.HOPE_FOR_HELP: lambda d, f: f.keeps(f.first) and d.is_high(f.first) and d.may(d.partner, f.suit, f.card),
    Why.BRING_OUT: lambda d, f: f.keeps(f.first) and 0 < len(d.above(f.first)) < len(f.mine),
    Why.LEAD_HIGH: lambda d, f: (
        f.best_in_hand and f.takes(f.first) and d.above(f.card)[1:] and d.may(d.partner, f.suit, f.card)
    ),
    Why.EXIT_KEEPING: is_kept,
}

PLAIN_SUITS: dict[Phrase, Truth] = {
    Why.LAST_OF_SUIT: lambda d, f: not d.out(f.suit) and they_may_have_trumps(d),
    Why.PARTNER_OVERRUFFS: lambda d, f: (
        f.seat is d.next and d.may_ruff(d.next, f.suit) and d.may_ruff(d.partner, f.suit)
    ),
    Why.PARTNER_IS_OVERRUFFED: lambda d, f: (
        f.seat is d.previous and d.may_ruff(f.seat, f.suit) and d.may_ruff(d.partner, f.suit)
    ),
    Why.FORCE: lambda d, f: (
        f.seat in d.opponents
        and d.may_ruff(f.seat, f.suit)
        and not any(d.may(seat, f.suit, f.card) for seat in d.opponents)
    ),
    Why.RUFFABLE_EXIT: lambda d, f: f.seat in d.opponents and d.may_ruff(f.seat, f.suit) and is_kept(d, f),
    Why.NOTHING_TO_LOSE: lambda d, f: (
        not d.trumps
        and all(d.above(d.own(suit)[0]) or (they_may_have_trumps(d) and len(d.out(suit)) < 3) for suit in d.plain)
    ),
    # To give any other cause for a suit that an opponent is known to ruff would mislead.
    **provided(lambda d, f: f.master and not d.may_be_ruffed(f.suit), MASTERS),
    **provided(lambda d, f: not f.master and not d.may_be_ruffed(f.suit), LOSERS),
}

LEADS: dict[Phrase, Truth] = {
    Why.ALL_WINNERS: lambda d, f: all(is_sure(d, card) for card in d.hand.legal),
    Why.SURE_TRICK: lambda d, f: is_sure(d, f.card),
    Why.RUN_SUIT: lambda d, f: f.mine[1:] and all(is_sure(d, card) for card in f.mine[: max(1, len(d.out(f.suit)))]),
    Why.ONLY_SUIT_LOW: lambda d, f: len(f.mine) == d.size and f.keeps(f.first),
    Why.ONLY_SUIT_HIGH: lambda d, f: len(f.mine) == d.size and f.best_in_hand and f.takes(f.first),
    **provided(lambda d, f: f.is_trump and they_may_have_trumps(d), DRAWING),
    **provided(lambda d, f: not f.is_trump, PLAIN_SUITS),
}
