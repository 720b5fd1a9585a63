"""What each kind of sentence claims, with whatever it would be misleading to say it without."""

from tools.reasons.truths.claims import Truth, is_discard, provided, they_may_have_trumps
from tools.reasons.truths.following import FOLLOWS
from tools.reasons.truths.habits import HABITS
from tools.reasons.truths.leading import LEADS
from tools.reasons.truths.void import DISCARDS, NOT_RUFFING, RUFFS
from whist.words.phrase import Phrase
from whist.words.why import Why

ANY: dict[Phrase, Truth] = {
    Why.LAST_CARD: lambda d, f: d.size == 1,
    Why.ONLY_CARD: lambda d, f: f.mine == [f.card] and f.suit is d.trick.led,
    Why.SAME_AS: lambda d, f: f.first in f.mine and f.first != f.card and d.are_equal(f.card, f.first),
    Why.ALL_ALIKE: lambda d, f: all(d.are_equal(f.card, card) for card in d.hand.legal),
    Why.LITTLE_TO_CHOOSE: lambda d, f: len(d.hand.legal) > 1,  # the rest is the search's word
    Why.MIDDLE: lambda d, f: f.heads and f.keeps(f.first) and f.takes(f.second),
    Why.CASH_FROM_LENGTH: lambda d, f: (
        f.master and f.heads and f.mine[4:] and they_may_have_trumps(d) and not f.is_trump
    ),
    Why.WASTED: lambda d, f: not f.heads and f.first in f.mine and f.first < f.card,
    Why.NEEDLESSLY_HIGH: lambda d, f: (
        f.first in f.winners and f.first < f.card and (d.turn == 3 or not d.may(d.next, f.suit, f.first))
    ),
}

TRUTHS: dict[Phrase, Truth] = {
    **ANY,
    **HABITS,
    **provided(lambda d, f: not d.turn, LEADS),
    **provided(lambda d, f: f.suit is d.trick.led, FOLLOWS),
    **provided(lambda d, f: d.turn and f.is_trump and d.trick.led is not d.trump, RUFFS),
    **provided(lambda d, f: is_discard(d, f) and any(map(d.heads, d.trumps)), NOT_RUFFING),
    **provided(lambda d, f: is_discard(d, f) and f.lowest, DISCARDS),
}
