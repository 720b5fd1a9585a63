"""What the sentences that come of a character's habits claim."""

from tools.reasons.facts import Deal, Facts
from tools.reasons.truths.claims import Truth, is_discard, is_longest, provided, they_may_have_trumps
from whist.engine.cards import ACE, QUEEN
from whist.words.characters import Habitually
from whist.words.phrase import Phrase


def is_as_long_as_any(d: Deal, f: Facts) -> bool:
    return not f.is_trump and all(len(d.own(suit)) <= len(f.mine) for suit in f.other_suits)


def is_top_of_short_suit(f: Facts) -> bool:
    return not f.is_trump and len(f.mine) <= 2 and f.card == f.top


def could_ruff(d: Deal, f: Facts) -> bool:
    return is_discard(d, f) and any(map(d.heads, d.trumps))


LEADS: dict[Phrase, Truth] = {
    Habitually.PARTNERS_SUIT: lambda d, f: (
        f.lowest and [trick.led for trick in d.hand.tricks if trick.leader is d.partner][-1:] == [f.suit]
    ),
    Habitually.LEFT_TO_PARTNER: lambda d, f: (
        f.lowest and not f.best_in_hand and (d.may(d.partner, f.suit, f.card) or d.may_ruff(d.partner, f.suit))
    ),
    Habitually.HIGH_CARD: lambda d, f: f.card.rank >= QUEEN,
    Habitually.LONGEST_SUIT: lambda d, f: f.lowest and is_as_long_as_any(d, f),
    Habitually.SHORT_SUIT: lambda d, f: is_top_of_short_suit(f) and d.trumps and d.out(f.suit),
    Habitually.SHORT_SUIT_FOR_PARTNER: lambda d, f: is_top_of_short_suit(f) and d.may(d.partner, f.suit),
    Habitually.EARLY_TRUMP: lambda d, f: f.is_trump and f.card == f.top and f.mine[2:] and they_may_have_trumps(d),
    Habitually.STORM: lambda d, f: f.card == f.top and is_as_long_as_any(d, f),
    Habitually.KEEP_LEAD: lambda d, f: f.master,
    Habitually.UNASKED: lambda d, f: not f.is_trump and d.trumps and d.partner not in d.leaders(d.trump),
    Habitually.UNHEEDED: lambda d, f: not f.is_trump and d.trumps and d.has_played_high_low(d.partner),
}

FOLLOWS: dict[Phrase, Truth] = {
    Habitually.NO_CALL: lambda d, f: f.lowest and f.suit is d.trick.led and d.trump and not f.is_trump,
    Habitually.PLENTY: lambda d, f: is_discard(d, f) and f.lowest and is_longest(d, f),
    Habitually.TIMID: lambda d, f: could_ruff(d, f) and d.turn < 3,
    Habitually.TRUST: lambda d, f: f.first_is_partners and f.lowest and f.suit is d.trick.led and not f.heads,
    Habitually.TRUST_AND_THROW: lambda d, f: f.first_is_partners and not f.heads,
    Habitually.ALWAYS_LOW: lambda d, f: d.turn == 1 and f.lowest and f.first in f.mine and f.first > f.card,
    Habitually.NO_SECOND_RUFF: lambda d, f: d.turn == 1 and could_ruff(d, f),
    Habitually.ALWAYS_HIGH: lambda d, f: d.turn == 2 and f.best_in_hand and f.heads,
    Habitually.SNATCH: lambda d, f: f.best_in_hand and f.heads,
    Habitually.DEEP_FINESSE: lambda d, f: (
        d.turn == 2 and f.cheapest and f.first in f.mine and len(d.above(f.first)) < len(d.above(f.card))
    ),
    Habitually.NO_FINESSE: lambda d, f: f.master and f.heads and f.first in f.winners and d.above(f.first),
    Habitually.EAGER_RUFF: lambda d, f: f.is_trump and f.suit is not d.trick.led and f.cheapest,
    Habitually.COMMAND: lambda d, f: f.heads and f.master,
    Habitually.NO_HOLD_UP: lambda d, f: f.heads and f.card.rank == ACE and not d.leaders(f.suit),
}

HABITS: dict[Phrase, Truth] = {
    Habitually.FORGOTTEN: lambda d, f: f.lowest and f.keeps(f.first) and not d.above(f.first),
    Habitually.ACE_IN_RESERVE: lambda d, f: f.lowest and f.top.rank == ACE != f.card.rank and not d.leaders(f.suit),
    **provided(lambda d, f: not d.turn, LEADS),
    **provided(lambda d, f: d.turn, FOLLOWS),
}
