"""What is claimed for a lead."""

from tools.reasons.facts import Deal, Facts
from tools.reasons.truths.claims import (
    Truth,
    hopes_to_ruff,
    is_hopeless,
    is_longest,
    is_weakest,
    partner_opened,
    provided,
    they_may_have_trumps,
)
from whist.engine.cards import ACE, TEN
from whist.words.phrase import Phrase
from whist.words.why import Why


def is_strongest_long_suit(d: Deal, f: Facts) -> bool:
    def strength(ranks: list[int]) -> tuple[int, int, list[int]]:
        return len(ranks), sum(rank - 9 for rank in ranks if rank >= TEN), ranks

    own, *others = (strength([card.rank for card in d.own(suit)]) for suit in (f.suit, *f.other_suits))
    return len(f.mine) >= 4 and all(other < own for other in others)


def runs(d: Deal, f: Facts) -> bool:
    """Each card, led from the top, beats the best that anybody could have kept for it."""
    theirs = [d.has(seat, f.suit) for seat in (*d.opponents, d.partner)]
    return all(card > held[0] for turn, card in enumerate(f.mine) for held in theirs if len(held) > turn)


def is_only_master(d: Deal, f: Facts) -> bool:
    return f.master and all(d.above(d.own(suit)[0]) for suit in f.other_suits)


def lengths_with_winners(d: Deal, f: Facts) -> list[int]:
    return [len(d.own(suit)) for suit in f.other_suits if not d.above(d.own(suit)[0])]


def is_only_entry(d: Deal, f: Facts) -> bool:
    no_other = all(d.above(d.own(suit)[0]) for suit in f.other_suits)
    return not d.trump and f.keeps(f.first) and not d.above(f.first) and no_other and len(f.mine) >= 4


def _letters(f: Facts) -> str:
    return "".join(str(card)[1] for card in f.named)


DRAWING: dict[Phrase, Truth] = {
    Why.ANSWER_CALL: lambda d, f: d.has_played_high_low(d.partner) and d.me not in d.leaders(d.trump),
    Why.DRAW_LAST_TRUMP: lambda d, f: len(d.out(d.trump)) == 1,
    Why.PARTNER_LED_TRUMPS: lambda d, f: d.partner in d.leaders(d.trump),
    Why.TRUMPS_FROM_FIVE: lambda d, f: len(f.mine) >= 5,
    Why.TWO_FOR_ONE: lambda d, f: (
        not d.has(d.partner, d.trump) and all(d.may(seat, d.trump) for seat in d.opponents) and d.out(d.trump)[1:]
    ),
    Why.STOP_RUFFS: lambda d, f: f.seat in d.opponents and d.may_ruff(f.seat, f.first.suit) and d.own(f.first.suit),
    Why.DRAW_FOR_WINNER: lambda d, f: (
        f.first.suit in d.plain and f.first in d.own(f.first.suit) and not d.above(f.first)
    ),
    Why.MORE_TRUMPS: lambda d, f: len(f.mine) > len(d.out(d.trump)),
    Why.TRUMP_AS_EXIT: lambda d, f: d.plain and all(map(d.is_led_away_from, d.plain)),
    Why.DRAW_TRUMPS: lambda d, f: d.plain,
}

UNRUFFED_SUITS: dict[Phrase, Truth] = {
    Why.LONG_CARD: lambda d, f: not d.out(f.suit) and not any(d.has(seat, d.trump) for seat in d.opponents),
    Why.LEAD_FOR_RUFF: lambda d, f: d.may_ruff(d.partner, f.suit) and not f.master,
    Why.PARTNER_MAY_DISCARD: lambda d, f: not d.has(d.partner, f.suit) and f.master,
    Why.OPPONENTS_ARE_OUT: lambda d, f: not any(d.has(seat, f.suit) for seat in d.opponents),
    Why.RUN_SUIT: lambda d, f: f.master and f.mine[1:] and runs(d, f) and not they_may_have_trumps(d),
    Why.RETURN_SUIT: lambda d, f: partner_opened(d, f) and d.me not in d.leaders(f.suit),
    Why.PARTNERS_AGAIN: lambda d, f: partner_opened(d, f) and d.me in d.leaders(f.suit),
    Why.OWN_SUIT_AGAIN: lambda d, f: d.leaders(f.suit)[:1] == [d.me],
    Why.SINGLETON: lambda d, f: len(f.mine) == 1 and hopes_to_ruff(d, f),
    Why.DOUBLETON: lambda d, f: len(f.mine) == 2 and hopes_to_ruff(d, f),
    Why.LONGEST: lambda d, f: is_longest(d, f) and len(f.mine) > len(d.trumps),
    Why.LONGEST_PLAIN: lambda d, f: d.trump and is_longest(d, f),
    Why.LONGEST_WITH_ENTRY: lambda d, f: (
        len(f.mine) >= 4
        and is_longest(d, f)
        and f.first.suit in f.other_suits
        and f.first in d.own(f.first.suit)
        and d.out(f.first.suit)
        and not d.above(f.first)
    ),
    Why.STRONGER_LONG_SUIT: is_strongest_long_suit,
    Why.ONLY_WINNER: lambda d, f: d.trump and is_only_master(d, f),
    Why.ONLY_SURE_TRICK: lambda d, f: not d.trumps and is_only_master(d, f),
    Why.BEFORE_THE_RUFF: lambda d, f: f.master and len(d.out(f.suit)) < 6 and they_may_have_trumps(d),
    Why.SAFE_FROM_RUFFS: lambda d, f: d.trump and f.master and not any(d.has(seat, d.trump) for seat in d.opponents),
    Why.ONLY_PLAIN_SUIT: lambda d, f: d.trumps and not f.other_suits,
    Why.OTHERS_ARE_RUFFED: lambda d, f: f.other_suits and all(map(d.may_be_ruffed, f.other_suits)),
    Why.SPARE_ONE_SUIT: lambda d, f: (
        f.first.suit in f.other_suits
        and f.first == d.own(f.first.suit)[0]
        and d.is_led_away_from(f.first.suit)
        and not d.is_led_away_from(f.suit)
    ),
    Why.SPARE_THE_REST: lambda d, f: all(map(d.is_led_away_from, f.other_suits)) and not d.is_led_away_from(f.suit),
    Why.FROM_STRENGTH: lambda d, f: (
        f.best_in_hand and d.is_high(f.top) and [card.rank + 1 for card in f.mine[1:2]] == [f.top.rank]
    ),
    Why.THROUGH_OPENER: lambda d, f: d.leaders(f.suit)[:1] == [f.seat] == [d.next] and d.may(d.next, f.suit),
    Why.ALREADY_OPEN: lambda d, f: f.seat in d.leaders(f.suit) and not all(map(d.leaders, f.other_suits)),
    Why.WEAKEST: lambda d, f: is_weakest(d, f) and is_hopeless(d, f) and not d.is_high(f.top),
    Why.ONLY_NEW_SUIT: lambda d, f: not d.leaders(f.suit) and all(map(d.leaders, f.other_suits)),
    Why.KEEP_THE_LEAD: lambda d, f: f.master and [card for card in f.mine if card != f.card][:1] == [f.first],
    Why.LONE_WINNER: lambda d, f: f.master and len(f.mine) == 1,
    Why.LONG_AND_SMALL: lambda d, f: len(f.mine) >= 4 and not d.is_high(f.top),
    Why.LONGEST_WINNERS: lambda d, f: f.master and all(length < len(f.mine) for length in lengths_with_winners(d, f)),
    Why.SHORTEST_WINNERS: lambda d, f: f.master and all(length > len(f.mine) for length in lengths_with_winners(d, f)),
    Why.SHORTEST: lambda d, f: all(len(d.own(suit)) > len(f.mine) for suit in f.other_suits),
    Why.BACK_TO_OPENER: lambda d, f: (
        d.leaders(f.suit)[:1] == [f.seat] and f.seat in d.opponents and not d.is_led_away_from(f.suit)
    ),
    Why.LONE_EXIT: lambda d, f: len(f.mine) == 1 and f.first in d.above(f.card),
    Why.NOTHING_TO_LOSE: lambda d, f: f.first == f.top and is_hopeless(d, f) and not d.is_high(f.top),
    Why.HOPE_FOR_HELP: lambda d, f: f.first == f.top and d.may(d.partner, f.suit, f.card),
    Why.HELP_FOR_TWO: lambda d, f: list(f.named) == f.mine[:2] and d.may(d.partner, f.suit, f.card),
    Why.GIVE_UP_A_ROUND: lambda d, f: f.first == f.top and not f.master,
}

PLAIN_SUITS: dict[Phrase, Truth] = {
    Why.ONLY_SUIT: lambda d, f: len(f.mine) == d.size,
    Why.LAST_OF_SUIT: lambda d, f: not d.out(f.suit) and they_may_have_trumps(d),
    Why.PARTNER_OVERRUFFS: lambda d, f: (
        f.seat is d.next and d.may_ruff(d.next, f.suit) and d.may_ruff(d.partner, f.suit)
    ),
    Why.PARTNER_IS_OVERRUFFED: lambda d, f: (
        f.seat in d.opponents and d.may_ruff(f.seat, f.suit) and d.may_ruff(d.partner, f.suit)
    ),
    Why.FORCE: lambda d, f: f.seat in d.opponents and d.may_ruff(f.seat, f.suit),
    # To give any other cause for a suit that an opponent is known to ruff would mislead.
    **provided(lambda d, f: not d.may_be_ruffed(f.suit), UNRUFFED_SUITS),
}

LEADS: dict[Phrase, Truth] = {
    Why.ONLY_TRUMPS: lambda d, f: f.is_trump and not d.plain,
    Why.TRUMPS_ARE_DRAWN: lambda d, f: f.is_trump and not any(d.has(seat, d.trump) for seat in d.opponents),
    **provided(lambda d, f: f.is_trump and they_may_have_trumps(d), DRAWING),
    **provided(lambda d, f: not f.is_trump, PLAIN_SUITS),
    Why.CASH: lambda d, f: f.master and not d.may_be_ruffed(f.suit),
    Why.MASTER: lambda d, f: f.master and not f.is_trump and they_may_have_trumps(d),
    Why.MASTER_TRUMP: lambda d, f: f.master and f.is_trump,
    Why.ANSWER_HIGH: lambda d, f: (
        f.is_trump and d.has_played_high_low(d.partner) and f.card == f.top and not f.mine[3:]
    ),
    Why.ANSWER_LOW: lambda d, f: f.is_trump and d.has_played_high_low(d.partner) and f.lowest and f.mine[3:],
    Why.RETURN_HIGHER: lambda d, f: partner_opened(d, f) and len(f.mine) == 2 and f.card == f.top,
    Why.RETURN_LOWEST: lambda d, f: partner_opened(d, f) and len(f.mine) >= 3 and f.lowest,
    Why.FROM_TWO_HONOURS: lambda d, f: list(f.named) == f.mine[:2] and f.card in f.named,
    Why.FROM_THREE_HONOURS: lambda d, f: (
        list(f.named) == f.mine[:3] and {"AQJ": "A", "KJT": "T", "QJT": "Q"}[_letters(f)] == str(f.card)[1]
    ),
    Why.ACE_FROM_FIVE: lambda d, f: f.card.rank == ACE and f.mine[4:] and not f.is_trump and they_may_have_trumps(d),
    Why.FOURTH_BEST: lambda d, f: f.mine[3:4] == [f.card] and not d.leaders(f.suit),
    Why.FOURTH_BEST_DUCK: lambda d, f: f.mine[3:4] == [f.card] and is_only_entry(d, f),
    Why.DUCK_FOR_ENTRY: lambda d, f: f.lowest and is_only_entry(d, f),
    Why.LOW_UNDER_MASTER: lambda d, f: f.lowest and f.keeps(f.first) and not d.above(f.first),
    Why.LOW_KEEPING: lambda d, f: f.lowest and f.keeps(f.first) and d.is_high(f.first),
    Why.LOW_FROM_SMALL: lambda d, f: f.lowest and f.mine[1:] and not d.is_high(f.top),
    Why.ALL_EQUAL: lambda d, f: f.mine[1:] and d.are_equal(f.top, f.mine[-1]),
    Why.DRIVE_OUT: lambda d, f: (
        f.second in f.mine and d.above(f.card) == d.above(f.second) == [f.first] and not d.may_be_ruffed(f.suit)
    ),
    Why.TOP_OF_SEQUENCE: lambda d, f: f.mine[:2] == [f.card, f.first] and f.card.rank == f.first.rank + 1,
    Why.HIGHER_OF_TWO: lambda d, f: len(f.mine) == 2 and f.card == f.top,
    Why.LEAD_HIGHEST: lambda d, f: f.card == f.top and f.takes(f.first),
    Why.LEAD_MIDDLE: lambda d, f: f.takes(f.first),
}
