"""`whist bot` at German and nomination whist."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.matches import at_random
from whist.commands.bot import reply
from whist.engine import Trumps
from whist.games.german.rules import GermanRules
from whist.games.match import VariantMatch
from whist.games.moves import Bid
from whist.games.nomination.rules import NominationRules
from whist.games.requests import read_request

COMMON = {"dealer": 0, "plays": []}
NOMINATION = COMMON | {"game": "nomination", "players": 4, "seat": 2, "cards": 3, "trump": "H", "turn_up": "H7"}
NOMINATION |= {"hand": ["SA", "HK", "C2"], "bids": [1]}
GERMAN = COMMON | {"game": "german", "seat": 1, "trump": "D", "shown": ["D9"], "drawn": []}
GERMAN |= {"hand": [f"S{rank}" for rank in "23456789TJQKA"]}


def ask(request, manner="book"):
    return reply(json.dumps(request).encode(), manner)


def request_for(view):
    public = view.public
    request = {"game": view.rules.name, "seat": view.seat, "dealer": public.dealer, "trump": public.trump or "N"}
    request |= {"hand": list(map(str, view.hand)), "plays": list(map(str, public.plays))}
    if public.shown:
        return request | {"shown": list(map(str, public.shown)), "drawn": list(map(str, view.drawn))}
    bids = [move.tricks for _, move in public.moves if isinstance(move, Bid)]
    turn_up = public.turn_up and str(public.turn_up)
    return request | {"players": public.seats, "cards": public.sizes[0], "turn_up": turn_up, "bids": bids}


def views(rules):
    return [game.view(game.turn) for game, _, _ in at_random(VariantMatch(rules, "LYME"), Random(1)) if game.legal]


@pytest.mark.parametrize(
    "rules", [GermanRules(target=1), NominationRules(3, trumps=Trumps.ROTATING_WITH_NONE), NominationRules(7)]
)
def test_every_position_of_a_match_is_read_as_the_engine_has_it(rules):
    for view in views(rules):
        read = read_request(request_for(view))
        assert (read.public, read.hand, read.legal) == (view.public, view.hand, view.legal)


@pytest.mark.parametrize("manner", ["novice", "book", "expert", "darcy"])
def test_the_answer_is_a_bid_while_any_is_missing_and_then_a_card(manner):
    assert set(ask(NOMINATION, manner)) == {"bid", "reason"}
    assert ask(NOMINATION | {"bids": [1, 1, 0, 0], "plays": ["S4"]}, manner)["card"] == "SA"
    assert ask(GERMAN, manner)["card"] in GERMAN["hand"]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (NOMINATION | {"game": "bridge"}, "game must be"),
        (NOMINATION | {"players": 9}, "players must be one of"),
        (NOMINATION | {"seat": "S"}, "seat"),
        (NOMINATION | {"seat": 3}, "turn of seat 2"),
        (NOMINATION | {"bids": [4]}, "the bid 4"),
        (NOMINATION | {"bids": [1, 1, 1, 0]}, "the bid 0"),
        (NOMINATION | {"hand": ["SA", "H7", "C2"]}, "H7 appears more than once"),
        (NOMINATION | {"hand": ["SA"]}, "should have 3"),
        (NOMINATION | {"plays": ["S4"]}, "before everybody has bid"),
        (NOMINATION | {"bids": [1, 1, 0, 0], "hand": ["SA", "C2"], "plays": ["S4", "HK", "S5", "S6"]}, "follow suit"),
        (GERMAN | {"trump": "H"}, "not a trump"),
        (GERMAN | {"shown": []}, "shown has 0"),
        (GERMAN | {"shown": ["SA"], "trump": "S"}, "still on the stock"),
        (GERMAN | {"drawn": ["S2"]}, "drawn has 1"),
    ],
)
def test_a_malformed_or_impossible_request_gets_its_cause(request_, cause):
    assert cause in ask(request_)["error"]


REQUESTS = [request_for(view) for rules in (GermanRules(target=1), NominationRules()) for view in views(rules)[:52]]


@settings(max_examples=80, deadline=None)
@given(st.sampled_from(REQUESTS), st.sampled_from(REQUESTS), st.data())
def test_a_request_with_a_field_from_another_gets_a_move_or_an_error(request_, other, data):
    field = data.draw(st.sampled_from(sorted(other)))
    assert {"card", "bid", "error"} & set(ask(request_ | {field: other[field]}, "expert"))
