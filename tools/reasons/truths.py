"""What each kind of sentence claims, with whatever it would be misleading to say it without. Nothing more is asked of
it, since the same test shows whether it is just as true of another card.
"""

from collections.abc import Callable

from tools.reasons.facts import Deal, Facts
from whist.engine.cards import ACE, KNAVE, TEN
from whist.words.phrase import Phrase
from whist.words.reasons import Why

Truth = Callable[[Deal, Facts], object]


def provided(condition: Truth, truths: dict[Phrase, Truth]) -> dict[Phrase, Truth]:
    def both(truth: Truth) -> Truth:
        return lambda d, f: condition(d, f) and truth(d, f)

    return {kind: both(truth) for kind, truth in truths.items()}


def they_may_have_trumps(d: Deal) -> bool:
    return any(d.may(seat, d.trump) for seat in d.opponents)


def is_longest(d: Deal, f: Facts) -> bool:
    return all(len(d.own(suit)) < len(f.mine) for suit in f.other_suits)


def is_weakest(d: Deal, f: Facts) -> bool:
    return all(len(d.above(d.own(suit)[0])) < len(d.above(f.top)) for suit in f.other_suits)


def is_smallest(d: Deal, f: Facts) -> bool:
    return all(f.card.rank < d.own(suit)[-1].rank for suit in f.other_suits)


def is_hopeless(d: Deal, f: Facts) -> bool:
    return len(d.above(f.top)) >= len(f.mine)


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


def partner_opened(d: Deal, f: Facts) -> bool:
    return d.leaders(f.suit)[:1] == [d.partner] and bool(d.may(d.partner, f.suit))


def hopes_to_ruff(d: Deal, f: Facts) -> bool:
    return bool(d.trumps and d.out(f.suit)) and d.size > len(f.mine) + 1


def begins_call(d: Deal, f: Facts) -> bool:
    noticed = [card for card in f.mine if d.above(card) != d.above(f.first)]
    return f.first == f.mine[-1] and noticed[-1:] == [f.card] and not d.followed_with(d.me, f.suit)


ANY: dict[Phrase, Truth] = {
    Why.LAST_CARD: lambda d, f: d.size == 1,
    Why.ONLY_CARD: lambda d, f: f.mine == [f.card] and f.suit is d.trick.led,
    Why.SAME_AS: lambda d, f: f.first in f.mine and f.first != f.card and d.are_equal(f.card, f.first),
    Why.WASTED: lambda d, f: not f.heads and f.first in f.mine and f.first < f.card,
    Why.NEEDLESSLY_HIGH: lambda d, f: (
        f.first in f.winners and f.first < f.card and (d.turn == 3 or not d.may(d.next, f.suit, f.first))
    ),
}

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


def _letters(f: Facts) -> str:
    return "".join(str(card)[1] for card in f.named)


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
    Why.SECOND_LOW: lambda d, f: (
        d.turn == 1 and f.keeps(f.first) and (d.is_high(f.first) or not d.may(d.next, f.suit, f.first))
    ),
    Why.SECOND_LEAVES_IT: lambda d, f: (
        d.turn == 1 and f.keeps(f.first) and d.may(d.next, f.suit, f.first) and d.may(d.partner, f.suit, d.trick.best)
    ),
    Why.SECOND_TOO_WEAK: lambda d, f: (
        d.turn == 1 and f.next_is_named and f.keeps(f.first) and d.may(d.next, f.suit, f.first)
    ),
}

HEADING: dict[Phrase, Truth] = {
    Why.MUST_OVERTAKE: lambda d, f: f.lowest and f.first_is_partners and _would_do(d, f),
    Why.OVERTAKE_FOR_LEAD: lambda d, f: f.cheapest and not f.lowest and f.first_is_partners and _would_do(d, f),
    Why.FOURTH_CHEAPLY: lambda d, f: d.turn == 3 and f.first_is_theirs and f.cheapest,
    Why.MAKE_THEM_RUFF: lambda d, f: (
        f.first_is_theirs and f.cheapest and f.next_is_named and d.may_ruff(d.next, f.suit)
    ),
    Why.NEXT_IS_VOID: lambda d, f: (
        f.cheapest and f.next_is_named and not d.has(d.next, f.suit) and not d.has(d.next, d.trump)
    ),
    Why.HIGH_ENOUGH: lambda d, f: f.cheapest_safe,
    Why.LOWER_OF_MASTERS: lambda d, f: f.master and f.first in f.mine and f.first > f.card,
    Why.THIRD_MASTER: lambda d, f: d.turn == 2 and f.master,
    Why.SECOND_MASTER: lambda d, f: f.master,
    Why.CAPTURE: lambda d, f: f.master and f.first_is_theirs and f.first.rank >= KNAVE,
    Why.FINESSE: lambda d, f: (
        f.keeps(f.first)
        and not d.above(f.first)
        and f.next_is_named
        and d.above(f.card) == [f.second] == d.may(d.next, f.suit, f.card)
    ),
    Why.OVER_CHEAPLY: lambda d, f: f.cheapest and f.first_is_theirs and f.keeps(f.second),
    Why.MIDDLE: lambda d, f: f.keeps(f.first) and f.takes(f.second),
    Why.ALL_ALIKE: lambda d, f: f.lowest and f.best_in_hand,
    Why.THIRD_HIGH: lambda d, f: d.turn == 2 and f.card == f.top,
    Why.THIRD_OF_EQUALS: lambda d, f: d.turn == 2 and f.best_in_hand and f.first == f.top != f.card,
    Why.SECOND_SPLITS: lambda d, f: d.turn == 1 and f.best_in_hand and f.first == f.top != f.card and f.takes(f.second),
    Why.COVER: lambda d, f: f.first_is_theirs and f.first.rank >= TEN and f.best_in_hand,
    Why.SECOND_HIGH: lambda d, f: d.turn == 1 and f.best_in_hand,
}


def _would_do(d: Deal, f: Facts) -> bool:
    """Nobody who is still to play has a higher card of the suit of `first`."""
    return d.turn == 3 or all(card < f.first for card in d.has(d.next, f.first.suit))


def _may_call(d: Deal, f: Facts) -> bool:
    strong = len(d.trumps) >= 5 or (len(d.trumps) == 4 and sum(card.rank >= KNAVE for card in d.trumps) >= 2)
    return strong and not f.is_trump and not d.leaders(d.trump)


FOLLOWS: dict[Phrase, Truth] = {
    Why.BEGIN_CALL: lambda d, f: _may_call(d, f) and begins_call(d, f),
    Why.COMPLETE_CALL: lambda d, f: (
        _may_call(d, f) and f.lowest and d.followed_with(d.me, f.suit) == [f.first] and f.first > f.card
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
    Why.RUFF_PARTNER: lambda d, f: f.cheapest and f.first_is_partners and _would_do(d, f),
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

DEPARTURES: dict[Phrase, Truth] = {
    Why.BOOK_CALLS: lambda d, f: d.turn and _may_call(d, f) and f.first != d.own(f.first.suit)[-1],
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
    Why.BOOK_CAN_WAIT: lambda d, f: f.first.suit is not f.suit,
    Why.BOOK_THROWS_WINNER: lambda d, f: not d.above(f.first) and not f.master,
    Why.BOOK_THROWS_LAST: lambda d, f: d.own(f.first.suit) == [f.first],
    Why.BOOK_WEAKENS: lambda d, f: f.first.suit is not f.suit and d.is_high(d.own(f.first.suit)[0]),
    Why.BOOK_SHORTENS: lambda d, f: f.first.suit is not f.suit,
}


def is_discard(d: Deal, f: Facts) -> bool:
    return d.turn > 0 and f.suit not in (d.trump, d.trick.led)


TRUTHS: dict[Phrase, Truth] = {
    **ANY,
    **provided(lambda d, f: not d.turn, LEADS),
    **provided(lambda d, f: f.suit is d.trick.led, FOLLOWS),
    **provided(lambda d, f: d.turn and f.is_trump and d.trick.led is not d.trump, RUFFS),
    **provided(lambda d, f: is_discard(d, f) and any(map(d.heads, d.trumps)), NOT_RUFFING),
    **provided(lambda d, f: is_discard(d, f) and f.lowest, DISCARDS),
    **provided(lambda d, f: f.first in d.hand.legal and f.first != f.card, DEPARTURES),
}
