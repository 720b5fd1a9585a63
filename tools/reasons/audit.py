"""Whether a reason is false of the real deal, and the choices on which that is tried."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from tools.reasons.facts import Deal, Facts
from tools.reasons.truths import TRUTHS
from whist.ai import Level, Value, decide
from whist.ai.advice import Decision
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card, Hand, SeatView, numbered_deal
from whist.words.reasons import Reason

# By deal, the expert's values at each turn: the card, its tricks and its margin, with the card that it chose first.
Cache = dict[str, list[list[tuple[str, float, float]]]]
_SEARCHERS = Level.EXPERT, "elizabeth"  # they play the same cards


def untruths(deal: Deal, reason: Reason) -> list[Reason]:
    return [each for each in reason.sentences if not _is_true(deal, each)]


def _is_true(deal: Deal, sentence: Reason) -> bool:
    if "{length}" in sentence.kind.forms[0] and sentence.length != len(deal.own(sentence.card.suit)):
        return False
    return bool(TRUTHS[sentence.kind](deal, Facts(deal, sentence)))


def start(number: int, *, no_trumps: bool, seed: str = "reasons") -> Hand:
    deal = numbered_deal(seed, number)
    return Hand.start(replace(deal, trump=None, turn_up=None) if no_trumps else deal)


def unforced(
    player: str, *, no_trumps: bool, cache: Cache | None = None, seed: str = "reasons"
) -> Iterator[tuple[Hand, Decision]]:
    """Each choice that `player` has, in all four seats of one deal after another.

    The `cache` remembers the expert's searches. Its reasons are always worked out afresh.
    """
    for number in count():
        hand = start(number, no_trumps=no_trumps, seed=seed)
        known = []
        if cache is not None and player in _SEARCHERS:
            known = cache.setdefault(f"{seed}/{number}/{hand.deal.trump}", [])
        while not hand.over:
            view = SeatView.of(hand, hand.turn)
            if len(known) > len(hand.plays):
                values = tuple(Value(Card.parse(card), tricks, error) for card, tricks, error in known[len(hand.plays)])
                decision = describe(Memory(view), values[0].card, values)
            else:
                decision = decide(view, player)
                values = decision.values or (Value(decision.card, 0, 0),)
                known.append([(str(card), tricks, error) for card, tricks, error in values])
            if len(hand.legal) > 1:
                yield hand, decision
            hand = hand.play(decision.card)
