import json

import pytest

from tests.support.table_talk import cards, hand, shared
from whist.engine import (
    Card,
    CardPlayed,
    Deal,
    DealHand,
    Dealt,
    Hand,
    IllegalAction,
    Match,
    PlayCard,
    Rules,
    Seat,
    Suit,
    Trick,
    TrickWon,
    TrumpTurned,
    TurnUpTaken,
    apply,
)

N, E, S, W = Seat
HANDS = ["AK2 AKQ 432 5432", "QJT JT9 8765 876", "- 8765 JT9 AKQJT9", "9876543 432 AKQ -"]
DEAL = Deal(tuple(map(hand, HANDS)), W, Suit.HEARTS, Card.parse("H2"))


def after(plays):
    return Match(Rules(), hand=Hand.start(DEAL, cards(plays)))


@pytest.mark.parametrize(
    ("plays", "winner"),
    [("S5 SK SA S2", S), ("S2 DA CA DK", N), ("SA SK H2 SQ", S), ("SA H2 H3 H4", W), ("H5 SA H4 DA", N)],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(plays, winner):
    assert Trick(N, Suit.HEARTS, cards(plays)).winner is winner


def test_a_given_deal_has_no_cut_and_the_dealers_left_leads_anything():
    match, events = apply(Match(Rules()), DealHand(DEAL))
    assert events == (Dealt(W), TrumpTurned(Suit.HEARTS, Card.parse("H2")))
    assert (match.hand.turn, match.hand.legal) == (N, DEAL.hands[N])


def test_a_player_must_follow_suit_and_when_void_may_play_anything():
    assert set(after("SA").hand.legal) == set(cards("SQ SJ ST"))
    assert after("SA ST").hand.legal == DEAL.hands[S]


def test_the_dealer_takes_up_the_turn_up_at_their_first_turn_and_may_play_it():
    match, events = apply(after("HA H9"), PlayCard(S, Card.parse("H5")))
    assert events == (CardPlayed(S, Card.parse("H5")), TurnUpTaken(W, Card.parse("H2")))
    match, events = apply(match, PlayCard(W, Card.parse("H2")))
    assert events[1:] == (TrickWon(Trick(N, Suit.HEARTS, cards("HA H9 H5 H2"))),)


def test_the_winner_of_a_trick_leads_to_the_next():
    ruffed = after("SA ST H5 S3").hand
    assert (ruffed.turn, ruffed.won) == (S, (1, 0))


@pytest.mark.parametrize(
    ("plays", "seat", "card", "message"),
    [
        ("SA", E, "H9", "East cannot play H9: it is a revoke, as East must follow spades"),
        ("SA", E, "S3", "East cannot play S3: East does not hold it"),
        ("SA ST D9 S3", N, "SA", "North cannot play SA: it has already been played"),
        ("", S, "CA", "South cannot play CA: it is North's turn"),
    ],
)
def test_an_illegal_card_is_refused_with_the_seat_the_card_and_the_rule(plays, seat, card, message):
    with pytest.raises(IllegalAction) as refusal:
        apply(after(plays), PlayCard(seat, Card.parse(card)))
    assert str(refusal.value) == message


def test_nothing_can_be_played_or_seen_before_the_deal():
    with pytest.raises(IllegalAction, match="North cannot play SA: no hand is being played"):
        apply(Match(Rules()), PlayCard(N, Card.parse("SA")))
    with pytest.raises(IllegalAction, match="no hand has been dealt"):
        Match(Rules()).view(N)


def test_a_hand_must_be_finished_before_the_next_is_dealt():
    with pytest.raises(IllegalAction, match="the hand is not finished"):
        apply(after("SA"), DealHand())


def test_the_hands_of_cavendish_and_foster_end_as_published():
    published = json.loads(shared("data/published_hands.json").read_text(encoding="utf-8"))
    assert published
    for book in published:
        turn_up = Card.parse(book["turn_up"])
        hands = tuple(cards(" ".join(book["hands"][seat.letter])) for seat in Seat)
        played = Hand.start(
            Deal(hands, Seat.parse(book["dealer"]), turn_up.suit, turn_up), map(Card.parse, book["plays"])
        )
        assert played.over
        assert played.won == (book["ns_tricks"], 13 - book["ns_tricks"]), book["source"]
