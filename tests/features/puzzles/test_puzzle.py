"""A puzzle's session, played with no window."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.stand_ins import BookThinker
from whist.engine import Seat
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.puzzle import US, Theme
from whist.features.puzzles.script import Nudged, PuzzleScript
from whist.features.puzzles.solver import solve
from whist.table.actions import Finish, Hint, Play, Undo
from whist.table.events import TurnCame
from whist.table.sight import EVERY_SEAT
from whist.words.puzzles import Nudge
from whist.words.refusals import Refuse

SHORT = [puzzle for puzzle in puzzles() if puzzle.left <= 5]
FINESSE = puzzles(Theme.FINESSE)[0]


class Solving:
    def __init__(self, puzzle):
        self.script = PuzzleScript(puzzle, BookThinker())
        self.session, self.heard = self.script.session, []
        self.session.watch(lambda events, sight: self.heard.extend(events), EVERY_SEAT)
        self.session.start()
        self.wait()

    def wait(self):
        for _ in range(200):
            if self.session.finished or self.is_awaited:
                break
            self.session.step()
        self.session.step()  # for a hint

    @property
    def is_awaited(self):
        return isinstance(self.heard[-1], TurnCame | Nudged)

    def do(self, action):
        assert self.session.submit(Seat.SOUTH if action == Undo() else self.session.hand.turn, action) is None
        self.wait()

    @property
    def winning(self):
        return [card for card, tricks in solve(self.session.hand).items() if tricks >= self.script.to_take]

    @property
    def nudges(self):
        return [(event.kind, event.card) for event in self.heard if isinstance(event, Nudged)]

    def win(self):
        while not self.session.finished:
            self.do(Play(self.winning[0]))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(SHORT), st.integers(0, 999).map(random.Random))
def test_every_winning_card_is_accepted_and_any_other_is_refuted_however_one_goes_on(puzzle, chance):
    game, wrong = Solving(puzzle), None
    session, script = game.session, game.script
    while not session.finished:
        winning = game.winning
        card = chance.choice(winning if winning and chance.random() < 0.7 else session.hand.legal)
        wrong = wrong or (None if card in winning else card)
        game.do(Play(card))
        assert (script.slip and script.slip.card) == wrong
    assert script.solved == script.unaided == (wrong is None)
    assert (session.hand.won[US] - script.before[US] == puzzle.goal) == script.solved


def test_undo_goes_back_to_the_slip_even_from_the_end_and_never_beyond_the_start():
    game = Solving(FINESSE)
    game.do(Play(FINESSE.obvious))
    if not game.session.finished:
        game.do(Finish())
    assert game.session.finished and not game.script.solved
    game.do(Undo())
    assert game.session.hand.plays == FINESSE.opening
    assert game.session.submit(Seat.SOUTH, Undo()).kind is Refuse.NOTHING_TO_UNDO
    game.win()
    assert game.script.solved and not game.script.unaided


def test_a_hint_gives_the_idea_and_then_a_winning_card():
    game = Solving(FINESSE)
    game.do(Hint())
    game.do(Hint())
    assert [kind for kind, _ in game.nudges] == [Nudge.IDEA, Nudge.CARD] and game.nudges[1][1] in game.winning
    game.win()
    assert game.script.solved and not game.script.unaided


def test_after_two_slips_in_one_position_the_card_is_pointed_out_once():
    game = Solving(FINESSE)
    for _ in range(2):
        assert game.nudges == []
        game.do(Play(FINESSE.obvious))
        game.do(Undo())
    assert [(kind, card in game.winning) for kind, card in game.nudges] == [(Nudge.CARD, True)]


def test_to_watch_the_solution_is_not_to_solve_it():
    game = Solving(FINESSE)
    game.do(Finish())
    assert (game.session.finished, game.script.to_take, game.script.solved) == (True, 0, False)
    game.script.start_again()
    game.wait()
    game.win()
    assert game.script.solved and not game.script.unaided


def test_a_card_that_comes_before_the_search_has_ended_is_still_judged():
    puzzle = max(puzzles(), key=lambda puzzle: puzzle.left)
    script = PuzzleScript(puzzle, BookThinker())
    session = script.session
    session.start()
    session.submit(Seat.SOUTH, Play(puzzle.obvious))
    assert script.slip.card == puzzle.obvious
