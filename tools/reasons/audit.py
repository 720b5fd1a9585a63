"""Whether a reason misleads, and whether it is generic: as true of another legal card that is not its equal."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from tools.reasons.facts import Deal, Facts
from tools.reasons.truths import TRUTHS
from tools.reasons.truths.departing import DEPARTURES
from whist.ai import Level, book, decide
from whist.ai.advice import Decision
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card, Hand, SeatView, numbered_deal
from whist.words.reasons import Reason

_SEARCHERS = Level.EXPERT, "elizabeth"  # they play the same cards


def untruths(deal: Deal, reason: Reason) -> list[Reason]:
    return [each for each in reason.sentences if not _is_true(deal, each)]


def also_fits(deal: Deal, reason: Reason) -> list[Card]:
    """The other cards of which all of it is true, once their own names are put in. Only naming a card says nothing."""
    sentences = [each for each in reason.sentences if each.kind not in DEPARTURES]
    rivals = (card for card in deal.hand.legal if not deal.are_equal(card, reason.card))
    return [card for card in rivals if all(_is_true(deal, _said_of(deal, each, card)) for each in sentences)]


def _is_true(deal: Deal, sentence: Reason) -> bool:
    words = sentence.kind.forms[0]
    length = len(deal.own(sentence.card.suit))
    if "{length}" in words and sentence.length != length:
        return False
    if ("{lowest}" in words or "{trump}" in words) and (sentence.length == 1) != (length == 1):
        return False
    return bool(TRUTHS[sentence.kind](deal, Facts(deal, sentence)))


def _said_of(deal: Deal, sentence: Reason, card: Card) -> Reason:
    """A card that was named as the one played becomes `card`, and any other of its suit keeps its rank."""

    def moved(other: Card) -> Card:
        if other.suit is not sentence.card.suit:
            return other
        return card if other == sentence.card else Card(card.suit, other.rank)

    length = sentence.length if "{length}" in sentence.kind.forms[0] else len(deal.own(card.suit))
    return sentence._replace(card=card, others=tuple(map(moved, sentence.others)), length=length)


def start(number: int, *, no_trumps: bool) -> Hand:
    deal = numbered_deal("reasons", number)
    return Hand.start(replace(deal, trump=None, turn_up=None) if no_trumps else deal)


def unforced(
    player: str, *, no_trumps: bool, experts: dict[str, list[str]] | None = None
) -> Iterator[tuple[Hand, Decision]]:
    """Each choice that `player` has, in all four seats of one deal after another.

    `experts` remembers the expert's cards by deal. Its reasons are always worked out afresh.
    """
    for number in count():
        hand = start(number, no_trumps=no_trumps)
        known = (
            experts.setdefault(f"{number}N" if no_trumps else str(number), [])
            if experts is not None and player in _SEARCHERS
            else []
        )
        while not hand.over:
            view = SeatView.of(hand, hand.turn)
            if len(known) > len(hand.plays):
                memory = Memory(view)
                decision = describe(memory, Card.parse(known[len(hand.plays)]), book.choice(memory))
            else:
                decision = decide(view, player)
                known.append(str(decision.card))
            if len(hand.legal) > 1:
                yield hand, decision
            hand = hand.play(decision.card)
