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
    lengths = [card.suit for card in position.hand if card.suit != knowledge.trump].count
    gain += STYLE.prize_length * lengths(knowledge.face_up.suit)

    def score(card: Card) -> float:
        height = knowledge.height(card)
        is_trump = card.suit == knowledge.trump
        if knowledge.lead:
            cost = STYLE.worth(height, is_trump) + STYLE.length * lengths(card.suit)
            return (gain if card in position.winners else 0) - cost
        cost = STYLE.lead_cost(height, is_trump) + STYLE.lead_length * lengths(card.suit)
        return STYLE.lead_wins(height) * gain - cost

    return sorted(position.legal, key=score, reverse=True)


def by_rule(knowledge: Knowledge) -> list[Card]:
    """In the second half: the legal cards, the best first.

    It draws trumps if it has more of them, and otherwise leads the suit in which it is furthest ahead in length.
    """
    position = knowledge.position
    if knowledge.lead:
        return [*position.winners, *position.losers]
    ours = [card.suit for card in position.hand].count
    theirs = [card.suit for card in knowledge.theirs].count
    draws_trumps = ours(knowledge.trump) > theirs(knowledge.trump) > 0

    def preference(card: Card) -> tuple[bool, int, bool]:
        is_right_kind = (card.suit == knowledge.trump) == draws_trumps
        return is_right_kind, ours(card.suit) - theirs(card.suit), wins_the_lead(card, knowledge)

    return sorted(position.legal, key=preference, reverse=True)


def wins_the_lead(card: Card, knowledge: Knowledge) -> bool:
    """In the second half, whether the other has no legal card that beats it."""
    following = [other for other in knowledge.theirs if other.suit == card.suit]
    if following:
        return max(following) < card
    return not any(other.suit == knowledge.trump for other in knowledge.theirs)
