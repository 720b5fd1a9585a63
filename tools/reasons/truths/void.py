"""What is claimed for a ruff or a discard."""

from tools.reasons.facts import Deal, Facts
from tools.reasons.truths.claims import Truth, hopes_to_ruff, is_hopeless, is_longest, is_weakest, provided, would_do
from whist.words.phrase import Phrase
from whist.words.why import Why


def is_smallest(d: Deal, f: Facts) -> bool:
    return all(f.card.rank < d.own(suit)[-1].rank for suit in f.other_suits)


LOW_RUFFS: dict[Phrase, Truth] = {
    Why.MUST_RUFF: lambda d, f: not d.plain,
    Why.MUST_RUFF_PARTNER: lambda d, f: not d.plain and f.first_is_partners,
    Why.RUFF_FOR_PARTNER: lambda d, f: f.first_is_partners and f.next_is_named and d.may(d.next, f.first.suit, f.first),
    Why.RUFF_BEFORE_RUFF: lambda d, f: f.first_is_partners and f.next_is_named and d.may_ruff(d.next, f.first.suit),
    Why.RUFF_LAST: lambda d, f: d.turn == 3 and f.first_is_theirs,
    Why.RUFF_SAFELY: lambda d, f: f.next_is_named and all(card < f.card for card in d.has(d.next, d.trump)),
    Why.RUFF_AT_RISK: lambda d, f: (
        f.first_is_theirs and f.next_is_named and d.may_ruff(d.next, f.first.suit) and d.may(d.next, d.trump, f.card)
    ),
    Why.RUFF_THIRD: lambda d, f: d.turn == 2 and f.first_is_theirs,
    Why.RUFF_DOUBTFUL: lambda d, f: d.turn == 1 and len(f.mine) <= 3 and d.may(d.partner, f.first.suit, d.trick.best),
    Why.RUFF_ANYWAY: lambda d, f: d.turn == 1 and f.first_is_theirs and d.may(d.partner, f.first.suit, f.first),
    Why.RUFF_WINNER: lambda d, f: f.first_is_theirs and all(card < f.first for card in d.has(d.partner, f.first.suit)),
}

RUFFS: dict[Phrase, Truth] = {
    Why.UNDERRUFF: lambda d, f: f.lowest and not f.heads and f.first == d.trick.best and d.plain,
    Why.MUST_UNDERRUFF: lambda d, f: f.lowest and not f.heads and f.first == d.trick.best and not d.plain,
    Why.RUFF_PARTNER: lambda d, f: f.cheapest and f.first_is_partners and would_do(d, f),
    Why.OVERRUFF: lambda d, f: f.cheapest and f.first_is_theirs and f.first.suit is d.trump,
    Why.RUFF_HIGH: lambda d, f: f.heads and not f.cheapest and f.takes(f.first) and d.turn < 3,
    Why.RUFF_HIGH_ENOUGH: lambda d, f: f.cheapest_safe,
    **provided(lambda d, f: f.lowest and f.heads, LOW_RUFFS),
}

NOT_RUFFING: dict[Phrase, Truth] = {
    Why.NO_RUFF_OF_PARTNER: lambda d, f: d.turn == 3 and d.trick.winner is d.partner,
    Why.NO_RUFF_OF_MASTER: lambda d, f: f.first_is_partners and not d.above(f.first),
    Why.TRUST_PARTNER: lambda d, f: f.first_is_partners and d.turn == 2,
    Why.FEAR_OVERRUFF: lambda d, f: (
        f.next_is_named and d.may_ruff(d.next, d.trick.led) and d.may(d.next, d.trump, d.trumps[-1])
    ),
    Why.PARTNER_MAY_RUFF: lambda d, f: d.turn == 1 and d.may_ruff(d.partner, d.trick.led),
    Why.PASS_DOUBTFUL: lambda d, f: d.turn == 1 and d.may(d.partner, d.trick.led, d.trick.best),
    Why.SAVE_TRUMP: lambda d, f: f.first in d.trumps and d.heads(f.first),
}

KEEPING: dict[Phrase, Truth] = {
    Why.KEEP_WINNER: lambda d, f: not d.above(d.own(f.first.suit)[-1]),
    Why.KEEP_GUARD: lambda d, f: d.is_just_guarded(f.first),
    Why.KEEP_LENGTH: lambda d, f: len(d.own(f.first.suit)) > len(f.mine),
    Why.OTHER_IS_LONGER: lambda d, f: len(d.own(f.first.suit)) > len(f.mine),
    Why.OTHER_IS_STRONGER: lambda d, f: len(d.above(f.first)) < len(d.above(f.top)),
    Why.KEEP_PARTNERS: lambda d, f: len(d.own(f.first.suit)) == 1 and d.leaders(f.first.suit)[:1] == [d.partner],
}

FREE_DISCARDS: dict[Phrase, Truth] = {
    Why.THROW_TO_RUFF: lambda d, f: len(f.mine) == 1 and hopes_to_ruff(d, f),
    Why.THROW_TO_SHORTEN: lambda d, f: len(f.mine) == 2 and hopes_to_ruff(d, f),
    Why.THROW_ONLY_IDLE: lambda d, f: f.other_suits and all(map(d.is_costly_to_throw, f.other_suits)),
    Why.THROW_WEAKEST: is_weakest,
    Why.THROW_FROM_LONGEST: is_longest,
    Why.THROW_UNDER_MASTER: lambda d, f: f.keeps(f.first) and not d.above(f.first),
    Why.THROW_SPARE_GUARD: lambda d, f: (
        f.first == f.top and d.is_high(f.top) and len(f.mine) - 1 > len(d.above(f.top)) > 0
    ),
    Why.THROW_SMALLEST: is_smallest,
    Why.THROW_LOSER: lambda d, f: len(f.mine) == 1 and f.first in d.above(f.card),
    Why.THROW_HOPELESS: lambda d, f: f.first == f.top and is_hopeless(d, f),
    Why.THROW_KEEPING_TOP: lambda d, f: f.first == f.top != f.card and len(f.mine) > len(d.above(f.top)),
    **provided(lambda d, f: f.first.suit in f.other_suits and f.first == d.own(f.first.suit)[0], KEEPING),
}

DISCARDS: dict[Phrase, Truth] = {
    Why.THROW_ONLY_SUIT: lambda d, f: len(f.mine) == d.size,
    Why.THROW_ONLY_PLAIN: lambda d, f: d.trumps and not f.other_suits,
    Why.THROW_STRANDED: lambda d, f: not d.out(f.suit),
    Why.THROW_SPARE_WINNER: lambda d, f: f.master and is_longest(d, f),
    Why.THROW_UNLIKELY_WINNER: lambda d, f: f.master and all(len(d.out(f.suit)) < len(d.out(s)) for s in f.other_suits),
    Why.THROW_SMALLEST_WINNER: lambda d, f: f.master and is_smallest(d, f),
    Why.THROW_WINNER: lambda d, f: f.master,
    Why.MUST_UNGUARD: lambda d, f: (
        f.first == f.top and d.is_just_guarded(f.top) and all(map(d.is_costly_to_throw, d.plain))
    ),
    Why.UNGUARD: lambda d, f: f.first == f.top and d.is_just_guarded(f.top),
    # To be silent about a winner or a guard that goes would mislead.
    **provided(lambda d, f: not d.is_costly_to_throw(f.suit), FREE_DISCARDS),
}
