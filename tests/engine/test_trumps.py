"""Trumps as a whist drive has them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.test_match import any_rules, any_seed, playout, seeded, those
from tests.support.table_talk import cards
from whist.engine import (
    PRESETS,
    DealHand,
    HonoursRuling,
    Match,
    Rules,
    Seat,
    Trick,
    TrickWon,
    Trumps,
    TrumpTurned,
    apply,
    numbered_deal,
    score_hand,
)
from whist.engine.deals import with_trumps


@pytest.mark.parametrize(("trumps", "order"), [("rotating", "HCDSHCDSHC"), ("rotating-with-none", "HCDSNHCDSN")])
def test_the_rotation_runs_on_through_a_rubber_and_no_card_is_turned(trumps, order):
    steps = list(playout(replace(PRESETS["regency"], honours="off", trumps=trumps), "DRIVE"))
    told = those(TrumpTurned, steps)
    assert "".join(event.trump or "N" for event in told[:10]) == order
    assert {event.card for event in told} == {None}
    assert steps[-1][0].sheet.index(next(line for line in steps[-1][0].sheet if max(line.after) >= 10)) < 9


@seeded
@given(st.sampled_from(Trumps), any_seed, st.integers(0, 20))
def test_a_code_deals_the_same_cards_whatever_the_trumps(trumps, seed, number):
    deal = numbered_deal(seed, number)
    assert replace(with_trumps(deal, trumps, number), trump=deal.trump, turn_up=deal.turn_up) == deal


def test_without_trumps_the_highest_card_of_the_suit_led_wins():
    assert Trick(Seat.NORTH, None, cards("C2 SA C3 HA")).winner is Seat.SOUTH


@seeded
@given(any_rules, any_seed)
def test_without_trumps_no_discard_wins_and_no_honours_score(rules, seed):
    steps = list(playout(replace(rules, target=10, trumps=Trumps.ROTATING_WITH_NONE), seed))
    tricks = [event.trick for event in those(TrickWon, steps) if event.trick.trump is None]
    lines = steps[-1][0].sheet[4::5]
    assert len(tricks) == 13 * len(lines)
    assert all(trick.best.suit is trick.led for trick in tricks)
    assert all(line.honours_held == line.honours == (0, 0) for line in lines)


def test_the_ruling_says_that_there_were_no_trumps():
    result = score_hand(
        Rules(), (1, 0), (8, 5), with_trumps(numbered_deal("", 0), Trumps.ROTATING_WITH_NONE, 4).honours
    )
    assert (result.ruling, result.after) == (HonoursRuling.NO_TRUMPS, (3, 0))


def test_a_deal_of_no_trumps_cannot_have_a_turn_up():
    with pytest.raises(ValueError, match="not one of the trumps, as there are none"):
        replace(numbered_deal("", 0), trump=None)


def test_a_deal_that_is_given_keeps_its_own_trumps():
    deal = numbered_deal("GIVEN", 0)
    assert apply(Match(Rules(trumps=Trumps.ROTATING)), DealHand(deal))[0].hand.deal == deal
