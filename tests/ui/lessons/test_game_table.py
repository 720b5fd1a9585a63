"""The lessons of the other games, at the real table."""

import pygame
import pytest

from whist.engine import Card
from whist.features.lessons.game_lesson import game_lessons


def make(puppet, move):
    puppet.click(puppet.corner_of(move) if isinstance(move, Card) else puppet.scene.buttons[move].center)


@pytest.mark.parametrize("lesson", game_lessons(), ids=lambda lesson: lesson.key)
def test_a_wrong_move_gets_its_reason_and_the_lesson_leads_to_its_game(launcher, lesson):
    puppet = launcher.open()
    puppet.choose("Learn", "Lessons", lesson.title)
    puppet.press(pygame.K_RETURN)
    for step in lesson.steps:
        puppet.wait_until(lambda: puppet.scene.can_play)
        puppet.settle()
        if step is lesson.steps[0]:
            assert puppet.reads(step.prompt())
            make(puppet, next(move for move in puppet.session.game.legal if move != step.right))
            assert puppet.reads(step.wrong())
            puppet.settle()
        make(puppet, step.right)
    puppet.wait_until(lambda: lesson.key in puppet.folder.profiles.lessons_done)
    puppet.settle()
    if puppet.scene.name != "question":
        puppet.choose("Go on")
    assert puppet.reads(lesson.moral) and puppet.folder.match.save is None
    puppet.choose("Play this game")
    assert puppet.session.game.name == lesson.key


def test_confirm_alone_finds_the_right_bid_at_the_third_try(launcher):
    puppet = launcher.open()
    puppet.choose("Learn", "Lessons", "Nomination whist")
    puppet.press(pygame.K_RETURN)
    for _ in range(3):
        puppet.wait_until(lambda: puppet.scene.can_play)
        puppet.settle()
        puppet.press(pygame.K_RETURN)
    assert puppet.session.game.public.bids[0] == 3
