"""`whist bot`: the protocol that other programs speak."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ai.positions import hands_in_play, hands_without_trumps, on_turn
from whist.ai import Level, choose, decide
from whist.ai.wire import read_view, write_advice, write_view
from whist.commands.bot import reply
from whist.engine import PACK, PRESETS, Card, Hand, Rules, Trumps, numbered_deal
from whist.engine.deals import with_trumps

HAND = ["SK", "S7", "S3", "H8", "H6", "H3", "D9", "D6", "D4", "D2", "C8", "C5", "C3"]
SECOND_HAND = {"seat": "S", "dealer": "N", "turn_up": "H5", "hand": HAND, "plays": ["S4"]}


def ask(level=Level.BOOK, **changes):
    return reply(json.dumps(SECOND_HAND | changes).encode(), level)


def run_bot(level, lines, prelude="", **environment):
    program = f"{prelude}\nfrom whist.cli import main\nraise SystemExit(main())"
    command = [sys.executable, "-c", program, "bot", "--level" if level in tuple(Level) else "--character", level]
    done = subprocess.run(command, input=b"".join(lines), capture_output=True, env=os.environ | environment, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr.decode()


def line(request):
    return json.dumps(request).encode() + b"\n"


def test_a_request_gets_a_card_and_a_reason():
    reason = "Play low and keep the king for later: partner plays last, and may still win."
    assert ask() == {"card": "S3", "reason": reason}


def test_the_expert_adds_the_cards_that_it_weighed():
    answer = ask(Level.EXPERT)
    assert answer["values"][0]["card"] == answer["card"]
    assert answer["values"][0].keys() == {"card", "tricks", "error"}


def test_unknown_fields_a_byte_order_mark_and_a_windows_line_end_are_ignored():
    assert (
        reply(b"\xef\xbb\xbf" + json.dumps(SECOND_HAND | {"weather": "fine"}).encode() + b"\r\n", Level.BOOK) == ask()
    )


def test_every_real_position_is_accepted_and_read_as_it_was_written():
    for played in hands_in_play()[::7]:
        view = on_turn(played, (1, 4), PRESETS["club"])
        assert read_view(json.loads(line(write_view(view)))) == view


@pytest.mark.parametrize("level", Level)
def test_every_level_plays_a_hand_of_no_trumps(level):
    rules = Rules(trumps=Trumps.ROTATING_WITH_NONE)
    played = Hand.start(with_trumps(numbered_deal("NONE", 4), rules.trumps, 4))
    while len(played.plays) < (8 if level is Level.EXPERT else 52):
        request = write_view(view := on_turn(played, (0, 0), rules))
        assert (request["trump"], request["turn_up"], read_view(request)) == ("N", None, view)
        played = played.play(Card.parse(reply(line(request), level)["card"]))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"trump": "N"}, "turn_up must be null where there are no trumps, not H5"),
        ({"turn_up": None, "trump": "NT"}, "trump must be S, H, D, C or N, not 'NT'"),
        ({"seat": "South"}, "seat: 'South' is not a seat"),
        ({"seat": "W"}, "it is South's turn, not West's"),
        ({"turn_up": None}, "turn_up: None is not a card"),
        ({"turn_up": "H8"}, "the turn-up H8 must belong to the dealer"),
        ({"hand": "SK S7"}, "hand must be a list"),
        ({"hand": HAND[1:]}, "the hand has 12 cards, but should have 13"),
        ({"plays": ["S1"]}, "plays: 'S1' is not a card"),
        ({"plays": ["SK"]}, "SK appears twice"),
        ({"hand": HAND[:-1], "plays": ["SA", "C3", "S2", "S4", "S5"]}, "South revoked"),
        ({"target": 6}, "target must be 5, 7, 9 or 10"),
        ({"target": 5, "honours": "some"}, "honours must be"),
        ({"target": 5, "score": [5, 0]}, "already reached the target"),
        ({"score": [1, True]}, "score must be two whole numbers"),
    ],
)
def test_an_impossible_request_is_refused_with_its_cause(changes, cause):
    assert cause in ask(**changes)["error"]


def test_voids_that_no_deal_could_explain_are_refused():
    #  All three others show out of spades, though South has only three.
    answer = ask(dealer="E", hand=HAND[1:], plays=["SK", "C2", "C4", "C6"])
    assert "no deal fits" in answer["error"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"\n", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"\xff{}", "not UTF-8"),
        (b"[]", "must be a JSON object"),
        (b"{}", "'seat' is missing"),
    ],
    ids=["blank", "nested", "binary", "list", "empty"],
)
def test_a_malformed_line_is_refused_with_its_cause(text, cause):
    assert cause in reply(text, Level.BOOK)["error"]


WORDS = st.sampled_from([*map(str, PACK), *"NESW"])
VALUES = st.recursive(st.none() | st.integers() | st.floats() | st.text(max_size=3) | WORDS, st.lists, max_leaves=6)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.dictionaries(st.sampled_from([*SECOND_HAND, "score", "target", "honours", "trump"]), VALUES, max_size=2))
def test_any_values_get_a_held_card_or_an_error(changes):
    answer = ask(**changes)
    assert "error" in answer or answer["card"] in HAND


def test_the_program_goes_on_after_an_error_and_ends_with_its_input():
    answers, complaints = run_bot("novice", [b"nonsense\n", line(SECOND_HAND)])
    assert "error" in answers[0]
    assert answers[1:] == [ask(Level.NOVICE)]
    assert not complaints


@pytest.mark.parametrize("level", Level)
def test_the_same_view_gets_the_same_advice_under_any_hash_seed(level):
    views = [on_turn(played, (2, 3), PRESETS["short"]) for played in hands_in_play()[4:400:66]]
    expected = [choose(view, level) for view in views]
    for seed in "12":
        answers, _ = run_bot(level, [line(write_view(view)) for view in views], PYTHONHASHSEED=seed)
        assert answers == list(map(write_advice, expected))


@pytest.mark.parametrize(("written", "key"), [("Mrs Bennet", "mrs-bennet"), ("lady-catherine", "lady-catherine")])
def test_a_character_plays_as_itself_by_key_or_by_name(written, key):
    views = [on_turn(played) for played in (*hands_in_play()[:40:3], *hands_without_trumps()[:40:3])]
    answers, complaints = run_bot(written, [line(write_view(view)) for view in views], PYTHONHASHSEED="1")
    assert answers == [write_advice(decide(view, key).advice) for view in views]
    assert not complaints


def test_an_expert_that_cannot_load_says_so_once_and_plays_by_the_book():
    answers, complaints = run_bot("expert", [line(SECOND_HAND)] * 2, prelude="import sys; sys.modules['numpy'] = None")
    assert answers == [ask() | {"stand_in": "book"}] * 2
    assert complaints.count("plays by the book") == 1


def test_a_line_past_the_limit_gets_one_error_and_the_next_is_answered():
    answers, _ = run_bot("book", [b"x" * 3_500_000 + b"\n", line(SECOND_HAND)])
    assert answers == [{"error": "the request is over the limit of 1,000,000 bytes"}, ask()]


@pytest.mark.skipif(sys.platform == "win32", reason="these are redirections of a POSIX shell")
@pytest.mark.parametrize(
    ("redirect", "cause"), [("<&-", "input is closed"), (">&-", "output is closed"), ("</dev/zero", "100 MB")]
)
def test_a_closed_or_endless_stream_gives_one_line_and_status_two(redirect, cause):
    command = ["sh", "-c", f'"$0" -m whist bot --level book {redirect}', sys.executable]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    [message] = done.stderr.splitlines()
    assert done.returncode == 2 and cause in message
