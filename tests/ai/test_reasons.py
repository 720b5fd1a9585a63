"""Whatever a reason says is checked against the real deal. `python -m tools.reasons` does so for far more cards."""

import json
import re
from collections import defaultdict
from functools import cache

import pytest

from tests.ai.positions import hands_in_play, hands_without_trumps, on_turn, south
from tests.ai.rare_positions import rare_positions
from tests.support.table_talk import shared
from tools.reasons.audit import untruths
from tools.reasons.facts import Deal
from tools.reasons.truths import TRUTHS
from whist.ai import Level, Value, decide
from whist.ai.memory import Memory
from whist.ai.reasons import describe, reason_for
from whist.ai.wire import read_decision, read_view, write_decision
from whist.engine import Card, Seat
from whist.words.reasons import Reason
from whist.words.why import Why


@cache
def said():
    """By kind, each sentence about every legal card of many positions, as if the expert had found all level."""
    found = defaultdict(list)
    for played in (*hands_in_play()[: 12 * 52], *hands_without_trumps()[: 6 * 52], *rare_positions()):
        memory, deal = Memory(on_turn(played)), Deal(played)
        level = (Value(played.legal[0], 0, 0),) * 2
        for card in played.legal:
            for sentence in describe(memory, card, level).reason.sentences:
                found[sentence.kind].append((deal, sentence))
    return found


@pytest.mark.parametrize("kind", Why, ids=lambda kind: kind.name)
def test_each_kind_of_sentence_is_true_of_the_deal_whenever_it_is_said(kind):
    assert said()[kind]
    for deal, sentence in said()[kind]:
        assert not untruths(deal, sentence), (sentence.say(), on_turn(deal.hand))


def test_no_test_of_truth_passes_whatever_is_said():
    """Each is given the facts of other sentences, and must refuse some."""
    others = [each for kind in Why for each in said()[kind][:3]]
    for kind in set(Why) - {Why.LITTLE_TO_CHOOSE}:
        assert any(untruths(deal, sentence._replace(kind=kind)) for deal, sentence in others), kind
    assert TRUTHS.keys() >= set(Why)


def test_a_sentence_is_whole_and_without_trumps_never_speaks_of_them():
    for kind in Why:
        for deal, sentence in said()[kind][-20:]:
            assert re.fullmatch(r"[A-Z][^\n{}]+\.", words := sentence.say())
            assert deal.trump or not re.search("trump|ruff", words, re.IGNORECASE), words


def test_the_expert_gives_a_true_reason_that_comes_back_whole_from_the_worker():
    for played in hands_in_play()[16:50]:
        decision = decide(on_turn(played), Level.EXPERT)
        assert not untruths(Deal(played), decision.reason)
        assert read_decision(write_decision(decision)) == decision


def test_a_modest_reason_says_so_only_if_the_search_found_another_card_as_good():
    deal, sentence = said()[Why.EXIT_KEEPING][0]
    memory, card = Memory(on_turn(deal.hand)), sentence.card
    other = next(each for each in memory.view.legal if each != card)
    kinds = [describe(memory, card, (Value(card, 7, 0), Value(other, tricks, 0))).reason.kind for tricks in (7, 6.5)]
    assert kinds == [Why.LITTLE_TO_CHOOSE, Why.EXIT_KEEPING]


def test_the_positions_that_a_club_player_objected_to():
    rows = map(json.loads, shared("data/small/reasons.jsonl").read_text(encoding="utf-8").splitlines())
    assert [reason_for(read_view(row), Card.parse(row["got"][:2])).kind for row in rows] == [
        Why.SAFE_EXIT,
        Why.DOUBLETON,
        Why.CASH_AT_RISK,
        Why.CASH,
        Why.KEEP_SURE_TRUMPS,
        Why.ALL_ALIKE,
        Why.TRUMP_AS_EXIT,
        Why.UNDER_MASTER_AT_RISK,
        Why.RUFFABLE_EXIT,
        Why.FEAR_OVERRUFF,
        Why.NO_DIFFERENCE,
    ]


def test_a_seat_comes_back_from_the_worker_even_if_it_is_north():
    reason = Reason(Why.FORCE, Card.parse("S2"), seat=Seat.NORTH)
    decision = decide(on_turn(hands_in_play()[0]), Level.BOOK)._replace(reason=reason)
    assert read_decision(write_decision(decision)).reason.say() == (
        "North has no spades, so the two either wins or costs the opponents a trump."
    )


@pytest.mark.parametrize(
    ("holding", "plays", "card", "words"),
    [
        ("763 K84 Q952 T73", "SK S2", "S3", "Nothing in hand is better than partner's king, so play low."),
        ("T98 K84 Q952 T73", "S4", "S8", "all worth the same, so any will do."),
        ("K5 J842 Q952 T73", "SQ", "S5", "Play low on the queen and keep the king"),
        ("K5 J842 Q952 T73", "SQ", "SK", "Put the king on the queen"),
        ("K5 J842 Q952 T73", "SA", "SK", "The king cannot win the trick, and the five would be less to lose."),
        ("K5 - Q96532 T8743", "HA", "C3", "Throw the lowest of five clubs"),
        ("K5 - Q9652 T87432", "HA", "S5", "This leaves the king short of small spades"),
        ("QT7 84 K9652 T73", "", "SQ", "The queen may force out the king"),
        ("QJ7 84 K9652 T73", "", "SQ", "The queen has the knave beside it"),
    ],
)
def test_a_reason_says_what_is_really_there(holding, plays, card, words):
    assert words in reason_for(south(holding, plays), Card.parse(card)).say()


def test_a_card_that_may_not_be_played_has_no_reason():
    with pytest.raises(ValueError, match="South cannot play D2"):
        reason_for(south("763 K84 Q952 T73", "SK S2"), Card.parse("D2"))
