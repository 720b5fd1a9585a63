"""The novice and the book at nomination whist."""

from math import exp

from whist.engine import Card, Suit
from whist.engine.cards import ACE, KING, QUEEN
from whist.games.computer.odds import Odds
from whist.games.nomination.contract import Contract

A_TRICK = 0.05  # its worth beside an exact bid's
KEEN = 1.2  # how much somebody who wants a trick threatens it, beside the average player
SHY = 0.4  # and somebody who does not
CROWDING = 0.2  # the tricks that a bid gives up for each that the others have bid above their share

_HIGH_CARDS = {ACE: 0.75, KING: 0.4, QUEEN: 0.15}


def casual_worth(card: Card, trump: Suit | None) -> float:
    """The tricks that a casual player counts a card for, however many are playing."""
    if card.suit == trump:
        return 0.15 + 0.055 * card.rank
    return _HIGH_CARDS.get(card.rank, 0)


def novice_bid(contract: Contract) -> int:
    """A trick for every ace, king and trump."""
    position = contract.position
    count = sum(card.suit == position.trump or card.rank >= KING for card in position.hand)
    return min(contract.sensible_bids, key=lambda bid: abs(bid - count))


def novice_card(contract: Contract) -> Card:
    """The highest card while tricks are wanted, even if it cannot win, and then the lowest."""
    cards = contract.sensible_cards
    return cards[-1] if contract.need > 0 else cards[0]


def book_bid(contract: Contract) -> int:
    """The bid nearest to the sum of each card's chance of winning, less a little if the others have bid high."""
    odds = Odds(contract.position)
    expected = sum(odds.later(card) for card in contract.position.hand)
    share = contract.cards / contract.position.players
    expected -= CROWDING * sum(bid - share for bid in contract.bids if bid is not None)
    return min(contract.sensible_bids, key=lambda bid: abs(bid - expected))


def book_card(contract: Contract) -> Card:
    """The card after which the rest of the hand is likeliest to take just what is needed."""
    position = contract.position
    odds = Odds(position)
    later = {card: odds.later(card) for card in position.hand}
    need = contract.need
    threat = sum(SHY if contract.bids[seat] == position.won[seat] else KEEN for seat in position.to_play)

    def score(card: Card) -> float:
        wins = odds.now(card, threat) if card in position.winners else 0
        rest = sum(later.values()) - later[card]
        spread = spread_of(len(position.hand) - 1)
        exact = wins * exp(-((need - 1 - rest) ** 2) / spread) + (1 - wins) * exp(-((need - rest) ** 2) / spread)
        return (exact if need >= 0 else 0) + A_TRICK * (wins + rest)

    return max(contract.sensible_cards, key=score)


def spread_of(cards: int) -> float:
    """How far the tricks of so many cards stray from what is expected: twice the variance."""
    return 0.35 + 0.2 * cards
