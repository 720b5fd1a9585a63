"""The coach's whispers fit the cards."""

import re

import pytest

from tests.features.season.views import view_of
from whist.ai import Level, choose
from whist.engine import Card, Hand, SeatView, numbered_deal
from whist.features.season.whispers import after_a_card, before_a_card
from whist.words.names import card_sign
from whist.words.season import Maxim


@pytest.mark.parametrize(
    ("held", "plays", "dealer", "expected"),
    [
        ("HA D2", "", "E", "Your A♥ will seldom"),
        ("HK H4 H3 D2", "", "E", "try hearts"),
        ("SA HK D2", "", "E", "any card you please"),
        ("HK H2", "HT", "N", "Your K♥ would beat the 10♥"),
        ("HK H2", "H9", "N", "hardly worth your K♥"),
        ("H4 H2 SA", "H9", "N", "no beating the 9♥. Part with the 2♥"),
        ("HK HJ", "HA", "N", "Part with the J♥"),
        ("HA H2", "H9 S2", "W", "The 2♠ is a trump"),
        ("S3 D2", "H9 S2", "W", "your 3♠ would beat the 2♠"),
        ("S3 D2", "HK H2", "W", "partner’s K♥"),
    ],
)
def test_a_newcomer_is_told_what_bears_on_the_turn(held, plays, dealer, expected):
    assert expected in before_a_card(view_of(held, plays, dealer), (), with_basics=True)


def test_there_is_no_whisper_where_every_card_is_alike():
    assert before_a_card(view_of("HK HQ HJ", "HA", "N"), Maxim, with_basics=True) == ""


@pytest.mark.parametrize(("held", "speaks_of_trumps"), [("HA HJ H2 S2", False), ("SK S2 D2", True)])
def test_the_last_player_hears_of_trumps_only_if_they_cannot_follow_suit(held, speaks_of_trumps):
    whisper = before_a_card(view_of(held, "H3 H4 HT", "S"), Maxim, with_basics=False)
    assert "10♥" in whisper and ("trump" in whisper) == speaks_of_trumps


@pytest.mark.parametrize(
    ("held", "plays", "dealer", "played", "expected"),
    [
        ("HK H8", "H4 HJ", "W", "H8", "Your K♥ would have made a fight"),
        ("HA HJ H2", "H3 H4 HT", "S", "H2", "Your J♥ would have won"),
        ("HA HJ H2", "H3 H4 HT", "S", "HA", "the J♥ would have done"),
        ("S2 D2", "H3 HK HT", "S", "S2", "partner was winning"),
        ("HK H2", "HA", "N", "HK", "Poor K♥"),
    ],
)
def test_a_plain_blunder_is_noticed_at_any_evening(held, plays, dealer, played, expected):
    assert expected in after_a_card(view_of(held, plays, dealer), Card.parse(played), ())()


def test_a_whisper_names_only_cards_that_the_newcomer_can_see_and_never_blames_the_books():
    heard = set()
    for number in range(12):
        hand = Hand.start(numbered_deal("MAXIMS", number))
        while not hand.over:
            view = SeatView.of(hand, hand.turn)
            remarks = {card: after_a_card(view, card, Maxim) for card in view.legal}
            said = [before_a_card(view, Maxim, with_basics=True), *(remark() for remark in remarks.values() if remark)]
            named = set(re.findall(r"\w+[♠♥♦♣]", " ".join(said)))
            assert named <= set(map(card_sign, (*view.legal, *view.trick.cards)))
            heard |= named
            card = choose(view, Level.BOOK).card
            assert not remarks[card]
            hand = hand.play(card)
    assert len(heard) == 52
