"""No level can peek, and the expert imagines only deals that could be true."""

from random import Random

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.ai.layouts import MIND, layouts_as_cards
from tests.ai.positions import hands_in_play, on_turn, redealt
from whist.ai import Level, choose, second_opinion
from whist.ai.expert.features import seat_words
from whist.ai.expert.imagine import Position
from whist.ai.expert.reading import likely_layouts
from whist.engine import PRESETS, Deal, Hand, Seat


def imagined(view, count):
    """Every layout that the expert draws, and those that it keeps."""
    position = Position(view)
    hunch = MIND.hunch(position.table)
    yield from layouts_as_cards(position, position.imagine(hunch, count)[0])
    yield from layouts_as_cards(position, likely_layouts(MIND, position, hunch, count)[0])


@pytest.mark.parametrize("level", Level)
@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(moment=st.integers(0, 40 * 52 - 1), seed=st.integers(0, 999), rules=st.sampled_from([None, *PRESETS.values()]))
def test_redealing_the_hidden_cards_changes_no_advice(level, moment, seed, rules):
    played = hands_in_play()[moment]
    other = redealt(played, Random(seed))
    assume(other.deal != played.deal)
    assert choose(on_turn(other, (3, 4), rules), level) == choose(on_turn(played, (3, 4), rules), level)


def test_redealing_changes_no_second_opinion():
    for played in hands_in_play()[10:40:13]:
        other, card = redealt(played, Random(1)), played.legal[-1]
        assert other.deal != played.deal
        assert second_opinion(on_turn(other), card) == second_opinion(on_turn(played), card)


def test_redealing_changes_no_advice_from_an_expert_without_its_weights(weights):
    for played in hands_in_play()[::53]:
        other = redealt(played, Random(1))
        assert choose(on_turn(other), Level.EXPERT) == choose(on_turn(played), Level.BOOK)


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
