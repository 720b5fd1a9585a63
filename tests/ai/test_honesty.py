"""The expert imagines only deals that could be true. That no level can peek is shown in tests/table."""

import numpy as np

from tests.ai.layouts import MIND, layouts_as_cards
from tests.ai.positions import hands_in_play, on_turn
from whist.ai import Level, choose
from whist.ai.expert.features import seat_words
from whist.ai.expert.imagine import Position
from whist.ai.expert.reading import likely_layouts
from whist.engine import Deal, Hand, Seat


def imagined(view, count):
    """Every layout that the expert draws, and those that it keeps."""
    position = Position(view)
    hunch = MIND.hunch(position.table)
    yield from layouts_as_cards(position, position.imagine(hunch, count)[0])
    yield from layouts_as_cards(position, likely_layouts(MIND, position, hunch, count)[0])


def test_an_expert_without_its_weights_plays_by_the_book(weights):
    for played in hands_in_play()[::53]:
        assert choose(on_turn(played), Level.EXPERT) == choose(on_turn(played), Level.BOOK)


def test_every_imagined_layout_fits_the_voids_the_turn_up_and_the_hand():
    for played in (each for each in hands_in_play()[::29] if len(each.tricks) < 12):
        view, plays = on_turn(played), [play for trick in (*played.tricks, played.trick) for play in trick.plays]
        for layout in imagined(view, 6):
            assert sorted(layout[view.seat]) == list(view.hand)
            hands = tuple((*layout[seat], *(card for who, card in plays if who is seat)) for seat in Seat)
            # The engine refuses a short hand, a card twice, a turn-up that is not the dealer's, and a revoke.
            assert Hand.start(Deal(hands, view.dealer, view.trump, view.turn_up), view.plays).turn is view.seat


def test_an_imagined_player_is_shown_nothing_of_the_other_imagined_hands():
    for played in hands_in_play()[:40:3]:
        position = Position(on_turn(played))
        tables, _ = position.imagine(MIND.hunch(position.table), 8)
        assert np.unique(tables.held[1:], axis=-1).shape[-1] > 1
        assert (seat_words(tables) == seat_words(position.table)).all()
