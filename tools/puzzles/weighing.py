"""Finds positions in which one card may stand out on what its seat knows, and has the expert value every card there."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tools.puzzles.finding import turned
from whist.ai import Value, book
from whist.ai.expert.imagine import Position
from whist.ai.expert.mind import WEIGHTS, Hunch, Mind
from whist.ai.expert.options import options
from whist.ai.expert.player import Expert, _values
from whist.ai.expert.reading import likely_layouts
from whist.ai.expert.search import look_ahead
from whist.ai.memory import Memory
from whist.ai.situations import Situation
from whist.engine import Card, Hand, Seat, SeatView, numbered_deal
from whist.features.puzzles.one_card import READING_PARTNER
from whist.table.worth import choices

LAST_TRICK = 9  # later than this, there are too many tricks to read before one can think
PROMISING = 0.2  # tricks by which instinct, and then a short search, must put one play ahead
MOST_GLANCES = 80  # by instinct, for each of the book's reasons, so that the time goes on the rare ones
MOST_SEARCHES = 10  # long ones, likewise
FEW_LAYOUTS = 32
MANY_LAYOUTS = 384


class Weighed(NamedTuple):
    """A position with South to play, and the value of each distinct card there, the expert's own first."""

    hand: Hand
    values: tuple[Value, ...]


def weighed_positions(seed: str, deals: range, *, rare_only: bool = False) -> Iterator[Weighed]:
    """At most one from each deal. The book plays all four hands, so every signal in them means what it should.

    The rare positions are the discards, and the leads that turn on what partner has shown.
    """
    expert = Expert(Mind.load(WEIGHTS))
    glances = Counter[object]()
    searches = Counter[object]()
    most_glances = MOST_GLANCES * (3 if rare_only else 1)
    most_searches = MOST_SEARCHES * (3 if rare_only else 1)
    for number in deals:
        for hand, reason in _decisions(seed, number, rare_only=rare_only):
            if glances[reason] >= most_glances or searches[reason] >= most_searches:
                continue
            glances[reason] += 1
            start = Hand.start(turned(hand.deal, hand.turn), hand.plays)
            values = _weigh(expert, SeatView.of(start, Seat.SOUTH))
            if values:
                searches[reason] += 1
                yield Weighed(start, values)
                break


def _decisions(seed: str, number: int, *, rare_only: bool) -> Iterator[tuple[Hand, object]]:
    """Each position of a deal in which there is a choice, with the kind of the book's reason for its card."""
    hand = Hand.start(replace(numbered_deal(seed, number), turn_up=None))
    while len(hand.tricks) < LAST_TRICK:
        view = SeatView.of(hand, hand.turn)
        decision = book.advise(Memory(view))
        is_rare = Situation.of(view) is Situation.DISCARD or decision.reason.kind in READING_PARTNER
        if len(view.legal) > 2 and (is_rare or not rare_only):
            yield hand, decision.reason.kind
        hand = hand.play(decision.card)


def _weigh(expert: Expert, view: SeatView) -> tuple[Value, ...]:
    """The values, or none if instinct or a short search finds that no play stands out."""
    mind = expert.mind
    position = Position(view)
    hunch = mind.hunch(position.table)
    rivals = _best_two(position, hunch)
    if not rivals:
        return ()
    glance = look_ahead(mind, position, rivals, likely_layouts(mind, position, hunch, FEW_LAYOUTS))
    if glance.worth[0] - glance.worth[1] < PROMISING:
        return ()
    return every_value(expert, view, MANY_LAYOUTS)


def every_value(expert: Expert, view: SeatView, count: int) -> tuple[Value, ...]:
    """The value of each distinct card in so many layouts, the expert's own first."""
    mind = expert.mind
    answer = expert.advise(Memory(view)).card
    position = Position(view)
    layouts = likely_layouts(mind, position, mind.hunch(position.table), count)
    cards = [answer, *(equals[-1] for equals in choices(view) if answer not in equals)]
    return _values(cards, look_ahead(mind, position, cards, layouts), 0)


def _best_two(position: Position, hunch: Hunch) -> list[Card]:
    """Instinct's card and its nearest rival, in another suit if there is one. Empty if they are close."""
    cards = options(position.table)[:, 0]
    gains = hunch.gains[:, 0]
    best, *others = sorted(np.flatnonzero(cards).tolist(), key=lambda option: -gains[option])
    if not others:
        return _with_any_rival(position.view, position.card(best % 4, int(cards[best])))
    rivals = [option for option in others if option % 4 != best % 4] or others
    if gains[best] - gains[rivals[0]] < PROMISING / 2:
        return []
    return [position.card(option % 4, int(cards[option])) for option in (best, rivals[0])]


def _with_any_rival(view: SeatView, card: Card) -> list[Card]:
    """Instinct thinks of no other card, as is usual for the last to play. Only a beginner would play the rival."""
    others = [equals[-1] for equals in choices(view) if card not in equals]
    return [card, others[0]] if others else []
