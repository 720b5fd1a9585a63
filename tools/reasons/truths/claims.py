"""What sentences of several kinds claim."""

from collections.abc import Callable

from tools.reasons.facts import Deal, Facts
from whist.engine.cards import KNAVE
from whist.words.phrase import Phrase

Truth = Callable[[Deal, Facts], object]


def provided(condition: Truth, truths: dict[Phrase, Truth]) -> dict[Phrase, Truth]:
    def both(truth: Truth) -> Truth:
        return lambda d, f: condition(d, f) and truth(d, f)

    return {kind: both(truth) for kind, truth in truths.items()}


def they_may_have_trumps(d: Deal) -> bool:
    return any(d.may(seat, d.trump) for seat in d.opponents)


def is_longest(d: Deal, f: Facts) -> bool:
    return all(len(d.own(suit)) < len(f.mine) for suit in f.other_suits)


def is_hopeless(d: Deal, f: Facts) -> bool:
    return len(d.above(f.top)) >= len(f.mine)


def partner_opened(d: Deal, f: Facts) -> bool:
    return d.leaders(f.suit)[:1] == [d.partner] and bool(d.may(d.partner, f.suit))


def hopes_to_ruff(d: Deal, f: Facts) -> bool:
    return bool(d.trumps and d.out(f.suit)) and d.size > len(f.mine) + 1


def would_do(d: Deal, f: Facts) -> bool:
    """Nobody who is still to play has a higher card of the suit of `first`."""
    return d.turn == 3 or all(card < f.first for card in d.has(d.next, f.first.suit))


def may_call(d: Deal, f: Facts) -> bool:
    strong = len(d.trumps) >= 5 or (len(d.trumps) == 4 and sum(card.rank >= KNAVE for card in d.trumps) >= 2)
    return strong and not f.is_trump and not d.leaders(d.trump)


def is_discard(d: Deal, f: Facts) -> bool:
    return d.turn > 0 and f.suit not in (d.trump, d.trick.led)
