"""Helpers that all the reasons share. A point is a reason of one sentence."""

from collections.abc import Hashable, Iterable

from whist.ai.memory import Memory
from whist.engine import Card, Seat
from whist.engine.cards import KNAVE
from whist.words.reasons import Reason
from whist.words.why import Why


def point(kind: Why, card: Card, *others: Card, seat: Seat | None = None, length: int = 0) -> Reason:
    """A reason of one sentence, about `card`, that may name `others`, a seat and the suit's length."""
    return Reason(kind, card, others, seat, length)


def most_telling(own: Iterable[Reason], rivals: Iterable[Reason]) -> Reason:
    """The first of a card's `own` reasons that cannot be given for a card of another suit.

    One that differs from a rival's only in the ranks or the length that it names is the next best.
    """
    rivals = list(rivals)
    alike = {_gist(each, ranks=False) for each in rivals}
    same = {_gist(each, ranks=True) for each in rivals}
    return min(own, key=lambda each: (_gist(each, ranks=False) in alike, _gist(each, ranks=True) in same))


def _gist(reason: Reason, *, ranks: bool) -> Hashable:
    """What is said, apart from the name of the card and its suit."""
    gists = []
    for each in reason.sentences:
        facts: list[Hashable] = [each.kind, each.seat, each.length if ranks else None]
        for other in each.others:
            if other.suit is not each.card.suit:
                facts.append(other)
            else:
                facts.append(other.rank if ranks else None)
        gists.append(tuple(facts))
    return tuple(gists)


def is_high(memory: Memory, card: Card) -> bool:
    """Whether a card is worth speaking of as kept: an honour, or one of the best three left."""
    return card.rank >= KNAVE or memory.above(card) <= 2


def next_above(memory: Memory, card: Card) -> Card:
    """The lowest unseen card that beats one that is not a master."""
    return Card(card.suit, memory.unseen[card.suit][memory.above(card) - 1])


def is_unbeatable(memory: Memory, card: Card) -> bool:
    """Whether no opponent still to play can have a higher card of its suit. At most one is still to play."""
    return memory.position == 3 or not memory.may_hold(memory.me.left, card.suit, card.rank)


def winners(memory: Memory, cards: list[Card]) -> list[Card]:
    """Those of `cards` that would head the trick, the cheapest first."""
    return [card for card in reversed(cards) if memory.beats(card)]
