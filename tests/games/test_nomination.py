"""The rules of nomination whist."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.matches import after, at_random, first_hand, options_of
from whist.engine import Suit, Trumps
from whist.games.match import VariantMatch
from whist.games.moves import Bid
from whist.games.nomination.rules import NominationRules


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(options_of(NominationRules), st.integers(0, 999))
def test_the_hands_the_dealers_and_the_scores_of_a_whole_match(rules, seed):
    *_, (_, match, _) = at_random(VariantMatch(rules, str(seed)), random.Random(seed))
    up_again = [2, 3, 4, 5, 6, 7] if rules.up_again else []
    assert [line.sizes[0] for line in match.sheet] == [7, 6, 5, 4, 3, 2, 1, *up_again]
    totals = [0] * rules.players
    for number, line in enumerate(match.sheet):
        assert line.dealer == (match.sheet[0].dealer + number) % rules.players and sum(line.tricks) == line.sizes[0]
        assert sum(line.bids) != line.sizes[0] or not rules.dealer_restricted
        for seat, (bid, tricks) in enumerate(zip(line.bids, line.tricks, strict=True)):
            totals[seat] += tricks + 10 if bid == tricks else tricks * rules.misses_score
    assert list(match.score) == totals
    assert match.winners == tuple(seat for seat, total in enumerate(totals) if total == max(totals))


@pytest.mark.parametrize(
    ("restricted", "bids", "barred"),
    [
        (True, "bid 2, bid 1", {4}),
        (True, "bid 4, bid 3", {0}),
        (True, "bid 4, bid 4", set()),
        (False, "bid 2, bid 1", set()),
    ],
)
def test_the_dealer_bids_last_and_may_not_make_the_bids_add_up(restricted, bids, barred):
    match = after(first_hand(NominationRules(3, dealer_restricted=restricted)), bids)
    assert match.turn == match.public.dealer
    assert match.legal == tuple(Bid(tricks) for tricks in range(8) if tricks not in barred)
    assert after(match, "bid 7").turn == (match.public.dealer + 1) % 3


@pytest.mark.parametrize(("trumps", "order"), [(Trumps.ROTATING, "HCDSHCD"), (Trumps.ROTATING_WITH_NONE, "HCDS-HC")])
def test_trumps_may_rotate_with_no_card_turned(trumps, order):
    *_, (_, match, _) = at_random(VariantMatch(NominationRules(trumps=trumps)), random.Random(0))
    assert [line.trump for line in match.sheet] == [None if letter == "-" else Suit(letter) for letter in order]
    assert match.public.turn_up is None


def play_beside_open_spiel(pyspiel, match, chance):
    """Play one hand in both, checking each turn and its legal moves. Returns our match and their points."""

    def action(move):
        return 52 + move.tricks if isinstance(move, Bid) else 4 * (move.rank - 2) + "CDSH".index(move.suit)

    public = match.public
    options = {"players": match.seats, "num_tricks_fixed": public.sizes[0]}
    theirs = pyspiel.load_game("oh_hell", options).new_initial_state()
    cards = [card for one_each in zip(*match.hands, strict=True) for card in one_each]
    for number in (public.sizes[0], public.dealer, *map(action, (*cards, public.turn_up))):
        theirs.apply_action(number)
    while match.turn is not None:
        assert (match.turn, sorted(map(action, match.legal))) == (theirs.current_player(), theirs.legal_actions())
        move = chance.choice(match.legal)
        theirs.apply_action(action(move))
        match, _ = match.apply(move)
    assert theirs.is_terminal()
    return match, theirs.returns()


def test_a_thousand_random_hands_go_as_in_open_spiel():
    pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel is not installed: pip install open_spiel")
    chance = random.Random(1813)
    for number in range(143):  # of seven hands each
        match = VariantMatch(NominationRules(3 + number % 5), str(number))
        while not match.winners:
            match, points = play_beside_open_spiel(pyspiel, match.deal()[0], chance)
            assert list(match.sheet[-1].points) == points
