"""The lessons of the other games, played with no window."""

import pytest

from tests.support.stand_ins import BookThinker
from tests.table.test_other_games import action_for
from whist.engine import Suit
from whist.features.lessons.game_lesson import LEARNER, game_lessons
from whist.features.lessons.game_script import GameLessonScript
from whist.table.events import Refused

LESSONS = {lesson.key: lesson for lesson in game_lessons()}


def played(key):
    """The game at the lesson's end. Every wrong move is tried on the way, and one of them twice."""
    script, heard = GameLessonScript(LESSONS[key], BookThinker()), []
    session = script.session
    session.watch_game(lambda events, _: heard.extend(events), [LEARNER])
    session.start()
    while not session.finished:
        step = script.task
        assert (session.game.turn == LEARNER) == bool(step)
        if not step:
            session.step()
            continue
        wrong = [move for move in session.game.legal if move != step.right]
        for move in (*wrong, *wrong[:1]):
            assert session.submit(LEARNER, action_for(move)).say() == step.wrong()
        if wrong:
            assert isinstance(heard[-1], Refused) and heard[-1].instead == step.right
        assert not session.submit(LEARNER, action_for(step.right)) and script.step_taken is step
    return session.game


def test_the_learner_bids_three_where_four_is_barred_and_scores_thirteen():
    [line] = played("nomination").sheet
    assert (line.bids, line.tricks, line.points) == ((3, 2, 1), (3, 2, 2), (13, 12, 2))


def test_the_learner_names_trumps_and_the_dog_is_put_out():
    first, second = played("knock-out").sheet
    assert (first.tricks, first.dogs, second.tricks, second.out) == ((4, 3, 0), (2,), (5, 1, 0), (2,))


def test_the_learner_plays_out_the_stock_and_draws_all_but_one_trump():
    assert LESSONS["german"].begun.public.stock == 6
    game = played("german")
    trumps = [sum(card.suit is Suit.HEARTS for card in game.held(seat)) for seat in (0, 1)]
    assert (game.public.stock, game.public.won, trumps) == (0, (2, 0), [4, 1])


@pytest.mark.parametrize("lesson", game_lessons(), ids=lambda lesson: lesson.key)
def test_each_can_be_read_in_two_minutes(lesson):
    words = [lesson.intro, lesson.moral, *(part() for step in lesson.steps for part in (step.prompt, step.praise))]
    assert len(" ".join(words).split()) < 300
