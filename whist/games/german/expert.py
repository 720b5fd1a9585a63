"""The expert at German whist: a search of imagined layouts while there is a stock, and then perfect play."""

import numpy as np

from whist.engine import PACK, Card
from whist.games.computer.batch import Array, code, codes
from whist.games.german import ending
from whist.games.german.book import by_rule, by_worth
from whist.games.german.first_half import FirstHalves
from whist.games.german.knowledge import Knowledge
from whist.games.german.worth import CASUAL, STYLE

LAYOUTS = 1200
MOST_TRIED = 7  # cards


def perfect_card(knowledge: Knowledge) -> Card:
    """In the second half: a card that takes the most tricks against any play. Of several, it is the book's."""
    cards = by_rule(knowledge)
    if not knowledge.lead:
        return ending.best_lead(cards, knowledge.theirs, knowledge.trump)
    leader = knowledge.theirs | {knowledge.lead}
    return ending.best_reply(cards, set(knowledge.position.hand), knowledge.lead, leader, knowledge.trump)


def searched_card(knowledge: Knowledge) -> Card:
    """In the first half: the card after which the last thirteen are best, on average."""
    cards = _candidates(knowledge)
    if len(cards) == 1:
        return cards[0]
    own = list(knowledge.position.hand)
    theirs, stock = _imagine(knowledge)
    hands = np.stack([np.tile(codes(own)[:, None], LAYOUTS), theirs])
    places = [np.repeat([own.index(card) for card in cards], LAYOUTS)]
    if knowledge.lead:
        places.insert(0, np.zeros_like(places[0]))
    halves = FirstHalves(knowledge.trump, {card: knowledge.height(card) for card in PACK}, [STYLE, CASUAL])
    values = halves.values(np.tile(hands, len(cards)), np.tile(stock, len(cards)), not knowledge.lead, places)
    return cards[int(values.reshape(-1, LAYOUTS).mean(1).argmax())]


def _candidates(knowledge: Knowledge) -> list[Card]:
    """The cards that the book likes best. Of those that can only lose, each suit's lowest stands for the rest."""
    position = knowledge.position

    def is_needless(card: Card) -> bool:
        lower = [other for other in position.legal if other.suit == card.suit and other.rank < card.rank]
        if knowledge.lead:
            return any((other in position.winners) == (card in position.winners) for other in lower)
        return any(position.higher(other) == position.higher(card) for other in lower)

    return [card for card in by_worth(knowledge) if not is_needless(card)][:MOST_TRIED]


def _imagine(knowledge: Knowledge) -> tuple[Array, Array]:
    """The other's thirteen cards, with any that they have led first, and the stock. Both are by place and layout."""
    assert knowledge.face_up
    random = np.random.default_rng(knowledge.position.seed)
    hidden = knowledge.hidden
    layouts = np.arange(LAYOUTS)
    known = [knowledge.lead, *sorted(knowledge.theirs)] if knowledge.lead else sorted(knowledge.theirs)
    theirs = [np.full(LAYOUTS, code(card), np.int8) for card in known]
    taken = np.zeros((len(hidden), LAYOUTS), bool)
    for odds in knowledge.unknown_cards():
        chosen = (random.gumbel(size=taken.shape) + np.log([[odds[card]] for card in hidden]) - 1e6 * taken).argmax(0)
        taken[chosen, layouts] = True
        theirs.append(codes(hidden)[chosen])
    order = (random.random(taken.shape) + taken).argsort(0)[: knowledge.stock - 1]
    return np.array(theirs), np.vstack([np.full(LAYOUTS, code(knowledge.face_up), np.int8), codes(hidden)[order]])
