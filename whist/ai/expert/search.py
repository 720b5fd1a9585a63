"""Looking ahead: each card is tried in many imagined layouts, to see what comes of it."""

from typing import NamedTuple

import numpy as np

from whist.ai import stakes
from whist.ai.expert.imagine import Layouts, Position
from whist.ai.expert.mind import Mind
from whist.ai.expert.options import options
from whist.ai.expert.styles import Style, moves
from whist.ai.expert.tables import Array, Tables
from whist.engine import Card

TRICKS_AHEAD = 2  # finish this trick and so many more, and then ask judgement
FOR_ITS_OWN_SAKE = 0.002  # a trick's worth in chances of the game when it changes nothing


class Outcomes(NamedTuple):
    """What the search found for each card that it tried."""

    tricks: Array  # by card and layout
    chances: Array  # of each layout
    worth: Array  # of each card: the chance of the game, scaled so that an ordinary trick is 1


def horizon(ply: int) -> int:
    """The number of cards that will have been played when the search stops."""
    return 4 * min(ply // 4 + 1 + TRICKS_AHEAD, 12)  # the last trick plays itself


def look_ahead(mind: Mind, position: Position, cards: list[Card], layouts: Layouts) -> Outcomes:
    """Try every card in the same layouts. Each imagined player sees only its own hand."""
    return compare(position, try_cards(mind, position, cards, layouts), layouts)


def try_cards(mind: Mind, position: Position, cards: list[Card], layouts: Layouts) -> Array:
    """The tricks, and then the chance of the game, by card and layout. No card's depend on the others tried."""
    count = len(layouts.tables)
    layout = np.tile(np.arange(count), len(cards))
    tables = layouts.tables.take(layout)
    suits, bits = np.array([position.locate(card) for card in cards], np.int16).T
    tables.play(suits.repeat(count), bits.repeat(count))
    for luck in position.chances("play", horizon(position.table.ply) - tables.ply, count):
        play_on(mind, tables, luck[layout])
    tricks = mind.outlook(tables).reshape(-1, count)
    if not position.view.rules:
        return np.stack([tricks, tricks])
    prize = _prize(position, tables, tricks.ravel(), position.honours(layouts.tables)[layout]).reshape(-1, count)
    return np.stack([tricks, prize])


def compare(position: Position, trials: Array, layouts: Layouts) -> Outcomes:
    tricks, prize = trials
    count = len(layouts.tables)
    chances = layouts.chances
    if not position.view.rules:
        return Outcomes(tricks, chances, tricks @ chances)
    # What a trick is worth between these cards. When the game is settled either way, only tricks are left to count.
    prize_swing, trick_swing = (count * np.ptp(each, axis=0) @ chances for each in (prize, tricks))
    one_trick = (prize_swing + FOR_ITS_OWN_SAKE) / (trick_swing + 1)
    return Outcomes(tricks, chances, prize @ chances / one_trick)


def play_on(mind: Mind, tables: Tables, luck: Array) -> None:
    """Play one more card at every table, each player in its own style."""
    cards = options(tables)
    thinking = ((cards != 0).sum(0) > 1) & (tables.style[0] <= Style.SHREWD)
    tables.play(*moves(tables, cards, mind.leanings(tables, thinking), luck))


def _prize(position: Position, tables: Tables, tricks: Array, honours: Array) -> Array:
    """Our chance of the game at each table."""
    view = position.view
    assert view.rules
    score = view.score[view.seat.side], view.score[view.seat.side.other]
    totals = np.arange(14)[:, None]
    prize = np.array(stakes.chances(view.rules, score))[honours].T + FOR_ITS_OWN_SAKE * totals
    if tables.tricks_left > 1:  # judgement gives an average, so spread it over what is still possible
        possible = (totals >= tables.won) & (totals <= tables.won + tables.tricks_left)
        odds = possible * np.exp(-((totals - tricks) ** 2) / (0.3 + 0.12 * tables.tricks_left)) + 1e-30
    else:
        odds = 1.0 * (totals == tricks)
    expected: Array = (prize * odds).sum(0) / odds.sum(0)
    return expected
