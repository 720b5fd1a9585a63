import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pbn.samples import PLAIN, PLAIN_DEAL, read, seeded
from whist.engine import Seat, numbered_deal
from whist.pbn.hands import holdings

# Voids first, last and side by side, and a hand of one suit.
FREAK = "N:.AKQJT98765432.. AKQJT9...AKQJT98 8765..AKQJT98.76 432..765432.5432"


def dealt(text):
    (record,) = read(PLAIN.replace(PLAIN_DEAL, text))
    return record.hand.deal.hands if hasattr(record, "hand") else record


def spelt(hands, suit="{ranks}", within=".", between=" ", signs="SHDC", void="", hand="{suits}", opening="N:"):
    def suits(cards):
        held = [(sign, ranks or void) for sign, ranks in zip(signs, holdings(cards), strict=True)]
        return within.join(suit.format(sign=sign, ranks=ranks) for sign, ranks in held if ranks is not None)

    return opening + between.join(hand.format(seat=seat, suits=suits(hands[seat])) for seat in Seat)


STYLES = {
    "letters": {"suit": "{sign}{ranks}"},
    "letters and no dots": {"suit": "{sign}{ranks}", "within": ""},
    "letters and no voids": {"suit": "{sign}{ranks}", "within": " ", "void": None},
    "letters and colons": {"suit": "{sign}:{ranks}", "within": " ", "void": "-"},
    "letters last": {"suit": "{ranks}{sign}", "within": " ", "between": " / ", "void": None},
    "signs": {"suit": "{sign} {ranks}", "within": " ", "signs": "♠♥♦♣", "void": "—"},
    "words": {"suit": "{sign} {ranks}", "within": ", ", "signs": ["spades", "hearts", "diamonds", "clubs"]},
    "spaces after dots": {"within": ". "},
    "a dot after each hand": {"hand": "{suits}."},
    "a dot after each hand, and no spaces": {"hand": "{suits}.", "between": ""},
    "a dot after each hand, and seats": {"hand": "{seat.letter}:{suits}.", "opening": ""},
    "a dot apart from each hand": {"hand": "{suits} ."},
    "dots throughout": {"between": "."},
    "spaces throughout": {"within": " ", "void": "-"},
    "spaces and commas": {"within": " ", "between": ", ", "void": "-"},
    "commas and spaces": {"within": ",", "void": "-"},
    "slashes": {"between": "/"},
    "a seat for each hand": {"hand": "{seat.label}: {suits}", "opening": ""},
    "no colon": {"opening": "N "},
}


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_a_deal_is_read_in_any_style(style):
    for hands in dealt(FREAK), dealt(PLAIN_DEAL), numbered_deal("styles", 0).hands:
        assert dealt(spelt(hands, **style)) == hands


@seeded
@given(st.integers(0, 10_000), st.sampled_from(list(STYLES)))
def test_no_style_changes_any_deal(number, style):
    hands = numbered_deal("styles", number).hands
    assert dealt(spelt(hands, **STYLES[style])) == hands


def test_labelled_suits_and_seats_may_come_in_any_order():
    text = "S:CAKQ.SAKQJ.DAKQ.HAKQ N:T98.T98.T987.T98 W:HJ432S432DJ32CJ32 E:-"
    assert dealt(text) == dealt(PLAIN_DEAL)


def test_a_hand_whose_letters_may_come_first_or_last_is_refused():
    assert "dealt twice" in dealt(spelt(dealt(FREAK), suit="{ranks}{sign}", within=" ", between=" / ")).cause


def test_a_hand_may_be_a_list_of_cards():
    hands = dealt(PLAIN_DEAL)
    assert dealt("N:" + " ".join(str(card) for hand in hands for card in hand)) == hands


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("S765", "S76", "East has 12 cards"),
        ("S765", "S76A", "SA is dealt twice"),
        ("H765", "S765", "S5 is dealt twice"),
        ("H765", "H7Z5", "East's hand has 'Z'"),
    ],
)
@pytest.mark.parametrize("within", [".", " "])
def test_a_loose_deal_with_a_fault_is_refused_for_its_real_cause(old, new, cause, within):
    text = spelt(dealt(PLAIN_DEAL), suit="{sign}{ranks}", within=within)
    assert re.match(f"line 3: {cause}", str(dealt(text.replace(old, new))))
