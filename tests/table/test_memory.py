from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from tests.support.table_talk import cards, hand
from whist.engine import PACK, Hand, Seat, SeatView, Suit, numbered_deal
from whist.table.claims import finishing_card, rest_is_certain
from whist.table.memory import remember

with_trumps_or_none = pytest.mark.parametrize("changes", [{}, {"trump": None, "turn_up": None}], ids=["trumps", "none"])


def south(holding, plays="", dealer=Seat.EAST):
    """South's view with spades trumps. When East has dealt, South leads first."""
    return SeatView(Seat.SOUTH, dealer, Suit.SPADES, None, hand(holding), cards(plays))


@cache
def certain_endings(**changes):
    """Where the rest is said to be certain, in hands played at random."""
    endings = []
    for seed in range(200):
        random, played = Random(seed), Hand.start(replace(numbered_deal("CLAIMS", seed), **changes))
        while len(played.tricks) < 12:
            if len(played.tricks) > 6 and rest_is_certain(view := SeatView.of(played, played.turn)):
                endings.append((played, view))
            played = played.play(random.choice(played.legal))
    return endings


def layouts(played, seats, unseen):
    """Every way to share `unseen` among `seats` that agrees with the voids that they have shown."""
    if not seats:
        yield {}
        return
    tricks = (*played.tricks, played.trick)
    void = {trick.led for trick in tricks for seat, card in trick.plays if seat == seats[0] and card.suit != trick.led}
    for holding in combinations([card for card in unseen if card.suit not in void], len(played.held(seats[0]))):
        for rest in layouts(played, seats[1:], [card for card in unseen if card not in holding]):
            yield {seats[0]: holding, **rest}


def holds(claim, hands, trick, plays, defences=lambda legal: legal):
    """Whether the claimant's side takes every trick, whichever of their `defences` the opponents choose."""
    if len(trick.cards) == 4:
        if trick.winner.side != claim.seat.side:
            return False
        trick = trick._replace(leader=trick.winner, cards=())
    seat = trick.turn
    if not hands[seat]:
        return True
    choices = trick.legal(hands[seat])
    if seat.side != claim.seat.side:
        choices = defences(choices)
    elif len(choices) > 1:
        choices = [finishing_card(SeatView(seat, claim.dealer, claim.trump, None, hands[seat], plays), claim.seat)]
    left = {card: hands | {seat: tuple(other for other in hands[seat] if other != card)} for card in choices}
    return all(holds(claim, left[card], trick.plus(card), (*plays, card), defences) for card in choices)


def test_memory_knows_the_cards_gone_the_top_card_those_still_out_and_who_is_void():
    view = south("AKQJT98 K32 - -", "HA H4 H5 C2 HJ HQ D2")
    hearts = remember(view, Suit.HEARTS)
    assert hearts.gone == cards("HA HQ HJ H5 H4")
    assert (hearts.top,) == cards("HK")
    assert hearts.out == cards("HT H9 H8 H7 H6")
    assert hearts.void == (Seat.NORTH, Seat.EAST)
    assert remember(view, Suit.CLUBS).void == ()


@pytest.mark.parametrize(
    ("holding", "certain"),
    [
        ("AKQJT98 AKQ AK A", True),
        ("AKQJT92 AKQ AK A", True),  # six rounds draw the six trumps that are out
        ("AKQJT32 AKQ AK A", False),
        ("AKQJT9 AKQJ AK A", False),  # one opponent may hold seven trumps
        ("AKQJT98 AKQ AQ A", False),
        ("- AKQJT98765432 - -", False),
    ],
)
def test_the_rest_is_certain_from_the_lead_only_if_trumps_can_be_drawn_and_every_suit_runs(holding, certain):
    assert rest_is_certain(south(holding)) == certain


def test_ruffing_the_trick_on_the_table_draws_no_trump():
    """With A 2 against the king, South can lead the ace and then the two, but cannot spare the ace for a ruff."""
    spades = "SQ S3 S4 S5 SJ S6 S7 S8 ST S9 D2 D3"
    plain = "HA H2 H3 H4 HK H5 H6 H7 HQ H8 H9 HT CA C2 C3 C4 CK C5 C6 C7 CQ C8 C9 CT DA D4 D5 D6"
    assert rest_is_certain(south("A2 - - -", f"{spades} {plain} DK D7 D8 D9"))
    assert not rest_is_certain(south("A2 - - -", f"{spades} {plain} D7 D8 D9 DK DQ"))


def test_nothing_is_certain_out_of_turn_or_once_the_hand_is_over():
    assert not rest_is_certain(south("AKQJT98765432 - - -", dealer=Seat.NORTH))
    played = Hand.start(numbered_deal("CLAIMS", 0))
    while not played.over:
        played = played.play(played.legal[0])
    assert not rest_is_certain(SeatView.of(played, played.turn))


@with_trumps_or_none
def test_a_certain_ending_is_won_under_every_layout_of_the_hidden_cards_and_every_defence(changes):
    claims = [(played, view) for played, view in certain_endings(**changes) if len(view.hand) == 2]
    assert len(claims) > 20
    assert any(view.trick.cards for _, view in claims) == (not changes)  # only a trump is sure of a trick already led
    for played, view in claims:
        unseen = [card for card in PACK if card not in (*view.hand, *view.plays)]
        for layout in layouts(played, [seat for seat in Seat if seat != view.seat], unseen):
            assert holds(view, layout | {view.seat: view.hand}, view.trick, view.plays), (view, layout)


@with_trumps_or_none
def test_a_longer_certain_ending_is_won_under_layouts_and_defences_drawn_at_random(changes):
    random = Random(6)
    claims = [(played, view) for played, view in certain_endings(**changes) if len(view.hand) > 2]
    assert len(claims) > 20
    for played, view in claims:
        others, unseen = [seat for seat in Seat if seat != view.seat], sorted({*PACK} - {*view.hand, *view.plays})
        for _ in range(10):
            layout = next(layouts(played, random.sample(others, 3), random.sample(unseen, len(unseen))))
            hands = layout | {view.seat: view.hand}
            assert holds(view, hands, view.trick, view.plays, lambda legal: [random.choice(legal)]), (view, layout)
