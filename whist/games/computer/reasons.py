"""Reasons as data, and what can be said of a card in any game."""

from typing import NamedTuple

from whist.engine import Card
from whist.games.computer.position import SeatPosition
from whist.words.games.reasons import ForCard
from whist.words.phrase import Phrase


class Sentence(NamedTuple):
    """A phrase, with the number that it speaks of."""

    phrase: Phrase
    number: int = 1


class MoveReason:
    """A reason of a few sentences. Calling it gives it in the listener's language."""

    def __init__(self, *sentences: Sentence | Phrase) -> None:
        self.sentences = tuple(each if isinstance(each, Sentence) else Sentence(each) for each in sentences)

    def __call__(self) -> str:
        return " ".join(phrase(number) for phrase, number in self.sentences)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MoveReason) and self.sentences == other.sentences

    def __hash__(self) -> int:
        return hash(self.sentences)


def for_tricks(position: SeatPosition, card: Card) -> Sentence | Phrase:
    """What a card does for somebody who wants tricks."""
    if not position.trick:
        return _for_lead(position, card)
    if card in position.losers:
        if position.winners:
            return ForCard.WAIT
        return ForCard.THROW_LOWEST if card == position.legal[0] else ForCard.THROW
    if position.is_unbeatable(card):
        cheapest = next(each for each in position.winners if position.is_unbeatable(each))
        return ForCard.CHEAPEST_SURE if card == cheapest else ForCard.SURE
    if card.suit != position.trick[0][1].suit:
        return ForCard.TRUMP_IT
    return ForCard.BEST_SO_FAR


def _for_lead(position: SeatPosition, card: Card) -> Sentence | Phrase:
    if position.is_unbeatable(card):
        return ForCard.SURE_LEAD
    higher = len(position.higher(card))
    if not higher:
        return ForCard.TOP_LEAD
    if card.suit == position.trump:
        return ForCard.DRAW_TRUMPS
    if any(other.suit == position.trump or len(position.higher(other)) < higher for other in position.hand):
        return ForCard.KEEP_BETTER
    return Sentence(ForCard.BEST_LEAD, higher)
