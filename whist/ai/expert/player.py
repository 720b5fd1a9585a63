"""The expert's decision: instinct proposes, the search weighs, and the book has the casting vote.

1. Instinct shortlists up to four candidates. Of equal cards, only the conventional one is a candidate.
2. Up to 560 layouts of the unseen cards are drawn from its beliefs. Each fits the voids shown and the turn-up. The more
   casual the others seem, the larger the number from which those are sifted: up to ten thousand.
3. Half are kept, the likelier more often, by reading the cards played.
4. Each candidate is tried in every layout kept, for this trick and two more, and then judgement values it.
5. The best average wins, but the book's card has a pull. Without that pull the expert would gain about 0.03 tricks a
   hand, by its own estimate, but a person could no longer read its cards. A longer search would gain about 0.01.

Given the score, it averages the chance of the game, honours included, but not the value of a game in a rubber.
"""

from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from whist.ai import book
from whist.ai.advice import Decision, Value
from whist.ai.expert.imagine import Layouts, Position
from whist.ai.expert.mind import Hunch, Mind
from whist.ai.expert.options import LOW, nearest, options
from whist.ai.expert.reading import likely_layouts
from whist.ai.expert.search import Outcomes, compare, horizon, look_ahead, try_cards
from whist.ai.expert.styles import pull_of_book
from whist.ai.expert.tables import Array
from whist.ai.leads import card_of, trumps_for_partner
from whist.ai.manners import sensible
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card, SeatView
from whist.engine.cards import TEN

EFFORT = 3300  # positions shown to the networks in looking ahead: work, not seconds, so that advice can be repeated
GLANCE = 24
MOST_LAYOUTS = 280
MOST_CARDS = 4
PULL_OF_PARTNER = 0.3  # the gain in tricks that it takes to refuse a partner who has asked for trumps
DREAD_OF_OVERTAKING = 0.1  # and the further gain that it takes to spend a high card on partner's sure trick
SEARCH_ERROR = 0.04  # a standard deviation, in tricks, for judgement's own error and for layouts kept twice


class Candidate(NamedTuple):
    """A card that the expert is considering, with what is known of it before the search."""

    card: Card
    gain: float  # instinct's opinion, in tricks
    pull: float  # for being the conventional card


class Expert(NamedTuple):
    """The expert player: its instinct proposes cards, and a search decides between those that are close."""

    mind: Mind

    def advise(self, memory: Memory) -> Decision:
        position = Position(memory.view)
        hunch = self.mind.hunch(position.table)
        candidates = _candidates(memory, position, hunch)
        floor = candidates[0].gain + candidates[0].pull - _reach(memory)
        close = [each for each in candidates[:MOST_CARDS] if each.gain + each.pull >= floor]
        if len(close) > 1:
            weighed = close
            layouts = likely_layouts(self.mind, position, hunch, _affordable(position, len(close)))
        else:  # even a clear choice is valued beside the next best, at a glance, so that a hint can show the gap
            tables, _ = position.imagine(hunch, GLANCE)
            weighed = candidates[:2]
            layouts = Layouts(tables, np.full(GLANCE, 1 / GLANCE))

        outcomes = look_ahead(self.mind, position, [each.card for each in weighed], layouts)
        best = int((outcomes.worth + [each.pull for each in weighed])[: len(close)].argmax())
        return describe(memory, weighed[best].card, _values([each.card for each in weighed], outcomes, best))

    def first_thought(self, memory: Memory) -> Decision:
        """Instinct's own card, with the pull of the book. Without a search it never leaves the manners."""
        position = Position(memory.view)
        by_the_book = book.choice(memory)
        candidates = _candidates(memory, position, self.mind.hunch(position.table))
        allowed = {by_the_book, *sensible(memory)}
        return describe(memory, next(each.card for each in candidates if each.card in allowed))

    def second_opinion(self, memory: Memory, played: Card) -> Decision:
        """The expert's choice, valuing just its own card and `played`, by a longer search."""
        decision = _advice(self, memory.view)
        if played in memory.equals(decision.card):
            best = decision.values[0]
            return decision._replace(values=(best, Value(played, best.tricks, 0.0)), edge=0.0)
        position, layouts, of_choice = _groundwork(self, memory.view)
        trials = np.concatenate([of_choice, try_cards(self.mind, position, [played], layouts)], axis=1)
        outcomes = compare(position, trials, layouts)
        edge = float(outcomes.worth[0] - outcomes.worth[1])
        return decision._replace(values=_values([decision.card, played], outcomes, 0), edge=edge)


# A review asks about each card of a position in turn, and they share most of the work.


@lru_cache(maxsize=2)
def _advice(expert: Expert, view: SeatView) -> Decision:
    return expert.advise(Memory(view))


@lru_cache(maxsize=2)
def _groundwork(expert: Expert, view: SeatView) -> tuple[Position, Layouts, Array]:
    """The layouts of a second opinion, and how the expert's own card fares in them."""
    mind = expert.mind
    position = Position(view)
    layouts = likely_layouts(mind, position, mind.hunch(position.table), 2 * MOST_LAYOUTS)
    return position, layouts, try_cards(mind, position, [_advice(expert, view).card], layouts)


def _candidates(memory: Memory, position: Position, hunch: Hunch) -> list[Candidate]:
    """The sensible cards that instinct knows, and the conventional ones, the most promising first."""
    cards = options(position.table)
    gains = hunch.gains[:, 0]
    allowed = sensible(memory)
    pull = pull_of_book(position.table.ply)
    by_the_book = book.choice(memory)
    asked = not memory.position and by_the_book == trumps_for_partner(memory)
    conventions = [(by_the_book, max(pull, PULL_OF_PARTNER) if asked else pull)]
    if not memory.position:
        suits = [suit for suit in position.suits if any(card.suit is suit for card in allowed)]
        conventions += [(card_of(memory, suit), 0.0) for suit in suits if suit is not by_the_book.suit]

    found = []
    covered = set()
    odd_lead = 0.0 if memory.position else -pull / 2  # not even the book's card of another suit
    for card, bonus in conventions:
        suit, bit = position.locate(card)
        option = int(nearest(cards, np.array([suit]), np.array([bit]))[0])
        found.append(Candidate(card, float(gains[option]), bonus))
        covered.add(option)
    for option in np.flatnonzero(cards[:, 0]).tolist():
        card = position.card(option % 4, int(cards[option, 0]))
        if memory.position and not memory.beats(card):
            if option // 4 != LOW:
                continue  # only the book may unblock
            card = memory.held[card.suit][-1]  # only the book may call for trumps
        if option not in covered and card in allowed:
            found.append(Candidate(card, float(gains[option]), odd_lead))
        elif option not in covered and memory.trump is None and memory.partner_has_it and memory.beats(card):
            found.append(Candidate(card, float(gains[option]), -DREAD_OF_OVERTAKING))
    found = [each for each in found if each.card == by_the_book or not _passes_for_fourth_best(memory, each.card)]
    return sorted(found, key=lambda each: -each.gain - each.pull)


def _passes_for_fourth_best(memory: Memory, card: Card) -> bool:
    """Whether this is a small card from a short suit at the opening lead, which would tell partner of a long one."""
    return not memory.view.plays and card.rank < TEN and len(memory.held[card.suit]) < 4


def _reach(memory: Memory) -> float:
    """How far behind instinct may put a card that proves the best. It errs more as the hand goes on."""
    view = memory.view
    if view.trump is None and memory.partner_has_it and any(map(memory.beats, view.legal)):
        return inf  # overtaking pays too seldom for instinct to have learnt when, and then it may pay several tricks
    if view.rules and len(view.hand) <= 6:
        return inf  # the card that wins the game may give up most of a trick on average
    return 0.15 + 0.007 * len(view.plays)


def _affordable(position: Position, cards: int) -> int:
    """The number of layouts in which so many cards can be tried."""
    ply = position.table.ply
    return min(EFFORT // (cards * max(1, horizon(ply) - ply) // 2 + 1), MOST_LAYOUTS)


def _values(cards: list[Card], outcomes: Outcomes, best: int) -> tuple[Value, ...]:
    """The card numbered `best`, and then the others from the better to the worse."""
    tricks, chances, _ = outcomes
    gaps = tricks - tricks[best]
    gaps[best] = tricks[best]
    spread = (gaps - (gaps @ chances)[:, None]) ** 2 @ chances**2
    errors = 1.96 * np.sqrt(spread + SEARCH_ERROR**2)
    rows = zip(cards, (tricks @ chances).tolist(), errors.tolist(), strict=True)
    values = [Value(card, round(mean, 2), round(error, 2)) for card, mean, error in rows]
    return values.pop(best), *sorted(values, key=lambda value: -value.tricks)
