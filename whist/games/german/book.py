"""The novice and the book at German whist."""

from whist.engine import Card
from whist.games.german.knowledge import Knowledge
from whist.games.german.worth import STYLE


def novice_card(knowledge: Knowledge) -> Card:
    """It tries for every trick, whatever is face up: it leads its highest card, and wins as cheaply as it can."""
    position = knowledge.position
    if not knowledge.lead:
        return max(position.legal, key=lambda card: (card.suit != knowledge.trump, card.rank))
    return (position.winners or position.legal)[0]


def book_card(knowledge: Knowledge) -> Card:
    if knowledge.stock:
        return by_worth(knowledge)[0]
    return by_rule(knowledge)[0]


def by_worth(knowledge: Knowledge) -> list[Card]:
    """In the first half: the legal cards, the best first, by what each may win less what it is worth."""
    assert knowledge.face_up
    position = knowledge.position
    gain = STYLE.gain(knowledge.height(knowledge.face_up), knowledge.face_up.suit == knowledge.trump)

    def score(card: Card) -> float:
        height = knowledge.height(card)
        is_trump = card.suit == knowledge.trump
        if knowledge.lead:
            return (gain if card in position.winners else 0) - STYLE.worth(height, is_trump)
        return STYLE.lead_wins(height) * gain - STYLE.lead_cost(height, is_trump)

    return sorted(position.legal, key=score, reverse=True)


def by_rule(knowledge: Knowledge) -> list[Card]:
    """In the second half: the legal cards, the best first. It leads a sure winner, or else low from a long suit."""
    position = knowledge.position
    if knowledge.lead:
        return [*position.winners, *position.losers]
    lengths = [card.suit for card in position.hand].count

    def preference(card: Card) -> tuple[bool, bool, int]:
        return wins_the_lead(card, knowledge), card.suit != knowledge.trump, lengths(card.suit)

    return sorted(position.legal, key=preference, reverse=True)


def wins_the_lead(card: Card, knowledge: Knowledge) -> bool:
    """In the second half, whether the other has no legal card that beats it."""
    following = [other for other in knowledge.theirs if other.suit == card.suit]
    if following:
        return max(following) < card
    return not any(other.suit == knowledge.trump for other in knowledge.theirs)
