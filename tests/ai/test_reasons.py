"""Whatever a reason says is checked against the real deal. `python -m tools.reasons` does so for far more cards."""

import re
from collections import defaultdict
from functools import cache
from itertools import islice

import pytest

from tests.ai.positions import hands_in_play, hands_without_trumps, on_turn, south
from tests.ai.rare_positions import rare_positions
from tools.reasons.audit import also_fits, unforced, untruths
from tools.reasons.facts import Deal
from tools.reasons.truths import TRUTHS
from tools.reasons.truths.departing import DEPARTURES
from whist.ai import Level, book, decide
from whist.ai.memory import Memory
from whist.ai.reasons import describe, reason_for
from whist.ai.wire import read_decision, write_decision
from whist.engine import Card, Hand, Seat, numbered_deal
from whist.words.reasons import Reason
from whist.words.why import Why


@cache
def said():
    """By kind, each sentence about every legal card of many positions, as if the expert had chosen that card."""
    found = defaultdict(list)
    for played in (*hands_in_play()[: 12 * 52], *hands_without_trumps()[: 6 * 52], *rare_positions()):
        memory, deal = Memory(on_turn(played)), Deal(played)
        by_the_book = book.choice(memory)
        for card in played.legal:
            for sentence in describe(memory, card, by_the_book).reason.sentences:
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
    for kind in set(Why) - {Why.FROM_THREE_HONOURS}:
        assert any(untruths(deal, sentence._replace(kind=kind)) for deal, sentence in others), kind
    assert TRUTHS.keys() >= set(Why)


def test_a_sentence_is_whole_and_without_trumps_never_speaks_of_them():
    for kind in Why:
        for deal, sentence in said()[kind][-20:]:
            assert re.fullmatch(r"[A-Z][^.\n{}]+\.", words := sentence.say())
            assert deal.trump or not re.search("trump|ruff", words, re.IGNORECASE), words


@pytest.mark.parametrize("no_trumps", [False, True])
@pytest.mark.parametrize("level", [Level.NOVICE, Level.BOOK])
def test_few_reasons_fit_another_card(level, no_trumps):
    choices = list(islice(unforced(level, no_trumps=no_trumps), 800))
    assert sum(bool(also_fits(Deal(hand), decision.reason)) for hand, decision in choices) <= 0.02 * len(choices)


def test_the_audit_finds_a_reason_that_fits_two_cards():
    hand = Hand.start(numbered_deal("reasons", 0))
    card = decide(on_turn(hand), Level.BOOK).card
    vague = Reason(Why.STRONGER_LONG_SUIT, card)
    assert not untruths(Deal(hand), vague) and also_fits(Deal(hand), vague)
    assert not also_fits(Deal(hand), reason_for(on_turn(hand), card))


def test_the_expert_says_what_it_gains_just_when_it_leaves_the_book():
    departures = 0
    for played in hands_in_play()[16:50]:
        memory, decision = Memory(on_turn(played)), decide(on_turn(played), Level.EXPERT)
        last, by_the_book = decision.reason.sentences[-1], book.choice(memory)
        assert not untruths(Deal(played), decision.reason)
        assert (last.kind in DEPARTURES) == (by_the_book not in memory.equals(decision.card))
        if last.kind in DEPARTURES:
            departures += 1
            assert last.others == (by_the_book,)
            assert read_decision(write_decision(decision)) == decision
    assert departures


def test_a_seat_comes_back_from_the_worker_even_if_it_is_north():
    reason = Reason(Why.FORCE, Card.parse("S2"), seat=Seat.NORTH)
    decision = decide(on_turn(hands_in_play()[0]), Level.BOOK)._replace(reason=reason)
    assert read_decision(write_decision(decision)).reason.say() == "Make North, who has no spades, ruff or discard."


@pytest.mark.parametrize(
    ("holding", "plays", "card", "words"),
    [
        ("763 K84 Q952 T73", "SK S2", "S3", "No spade in hand is better than partner's king, so play the lowest."),
        ("T98 K84 Q952 T73", "S4", "S8", "Every spade in hand is worth the same here, so play the lowest."),
        ("K5 J842 Q952 T73", "SQ", "S5", "does not cover the queen: the lowest keeps the king for a later round."),
        ("K5 J842 Q952 T73", "SQ", "SK", "Cover the queen with the best in hand"),
        ("K5 J842 Q952 T73", "SA", "SK", "The king cannot win the trick, and the five would be less to lose."),
        ("K5 - Q96532 T8743", "HA", "C3", "lowest club, to keep the king of spades guarded."),
        ("K5 - Q9652 T87432", "HA", "S5", "though the king is then short of a guard."),
        ("QT7 84 K9652 T73", "", "SQ", "The highest costs at least the king to beat."),
        ("QJ7 84 K9652 T73", "", "SQ", "The queen heads a sequence with the knave."),
    ],
)
def test_a_reason_says_what_is_really_there(holding, plays, card, words):
    assert words in reason_for(south(holding, plays), Card.parse(card)).say()


def test_a_card_that_may_not_be_played_has_no_reason():
    with pytest.raises(ValueError, match="South cannot play D2"):
        reason_for(south("763 K84 Q952 T73", "SK S2"), Card.parse("D2"))
