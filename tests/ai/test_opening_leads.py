"""The expert's opening lead tells partner the truth about the suit's length."""

import pytest

from tests.ai.positions import on_turn
from whist.ai import Level, decide
from whist.engine import Hand, numbered_deal
from whist.engine.cards import TEN

TEMPTING = (26, 33, 131, 168, 185, 189, 197)  # deals in which a singleton, a doubleton or three trumps lead best


def passes_for_fourth_best(view, card):
    return card.rank < TEN and sum(held.suit is card.suit for held in view.hand) < 4


def opening(number):
    return on_turn(Hand.start(numbered_deal("leads", number)))


@pytest.mark.parametrize("number", TEMPTING)
def test_the_search_leads_no_small_card_from_a_short_suit(number):
    view = opening(number)
    assert not passes_for_fourth_best(view, decide(view, Level.EXPERT).card)


def test_instinct_leads_one_only_where_the_book_does():
    for view in map(opening, range(200)):
        card = decide(view, "instinct").card
        assert not passes_for_fourth_best(view, card) or card == decide(view, Level.BOOK).card
