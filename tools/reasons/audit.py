"""Whether a reason misleads, and whether it is generic: as true of another legal card that is not its equal."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from tools.reasons.facts import Deal, Facts
from tools.reasons.truths import DEPARTURES, TRUTHS
from whist.ai import decide
from whist.ai.advice import Decision
from whist.engine import Card, Hand, SeatView, numbered_deal
from whist.words.reasons import Reason


def untruths(deal: Deal, reason: Reason) -> list[Reason]:
    return [each for each in reason.sentences if not _is_true(deal, each)]


def also_fits(deal: Deal, reason: Reason) -> list[Card]:
    """The other cards of which all of it is true, once their own names are put in. Only naming a card says nothing."""
    sentences = [each for each in reason.sentences if each.kind not in DEPARTURES]
    rivals = (card for card in deal.hand.legal if not deal.are_equal(card, reason.card))
    return [card for card in rivals if all(_is_true(deal, _said_of(deal, each, card)) for each in sentences)]


def _is_true(deal: Deal, sentence: Reason) -> bool:
    facts = Facts(deal, sentence)
    counts_the_suit = any(place in sentence.kind.forms[0] for place in ("{lowest}", "{trump}"))
    is_named_rightly = not counts_the_suit or sentence.alone == (len(facts.mine) == 1)
    return is_named_rightly and bool(TRUTHS[sentence.kind](deal, facts))


def _said_of(deal: Deal, sentence: Reason, card: Card) -> Reason:
    """A card that was named as the one played becomes `card`, and any other of its suit keeps its rank."""
    old = sentence.card
    moved = (
        card if other == old else Card(card.suit, other.rank) if other.suit is old.suit else other
        for other in sentence.others
    )
    return sentence._replace(card=card, others=tuple(moved), alone=len(deal.own(card.suit)) == 1)


def start(number: int, *, no_trumps: bool) -> Hand:
    deal = numbered_deal("reasons", number)
    return Hand.start(replace(deal, trump=None, turn_up=None) if no_trumps else deal)


def unforced(player: str, *, no_trumps: bool) -> Iterator[tuple[Hand, Decision]]:
    """Each choice that `player` has, in all four seats of one deal after another."""
    for number in count():
        hand = start(number, no_trumps=no_trumps)
        while not hand.over:
            decision = decide(SeatView.of(hand, hand.turn), player)
            if len(hand.legal) > 1:
                yield hand, decision
            hand = hand.play(decision.card)
