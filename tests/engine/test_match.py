from dataclasses import fields, replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whist.engine import (
    PACK,
    PRESETS,
    CardPlayed,
    CutForDeal,
    DealHand,
    GameWon,
    Hand,
    HandScored,
    Honours,
    IllegalAction,
    Match,
    PlayCard,
    RubberWon,
    Rules,
    Seat,
    SeatView,
    TrickWon,
    Trumps,
    TurnUpTaken,
    apply,
    numbered_deal,
)
from whist.engine.rules import TARGETS

any_rules = st.builds(Rules, st.sampled_from(TARGETS), st.sampled_from(Honours), st.booleans(), st.sampled_from(Trumps))
any_seed = st.text(max_size=10)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=15)


def playout(rules, seed, whim=0):
    """The match and its events after each action, with the cards chosen at random."""
    match, random = Match(rules, seed), Random(whim)
    while not match.over:
        action = PlayCard(match.hand.turn, random.choice(match.hand.legal)) if match.in_play else DealHand()
        match, events = apply(match, action)
        yield match, events


def those(kind, steps):
    return [event for _, events in steps for event in events if isinstance(event, kind)]


@seeded
@given(any_rules, any_seed, st.integers())
def test_any_match_ends_with_one_winner_and_tells_of_everything_once(rules, seed, whim):
    steps = list(playout(rules, seed, whim))
    match = steps[-1][0]
    hands = len(match.sheet)
    turned = hands if rules.trumps is Trumps.TURNED else 0
    assert [len(those(kind, steps)) for kind in (CutForDeal, TurnUpTaken, TrickWon)] == [1, turned, 13 * hands]
    assert sorted(event.card for event in those(CardPlayed, steps)) == sorted(PACK * hands)
    assert tuple(event.result for event in those(HandScored, steps)) == match.sheet
    assert tuple(event.game for event in those(GameWon, steps)) == match.games
    assert len(those(RubberWon, steps)) == rules.rubber
    winners = [game.winner for game in match.games]
    assert winners[-1] is match.winner
    assert winners.count(match.winner) == 1 + rules.rubber > winners.count(match.winner.other)


@seeded
@given(any_rules, any_seed, st.integers())
def test_each_hand_scores_on_from_the_last_and_each_game_starts_from_nothing(rules, seed, whim):
    score = (0, 0)
    for match, _ in playout(rules, seed, whim):
        if match.in_play:
            assert match.score == score
            continue
        line = match.sheet[-1]
        assert (line.before, line.tricks, line.honours_held) == (score, match.hand.won, match.hand.deal.honours)
        assert match.score == line.after
        score = line.after if max(line.after) < rules.target else (0, 0)


def test_a_numbered_deal_is_the_same_whatever_the_rules_the_score_or_the_play():
    for whim, rules in enumerate(PRESETS.values()):
        deals = [match.hand.deal for match, _ in playout(rules, "WHIST", whim) if not match.in_play]
        assert deals == [numbered_deal("WHIST", number) for number in range(len(deals))]


def test_the_same_actions_give_the_same_match_and_events():
    assert list(playout(Rules(), "WHIST")) == list(playout(Rules(), "WHIST"))


def test_a_finished_match_takes_no_deal_and_no_card():
    *_, (match, _) = playout(Rules(), "WHIST")
    with pytest.raises(IllegalAction, match="the match is over"):
        apply(match, DealHand())
    with pytest.raises(IllegalAction, match="no hand is being played"):
        apply(match, PlayCard(match.hand.turn, PACK[0]))
    with pytest.raises(IllegalAction, match="the hand is over"):
        match.hand.play(PACK[0])


def test_a_match_may_open_at_a_score():
    match, _ = apply(Match(Rules(), "WHIST", opening_score=(3, 1)), DealHand())
    assert match.score == match.view(Seat.SOUTH).score == (3, 1)


def redealt(hand, viewer, random):
    """The same hand, with the cards that `viewer` cannot see shuffled among their holders."""
    hidden = [card for seat in Seat if seat is not viewer for card in hand.held(seat) if card != hand.deal.turn_up]
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    hands = tuple(tuple(swap.get(card, card) for card in held) for held in hand.deal.hands)
    return Hand(replace(hand.deal, hands=hands), hand.tricks, hand.trick)


def test_redealing_the_hidden_cards_and_changing_the_seed_changes_no_view():
    random = Random(0)
    for match, _ in playout(Rules(), "WHIST"):
        for seat in Seat:
            other = replace(match, seed="another", hand=redealt(match.hand, seat, random))
            assert other.view(seat) == match.view(seat)


def test_a_view_holds_only_what_a_seat_may_know():
    known = {"seat", "dealer", "trump", "turn_up", "hand", "plays", "score", "rules"}
    assert {field.name for field in fields(SeatView)} == known


def test_a_view_agrees_with_the_table():
    for match, _ in playout(Rules(), "WHIST"):
        hand, view = match.hand, match.view(match.hand.turn)
        assert (view.tricks, view.trick, view.won, view.legal) == (hand.tricks, hand.trick, hand.won, hand.legal)
