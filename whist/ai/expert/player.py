"""The expert's decision: instinct proposes, the search corrects, and the book has the casting vote."""

from typing import NamedTuple

import numpy as np

from whist.ai import book
from whist.ai.advice import Advice, Value
from whist.ai.expert.imagine import Position
from whist.ai.expert.mind import Hunch, Mind
from whist.ai.expert.options import nearest, options
from whist.ai.expert.search import Outcomes, horizon, look_ahead
from whist.ai.expert.styles import pull_of_book
from whist.ai.expert.tables import Array
from whist.ai.leads import card_of, trumps_for_partner
from whist.ai.manners import sensible
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card

EFFORT = 2400  # positions shown to the networks for one card: work, not seconds, so that advice can be repeated
FEWEST_LAYOUTS, MOST_LAYOUTS = 24, 256
MOST_CARDS = 4
WITHIN_REACH = 0.12  # a card that instinct puts further behind than this is seldom the best
PULL_OF_PARTNER = 0.25  # the gain in tricks that it takes to refuse a partner who has asked for trumps
INSTINCT_ERROR = 0.06  # standard deviations, in tricks, of the gap between two cards
SEARCH_ERROR = 0.02  # what more layouts would not cure


class Candidate(NamedTuple):
    advice: Advice
    gain: float  # instinct's opinion, in tricks
    pull: float  # for being the conventional card


class Expert(NamedTuple):
    mind: Mind

    def advise(self, memory: Memory) -> Advice:
        position = Position(memory.view)
        hunch = self.mind.hunch(position.table)
        candidates = _candidates(memory, position, hunch)
        # At the score, the right card may be one that gives up a good part of a trick on average.
        reach = WITHIN_REACH * (5 if memory.view.rules and len(memory.view.hand) <= 6 else 1)
        floor = candidates[0].gain + candidates[0].pull - reach
        close = [each for each in candidates[:MOST_CARDS] if each.gain + each.pull >= floor]
        weighed, effort = (close, EFFORT) if len(close) > 1 else (candidates[:2], 0)

        outcomes = _search(self.mind, position, hunch, weighed, effort)
        tricks, worth = _estimates(weighed, outcomes)
        best = int((worth + [each.pull for each in weighed])[: len(close)].argmax())
        order = sorted(range(len(weighed)), key=lambda at: (at != best, -tricks[at]))
        errors = _errors(outcomes.tricks, best)
        values = (
            Value(weighed[at].advice.card, round(float(tricks[at]), 2), round(float(errors[at]), 2)) for at in order
        )
        return weighed[best].advice._replace(values=tuple(values))

    def second_opinion(self, memory: Memory, played: Card) -> Advice:
        """The expert's advice, valuing just its own card and `played`, by a longer search alone."""
        advice = self.advise(memory)
        if played in memory.equals(advice.card):
            return advice._replace(values=())
        position, cards = Position(memory.view), [advice.card, played]
        tricks, worth = look_ahead(self.mind, position, self.mind.hunch(position.table), cards, 2 * MOST_LAYOUTS)
        if worth[1].mean() >= worth[0].mean():  # it was as good for the game, whatever it did to the average
            return advice._replace(values=())
        values = map(Value, cards, tricks.mean(1).tolist(), _errors(tricks, 0).tolist())
        return advice._replace(values=tuple(values))


def _candidates(memory: Memory, position: Position, hunch: Hunch) -> list[Candidate]:
    """The sensible cards that instinct knows, and the conventional ones, the most promising first."""
    cards, gains, allowed = options(position.table), hunch.gains[:, 0], sensible(memory)
    pull, by_the_book = pull_of_book(position.table.ply), book.advise(memory)
    asked = by_the_book == trumps_for_partner(memory)
    conventions = [(by_the_book, max(pull, PULL_OF_PARTNER) if asked else pull)]
    if not memory.position:
        suits = [suit for suit in position.suits if any(card.suit is suit for card in allowed)]
        conventions += [(card_of(memory, suit), pull / 2) for suit in suits if suit is not by_the_book.card.suit]

    found, covered = [], set()
    for advice, bonus in conventions:
        suit, bit = position.locate(advice.card)
        option = int(nearest(cards, np.array([suit]), np.array([bit]))[0])
        found.append(Candidate(advice, float(gains[option]), bonus))
        covered.add(option)
    for option in np.flatnonzero(cards[:, 0]).tolist():
        card = position.card(option % 4, int(cards[option, 0]))
        if memory.position and not memory.beats(card):
            card = memory.held[card.suit][-1]  # only the book may call for trumps
        if option not in covered and card in allowed:
            found.append(Candidate(Advice(card, describe(memory, card)), float(gains[option]), 0))
    return sorted(found, key=lambda each: -each.gain - each.pull)


def _search(mind: Mind, position: Position, hunch: Hunch, candidates: list[Candidate], effort: int) -> Outcomes:
    ply = position.table.ply
    layouts = effort // (len(candidates) * max(1, horizon(ply) - ply) // 2 + 1)
    cards = [each.advice.card for each in candidates]
    return look_ahead(mind, position, hunch, cards, min(max(layouts, FEWEST_LAYOUTS), MOST_LAYOUTS))


def _estimates(candidates: list[Candidate], outcomes: Outcomes) -> Outcomes:
    """Each card's tricks and worth: instinct's gaps and the search's, each trusted as far as it deserves."""
    gaps = outcomes.tricks - outcomes.tricks[0]
    instinct = np.array([each.gain - candidates[0].gain for each in candidates])
    trust = INSTINCT_ERROR**2 / (INSTINCT_ERROR**2 + SEARCH_ERROR**2 + gaps.var(1) / gaps.shape[1])
    tricks = outcomes.tricks[0].mean() + instinct + trust * (gaps.mean(1) - instinct)
    return Outcomes(tricks, tricks + (outcomes.worth - outcomes.tricks).mean(1))


def _errors(tricks: Array, best: int) -> Array:
    spread = (tricks - tricks[best]).var(1)
    spread[best] = tricks[best].var()
    errors: Array = 1.96 * np.sqrt(spread / tricks.shape[1] + SEARCH_ERROR**2)
    return errors
