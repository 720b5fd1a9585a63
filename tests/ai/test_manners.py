"""The faults that players report in computer partners, ruled out for every level and character."""

from functools import cache
from random import Random

import pytest

from tests.ai.positions import hands_in_play, on_turn, south
from whist.ai import Level, decide
from whist.ai.characters import CAST
from whist.engine import PACK, Card, Hand, Seat, SeatView, Suit, numbered_deal
from whist.engine.cards import ACE, KNAVE

pytestmark = pytest.mark.parametrize("level", [*Level, *(key for key in CAST if CAST[key].habits)])
FEWEST = 12


def choices(views, level):
    """Each view with the card played. The networks are slow and the characters many, so they are shown a sample."""
    assert len(views) >= FEWEST
    sample = views[:: len(views) // FEWEST] if level not in (Level.NOVICE, Level.BOOK) else views
    return [(view, decide(view, level).card) for view in sample]


@cache
def unforced():
    return [view for view in map(on_turn, hands_in_play()) if len(view.legal) > 1]


def generated(wanted):
    return list(filter(wanted, unforced()))


def has_trumps_and_plain_cards(view):
    return {card.suit is view.trump for card in view.legal} == {True, False}


@cache
def at_random(seed, count):
    """The opening of a hand in which every card is picked by chance."""
    rng, played = Random(seed), Hand.start(numbered_deal("manners", seed))
    for _ in range(count):
        played = played.play(rng.choice(played.legal))
    return played


def test_partners_ace_is_never_ruffed(level):
    rng, views = Random(1), []
    for _ in range(60):
        suit, trump = rng.sample(list(Suit), 2)
        held = rng.sample([card for card in PACK if card.suit is not suit and card != (trump, 2)], 13)
        plays = Card(suit, ACE), Card(suit, rng.randrange(2, ACE))
        views.append(SeatView(Seat.SOUTH, Seat.WEST, trump, Card(trump, 2), held, plays))
    for view, card in choices(views, level):
        assert card.suit is not view.trump, view


def test_partners_trick_is_never_ruffed_by_the_last_player(level):
    def partner_has_won(view):
        return len(view.trick.cards) == 3 and view.trick.winner is view.seat.partner

    views = [view for view in generated(partner_has_won) if has_trumps_and_plain_cards(view)]
    for view, card in choices(views, level):
        assert card.suit is not view.trump, view


@cache
def after_drawing_trumps():
    """Leaders with a trump and a plain card, whose opponents have both shown out of trumps."""
    views = []
    for number in range(150):
        played, shown_out = Hand.start(numbered_deal("drawing", number)), set()
        while len(played.tricks) < 11:  # everybody leads trumps whenever possible
            view = on_turn(played)
            if not view.trick.cards and {view.seat.left, view.seat.right} <= shown_out:
                views += [view] * has_trumps_and_plain_cards(view)
                break
            card = max(view.legal, key=lambda card: (card.suit is view.trump, card.rank))
            if view.trick.led is view.trump and card.suit is not view.trump:
                shown_out.add(view.seat)
            played = played.play(card)
    return views


def test_trumps_are_not_led_once_both_opponents_have_shown_out(level):
    for view, card in choices(after_drawing_trumps(), level):
        assert card.suit is not view.trump, view


def test_the_winner_of_partners_opening_lead_returns_the_suit_unless_it_has_a_strong_one(level):
    def owes_a_return(view):
        led = view.plays[0].suit
        suits = {card.suit: [each.rank for each in view.hand if each.suit is card.suit] for card in view.hand}
        strong = [
            ranks
            for suit, ranks in suits.items()
            if (suit is view.trump and len(ranks) >= 5) or (suit is not led and len(ranks) >= 4 and ranks[-2] >= KNAVE)
        ]
        return view.tricks[0].leader is view.seat.partner and led in suits and not strong

    views = [on_turn(at_random(seed, 4)) for seed in range(300)]
    for view, card in choices(list(filter(owes_a_return, views)), level):
        assert card.suit is view.plays[0].suit, view


def test_fourth_hand_ruffs_with_the_two_from_ace_nine_two(level):
    assert str(decide(south("- A92 J8642 QT753", "S4 S6 SK"), level).card) == "H2"


def test_fourth_hand_wins_as_cheaply_as_it_can(level):
    def winners(view):
        return [card for card in view.legal if view.trick.plus(card).winner is view.seat]

    def can_win(view):
        return len(view.trick.cards) == 3 and view.trick.winner is not view.seat.partner and len(winners(view)) > 1

    for view, card in choices(generated(can_win), level):
        assert card == min(winners(view)), view


def has_a_cheaper_equal(view, card):
    gone = view.plays[: 4 * len(view.tricks)]
    below = [other for other in PACK if other.suit is card.suit and other < card and other not in gone]
    return bool(below) and below[-1] in view.hand


@cache
def with_equal_cards():
    return generated(lambda view: view.trick.cards and any(has_a_cheaper_equal(view, card) for card in view.legal))


def test_the_cheapest_of_equal_cards_goes_when_following(level):
    for view, card in choices(with_equal_cards(), level):
        assert not has_a_cheaper_equal(view, card), view


def test_a_table_of_odd_cards_always_gets_a_legal_answer(level):
    for view, card in choices([on_turn(at_random(seed, seed)) for seed in range(52)], level):
        assert card in view.legal, view


def test_a_seat_that_is_not_on_turn_is_told_so(level):
    played = hands_in_play()[5]
    with pytest.raises(ValueError, match=f"not {played.turn.left.label}'s turn"):
        decide(SeatView.of(played, played.turn.left), level)
