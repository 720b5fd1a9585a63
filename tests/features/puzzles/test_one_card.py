"""The puzzles with only the player's own hand in view."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.support.stand_ins import BookThinker
from tools.puzzles.one_card import CLEARLY_WRONG, collection, puzzle_from
from tools.puzzles.weighing import Weighed, weighed_positions
from whist.ai import Value, second_opinion
from whist.engine import Hand, Seat, numbered_deal
from whist.features.puzzles.collection import every_key, every_puzzle, one_card_puzzles
from whist.features.puzzles.one_card import OneCardPuzzle, OneCardScript, PuzzleTopic
from whist.table.actions import Finish, Hint, Play, Undo
from whist.table.worth import choices

PUZZLE = one_card_puzzles()[0]
WRONG = max(PUZZLE.view.legal, key=PUZZLE.cost)


def test_there_are_over_a_hundred_on_every_topic_and_each_has_a_clear_answer():
    every = one_card_puzzles()
    topics = Counter(puzzle.topic for puzzle in every)
    assert len(every) >= 100 and min(topics[topic] for topic in PuzzleTopic) >= 5
    assert len({puzzle.key for puzzle in every_puzzle()}) == len(every_puzzle())
    assert every_key() == tuple(puzzle.key for puzzle in every_puzzle())
    for puzzle in every:
        right = list(filter(puzzle.accepts, puzzle.view.legal))
        assert puzzle.answer in right and 2 * len(right) <= len(puzzle.view.legal)
        assert all(puzzle.cost(card) >= CLEARLY_WRONG for card in puzzle.view.legal if card not in right)
        assert OneCardPuzzle.read(puzzle.write()) == puzzle


@pytest.mark.parametrize("puzzle", one_card_puzzles()[::50], ids=lambda puzzle: puzzle.key)
def test_the_coach_gives_the_same_answer_and_finds_the_least_wrong_card_costly(puzzle):
    wrong = min((card for card in puzzle.view.legal if not puzzle.accepts(card)), key=puzzle.cost)
    best, played = second_opinion(puzzle.view, wrong).values
    assert best.card == puzzle.answer and best.tricks - played.tricks > played.error


@pytest.mark.parametrize(("gap", "error", "kept"), [(0.5, 0.1, True), (0.15, 0.01, False), (0.5, 0.45, False)])
def test_a_position_is_kept_only_if_the_margin_is_clear(gap, error, kept):
    others = [Value(equals[-1], 7 - gap, error) for equals in choices(PUZZLE.view) if PUZZLE.answer not in equals]
    position = Weighed(Hand.start(PUZZLE.deal, PUZZLE.opening), (Value(PUZZLE.answer, 7, 0.1), *others))
    assert (puzzle_from(position) is not None) is kept


def test_a_puzzle_that_is_weighed_again_keeps_its_key_and_one_with_no_clear_answer_goes():
    stale = replace(PUZZLE, costs=tuple((card, 9.0) for card in PUZZLE.view.legal))
    first_lead = Hand.start(replace(numbered_deal("unclear", 0), dealer=Seat.EAST, turn_up=None))
    unclear = replace(PUZZLE, answer=first_lead.legal[0], deal=first_lead.deal, opening=())
    (renewed,) = collection([stale], [stale, unclear])
    assert renewed.key == PUZZLE.key
    assert dict(renewed.costs) == pytest.approx(dict(PUZZLE.costs), abs=0.1)


def test_the_tool_values_every_distinct_card_of_souths():
    hand, values = next(weighed_positions("whist", range(20)))
    assert hand.turn is Seat.SOUTH and len(values) >= 2 and {value.card for value in values} <= set(hand.legal)


@pytest.mark.parametrize(
    ("hinted", "card", "solved", "unaided"),
    [(False, PUZZLE.answer, True, True), (True, PUZZLE.answer, True, False), (False, WRONG, False, False)],
)
def test_one_card_ends_it_and_cannot_be_taken_back(hinted, card, solved, unaided):
    script = OneCardScript(PUZZLE, BookThinker())
    session = script.session
    session.start()
    assert session.submit(Seat.SOUTH, Finish())
    if hinted:
        session.submit(Seat.SOUTH, Hint())
        session.step()
        session.step()
    assert not session.submit(Seat.SOUTH, Play(card))
    assert session.finished and session.submit(Seat.SOUTH, Undo())
    assert (script.solved, script.unaided) == (solved, unaided)
