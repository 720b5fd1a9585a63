"""The expert at knock-out whist. It tries each move in many layouts, for the best chance of winning the match."""

from dataclasses import replace

import numpy as np

from whist.engine import Card, Suit
from whist.engine.cards import KING
from whist.games.computer.batch import CODES, Array, Batch, BatchMove, Turn, casual_scores, code, suit_code
from whist.games.computer.layouts import imagine
from whist.games.computer.odds import Odds
from whist.games.computer.position import SeatPosition
from whist.games.knock_out.book import A_TRUMP
from whist.games.knock_out.rules import KnockOutRules
from whist.games.moves import NameTrumps
from whist.games.view import GameView

LAYOUTS = 600
# A seat's chance of the match is taken to be its share of these weights. An ordinary seat has 1.
NAMING_TRUMPS = (1, 7.5, 2.6, 1.9, 1.5, 1.3, 1.2)  # by the cards in the next hand
A_DOGS_LIFE = 0.25
ODD_TRUMPS = 0.05  # how likely somebody is to name a suit that is not their best


class _KnockOutSearch:
    """The search of one move. In the imagined play the others play plainly, and this seat by the odds."""

    def __init__(self, view: GameView) -> None:
        assert isinstance(view.rules, KnockOutRules)
        position = SeatPosition(view)
        self._position = position
        self._next_cards = max(view.public.sizes) - 1
        self._dogs_life_is_open = view.rules.dogs_life_is_open(view.sheet)
        self._is_dog = np.array([seat in view.public.dogs for seat in position.seats])
        self._choosers = [
            position.seats.index(seat) for seat, move in view.public.moves if isinstance(move, NameTrumps)
        ]
        self._later = np.zeros(CODES, np.float32)
        self._now = np.zeros((position.players, CODES), np.float32)
        odds = Odds(position)
        for card in position.hand:
            self._later[code(card)] = odds.later(card)
            self._now[:, code(card)] = [odds.now(card, to_play) for to_play in range(position.players)]
        self._hands = imagine(position, LAYOUTS, lambda seat, won: True, self._likelihood_of_trumps)

    def values(self, first: BatchMove | None, moves: int) -> Array:
        """The chance of the match after each of so many moves, or with none, from the opening lead."""
        position = self._position
        batch = Batch(position, self._hands, moves)
        batch.play_out(position.seat if first else position.leader, first, self._policy)
        most = batch.won == batch.won.max(1, keepdims=True)
        is_dog = (batch.won == 0) & self._dogs_life_is_open
        naming = most / most.sum(1, keepdims=True) * (NAMING_TRUMPS[self._next_cards] - 1)
        weights = (batch.won > 0) + A_DOGS_LIFE * is_dog + naming
        means: Array = (weights[:, position.seat] / weights.sum(1)).reshape(moves, -1).mean(1)
        return means

    def _likelihood_of_trumps(self, seat: int, dealt: Array) -> Array | float:
        if seat not in self._choosers:
            return 1.0
        suits = np.array([((A_TRUMP + (dealt & 15)) * (dealt >> 4 == suit)).sum(0) for suit in range(4)])
        return np.where(suits[suit_code(self._position.trump)] >= suits.max(0) - 4, 1, ODD_TRUMPS)

    def _policy(self, batch: Batch, turn: Turn, seats: Array) -> BatchMove:
        scores = casual_scores(turn, np.array(True)).astype(np.float32)
        own = np.flatnonzero(seats == self._position.seat)
        cards = turn.cards[:, own]
        scores[:, own] = self._now[turn.to_play].take(cards) * turn.wins[:, own] - 0.7 * self._later.take(cards)
        places = turn.choose(scores)
        if not self._is_dog.any() or batch.tricks_left == 1:
            return BatchMove(places)
        is_likely = (turn.is_trump & ~turn.is_lead) | (turn.ranks >= KING) | (turn.to_play == 0)
        return BatchMove(places, self._is_dog[seats] & ~(turn.wins & is_likely).any(0))


def expert_trumps(view: GameView) -> Suit:
    suits = sorted({card.suit for card in view.hand})

    def value(suit: Suit) -> float:
        return float(_KnockOutSearch(replace(view, public=view.public.with_trumps(suit))).values(None, 1)[0])

    return max(suits, key=value)


def expert_card(view: GameView) -> Card:
    cards = SeatPosition(view).legal
    places = np.repeat([view.hand.index(card) for card in cards], LAYOUTS)
    return cards[_KnockOutSearch(view).values(BatchMove(places), len(cards)).argmax()]


def expert_knocks(view: GameView) -> bool:
    knocks = np.repeat([True, False], LAYOUTS)
    knocking, playing = _KnockOutSearch(view).values(BatchMove(np.zeros(len(knocks), int), knocks), 2)
    return bool(knocking >= playing)
