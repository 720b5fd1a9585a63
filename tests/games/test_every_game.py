"""What holds in every kind of whist, under any options and any legal play."""

import random
import re
import zlib
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.matches import ANY_RULES, at_random, first_hand
from whist.engine import PACK, PRESETS, IllegalAction, Match, Suit
from whist.games import kinds
from whist.games.catalogue import VARIANTS
from whist.games.classic import ClassicGame
from whist.games.events import Moved
from whist.games.match import VariantMatch
from whist.games.moves import Bid, Knock, NameTrumps, parse_move
from whist.games.sight import GameSight

SEEDS = st.text(max_size=8)
CHANCE = st.integers(0, 10**6).map(random.Random)
VARIANT_GAMES = st.builds(VariantMatch, ANY_RULES, SEEDS)
GAMES = VARIANT_GAMES | st.builds(lambda seed: ClassicGame(Match(PRESETS["short"], seed)), SEEDS)
EVERY_MOVE = (*PACK, *map(Bid, range(14)), *map(NameTrumps, Suit), Knock())
seeded = settings(max_examples=25, deadline=None, derandomize=True, database=None)


@seeded
@given(GAMES, CHANCE)
def test_a_match_takes_only_legal_moves_ends_with_a_winner_and_is_the_same_when_played_again(start, chance):
    for before, game, events in at_random(start, chance):
        if before.turn is None:
            assert before.deal() == (game, events) and game.moves == ()
            continue
        seat, move = game.moves[-1]
        legal = before.legal
        assert seat == before.turn and before.view(seat).legal == legal
        assert before.apply(parse_move(str(move))) == (game, events)
        with pytest.raises(IllegalAction):
            before.apply(chance.choice([each for each in EVERY_MOVE if each not in legal]))
        with pytest.raises(IllegalAction):
            before.deal()
    assert (game.turn, game.legal, len(game.score)) == (None, (), game.seats)
    assert game.winners and set(game.winners) <= set(range(game.seats))
    for forbidden in game.deal, lambda: game.apply(PACK[0]):
        with pytest.raises(IllegalAction):
            forbidden()


@seeded
@given(VARIANT_GAMES, CHANCE)
def test_each_card_is_in_one_place_suit_is_followed_and_a_trick_goes_to_the_best_card(game, chance):
    for before, match, events in at_random(game, chance):
        public = match.public
        assert sorted((*(card for hand in match.hands for card in hand), *match.undealt, *public.plays)) == sorted(PACK)
        assert public.held == tuple(map(len, match.hands))
        if isinstance(events[0], Moved) and events[0].move in PACK:
            led = before.public.trick.led
            assert events[0].move.suit == led or led not in [card.suit for card in before.held(events[0].seat)]
        for trick in public.tricks[-1:]:
            trumps = [card for card in trick.cards if card.suit == public.trump]
            best = max(trumps or [card for card in trick.cards if card.suit == trick.cards[0].suit])
            assert (trick.winner, best) in trick.plays


def redealt(match, seat, chance):
    """`match`, with every card that `seat` has not seen changed for another, and with another code."""
    seen = {*match.held(seat), *match.public.plays, *match.public.shown, match.public.turn_up}
    unseen = [card for card in PACK if card not in seen]
    other = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(other.get(card, card) for card in cards)

    hands = tuple(tuple(sorted(swapped(hand))) for hand in match.hands)
    return replace(match, seed="?", hands=hands, undealt=swapped(match.undealt), drawn=tuple(map(swapped, match.drawn)))


@seeded
@given(VARIANT_GAMES, CHANCE)
def test_redealing_the_hidden_cards_changes_nothing_that_a_seat_is_told(game, chance):
    for before, match, events in at_random(game, chance):
        seat = chance.randrange(match.seats)
        other = redealt(match, seat, chance)
        assert other.view(seat) == match.view(seat) and hash(other.view(seat)) == hash(match.view(seat))
        assert GameSight.of(other, [seat]) == GameSight.of(match, [seat])
        if before.turn is not None:  # a cut is of another shuffle
            face_up = {*match.public.plays, *match.public.shown, match.public.turn_up}
            told = re.findall(r"\b[SHDC][2-9TJQKA]\b", repr((events, GameSight.of(match, []))))
            assert set(told) <= set(map(str, face_up))


@pytest.mark.parametrize(
    ("name", "checksum"), [("german", 3382561579), ("knock-out", 3867113722), ("nomination", 444579360)]
)
def test_a_code_gives_the_same_deals_for_ever(name, checksum):
    deals = []
    for players in VARIANTS[name].choices["players"]:
        match = VariantMatch(VARIANTS[name](players), "PEMBERLEY")
        while not match.winners:
            if match.turn is None:
                match, _ = match.deal()
                deals.append((match.public.dealer, match.public.chooser, match.hands, match.undealt))
            match, _ = match.apply(match.legal[0])
    assert zlib.crc32(repr(deals).encode()) == checksum


def test_capitals_and_spaces_make_no_difference_to_a_code_and_each_game_has_its_own_shuffle():
    german, knock_out = (VARIANTS[name](2) for name in ("german", "knock-out"))
    assert first_hand(german, "pem berley").hands == first_hand(german, "PEMBERLEY").hands
    assert first_hand(german).undealt[-20:] != first_hand(knock_out).undealt[-20:]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("german", {"players": 3}),
        ("german", {"target": True}),
        ("nomination", {"players": 2}),
        ("knock-out", {"dogs_life": 1}),
    ],
)
def test_an_option_takes_only_its_choices(name, options):
    with pytest.raises(ValueError, match=f"{next(iter(options))} must be one of"):
        VARIANTS[name](**options)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(max_size=9) | st.sampled_from(EVERY_MOVE).map(str))
def test_a_text_is_the_one_way_to_write_a_move_or_is_refused(text):
    with suppress(ValueError):
        assert str(parse_move(text)) == text


def test_the_titles_short_list_of_games_agrees_with_the_catalogue():
    assert (kinds.CLASSIC, *VARIANTS) == kinds.GAMES
    assert max(max(kind.choices["players"]) for kind in VARIANTS.values()) == kinds.MOST_SEATS
