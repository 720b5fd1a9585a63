"""The expert at nomination whist. It tries each move in many layouts that fit the bids and the play so far."""

import numpy as np

from whist.engine import PACK, Card
from whist.games.computer.batch import CODES, Array, Batch, BatchMove, Turn, casual_scores, code
from whist.games.computer.layouts import imagine
from whist.games.computer.odds import Odds
from whist.games.nomination.book import A_TRICK, casual_worth, spread_of
from whist.games.nomination.contract import Contract
from whist.games.nomination.rules import EXACT_BID

LAYOUTS = 600
DEALT = 1200  # layouts dealt, of which so many are kept, as reading the bids makes many of them alike
BID_SPREAD = 0.4  # twice the variance of a bid about the worth of its hand


class _NominationSearch:
    """The search of one move. In the imagined play the others play plainly, and this seat by the book."""

    def __init__(self, contract: Contract) -> None:
        position = contract.position
        self._contract = contract
        self._position = position
        self._worth = np.zeros(CODES, np.float32)
        self._later = np.zeros(CODES, np.float32)
        self._now = np.zeros((position.players, CODES), np.float32)
        for card in PACK:
            self._worth[code(card)] = casual_worth(card, position.trump)
        odds = Odds(position)
        for card in position.hand:
            self._later[code(card)] = odds.later(card)
            self._now[:, code(card)] = [odds.now(card, to_play) for to_play in range(position.players)]
        self._bids = np.zeros(0)  # by copy and seat
        self._hands = imagine(position, DEALT, self._wants, self._likelihood_of_bid)[:LAYOUTS]

    def values_of_bids(self, bids: list[int]) -> Array:
        batch = Batch(self._position, self._hands, len(bids))
        self._bids = self._all_bids(bids)
        batch.play_out(self._position.leader, None, self._policy)
        return self._points(batch)

    def values_of_cards(self, cards: tuple[Card, ...]) -> Array:
        batch = Batch(self._position, self._hands, len(cards))
        self._bids = np.tile(np.array(self._contract.bids, np.int8), (batch.size, 1))
        places = np.repeat([self._position.hand.index(card) for card in cards], LAYOUTS)
        batch.play_out(self._position.seat, BatchMove(places), self._policy)
        return self._points(batch)

    def _wants(self, seat: int, won: int) -> bool:
        return won != self._contract.bids[seat]

    def _likelihood_of_bid(self, seat: int, dealt: Array) -> Array | float:
        contract = self._contract
        bid = contract.bids[seat]
        if bid is None:
            return 1.0
        choices = np.arange(contract.cards + 1)
        chances = np.exp(-((choices[:, None] - self._worth[dealt].sum(0)) ** 2) / BID_SPREAD) + 0.005
        forbidden = contract.cards - sum(each or 0 for each in contract.bids) + bid
        if contract.rules.dealer_restricted and seat == contract.dealer:
            chances[choices == forbidden] = 0
        likelihood: Array = chances[bid] / chances.sum(0)
        return likelihood

    def _all_bids(self, own: list[int]) -> Array:
        """With those still to come, as the hands in each copy are worth."""
        contract = self._contract
        worth = np.tile(self._worth[self._hands].sum(2), (len(own), 1))
        bids = worth.round().clip(max=contract.cards).astype(np.int8)
        for seat, bid in enumerate(contract.bids):
            if bid is not None:
                bids[:, seat] = bid
        bids[:, self._position.seat] = np.repeat(own, LAYOUTS)
        if contract.rules.dealer_restricted and self._position.seat != contract.dealer:
            last = bids[:, contract.dealer]
            goes_up = (last == 0) | ((worth[:, contract.dealer] > last) & (last < contract.cards))
            last += (bids.sum(1) == contract.cards) * np.where(goes_up, 1, -1).astype(np.int8)
        return bids

    def _policy(self, batch: Batch, turn: Turn, seats: Array) -> BatchMove:
        need = self._bids[batch.copies, seats] - batch.won[batch.copies, seats]
        scores = casual_scores(turn, need != 0).astype(np.float32)
        own = np.flatnonzero(seats == self._position.seat)
        if len(own):
            cards = turn.cards[:, own]
            wins = self._now[turn.to_play].take(cards) * turn.wins[:, own]
            scores[:, own] = _book_scores(wins, self._later.take(cards), need[own], batch.tricks_left - 1)
        return BatchMove(turn.choose(scores))

    def _points(self, batch: Batch) -> Array:
        """The mean points of this seat after each move."""
        won = batch.won[:, self._position.seat]
        exact = won == self._bids[:, self._position.seat]
        points = won * (exact | self._contract.rules.misses_score) + EXACT_BID * exact
        means: Array = points.reshape(-1, LAYOUTS).mean(1)
        return means


def _book_scores(wins: Array, later: Array, need: Array, cards_left: int) -> Array:
    """The scores of `book.book_card`, for many hands at once."""
    rest = later.sum(0) - later
    gap = need - rest
    spread = np.float32(spread_of(cards_left))
    exact = wins * np.exp(-((gap - 1) ** 2) / spread) + (1 - wins) * np.exp(-(gap**2) / spread)
    scores: Array = exact * (need >= 0) + A_TRICK * (wins + rest) - wins * (need == 0)
    return scores


def expert_bid(contract: Contract) -> int:
    odds = Odds(contract.position)
    expected = sum(odds.later(card) for card in contract.position.hand)
    bids = sorted(contract.sensible_bids, key=lambda bid: abs(bid - expected))[:4]
    return bids[_NominationSearch(contract).values_of_bids(bids).argmax()]


def expert_card(contract: Contract) -> Card:
    cards = contract.sensible_cards
    if len(cards) == 1:
        return cards[0]
    return cards[_NominationSearch(contract).values_of_cards(cards).argmax()]
