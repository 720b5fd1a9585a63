from collections import Counter

import pytest

from tests.support.table_talk import hand
from whist.engine import PACK, Card, Deal, Seat, Suit, numbered_deal
from whist.engine.deals import cut_for_deal, first_dealer

SEEDS = [str(number) for number in range(400)]
HANDS = tuple(map(hand, ["AK2 AKQ 432 5432", "QJT JT9 8765 876", "987 8765 JT9 JT9", "6543 432 AKQ AKQ"]))


@pytest.mark.parametrize(
    ("seed", "number", "dealer", "turn_up", "hands"),
    [
        ("WHIST", 0, "N", "H5", ["KJT86 KQ54 8 T42", "Q5 A9862 KT92 95", "4 JT7 Q53 AKQJ76", "A9732 3 AJ764 83"]),
        ("WHIST", 1, "E", "S6", ["A5 AKJ4 K865 J62", "62 Q98 AQJ43 874", "QJT3 T5 97 QT953", "K9874 7632 T2 AK"]),
        ("7K3M9Q2XAB", 40, "W", "H4", ["A93 K5 QT752 653", "QJ8642 93 AK J87", "5 AJT86 863 AK94", "KT7 Q742 J94 QT2"]),
        ("thé 茶", 0, "N", "SQ", ["Q975 AT5 8 QT532", "JT642 K864 QJ54 -", "K8 Q3 A7632 KJ86", "A3 J972 KT9 A974"]),
    ],
)
def test_a_numbered_deal_never_changes(seed, number, dealer, turn_up, hands):
    """People share seeds and saves hold them: if this fails, mend the shuffle and leave these deals alone."""
    card = Card.parse(turn_up)
    assert numbered_deal(seed, number) == Deal(tuple(map(hand, hands)), Seat.parse(dealer), card.suit, card)


def test_the_deal_passes_left():
    dealers = [numbered_deal("WHIST", number).dealer for number in range(9)]
    assert dealers[0] is first_dealer("WHIST")
    assert dealers[1:] == [dealer.left for dealer in dealers[:-1]]


def test_the_turn_up_is_the_dealers_and_makes_trumps():
    for seed in SEEDS[:50]:
        deal = numbered_deal(seed, 0)
        assert deal.turn_up in deal.hands[deal.dealer]
        assert deal.turn_up.suit is deal.trump


def test_no_seat_is_favoured_with_any_card():
    deals = [numbered_deal("fair", number) for number in range(1000)]
    held = Counter((seat, card) for deal in deals for seat in Seat for card in deal.hands[seat])
    assert all(190 < held[seat, card] < 310 for seat in Seat for card in PACK)  # 250, give or take 14
    assert len({deal.hands for deal in deals}) == 1000


def test_the_lowest_cut_deals_with_the_ace_low_and_ties_cut_again():
    for seed in SEEDS:
        cutters = list(Seat)
        for cut in cut_for_deal(seed):
            assert len(cutters) > 1
            assert [seat for seat, _ in cut] == cutters
            assert len({card for _, card in cut}) == len(cut)
            heights = {seat: "A23456789TJQK".index(str(card)[1]) for seat, card in cut}
            cutters = [seat for seat in cutters if heights[seat] == min(heights.values())]
        assert cutters == [first_dealer(seed)]
    assert any(len(cut_for_deal(seed)) > 1 for seed in SEEDS)
    assert {first_dealer(seed) for seed in SEEDS} == set(Seat)


@pytest.mark.parametrize(("dealer", "turn_up"), [(Seat.NORTH, "SA"), (Seat.EAST, "SQ"), (Seat.WEST, "S3")])
def test_a_turned_up_honour_counts_once(dealer, turn_up):
    assert Deal(HANDS, dealer, Suit.SPADES, Card.parse(turn_up)).honours == (2, 2)


def test_a_turned_up_honour_counts_for_the_dealers_side():
    assert Deal(HANDS, Seat.NORTH, Suit.HEARTS, Card.parse("HA")).honours == (3, 1)
    assert Deal(HANDS, Seat.WEST, Suit.CLUBS, Card.parse("CA")).honours == (1, 3)


@pytest.mark.parametrize(
    ("hands", "turn_up", "message"),
    [
        (HANDS[:3], "SA", "four hands, not 3"),
        ((HANDS[0][1:], *HANDS[1:]), "SA", "North has 12 cards, not 13"),
        ((*HANDS[:3], hand("A543 432 AKQ AKQ")), "SA", "SA is dealt twice"),
        (HANDS, "SQ", "the turn-up SQ is not in the hand of the dealer, North"),
        (HANDS, "HA", "the turn-up HA is not one of the trumps, spades"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_cause(hands, turn_up, message):
    with pytest.raises(ValueError, match=message):
        Deal(hands, Seat.NORTH, Suit.SPADES, Card.parse(turn_up))


def test_every_card_reads_back_as_it_is_written():
    assert [Card.parse(str(card)) for card in PACK] == list(PACK)
    assert Card.parse("HJ").name == "knave of hearts"
    with pytest.raises(ValueError, match="'H1' is not a card"):
        Card.parse("H1")
