"""What is claimed against the book's card, which is `first`."""

from tools.reasons.facts import Deal, Facts
from tools.reasons.truths.claims import Truth, hopes_to_ruff, may_call, partner_opened, provided, they_may_have_trumps
from whist.engine import Card
from whist.words.phrase import Phrase
from whist.words.why import Why


def _is_nearer_a_ruff(d: Deal, f: Facts) -> bool:
    own_ruff = len(f.mine) <= 2 and len(f.mine) < len(d.own(f.first.suit)) and hopes_to_ruff(d, f)
    return not f.is_trump and not d.may_ruff(d.partner, f.first.suit) and (own_ruff or d.may_ruff(d.partner, f.suit))


def _is_under_high_card(d: Deal, card: Card) -> bool:
    return any(d.is_high(other) and len(d.above(other)) < len(d.above(card)) for other in d.own(card.suit))


OTHER_LEADS: dict[Phrase, Truth] = {
    Why.BOOK_LEAVES_TRUMPS: lambda d, f: f.is_trump and they_may_have_trumps(d),
    Why.BOOK_MAY_LOSE: lambda d, f: f.master and any(d.may(seat, f.first.suit, f.first) for seat in d.opponents),
    Why.BOOK_IS_FAR_FROM_RUFF: _is_nearer_a_ruff,
    Why.BOOK_NEGLECTS_PARTNER: lambda d, f: partner_opened(d, f) and d.leaders(f.first.suit)[:1] != [d.partner],
    Why.BOOK_LEADS_AWAY: lambda d, f: _is_under_high_card(d, f.first) and not _is_under_high_card(d, f.card),
    Why.BOOK_IS_SHORTER: lambda d, f: len(f.mine) >= 3 and len(d.own(f.first.suit)) < len(f.mine),
    Why.BOOK_LEADS_WEAKER: lambda d, f: len(d.above(f.first)) > len(d.above(f.card)),
    Why.BOOK_BREAKS_LENGTH: lambda d, f: len(d.own(f.first.suit)) > len(f.mine),
    Why.BOOK_IS_NO_WEAKER: lambda d, f: len(d.above(f.first)) <= len(d.above(f.card)),
}

DEPARTURES: dict[Phrase, Truth] = {
    Why.BOOK_CALLS: lambda d, f: d.turn and may_call(d, f) and f.first != d.own(f.first.suit)[-1],
    Why.BOOK_SPENDS: lambda d, f: f.first.suit is f.suit and f.first > f.card,
    Why.BOOK_SPENDS_HIGH: lambda d, f: d.is_high(f.first) and not d.is_high(f.card),
    Why.BOOK_SPENDS_TRUMP: lambda d, f: f.first.suit is d.trump and not f.is_trump,
    Why.BOOK_RUFFS: lambda d, f: d.turn and f.first.suit is d.trump and d.heads(f.first) and not f.is_trump,
    Why.BOOK_TRUSTS: lambda d, f: d.turn and d.trick.winner is d.partner and f.heads and not d.heads(f.first),
    Why.BOOK_KEEPS_HIGHER: lambda d, f: f.first.suit is f.suit and f.first < f.card,
    Why.BOOK_LETS_IT_GO: lambda d, f: f.heads and not d.heads(f.first),
    Why.BOOK_IS_WEAKER: lambda d, f: (
        f.heads
        and f.first.suit is f.suit
        and f.first < f.card
        and d.turn < 3
        and any(d.may(seat, f.suit, f.first) for seat in ([d.next] if d.turn else d.opponents))
    ),
    Why.BOOK_DOES_NOT_RUFF: lambda d, f: f.heads and f.first.suit not in (d.trump, d.trick.led),
    Why.BOOK_IS_RUFFED: lambda d, f: d.may_be_ruffed(f.first.suit) and not d.may_be_ruffed(f.suit),
    Why.BOOK_RISKS_THE_LEAD: lambda d, f: d.above(f.first) and f.master and not d.may_be_ruffed(f.suit),
    Why.BOOK_FORCES_PARTNER: lambda d, f: d.may_ruff(d.partner, f.first.suit) and not d.may_ruff(d.partner, f.suit),
    Why.BOOK_CASHES_EARLY: lambda d, f: f.is_trump and they_may_have_trumps(d) and not d.above(f.first),
    Why.BOOK_CASHES: lambda d, f: not d.above(f.first),
    Why.BOOK_UNDERLEADS: lambda d, f: d.is_led_away_from(f.first.suit) and f.first != d.own(f.first.suit)[0],
    Why.BOOK_OPENS: lambda d, f: not d.leaders(f.first.suit) and d.leaders(f.suit),
    Why.BOOK_LEADS_THEIRS: lambda d, f: set(d.leaders(f.first.suit)[:1]) & set(d.opponents),
    **provided(lambda d, f: not d.turn and f.first.suit not in (f.suit, d.trump), OTHER_LEADS),
    Why.BOOK_THROWS_WINNER: lambda d, f: not d.above(f.first) and not f.master,
    Why.BOOK_THROWS_LAST: lambda d, f: d.own(f.first.suit) == [f.first],
    Why.BOOK_WEAKENS: lambda d, f: f.first.suit is not f.suit and d.is_high(d.own(f.first.suit)[0]),
    Why.BOOK_SHORTENS: lambda d, f: f.first.suit is not f.suit,
}
