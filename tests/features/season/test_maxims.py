import pytest

from whist.ai import Level, choose
from whist.engine import Card, Hand, Seat, SeatView, Suit, numbered_deal
from whist.features.season.basics import explained
from whist.features.season.maxims import maxim_for
from whist.words.season import Maxim


def view_of(held, plays, dealer):
    """For South, with spades as trumps."""
    hand, played = (tuple(map(Card.parse, cards.split())) for cards in (held, plays))
    view = SeatView(Seat.SOUTH, Seat.parse(dealer), Suit.SPADES, None, hand, played)
    assert view.trick.turn is Seat.SOUTH
    return view


def due(*position):
    found = maxim_for(view_of(*position), Maxim)
    return found and (found[0], " ".join(map(str, sorted(found[1]))))


@pytest.mark.parametrize(
    ("held", "plays", "dealer", "expected"),
    [
        ("HA HQ HJ H2", "H3 H4 HT", "S", (Maxim.WIN_CHEAPLY, "HJ HQ")),
        ("SK S2 D2", "H3 H4 HT", "S", (Maxim.WIN_CHEAPLY, "S2")),
        ("S2 D2", "H3 HK HT", "S", (Maxim.SPARE_PARTNER, "D2")),
        ("HK H7 H2", "H4", "N", (Maxim.SECOND_LOW, "H2 H7")),
        ("HK HQ H2", "H4", "N", None),  # touching honours may be split
        ("HA H2", "HQ", "N", None),
        ("HK HT H2", "H4 H5", "W", (Maxim.THIRD_HIGH, "HK")),
        ("HA HQ H2", "H4 H5", "W", (Maxim.THIRD_HIGH, "HQ HA")),
        ("S2 H5 H4 H3 H2 DA", "", "E", (Maxim.LONG_SUIT, "H2 H3 H4 H5")),
        ("S6 S5 S4 S3 S2 H5 H4 H3 H2", "", "E", (Maxim.LEAD_TRUMPS, "S2 S3 S4 S5 S6")),
        ("S2 H7 H6 D5 D4 D3 D2", "H4 H5 HA H2", "W", (Maxim.RETURN_SUIT, "H6 H7")),
        ("S2 H7 DA DK D3 D2", "H4 H5 HA H2", "W", None),  # a strong suit may be shown first
        ("S7 H7", "S4 S5 SA S2", "W", (Maxim.LEAD_TRUMPS, "S7")),
        ("HA", "H3 H4 HT", "S", None),  # there is no way to break it
    ],
)
def test_a_maxim_is_due_only_where_the_case_is_plain(held, plays, dealer, expected):
    assert due(held, plays, dealer) == expected


@pytest.mark.parametrize(
    ("held", "plays", "dealer", "expected"),
    [
        ("HA D2", "", "E", "An ace usually wins"),
        ("HK D2", "", "E", "longest suit"),
        ("HK H2", "H9", "N", "A higher card than the 9♥"),
        ("HK H4", "H3 H2", "W", "A higher card than the 3♥"),  # partner's, but far from safe
        ("H3 H2 SA", "H9", "N", "cannot beat the 9♥"),
        ("D3 C2", "H9", "N", "cannot beat the 9♥"),
        ("HA H2", "H9 S2", "W", "The 2♠ is a trump"),
        ("S3 D2", "H9 S2", "W", "a trump (♠) can beat the 2♠"),
        ("S3 D2", "HK H2", "W", "partner’s K♥"),
        ("HA HK", "H3 H9 H4", "S", "partner’s 9♥"),
    ],
)
def test_a_newcomer_is_told_what_bears_on_the_turn(held, plays, dealer, expected):
    assert expected in explained(view_of(held, plays, dealer))


def test_the_book_has_a_chance_at_every_maxim_and_breaks_none():
    met = set()
    for number in range(15):
        hand = Hand.start(numbered_deal("MAXIMS", number))
        while not hand.over:
            view = SeatView.of(hand, hand.turn)
            card = choose(view, Level.BOOK).card
            if found := maxim_for(view, Maxim):
                met.add(found[0])
                assert card in found[1], (found, view)
            hand = hand.play(card)
    assert met == set(Maxim)
