"""The computer players of German, knock-out and nomination whist."""

import json
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.matches import ANY_RULES, after, at_random, dealt
from tools.game_match import share_of_win
from whist.engine import PACK, Suit
from whist.games.computer.position import beats
from whist.games.german import ending
from whist.games.german.rules import GermanRules
from whist.games.knock_out.rules import KnockOutRules
from whist.games.match import VariantMatch
from whist.games.moves import Bid, Knock
from whist.games.nomination.rules import NominationRules
from whist.games.players import choose
from whist.games.wire import read_game_view, write_game_view
from whist.model.cast import EVERYBODY
from whist.thinking.levels import level_of
from whist.thinking.thinker import Thinker

LEVELS = ("novice", "book", "expert")


def some_turn(rules, seed):
    """A match at a random turn with a choice, reached by random play."""
    chance = Random(seed)
    games = [game for game, _, _ in at_random(VariantMatch(rules, str(seed)), chance) if len(game.legal) > 1]
    return chance.choice(games)


def redealt(match, chance):
    """The same to the seat on turn, with every card that it cannot see in another place."""
    others = [seat for seat in range(match.seats) if seat != match.turn]
    hidden = [*match.undealt, *(card for seat in others for card in match.hands[seat])]
    chance.shuffle(hidden)
    hands = [hand if seat == match.turn else tuple(hidden.pop() for _ in hand) for seat, hand in enumerate(match.hands)]
    return replace(match, hands=tuple(hands), undealt=tuple(hidden), seed="ANOTHER")


@settings(max_examples=15, deadline=None)
@given(ANY_RULES, st.integers(0, 10_000))
def test_every_level_makes_a_legal_move_with_a_reason_whatever_the_hidden_cards(rules, seed):
    match = some_turn(rules, seed)
    view, other = match.view(match.turn), redealt(match, Random(seed)).view(match.turn)
    assert read_game_view(json.loads(json.dumps(write_game_view(view)))) == view
    for level in LEVELS:
        choice = choose(view, level)
        assert choice.move in view.legal and choice.reason().endswith(".")
        assert choose(other, level) == choice


def test_each_character_plays_at_their_own_level():
    assert {key: level_of(key) for key in EVERYBODY} == {key: player.level for key, player in EVERYBODY.items()}


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_bids_nil_with_the_ace_of_trumps(level):
    match = dealt(
        VariantMatch(NominationRules(3)),
        2,
        ["HA C2 C3 D2 D3 S2 S3", "C4 C5 C6 C7 C8 C9 CT", "D4 D5 D6 D7 D8 D9 DT"],
        top="H2",
    )
    assert choose(match.view(0), level).move != Bid(0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_whose_bid_is_made_ducks_whenever_it_can(level):
    views = (game.view(game.turn) for seed in range(2) for game in choices_of(NominationRules(), seed))
    made = [v for v in views if v.public.trick.plays and v.public.bids[v.seat] == v.public.won[v.seat]]
    losers = {v: [card for card in v.legal if not beats(card, v.public.trick.best, v.public.trump)] for v in made}
    tempted = [view for view in made if 0 < len(losers[view]) < len(view.legal)]
    assert len(tempted) > 3 and all(choose(view, level).move in losers[view] for view in tempted)


def choices_of(rules, seed):
    return [game for game, _, _ in at_random(VariantMatch(rules, str(seed)), Random(seed)) if len(game.legal) > 1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_dog_never_throws_away_a_card_that_cannot_win(level):
    views = [game.view(game.turn) for seed in range(8) for game in choices_of(KnockOutRules(6), seed)]
    following = [view for view in views if Knock() in view.legal and view.public.trick.plays]
    beaten = [view for view in following if not beats(view.hand[0], view.public.trick.best, view.public.trump)]
    assert len(beaten) > 3 and {choose(view, level).move for view in beaten} == {Knock()}


def test_the_expert_reads_the_bids():
    """With one middling trump it bids a trick after two passes, and none after two who claim it."""
    rules = NominationRules(dealer_restricted=False)
    match = VariantMatch(rules, "BATH")
    while len(match.sheet) < 6:
        match, _ = match.deal() if match.turn is None else match.apply(match.legal[0])
    match = dealt(match, 3, ["C2", "C3", "H4", "C4"], top="H2")
    bids = [choose(after(match, earlier).view(2), "expert").move for earlier in ("bid 0, bid 0", "bid 1, bid 1")]
    assert bids == [Bid(1), Bid(0)]


@cache
def by_brute_force(leader, other, trump):
    def after_lead(lead):
        return min(after_trick(leader, other, lead, reply, trump) for reply in replies(other, lead))

    return max(map(after_lead, leader), default=0)


def replies(hand, lead):
    return [card for card in hand if card.suit == lead.suit] or list(hand)


def after_trick(leader, other, lead, reply, trump):
    if beats(reply, lead, trump):
        return len(leader) - 1 - by_brute_force(other - {reply}, leader - {lead}, trump)
    return 1 + by_brute_force(leader - {lead}, other - {reply}, trump)


@settings(max_examples=60, deadline=None)
@given(st.permutations([card for card in PACK if card.rank > 9]), st.integers(1, 6), st.sampled_from(Suit))
def test_the_german_ending_agrees_with_trying_every_card(pack, size, trump):
    leader, other = frozenset(pack[:size]), frozenset(pack[size : 2 * size])
    most = by_brute_force(leader, other, trump)
    assert ending.leaders_tricks(leader, other, trump) == most
    lead = ending.best_lead(sorted(leader), set(other), trump)
    assert min(after_trick(leader, other, lead, reply, trump) for reply in replies(other, lead)) == most
    lead = pack[0]
    reply = ending.best_reply(sorted(replies(other, lead)), set(other), lead, set(leader), trump)
    outcomes = {card: after_trick(leader, other, lead, card, trump) for card in replies(other, lead)}
    assert outcomes[reply] == min(outcomes.values())


@pytest.mark.parametrize("seed", range(3))
def test_the_german_expert_takes_all_that_the_last_thirteen_tricks_allow(seed):
    match = next(game for game in choices_of(GermanRules(), seed) if not game.public.stock)
    leader = match.turn
    most = ending.leaders_tricks(match.hands[leader], match.hands[1 - leader], match.public.trump)
    while match.turn is not None:
        match, _ = match.apply(choose(match.view(match.turn), "expert").move)
    assert match.public.won[leader] == most


@pytest.mark.thorough
@pytest.mark.parametrize("rules", [GermanRules(target=1), NominationRules(), KnockOutRules(2)])
def test_the_book_beats_the_novice(rules):
    shares = [share_of_win(rules, str(seed), seed % rules.players, "book", "novice", []) for seed in range(150)]
    assert sum(shares) / len(shares) > 1 / rules.players + 0.05


def test_the_worker_gives_the_experts_own_move():
    match, thinker = some_turn(KnockOutRules(), 3), Thinker(pytest.fail)
    view = match.view(match.turn)
    try:
        assert thinker.choice(view, "darcy") is None
        thinker._worker._replies.put(thinker._worker._replies.get(timeout=120))
        assert thinker.choice_or_book(view, "darcy") == choose(view, "expert")
    finally:
        thinker.close()


def test_the_book_stands_in_and_says_so_when_no_worker_starts(monkeypatch):
    monkeypatch.setattr("whist.thinking.worker.command", lambda: ["/no/such/program"])
    match, thinker = some_turn(NominationRules(), 3), Thinker([].append)
    view = match.view(match.turn)
    choices = [thinker.choice_or_book(view, "expert") for _ in range(3)]
    assert choices == [None, None, choose(view, "book")._replace(is_stand_in=True)]
    assert thinker.choice(view, "expert") is None
