import pytest

from tests.features.season.views import view_of
from whist.ai import Level, choose
from whist.engine import Hand, SeatView, numbered_deal
from whist.features.season.maxims import maxim_for
from whist.words.season import Maxim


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
        ("HK H9 H2", "H4 H5", "W", (Maxim.THIRD_HIGH, "HK")),
        ("HK H8", "H4 HJ", "W", (Maxim.THIRD_HIGH, "HK")),
        ("SK S8", "S4 SJ", "W", (Maxim.THIRD_HIGH, "SK")),
        ("HK H8", "HQ H5", "W", None),  # partner's card is high already
        ("HK H7 H2", "HA", "N", (Maxim.LOSE_CHEAPLY, "H2 H7")),
        ("HK HQ HJ", "HA", "N", None),
        ("S2 HK HQ H2 D3", "", "E", (Maxim.LEAD_HIGH, "D3 HQ HK S2")),
        ("HA HQ H2", "H4 H5", "W", (Maxim.THIRD_HIGH, "HQ HA")),
        ("S2 H5 H4 H3 H2 DA", "", "E", (Maxim.LONG_SUIT, "H2 H3 H4 H5")),
        ("S6 S5 S4 S3 S2 H5 H4 H3 H2", "", "E", (Maxim.LEAD_TRUMPS, "S2 S3 S4 S5 S6")),
        ("S2 H7 H6 D5 D4 D3 D2", "H4 H5 HA H2", "W", (Maxim.RETURN_SUIT, "H6 H7")),
        ("S2 H7 DA DK D3 D2", "H4 H5 HA H2", "W", (Maxim.LEAD_HIGH, "DK DA H7 S2")),  # a strong suit may come first
        ("S7 H7", "S4 S5 SA S2", "W", (Maxim.LEAD_TRUMPS, "S7")),
        ("HA", "H3 H4 HT", "S", None),  # there is no way to break it
    ],
)
def test_a_maxim_is_due_only_where_the_case_is_plain(held, plays, dealer, expected):
    assert due(held, plays, dealer) == expected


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
