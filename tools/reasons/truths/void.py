"""What is claimed for a ruff or a discard."""

from tools.reasons.facts import Deal
from tools.reasons.truths.claims import Truth, hopes_to_ruff, is_hopeless, provided, would_do
from whist.words.phrase import Phrase
from whist.words.why import Why


def has_entry(d: Deal) -> bool:
    """Whether the hand may yet win a trick in a suit that somebody else can lead."""
    return bool(d.trumps) or any(d.out(suit) and len(d.above(d.own(suit)[0])) < len(d.own(suit)) for suit in d.plain)


LOW_RUFFS: dict[Phrase, Truth] = {
    Why.MUST_RUFF: lambda d, f: not d.plain,
    Why.RUFF_FOR_PARTNER: lambda d, f: f.first_is_partners and f.next_is_named and d.may(d.next, f.first.suit, f.first),
    Why.RUFF_BEFORE_RUFF: lambda d, f: f.first_is_partners and f.next_is_named and d.may_ruff(d.next, f.first.suit),
    Why.RUFF_LAST: lambda d, f: d.turn == 3 and f.first_is_theirs,
    Why.RUFF_SAFELY: lambda d, f: f.next_is_named and all(card < f.card for card in d.has(d.next, d.trump)),
    Why.RUFF_AT_RISK: lambda d, f: (
        f.first_is_theirs and f.next_is_named and d.may_ruff(d.next, f.first.suit) and d.may(d.next, d.trump, f.card)
    ),
    Why.RUFF_THIRD: lambda d, f: d.turn == 2 and f.first_is_theirs,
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
        f.next_is_named
        and (not d.may(d.next, d.trick.led) or len(d.out(d.trick.led)) < 5)
        and d.may(d.next, d.trump, d.trumps[-1])
    ),
    Why.PARTNER_MAY_RUFF: lambda d, f: d.turn == 1 and d.may_ruff(d.partner, d.trick.led),
    Why.PASS_DOUBTFUL: lambda d, f: (
        d.turn == 1 and (d.may(d.partner, d.trick.led, d.trick.best) or d.may(d.partner, d.trump))
    ),
    Why.TRUMPS_WIN_ANYWAY: lambda d, f: all(
        card < d.trumps[-1] for seat in d.opponents for card in d.has(seat, d.trump)
    ),
    Why.KEEP_TRUMP_GUARD: lambda d, f: f.first.suit is d.trump and d.is_just_guarded(f.first),
    Why.PASS_UP: lambda d, f: d.trick.winner is not d.partner or d.may_ruff(d.next, d.trick.led),
}

FREE_DISCARDS: dict[Phrase, Truth] = {
    Why.THROW_TO_RUFF: lambda d, f: len(f.mine) == 1 and hopes_to_ruff(d, f),
    Why.THROW_TO_SHORTEN: lambda d, f: len(f.mine) == 2 and hopes_to_ruff(d, f),
    Why.THROW_FROM_LENGTH: lambda d, f: len(f.mine) >= 4,
    Why.THROW_UNDER_MASTER: lambda d, f: f.keeps(f.first) and not d.above(f.first),
    Why.THROW_SPARE_GUARD: lambda d, f: (
        f.first == f.top and d.is_high(f.top) and len(f.mine) - 1 > len(d.above(f.top)) > 0
    ),
    Why.THROW_HOPELESS: is_hopeless,
    Why.KEEP_WINNER: lambda d, f: (
        f.first.suit in f.other_suits and not d.above(f.first) and (d.out(f.first.suit) or has_entry(d))
    ),
    Why.KEEP_GUARD: lambda d, f: f.first.suit in f.other_suits and d.is_just_guarded(f.first),
}

DISCARDS: dict[Phrase, Truth] = {
    Why.NO_DIFFERENCE: lambda d, f: not has_entry(d),
    Why.THROW_ONLY_SUIT: lambda d, f: len(f.mine) == d.size,
    Why.THROW_ONLY_PLAIN: lambda d, f: d.trumps and not f.other_suits,
    Why.THROW_WINNER: lambda d, f: f.master and f.first.suit in f.other_suits and f.first in d.own(f.first.suit),
    Why.THROW_STRANDED: lambda d, f: (
        not d.out(f.suit) and f.first.suit in f.other_suits and f.first in d.own(f.first.suit)
    ),
    Why.UNGUARD: lambda d, f: f.first == f.top and d.is_just_guarded(f.top),
    # To be silent about a winner or a guard that goes would mislead.
    **provided(lambda d, f: not d.is_costly_to_throw(f.suit), FREE_DISCARDS),
}
