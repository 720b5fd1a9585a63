"""The expert reads players who know only the four tips. The yardstick's `tips` is one, and shares no code with it."""

from functools import cache
from random import Random

import numpy as np
import pytest

from tests.ai.layouts import MIND, belief_in_each_layout, layouts_as_cards, read
from tests.ai.positions import on_turn, south
from tools.yardstick.classic import tips
from tools.yardstick.table import View
from whist.ai import Level, choose
from whist.ai.expert import reading
from whist.ai.expert.fits import chance_if_casual, fit_by_style
from whist.ai.expert.imagine import Position
from whist.ai.expert.styles import Style, casual_odds
from whist.engine import Card, Hand, Seat, Suit, numbered_deal


def card_of_tips(played):
    plays = tuple((int(seat), str(card)) for trick in (*played.tricks, played.trick) for seat, card in trick.plays)
    held = tuple(map(str, played.held(played.turn)))
    return Card.parse(tips(View(played.turn, played.deal.dealer, str(played.deal.turn_up), held, plays), ()))


@cache
def casual_hands(cards=26):
    """Some hands among four casual players, each stopped after so many cards."""
    hands = [Hand.start(numbered_deal("casual", number)) for number in range(20)]
    for _ in range(cards):
        hands = [played.play(card_of_tips(played)) for played in hands]
    return hands


def odds_of(view, card):
    position = Position(view)
    return casual_odds(position.table, *position.locate(Card.parse(card))).item()


def has_led_a_short_suit(played, hands):
    """Whether one of the others, holding these hands now, once led a plain suit when it had a longer."""
    hands = {seat: list(cards) for seat, cards in hands.items()}
    for trick in reversed((*played.tricks, played.trick)):
        for seat, card in trick.plays:
            hands[seat].append(card)
        if trick.plays and trick.leader is not played.turn:
            suits = [card.suit for card in hands[trick.leader]]
            led, trump = trick.plays[0][1].suit, played.deal.trump
            if led is not trump and any(suits.count(suit) > suits.count(led) for suit in Suit if suit is not trump):
                return True
    return False


def belief_in_short_leads():
    beliefs = []
    for played in casual_hands():
        position, tables, chances = read(on_turn(played))
        beliefs.append(chances @ [has_led_a_short_suit(played, hands) for hands in layouts_as_cards(position, tables)])
    return np.mean(beliefs)


def test_either_of_two_long_suits_may_be_led_and_a_shorter_one_is_not():
    view = south("K842 96 J843 T53")
    assert [odds_of(view, card) for card in ("S2", "D3", "C3", "S4")] == pytest.approx([0.5, 0.5, 0, 0], abs=1e-3)


def test_a_casual_players_lead_is_never_a_surprise():
    for cards in range(0, 32, 4):
        for played in casual_hands(cards):
            assert odds_of(on_turn(played), str(card_of_tips(played))) > 0.33  # three plain suits may be as long


def test_the_cheap_fit_is_the_casual_row_of_the_full_one():
    for played in casual_hands()[:4]:
        position = Position(on_turn(played))
        tables, _ = position.imagine(MIND.hunch(position.table), 32)
        for seat in (1, 2, 3):
            full = fit_by_style(MIND, position, seat, tables.held[seat])[Style.CASUAL]
            assert np.log(chance_if_casual(position, seat, tables.held[seat])) == pytest.approx(full, abs=1e-4)


def test_by_mid_hand_it_takes_them_for_casual_and_believes_that_they_led_their_longest_suits():
    readings = [read(on_turn(played)) for played in casual_hands()]
    casualness = [(tables.style[1:] == Style.CASUAL).mean(0) @ chances for _, tables, chances in readings]
    assert np.mean(casualness) > 0.7
    assert 0 < belief_in_short_leads() < 0.12


def test_sifting_leaves_the_belief_spread_over_more_layouts(monkeypatch):
    def spread():
        return np.mean([1 / np.square(belief_in_each_layout(on_turn(played))).sum() for played in casual_hands()])

    sifted = spread()
    monkeypatch.setattr(reading, "SIFTED", 0)
    assert sifted > 1.3 * spread()


def test_sifting_does_not_count_the_evidence_a_second_time(monkeypatch):
    monkeypatch.setattr(reading, "CREDIT", 0.1)  # so weak that it would show if it were doubled
    monkeypatch.setattr(reading, "CASUAL_CREDIT", 0.1)
    sifted = belief_in_short_leads()
    monkeypatch.setattr(reading, "SIFTED", 0)
    assert sifted == pytest.approx(belief_in_short_leads(), abs=0.03)


def test_a_casual_players_slips_do_not_make_it_sure_of_any_one_layout():
    for number in range(12):
        dice = Random(number)
        played = Hand.start(numbered_deal("slips", number))
        for _ in range(22):
            played = played.play(dice.choice(played.legal) if dice.random() < 1 / 8 else card_of_tips(played))
        assert belief_in_each_layout(on_turn(played), 200).max() < 0.15


def test_a_casual_opponent_is_told_from_one_who_plays_by_the_book():
    def thought_casual(number):
        played = Hand.start(numbered_deal("unlike", number))
        while len(played.tricks) < 9 or played.turn is not Seat.SOUTH:
            is_casual = played.turn is Seat.WEST
            played = played.play(card_of_tips(played) if is_casual else choose(on_turn(played), Level.BOOK).card)
        _, tables, chances = read(on_turn(played))
        return (tables.style[[1, 3]] == Style.CASUAL) @ chances

    west, east = np.mean([thought_casual(number) for number in range(16)], axis=0)
    assert west > east + 0.3
